import re

import pytest

from engine.core.names import isolated
from engine.record_book.story import tell
from engine.scoring.box_score import box_score_text
from engine.scoring.commentary import describe
from engine.scoring.scorebook import Scorebook
from engine.scoring.scorecard import Scorecard
from tests.engine.scoring.books import BROWN, HOMER, SIDE_OUT, SINGLE, game
from tests.systems import open_pdf
from ui.print.pages import write_pdf
from ui.print.sheets.page_a_side import PageASide

LIONS, TIGERS, DANA = "אריות", "نمور", "דנה"


@pytest.fixture
def timeline():
    steps = SIDE_OUT + SINGLE + BROWN + "steal safe " + HOMER
    return game(steps, innings=1, away={"name": TIGERS}, home={"name": LIONS, "players": [DANA]})


def test_only_a_name_that_could_reorder_its_sentence_is_fenced():
    assert [isolated(name) for name in ("Mia", "Núñez", "王")] == ["Mia", "Núñez", "王"]
    assert isolated(isolated(DANA)) == isolated(f"\u2069{DANA}") == f"\u2068{DANA}\u2069"


def test_no_sentence_has_a_bare_name(timeline):
    book, names = Scorebook.of(timeline), timeline.setup.team_names
    told = [" ".join(describe(e, names)) for step in timeline.steps for e in step.events]
    text = " ".join([*told, *tell(timeline, book)[:3], box_score_text(book)])
    assert all(name in text for name in (LIONS, TIGERS, DANA))
    assert not re.search("[\u0590-\u06ff]", re.sub("\u2068.*?\u2069", "", text))


def test_on_paper_the_winner_comes_before_the_verb(timeline, qapp, tmp_path):
    write_pdf(PageASide(Scorecard.of(timeline)), tmp_path / "sheet.pdf")
    with open_pdf(tmp_path / "sheet.pdf") as pdf:
        (win,) = pdf.pages[0].search(r"win\b")
        line = [c for c in pdf.pages[0].chars if abs(c["bottom"] - win["bottom"]) < 2]
    assert max(line, key=lambda char: char["x1"])["text"] in "n!"
