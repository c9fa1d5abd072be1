"""Bring the Japanese catalogue up to date with the source, and compile it. `make translations` runs this.

Qt's lupdate knows neither the core's templates nor the labs' files, so it is given their texts as a catalogue.
"""

import argparse
import ast
import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import PySide6

from statpr_core.labs import builtin_phrases
from statpr_core.storage.examples import EXAMPLES, example
from statpr_gui.base.translate import CONTEXT

ROOT = Path(__file__).parents[2]
CATALOGUE = ROOT / "resources" / "translations" / "statpr_ja.ts"
# The functions that mark a text, and which of their arguments it is.
MARKERS = {"tr": 0, "phrase": 0, "Note": 1, "Problem": 1}


def marked(tree: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Each marker's name, and the expression that it marks."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            place = MARKERS.get(node.func.id)
            if place is not None and len(node.args) > place:
                yield node.func.id, node.args[place]


def sources() -> dict[Path, ast.Module]:
    files = sorted(file for package in ("statpr_core", "statpr_gui") for file in (ROOT / package).rglob("*.py"))
    return {file.relative_to(ROOT): ast.parse(file.read_bytes()) for file in files}


def english_texts(trees: dict[Path, ast.Module]) -> list[str]:
    literals = [text.value for tree in trees.values() for _, text in marked(tree) if isinstance(text, ast.Constant)]
    names: dict[str, str] = {}  # of the bundled tables' columns and classes
    for key in EXAMPLES:
        example(key, lambda text: names.setdefault(text, text))
    return list(dict.fromkeys([*literals, *names, *builtin_phrases()]))


def translations() -> dict[str, str]:
    """By their English. One that is still to be written is empty."""
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {message.findtext("source"): message.findtext("translation") for message in messages}


def write_catalogue(path: Path, texts: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="ja", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for english, japanese in sorted(texts.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = english
        ElementTree.SubElement(message, "translation", {} if japanese else {"type": "unfinished"}).text = japanese
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)


def qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__file__).with_name(name), "-silent", *arguments], check=True)


def compile_catalogue(target: Path) -> None:
    qt_tool("lrelease", CATALOGUE, "-qm", target)


def update(additions: dict[str, str]) -> None:
    texts = dict.fromkeys(english_texts(sources()), "")
    if unknown := additions.keys() - texts.keys():
        raise SystemExit(f"These texts are not in the source: {sorted(unknown)}")
    write_catalogue(CATALOGUE, translations() | additions)
    with tempfile.TemporaryDirectory() as folder:
        write_catalogue(found := Path(folder, "found.ts"), texts)
        options = ("-locations", "none", "-no-obsolete", "-sort-messages", "-disable-heuristic", "similartext")
        qt_tool("lupdate", *options, found, "-ts", CATALOGUE)
    compile_catalogue(CATALOGUE.with_suffix(".qm"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Update the catalogue, and print what is untranslated as JSON.")
    parser.add_argument("additions", nargs="?", type=Path, help='a JSON file of {"English": "Japanese"}')
    file = parser.parse_args().additions
    update(json.loads(file.read_bytes()) if file else {})
    missing = {english: "" for english, japanese in translations().items() if not japanese}
    print(json.dumps(missing, ensure_ascii=False, indent=1))
