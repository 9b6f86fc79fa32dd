"""The labels, read back from the PDF and measured against Avery's own figures."""

from math import nan

import pytest
from msgspec.structs import replace

from engine.errors import SandlotError
from engine.games.commons.collection.editable_deck import BatterEntry, EditableDeck
from engine.games.commons.deck import Deck
from tests.engine.games.commons.plain_cards import BATTER, PITCHER, deck
from tests.systems import pdfplumber
from ui.games.commons.printing.alignment import AlignmentPage
from ui.games.commons.printing.avery import Offset
from ui.games.commons.printing.labels import Labels

MM = 72 / 25.4


def place_on_sheet(place, x_mm=0, y_mm=0):
    left = (0.1875 + place % 3 * 2.75) * 72 + x_mm * MM
    top = (0.5 + place // 3) * 72 + y_mm * MM
    return left, top, left + 2.625 * 72, top + 72


def within(things, box):
    left, top, right, bottom = box
    return [
        thing
        for thing in things
        if left <= thing["x0"] <= thing["x1"] <= right
        and top <= thing["top"] <= thing["bottom"] <= bottom
    ]


def centre(box):
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def labels(cards, *where):
    return Labels(EditableDeck.bare(cards), *where)


def only_label(printed, card):
    kind = "batters" if hasattr(card, "bats") else "pitchers"
    (page,) = printed(labels(Deck(**{"batters": (), "pitchers": (), kind: (card,)})))
    assert within(page.chars, place_on_sheet(0)) == page.chars
    return page


@pytest.mark.parametrize(("each", "start", "x", "y"), [(50, 1, 0, 0), (3, 29, -2.5, 1.75)])
def test_every_label_is_within_a_quarter_millimetre_of_its_place(printed, each, start, x, y):
    cards = Deck(batters=deck().batters[:each], pitchers=deck().pitchers[:each])
    pages = printed(labels(cards, start, Offset(x, y)))
    assert [(page.width, page.height) for page in pages] == [(612, 792)] * 2
    found = 0
    for number, card in enumerate(cards.cards, start - 1):
        page, box = pages[number // 30], place_on_sheet(number % 30, x, y)
        letters, frames = within(page.chars, box), within(page.curves, box)
        assert "".join(
            pdfplumber().utils.extract_text(letters[: len(card.name)]).split()
        ) == card.name.replace(" ", "")
        assert centre(pdfplumber().utils.objects_to_bbox(frames)) == pytest.approx(
            centre(box), abs=0.25 * MM
        )
        assert letters[0]["x0"] == pytest.approx(box[0] + 7.5, abs=0.25 * MM)
        found += len(letters)
    assert found == sum(len(page.chars) for page in pages)


def test_a_batters_label_has_the_year_on_his_card_and_all_that_play_needs(printed):
    card = replace(BATTER, name="Ronald Acuña", season=1982, bats="B", rank=10, steal="2666")
    text = only_label(printed, replace(card, traded=True)).extract_text()
    for expected in ("Ronald Acuña", "1983 card (plays 1982)", "Bats both", "10", "TRADED"):
        assert expected in text
    assert "1B 2B 3B HR STEAL" in text and "3111 4111 5111 6111 2666" in text
    assert "TRADED" not in only_label(printed, card).extract_text()


def test_a_reprint_shows_its_own_year_and_its_originals_season(printed):
    reprint = BatterEntry(card=replace(BATTER, season=1951), source="back", reprinted=1996)
    (page,) = printed(Labels(EditableDeck(batters=(reprint,))))
    assert "1996 card (plays 1951)" in page.extract_text()


def test_a_pitchers_label_has_both_columns_and_no_year_if_none_is_known(printed):
    text = only_label(printed, PITCHER).extract_text()
    assert "BB OUT v L HIT v R OUT v R" in text and "2111 – 4666 5666" in text
    assert "Throws right" in text and "card" not in text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Christian Encarnacion-Strand y Saltalamacchia the Younger", None),
        ("<b>=1+1</b> & Co", None),
        ("W" * 200, "WWW…"),
    ],
)
def test_a_name_stays_text_and_shrinks_clear_of_the_rank(printed, name, shown):
    page = only_label(printed, replace(BATTER, name=name))
    letters = [char for char in page.chars if char["size"] == page.chars[0]["size"]]
    assert (shown or name) in " ".join("".join(char["text"] for char in letters).split())
    rank_box = max(page.curves, key=lambda curve: curve["x0"])
    assert max(char["x1"] for char in letters if char["top"] < 56) < rank_box["x0"]


def test_the_alignment_page_outlines_every_label_at_the_offset(printed):
    (page,) = printed(AlignmentPage(Offset(1.5, -2)))
    outlines = [(c["x0"], c["top"], c["x1"], c["bottom"]) for c in page.curves]
    assert outlines == [pytest.approx(place_on_sheet(n, 1.5, -2), abs=0.25 * MM) for n in range(30)]
    assert max(line["width"] for line in page.lines) == pytest.approx(50 * MM, abs=0.1)
    assert "X 1.5 mm, Y -2 mm" in page.extract_text()


@pytest.mark.parametrize(("x", "y", "start"), [(-7, -14, 1), (7, 14, 30)])
def test_the_largest_offset_keeps_the_print_on_the_paper(printed, x, y, start):
    (page,) = printed(labels(Deck(batters=(BATTER,), pitchers=()), start, Offset(x, y)))
    marks = page.chars + page.curves
    assert within(marks, (0, 0, 612, 792)) == marks != []


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: labels(deck(), 0), "from 1 to 30"),
        (lambda: labels(deck(), 31), "from 1 to 30"),
        (lambda: labels(Deck(batters=(), pitchers=())), "no cards"),
        (lambda: Offset(7.5, 0), "off the paper"),
        (lambda: Offset(0, -15), "off the paper"),
        (lambda: Offset(nan, 0), "off the paper"),
    ],
)
def test_what_cannot_be_printed_is_refused(make, cause):
    with pytest.raises(SandlotError, match=cause):
        make()
