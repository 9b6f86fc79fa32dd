"""A private X screen and sound server, on which the real program runs as a player gets it."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from ctypes.util import find_library
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pytest

PATIENCE = 40  # seconds; only a failing test waits this long
# Set SANDLOT_PROGRAM to try a stand-alone package in place of the checkout.
PACKAGE = os.environ.get("SANDLOT_PROGRAM")
PROGRAM = Path(PACKAGE or Path(sys.executable).with_name("sandlot")).absolute()


def needs(*programs, libraries=()):
    missing = [name for name in programs if not shutil.which(name)]
    missing += [f"lib{name}" for name in libraries if not find_library(name)]
    why = f"needs {', '.join(missing)}, which .ci/run installs on Debian"
    return pytest.mark.skipif(bool(missing), reason=why)


def loudest(recording):
    return np.abs(np.fromfile(recording, np.int16).astype(int)).max(initial=0)


def stop(process):
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(3)
    process.kill()  # an idle Orca takes no notice of being asked


class Desktop(ExitStack):
    def __init__(self, home):
        super().__init__()
        self.home = home
        # Short, because a socket's path may have only about a hundred letters.
        self.folder = Path(self.enter_context(TemporaryDirectory(prefix="sandlot")))
        self.env = {
            "PATH": os.environ["PATH"],
            # The checkout that is being tested, wherever the command was installed from.
            **({} if PACKAGE else {"PYTHONPATH": str(Path(__file__).parents[2])}),
            "LANG": "C.UTF-8",
            "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "SANDLOT_HOME": str(home),
            # Nothing listens at either, so the machine's own servers are never reached.
            "PULSE_SERVER": f"unix:{self.folder}/pulse.sock",
            "JACK_DEFAULT_SERVER": self.folder.name,
            "JACK_NO_START_SERVER": "1",
        }
        size = "-screen", "0", "1366x768x24", "-fbdir", self.folder
        screen = self.start(
            "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *size, piped=True
        )
        self.env["DISPLAY"] = f":{int(screen.stdout.readline())}"
        self.sandlot = None

    def start(self, *command, piped=False):
        log = self.enter_context((self.folder / f"{Path(command[0]).name}.log").open("wb"))
        out = subprocess.PIPE if piped else log
        process = subprocess.Popen(command, **self._place(command), stdout=out, stderr=log)
        self.enter_context(process)
        self.callback(stop, process)
        return process

    def run(self, *command):
        done = subprocess.run(command, **self._place(command), capture_output=True, text=True)
        assert command[0] != PROGRAM or done.returncode == 0, done.stderr
        return done.stdout

    def _place(self, command):
        """Sandlot runs away from the checkout, with no Python or anything else on the path."""
        path = {"PATH": str(self.folder)} if command[0] == PROGRAM else {}
        return {"env": self.env | path, "cwd": self.folder}

    def until(self, ready, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE
        while not (found := ready()):
            assert not self.sandlot or self.sandlot.poll() is None, self.ending
            assert time.monotonic() < deadline, "waited in vain"
            meanwhile()
            time.sleep(0.2)
        return found

    def start_speakers(self):
        """Gives the file in which all that is played is recorded, as 16-bit samples."""
        socket = self.folder / "pulse.sock"
        self.start(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("--disable-shm", "-L", "module-null-sink sink_name=game norewinds=1"),
            *("-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"),
        )
        self.until(socket.exists)
        recording = self.folder / "heard.raw"
        self.start("parec", "-d", "game.monitor", "--format=s16le", "--latency-msec=50", recording)
        self.until(recording.exists)
        return recording

    def start_voice(self):
        recording = self.start_speakers()
        self.start("speech-dispatcher", "--run-single", "--timeout", "0")
        self.until((self.folder / "speech-dispatcher" / "speechd.sock").exists)
        return recording

    def pixels(self):
        return np.fromfile(self.folder / "Xvfb_screen0", np.uint32)

    def launch(self, *args):
        self.sandlot = self.start(PROGRAM, *args)
        self.focus("^Sandlot")

    def focus(self, title):
        search = "xdotool", "search", "--onlyvisible", "--name", title
        window = self.until(lambda: self.run(*search).split())[0]
        self.run("xdotool", "windowfocus", "--sync", window)

    def press(self, *keys):
        self.run("xdotool", "key", "--delay", "100", *keys)

    def roll(self):
        self.press("space")
        time.sleep(0.7)  # a press that came at once would skip the play, and its sounds

    def quit(self):
        self.press("ctrl+q")
        assert self.sandlot.wait(PATIENCE) == 0, self.ending
        assert "Traceback" not in self.ending
        assert not (errors := self.home / "errors.log").exists(), errors.read_text()

    @property
    def ending(self):
        said = (self.folder / f"{PROGRAM.name}.log").read_text()
        return f"Sandlot ended with status {self.sandlot.returncode}, and said: {said}"

    def saves(self):
        """How often the game has been saved, which it is after each step."""
        return self.ask("SELECT total(revision) FROM games")

    def ask(self, query):
        address = f"{(self.home / 'sandlot.sqlite').as_uri()}?mode=ro"
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as db:
            return db.execute(query).fetchone()[0]
        return 0
