"""What goes into the program, and what PyInstaller finds but Sandlot never uses."""

import re
import subprocess
import sys
from pathlib import Path
from typing import Final

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from assets import ASSETS

PACKAGES: Final = ("app", "engine", "saves", "ui")  # whole, since registries name their modules
UNUSED_MODULES: Final = (
    *(
        "PySide6.QtMultimediaWidgets",
        "PySide6.QtOpenGL",
        "PySide6.QtTest",
        "PIL",
        "cryptography",
        "mypy",
    ),
    *("pygments", "pytest", "setuptools", "sqlalchemy.testing", "alembic.testing", "tkinter"),
    *("readline", "ssl", "_ssl", "_hashlib", "_uuid", "_curses"),
)
_UNUSED_FILES: Final = re.compile(
    r"PySide6/(Qt/)?translations/|opengl32sw|qgtk3|virtualkeyboard|qeglfs|qlinuxfb|qminimal|qvnc"
    r"|qvkkhr|qdirect2d|plugins/(egldevice|generic|tls|network|multimedia|xcbgl|wayland-graphics)"
    r"|imageformats/(lib)?q(?!svg|ico|gif)|Qt6?(Egl|FFmpeg|OpenGL|Pdf|Qml|Quick|Virtual)"
    r"|texttospeech_mock|(^|/)(lib)?(av(codec|format|util)|sw(resample|scale))"
    r"|^(icu\w*|mscms|ucrtbase)\.dll$|^api-ms-win",  # Windows' own; under Wine, stand-ins
    re.IGNORECASE,
)
# Every Linux desktop has the other system libraries, in versions that suit its drivers and fonts.
_FROM_LINUX: Final = re.compile(
    r"lib(python|sqlite3|ffi|lzma|bz2|expat|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)


def is_needed(name: str, source: str) -> bool:
    if is_from_linux(source) and "/" not in name:
        return bool(_FROM_LINUX.match(name))
    return not _UNUSED_FILES.search(Path(name).as_posix())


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


def draw_icon(path: Path) -> Path:
    """In the format that the suffix names."""
    reader = QImageReader(str(ASSETS / "art" / "icon.svg"))
    side = 256 if path.suffix == ".ico" else 1024
    reader.setScaledSize(QSize(side, side))
    if not reader.read().save(str(path)):
        sys.exit(f"run: {path} could not be drawn")
    return path
