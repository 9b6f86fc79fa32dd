import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.engine.scoring.books import HOMER, record
from tests.support import RECORDS
from tests.systems import open_pdf


def test_a_sheet_needs_no_display_and_qt_says_nothing(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {"LC_ALL": "C", "QT_QPA_PLATFORMTHEME": "gtk3"}
    args = ["sheet", RECORDS / "wab-basic-1.json", "--out", tmp_path / "a.pdf", "--paper", "A4"]
    done = subprocess.run([sys.executable, "-m", "app", *args], env=env, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    with open_pdf(tmp_path / "a.pdf") as pdf:
        assert round(pdf.pages[0].width) == 595
        assert "What About Baseball" in pdf.pages[0].extract_text()


def test_a_pdf_that_does_not_fit_on_the_disk_leaves_the_old_one(tmp_path):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
    (out := tmp_path / "a.pdf").write_text("old")
    done = subprocess.run(
        [sys.executable, "-B", "-m", "app", "sheet", "--out", out],
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
    )
    assert done.returncode == 2 and b"a.pdf: cannot be written" in done.stderr
    assert out.read_text() == "old" and list(tmp_path.iterdir()) == [out]


def test_no_record_gives_a_blank_sheet(qapp, sandlot, tmp_path):
    assert sandlot("sheet", "--out", tmp_path / "a.pdf")[0] == 0
    with open_pdf(tmp_path / "a.pdf") as pdf:
        assert "Scorer" in pdf.pages[0].extract_text()


@pytest.mark.parametrize(
    ("record", "out", "cause"),
    [
        ("missing.json", "a.pdf", "missing.json: cannot be read"),
        ("game.json", "nowhere/a.pdf", "a.pdf: cannot be written"),
        ("game.json", "game.json", "the record itself"),
    ],
)
def test_bad_input_changes_nothing(qapp, sandlot, tmp_path, record, out, cause):
    kept = shutil.copy(RECORDS / "wab-basic-1.json", tmp_path / "game.json")
    status, _, error = sandlot("sheet", tmp_path / record, "--out", tmp_path / out)
    assert status == 2
    assert cause in error
    assert list(tmp_path.iterdir()) == [kept]
    assert kept.read_bytes() == (RECORDS / "wab-basic-1.json").read_bytes()


@pytest.mark.parametrize(
    ("flags", "pages", "words"),
    [
        ("GAME --style one-page", 1, "Saturday 4 July 2026"),
        ("GAME --style CHILD --rolls", 1, "5+6"),
        ("GAME --blank", 2, "Grandpa"),
        ("GAME --slips", 1, "Foxes"),
        ("--game commons", 2, "Challenge"),
        ("--game party --slips --innings 3", 1, "1 2 3 4 R H E"),
    ],
)
def test_styles_and_blanks(qapp, sandlot, tmp_path, flags, pages, words):
    away = {"name": "Foxes", "players": ["Grandpa"]}
    (path := tmp_path / "g.json").write_text(
        json.dumps(record(HOMER, away=away, date="2026-07-04"))
    )
    args = [path if flag == "GAME" else flag for flag in flags.split()]
    assert sandlot("sheet", *args, "--out", tmp_path / "a.pdf") == (0, "", "")
    with open_pdf(tmp_path / "a.pdf") as pdf:
        assert len(pdf.pages) == pages and words in pdf.pages[0].extract_text()


@pytest.mark.parametrize(
    "flags", ["GAME --game party", "GAME --innings 3", "--style child", "GAME --blank --rolls"]
)
def test_flags_that_contradict_are_refused(sandlot, tmp_path, flags):
    args = [RECORDS / "wab-basic-1.json" if flag == "GAME" else flag for flag in flags.split()]
    status, _, error = sandlot("sheet", *args, "--out", tmp_path / "a.pdf")
    assert status == 2 and error.count("\n") == 1 and not list(tmp_path.iterdir())
