from itertools import pairwise

import pytest
from msgspec.structs import replace

from engine.games.commons.cards import Column
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.deck import Deck
from tests.engine.games.commons.plain_cards import BATTER, PITCHER, deck
from ui.games.commons.printing.deck_sheet import DeckSheet
from ui.games.commons.printing.gameplay import GameplayCards
from ui.games.commons.printing.inserts import Inserts
from ui.games.commons.printing.summary import TurnSummary
from ui.print.pages import Paper

RUTH = replace(
    BATTER,
    name="Babe Ruth",
    season=1920,
    bats="L",
    rank=10,
    single="4535",
    double="5522",
    triple="6212",
    homer="6254",
    steal="2666",
)
LEFTY = replace(
    PITCHER,
    name="A. Lefty",
    throws="L",
    walk="1366",
    vs_left=Column(out="6541"),
    vs_right=Column(hit="6636"),
)
PAIR = EditableDeck.bare(Deck(name="Shoebox", batters=(RUTH,), pitchers=(LEFTY,)))
SIZES = {Paper.LETTER: (612, 792), Paper.A4: (595, 842)}
either_paper = pytest.mark.parametrize("paper", Paper)


def cut_apart(page):
    """The text of each card that cutting from mark to mark would give."""
    marks = [line for line in page.lines if line["stroking_color"] == (0, 0, 0)]
    xs = sorted({round(mark["x0"], 2) for mark in marks if mark["width"] < 0.01})
    ys = sorted({round(mark["top"], 2) for mark in marks if mark["height"] < 0.01})
    assert [b - a for a, b in pairwise(xs)] == pytest.approx([2.5 * 72] * 4, abs=0.1)
    assert [b - a for a, b in pairwise(ys)] == pytest.approx([3.5 * 72] * 2, abs=0.1)
    boxes = [(x0, y0, x1, y1) for y0, y1 in pairwise(ys) for x0, x1 in pairwise(xs)]
    return [text for box in boxes if (text := page.within_bbox(box).extract_text())]


def assert_printable(page, size):
    assert (page.width, page.height) == size and not page.images
    for mark in page.chars + page.lines + page.curves + page.rects:
        edges = (mark["x0"], mark["top"], page.width - mark["x1"], page.height - mark["bottom"])
        assert min(edges) >= 0.25 * 72


@either_paper
def test_an_insert_is_card_sized_and_gives_each_results_rolls_and_chance(printed, paper):
    (page,) = printed(Inserts(PAIR, paper))
    assert_printable(page, SIZES[paper][::-1])
    ruth, lefty = cut_apart(page)
    for line in (
        "Babe Ruth",
        "Out 1111 – 4534 62.3%",
        "Home run 6254 – 6666 11.8%",
        "Home run 5522 – 6666 21.7%",
        "Safe 2666 – 6666 66.7%",
        "1921 card",
    ):
        assert line in ruth
    left, right = lefty.split("To a right-handed batter")
    assert "Walk 1111 – 1365 8.3%" in left and "Out 6542 – 6666 4.1%" in left
    assert "Single 6641 – 6666 1.4%" in right


def test_inserts_run_on_in_deck_order(printed):
    cards = Deck(batters=deck().batters[:8], pitchers=(LEFTY,))
    inserts = [
        text for page in printed(Inserts(EditableDeck.bare(cards))) for text in cut_apart(page)
    ]
    assert all(card.name in text for card, text in zip(cards.cards, inserts, strict=True))


@either_paper
def test_the_gameplay_cards_are_two_hands_two_super_gods_and_the_innings(printed, paper):
    pages = printed(GameplayCards(paper))
    assert_printable(pages[2], SIZES[paper][::-1])
    cards = [text.splitlines() for page in pages for text in cut_apart(page)]
    hand = ["Hit"] * 3 + ["Out"] * 3 + ["Advance"] * 3 + ["Challenge"] * 2
    assert [lines[0] for lines in cards[:22]] == hand * 2
    assert "Double" in cards[22] and "2 Outs" in cards[23]
    assert cards[24:] == [*([str(n), "Inning"] for n in range(1, 10)), ["+", "Extra innings"]]


def test_a_whole_deck_fits_one_sheet(printed):
    cards = deck(batters={2: {"traded": True}})
    (page,) = printed(DeckSheet(EditableDeck.bare(cards)))
    assert_printable(page, SIZES[Paper.LETTER])
    text = page.extract_text()
    assert all(f"{card.name} " in text for card in cards.cards)
    assert "Ranks 300 of 420" in text and "Deck Batter 2 †" in text


def test_the_sheet_gives_each_threshold_with_its_chance(printed):
    (page,) = printed(DeckSheet(PAIR, Paper.A4))
    assert_printable(page, SIZES[Paper.A4])
    text = page.extract_text()
    figures = "4535 16.0% 5522 7.9% 6212 2.0% 6254 11.8% 2666 66.7% 21.7%"
    assert f"Babe Ruth 1921 L 10 {figures}" in text
    assert "A. Lefty L 5 1366 8.3% OUT 6541 4.1% HIT 6636 1.4%" in text


def test_an_overfull_deck_runs_to_a_second_sheet(printed):
    cards = deck()
    too_many = replace(cards, pitchers=(*cards.pitchers, LEFTY))
    _, second = printed(DeckSheet(EditableDeck.bare(too_many)))
    assert "11 A. Lefty" in second.extract_text()


@either_paper
def test_the_turn_summary_is_one_page_with_each_step_for_the_right_side(printed, paper):
    (page,) = printed(TurnSummary(paper))
    assert_printable(page, SIZES[paper])
    margin = page.within_bbox((0, 100, 131, page.height - 140)).extract_text()
    sides = [f"{n} {'FIELDING' if n in (1, 3, 7) else 'BATTING'}" for n in range(1, 11)]
    assert [side for side in sides if side in margin] == sides
    assert "base return.*" in " ".join(page.extract_text(use_text_flow=True).split())
