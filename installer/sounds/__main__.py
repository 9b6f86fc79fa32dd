"""Writes each variant of each sound as assets/sounds/NAME.NUMBER.ogg."""

import shutil
import sys
from argparse import ArgumentParser
from typing import Final

import soundfile

from assets import ASSETS
from installer.sounds import crowd, effects, organ, sources, umpire
from installer.sounds.waves import RATE

_GROUPS: Final = {
    "effects": effects.clips,
    "organ": organ.clips,
    "umpire": umpire.clips,
    "crowd": crowd.clips,
}
_PACKAGES: Final = "fluidsynth fluidr3mono-gm-soundfont sonic-pi-samples openttd-opensfx npm"


def main() -> None:
    parser = ArgumentParser(prog="./run sounds", description=__doc__)
    parser.add_argument("--only", choices=_GROUPS)
    only = parser.parse_args().only
    has_files = all(p.exists() for p in (sources.SOUND_FONT, sources.SONIC_PI, sources.OPEN_SFX))
    if not (has_files and shutil.which("fluidsynth") and shutil.which("npm")):
        sys.exit(f"run: the sounds are made with these packages of Debian's: {_PACKAGES}")
    folder = ASSETS / "sounds"
    for group in [only] if only else _GROUPS:
        for name, variants in _GROUPS[group]():
            for old in folder.glob(f"{name}.*.ogg"):
                old.unlink()
            for number, wave in enumerate(variants, 1):
                soundfile.write(
                    folder / f"{name}.{number:02}.ogg", wave, RATE, compression_level=0.5
                )
            print(f"{name}: {len(variants)}", flush=True)


main()
