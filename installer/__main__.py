"""Builds the program for this system in dist/, and wraps it as that system expects."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Final

import PyInstaller.__main__

HERE: Final = Path(__file__).parent
BUILD, DIST = HERE.parent / "build", HERE.parent / "dist"
PROGRAM: Final = DIST / "Sandlot"
NAME: Final = f"Sandlot-{version('sandlot')}"


def main() -> None:
    if sys.platform == "win32" and not shutil.which("makensis"):
        sys.exit("run: the installer needs NSIS; install it and put makensis on the path")
    shutil.rmtree(DIST, ignore_errors=True)
    places = "--workpath", str(BUILD), "--distpath", str(DIST)
    PyInstaller.__main__.run(
        ["--noconfirm", "--log-level=WARN", *places, str(HERE / "sandlot.spec")]
    )
    wrap = {"win32": _installer, "darwin": _disk_image}.get(sys.platform, _archive)
    shutil.copy(PROGRAM / "_internal" / "NOTICES.txt", PROGRAM)
    unpacked = sum(path.lstat().st_size for path in PROGRAM.rglob("*"))
    package = wrap()
    print(f"{package}: {package.stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB unpacked")


def _archive() -> Path:
    name = DIST / f"{NAME}-linux-{platform.machine()}"
    return Path(shutil.make_archive(str(name), "gztar", DIST, PROGRAM.name))


def _installer() -> Path:
    setup = DIST / f"{NAME}-setup.exe"
    values = {"VERSION": version("sandlot"), "PROGRAM": PROGRAM, "BUILD": BUILD, "OUT": setup}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run(["makensis", "-V2", *defines, HERE / "windows.nsi"], check=True)
    return setup


def _disk_image() -> Path:
    image, contents = DIST / f"{NAME}-macos-{platform.machine()}.dmg", DIST / "image"
    contents.mkdir()
    shutil.move(DIST / "Sandlot.app", contents)
    shutil.copy(PROGRAM / "NOTICES.txt", contents)
    (contents / "Applications").symlink_to("/Applications")
    command = "hdiutil", "create", "-volname", "Sandlot", "-format", "UDZO", "-srcfolder"
    subprocess.run([*command, contents, image], check=True)
    return image


main()
