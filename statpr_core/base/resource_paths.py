"""Where the bundled files are: inside the package in a wheel or the executable, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def resource(*parts: str) -> Path:
    installed = _PACKAGE.joinpath("resources", *parts)
    return installed if installed.exists() else _PACKAGE.parent.joinpath("resources", *parts)
