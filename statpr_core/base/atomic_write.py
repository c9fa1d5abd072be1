"""The one way in which the program writes a file: whole, or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES
from pathlib import Path
from typing import BinaryIO

from statpr_core.base.messages import Problem, reason_for
from statpr_core.base.progress import checkpoint


@contextmanager
def replacing(path: str | Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` when the block ends well. Until then, any old file is untouched."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A pipe or a device must not be swapped for a file. A folder fails here.
            with open(path, "wb") as stream:
                yield stream
        else:
            with _beside(Path(os.path.realpath(path))) as file:
                yield file
    except OSError as error:
        raise Problem(
            "unwritable",
            "The file {path} could not be written: {reason}. Any earlier file of that name is unchanged.",
            path=str(path),
            reason=reason_for(error),
        ) from error


def write_text(path: str | Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode(errors="backslashreplace"))


@contextmanager
def _beside(target: Path) -> Iterator[BinaryIO]:
    old = target.stat() if target.exists() else None
    if old and not os.access(target, os.W_OK):
        raise PermissionError(EACCES, os.strerror(EACCES))
    mode = stat.S_IMODE(old.st_mode) if old else 0o666
    temporary = target.with_name(f".{target.name[:40]}.{os.urandom(6).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if old:
                # A USB stick's file system has neither groups nor permissions.
                with suppress(OSError, AttributeError):
                    os.chown(temporary, -1, old.st_gid)
                with suppress(OSError):
                    temporary.chmod(mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        checkpoint()  # work that was cancelled meanwhile leaves no file
        os.replace(temporary, target)
    finally:
        with suppress(OSError):
            temporary.unlink()
    _sync_folder(target.parent)


def _sync_folder(folder: Path) -> None:
    """So that the new name survives a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
