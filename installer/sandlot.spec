"""PyInstaller's recipe for the program."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from assets import ASSETS
from installer.contents import (
    PACKAGES,
    UNUSED_MODULES,
    check_qt_licences,
    draw_icon,
    is_from_linux,
    is_needed,
    mac_properties,
    without_symbols,
)
from installer.notices import notices

root = ASSETS.parent
found = Analysis(
    [root / "app" / "__main__.py"],
    pathex=[root],
    hiddenimports=[*(m for name in PACKAGES for m in collect_submodules(name)), "_cffi_backend"],
    datas=[
        *collect_data_files("assets"),
        *collect_data_files("anyascii", include_py_files=True),
        *collect_data_files("nicknames"),
        *copy_metadata("nicknames"),
        *collect_data_files("saves.migrations", include_py_files=True),  # Alembic reads the files
        *copy_metadata("sandlot"),
    ],
    excludes=list(UNUSED_MODULES),
)
binaries, datas = ([e for e in part if is_needed(*e[:2])] for part in (found.binaries, found.datas))
check_qt_licences(name for name, *_ in binaries)
if sys.platform == "linux":
    binaries = [without_symbols(entry, root / "build") for entry in binaries]

notices_file = root / "build" / "NOTICES.txt"
modules = [name for name, *_ in (*found.pure, *binaries)]
libraries = [source for _, source, _ in binaries if is_from_linux(source)]
notices_file.write_text(notices(modules, libraries), "utf-8")
datas.append((notices_file.name, str(notices_file), "DATA"))

icon_name = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
icon = icon_name and str(draw_icon(Path(root, "build", icon_name)))
program = EXE(
    PYZ(found.pure),
    found.scripts,
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name="Sandlot",
    console=sys.platform == "linux",
    icon=icon,
)
folder = COLLECT(program, binaries, datas, name="Sandlot")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Sandlot.app",
        icon=icon,
        version=version("sandlot"),
        info_plist=mac_properties(),
    )
