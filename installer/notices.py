"""The notices that the program's libraries, fonts and data ask it to carry."""

import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, packages_distributions, version
from pathlib import Path
from typing import Final

from assets import ASSETS

_QT: Final = """\
Qt is copyright (C) The Qt Company Ltd. and other contributors.

Sandlot uses Qt and Qt for Python {version}, unchanged, under the GNU Lesser General Public License
version 3, which follows with the General Public License that it adds to. They are separate files in
the program's PySide6 and shiboken6 folders, and you may replace them with builds of your own.
Their source is at https://download.qt.io/official_releases/. Qt contains other libraries. The
notices of the larger ones follow, and https://doc.qt.io/qt-6/licenses-used-in-qt.html has them all.
Portions of this software are copyright The FreeType Project (www.freetype.org).
All rights reserved.
"""
_TEXTS: Final = Path(__file__).parent / "licences"
_LICENCE: Final = re.compile(r"\.dist-info/.*(LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)


def notices(modules: Iterable[str], linux_libraries: Iterable[str]) -> str:
    """For the Python modules, and the system's library files, that the program holds."""
    parts = [*_our_assets(), *_qt(), *_inside_others(), _python()]
    parts += [*_packages(modules), *_linux(linux_libraries)]
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in parts)


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _our_assets() -> Iterator[tuple[str, str]]:
    yield "Sandlot and its data", _read(ASSETS / "about.md").format(version=version("sandlot"))
    for path in sorted((ASSETS / "fonts").glob("*LICENSE*")):
        yield f"The typeface {path.name.partition('-')[0]}", _read(path)
    yield "The sounds", _read(ASSETS / "sounds" / "README.md")
    yield "The FluidR3 sound font", _read(ASSETS / "sounds" / "FluidR3-LICENSE.txt")


def _qt() -> Iterator[tuple[str, str]]:
    yield "Qt", _QT.format(version=version("pyside6-essentials"))
    for path in sorted(_TEXTS.glob("Qt-*"), reverse=True):
        yield path.stem, _read(path)


def _inside_others() -> Iterator[tuple[str, str]]:
    """Libraries that are compiled into Qt and pymunk, whose wheels do not bring their notices."""
    for path in sorted((_TEXTS / "inside").glob("*.txt")):
        yield path.stem, _read(path)


def _python() -> tuple[str, str]:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return "Python", _read(next(path for place in places for path in place.glob("LICENSE*")))


def _packages(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for name in sorted(names, key=str.lower):
        if name.lower().startswith(("sandlot", "pyside6", "shiboken6")):
            continue
        package = distribution(name)
        files = [file for file in package.files or () if _LICENCE.search(str(file))]
        own = "\n\n".join(_read(Path(file.locate())) for file in files)
        yield f"{name} {package.version}", own or _licence_named_by(package)


def _licence_named_by(package: Distribution) -> str:
    """For a package that names its licence, but brings no copy of it."""
    about = package.metadata
    text = _TEXTS / f"{about.json.get('license_expression')}.txt"
    if not text.exists():
        sys.exit(f"run: {package.name} brings no licence file to pass on, and {text} is missing")
    return f"By {about['Author']}, under this licence.\n\n{_read(text)}"


def _linux(libraries: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Debian and Ubuntu keep each package's notice in one known place."""
    found = [
        subprocess.check_output(["dpkg", "-S", f"*/{Path(library).resolve().name}"], text=True)
        for library in libraries
    ]
    for package in sorted({line.partition(":")[0] for line in found}):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))
