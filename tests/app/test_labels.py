import pytest

from tests.support import CASES
from tests.systems import open_pdf

pytestmark = pytest.mark.usefixtures("qapp")
TWO_CARDS = "Name,Card year,Type\nRollie Fingers,1982,pitcher\nBabe Ruth,1921,batter\n"


@pytest.fixture
def few(tmp_path):
    path = tmp_path / "new cards.csv"
    path.write_text(TWO_CARDS)
    return path


def test_the_sample_deck_fills_two_sheets(sandlot, tmp_path):
    assert sandlot("labels", CASES / "deck.csv", "--out", tmp_path / "out.pdf") == (0, "", "")
    with open_pdf(tmp_path / "out.pdf") as pdf:
        text = pdf.pages[0].extract_text()
        assert (len(pdf.pages), text.count("RANK")) == (2, 30)
    assert text.index("Bruce Benedict") < text.index("Spike Owen") < text.index("1990 card")


def test_a_few_cards_start_at_any_label_with_the_offset_and_batters_first(sandlot, few, tmp_path):
    out = tmp_path / "out.pdf"
    status, _, err = sandlot("labels", few, "--out", out, "--start", 6, "--offset-mm", -2.54, 2.54)
    assert status == 0 and "not yet a legal deck: it needs 50 batters" in err
    with open_pdf(out) as pdf:
        (page,) = pdf.pages
        ruth, fingers = (page.search(name)[0] for name in ("Babe Ruth", "Rollie Fingers"))
        assert "4535 5522 6212 6254 2666" in page.extract_text()
        top = min(frame["top"] for frame in page.curves)
    assert (ruth["x0"], fingers["x0"]) == pytest.approx((417 - 7.2, 21 - 7.2), abs=0.1)
    assert (top, fingers["top"] - ruth["top"]) == pytest.approx((113.5 + 7.2, 72), abs=0.1)


@pytest.mark.parametrize(
    ("content", "flags", "cause"),
    [
        (TWO_CARDS + "Nobody Atall,1990,batter\n", "", "row 4"),
        ("Name,Card year,Type\n", "", "new cards.csv: has no cards"),
        (TWO_CARDS, "--start 31", "from 1 to 30"),
        (TWO_CARDS, "--offset-mm 40 0", "off the paper"),
        (TWO_CARDS, "--offset-mm 1", "expected 2 arguments"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(sandlot, few, tmp_path, content, flags, cause):
    few.write_text(content)
    status, out, err = sandlot("labels", few, "--out", tmp_path / "out.pdf", *flags.split())
    assert (status, out) == (2, "") and cause in err
    assert list(tmp_path.iterdir()) == [few]


@pytest.mark.parametrize(
    ("out", "cause"), [("new cards.csv", "the deck itself"), ("no/out.pdf", "cannot be written")]
)
def test_a_bad_place_for_the_pdf_loses_nothing(sandlot, few, tmp_path, out, cause):
    status, _, err = sandlot("labels", few, "--out", tmp_path / out)
    assert status == 2 and cause in err
    assert few.read_text() == TWO_CARDS


def test_a_label_has_a_dash_for_a_hit_that_no_roll_gives(sandlot, few, tmp_path):
    few.write_text("Name,Card year\nMark McGwire,1999\nFrank McCarton,1873\n")
    sandlot("labels", few, "--out", tmp_path / "out.pdf")
    with open_pdf(tmp_path / "out.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert text.splitlines()[-1].split()[2] == "–" and "Bats right (assumed)" in text


def test_a_name_that_no_font_has_is_noted(sandlot, few, tmp_path):
    name = "\U00016fe1\U0001b170"  # Nüshu, which hardly any computer has a font for
    few.write_text(f"Name,Hand,AB,H,2B,3B,HR\n{name},L,200,57,14,2,6\nPeña,L,9,1,0,0,0", "utf-8")
    status, _, err = sandlot("labels", few, "--out", tmp_path / "out.pdf")
    assert status == 0 and f"no font on this computer has the letters of {name}, so" in err
