"""Putting Sandlot in a Linux desktop's menu of applications."""

import re
import sys
from pathlib import Path
from typing import Final

from platformdirs import user_data_path

from assets import ASSETS
from engine.errors import SandlotError
from engine.files import make_folder, replacing

DESKTOP_NAME: Final = "sandlot"
HAS_LAUNCHERS: Final = sys.platform == "linux"

_ENTRY: Final = """\
[Desktop Entry]
Type=Application
Name=Sandlot
GenericName=Baseball board games
Comment=Baseball for the kitchen table
Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;BoardGame;
Keywords=baseball;dice;cards;
StartupWMClass=Sandlot
"""


def install_launcher() -> Path:
    """For this user alone. Installing again brings it up to date."""
    if not HAS_LAUNCHERS:
        raise SandlotError("a launcher can be installed only on Linux")
    program = Path(sys.executable)
    if not getattr(sys, "frozen", False):  # a package is its own program
        program = program.with_name("sandlot")  # this script starts from any folder and any PATH
    if not program.exists():
        raise SandlotError(f"{program}: not found, so a launcher would have nothing to start")
    share = user_data_path()
    icon = share / "icons" / "hicolor" / "scalable" / "apps" / f"{DESKTOP_NAME}.svg"
    entry = share / "applications" / f"{DESKTOP_NAME}.desktop"
    text = _ENTRY.format(command=exec_argument(str(program)), icon=DESKTOP_NAME)
    for path, data in (
        (icon, (ASSETS / "art" / "icon.svg").read_bytes()),
        (entry, text.encode(errors="surrogateescape")),
    ):
        make_folder(path.parent)
        with replacing(path) as scratch:
            scratch.write_bytes(data)
    return entry


def exec_argument(text: str) -> str:
    """The Desktop Entry Specification escapes twice: as an argument, and then as a string."""
    argument = re.sub(r'["`$\\]', r"\\\g<0>", text).replace("%", "%%")
    escapes = {"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"}
    return '"' + "".join(escapes.get(letter, letter) for letter in argument) + '"'
