"""What goes into the program, and what PyInstaller finds but Sandlot never uses."""

import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QImageReader

from assets import ASSETS

PACKAGES: Final = ("app", "engine", "saves", "ui")  # whole, since registries name their modules
UNUSED_MODULES: Final = (
    *("PySide6.QtMultimediaWidgets", "PySide6.QtOpenGL", "PySide6.QtTest"),
    *("PIL", "charset_normalizer", "cryptography", "mypy"),  # there only beside the tests
    *("pygments", "pytest", "setuptools", "sqlalchemy.testing", "alembic.testing", "tkinter"),
    *("readline", "ssl", "_ssl", "_hashlib", "_uuid", "_curses"),
)
_UNUSED_FILES: Final = re.compile(
    r"PySide6/(Qt/)?translations/|opengl32sw|qgtk3|virtualkeyboard|qeglfs|qlinuxfb|qminimal|qvnc"
    r"|qvkkhr|qdirect2d|plugins/(egldevice|generic|tls|network|multimedia|xcbgl|wayland-graphics)"
    r"|imageformats/(lib)?q(?!svg|ico|gif|jpeg)|Qt6?(Egl|FFmpeg|OpenGL|Pdf|Qml|Quick|Virtual)"
    r"|^lib(ssl|crypto)-"  # for QtNetwork, which only speech links to
    r"|lib(qt|ivi|fullscreen)-shell"  # Wayland on appliances
    r"|texttospeech_mock|(^|/)(lib)?(av(codec|format|util)|sw(resample|scale))"
    r"|^(icu\w*|mscms|ucrtbase)\.dll$|^api-ms-win",  # Windows' own; under Wine, stand-ins
    re.IGNORECASE,
)
# Every Linux desktop has the other system libraries, in versions that suit its drivers and fonts.
_FROM_LINUX: Final = re.compile(
    r"lib(python|sqlite3|ffi|lzma|bz2|expat|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)
# Others, such as Charts and VirtualKeyboard, are offered only under the GPL.
_LESSER_GPL: Final = {
    *("Concurrent", "Core", "DBus", "Gui", "Multimedia", "Network", "PrintSupport", "Svg"),
    *("TextToSpeech", "WaylandClient", "Widgets", "WlShellIntegration", "XcbQpa"),
}


def is_needed(name: str, source: str) -> bool:
    if is_from_linux(source) and "/" not in name:
        return bool(_FROM_LINUX.match(name))
    return not _UNUSED_FILES.search(Path(name).as_posix())


def check_qt_licences(names: Iterable[str]) -> None:
    """Stops the build at a library of Qt's that the notices do not cover."""
    found = (re.match(r"(?:lib)?Qt6?([A-Z3]\w+)", Path(name).name) for name in names)
    if others := {library[1] for library in found if library} - _LESSER_GPL:
        sys.exit(f"run: not known to be under the LGPL: Qt {', '.join(sorted(others))}")


def is_from_linux(source: str) -> bool:
    return sys.platform == "linux" and source.startswith(("/lib", "/usr/lib"))


def without_symbols(entry: tuple[str, str, str], folder: Path) -> tuple[str, str, str]:
    """Some builds of Python carry 25 MB of them. NumPy's libraries do not survive stripping."""
    name, source, kind = entry
    if not name.startswith(("libpython", "python3")) or is_from_linux(source):
        return entry
    stripped = folder / Path(name).name
    subprocess.run(["strip", "--strip-debug", "-o", stripped, source], check=True)
    return name, str(stripped), kind


def mac_properties() -> dict[str, object]:
    """For Info.plist: the oldest macOS that this Qt runs on, and "Open With" for records."""
    records = {"LSItemContentTypes": ["public.json"], "LSHandlerRank": "Alternate"}
    return {
        "LSMinimumSystemVersion": "12.0" if str(qVersion()).startswith("6.8.") else "14.4",
        "CFBundleDocumentTypes": [
            {"CFBundleTypeName": "Game record", "CFBundleTypeRole": "Viewer", **records}
        ],
    }


def draw_icon(path: Path) -> Path:
    """In the format that the suffix names."""
    reader = QImageReader(str(ASSETS / "art" / "icon.svg"))
    side = 256 if path.suffix == ".ico" else 1024
    reader.setScaledSize(QSize(side, side))
    if not reader.read().save(str(path)):
        sys.exit(f"run: {path} could not be drawn")
    return path
