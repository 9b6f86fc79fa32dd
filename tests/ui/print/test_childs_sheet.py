from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF

from engine.games import GAME_KEYS, game_named
from engine.scoring.scorecard import Scorecard
from tests.engine.record_book.family import HOMER, SIDE_OUT, short_game
from tests.support import played_game
from ui.print.pages import Paper
from ui.print.sheets.childs import childs_sheet


def three_innings(key, seed):
    setup = game_named(key).exhibition()
    setup = replace(setup, options=replace(setup.options, innings=3))
    if key.startswith("wab"):
        away = replace(setup.away, players=("Mia", "Gran"), do_overs=5, helping_hand=1)
        setup = replace(setup, away=away, home=replace(setup.home, players=("Dad", "Leo")))
    return Scorecard.of(played_game(key, seed, setup=setup))


@pytest.mark.parametrize("key", GAME_KEYS)
def test_three_innings_fit_one_page(qapp, key):
    cards = [three_innings(key, seed) for seed in range(4)]
    unextended = [card for card in cards if len(card.book.halves) <= 6]
    assert unextended
    for card in unextended:
        for paper in Paper:
            assert childs_sheet(card, paper, True, {}).page_count == 1


def test_the_loser_has_a_best_moment_and_is_not_told_of_no_hits(read):
    match = short_game(HOMER + SIDE_OUT + "ball " * 4 + SIDE_OUT)
    (page,) = read(childs_sheet(Scorecard.of(match.timeline), Paper.A4, False, {}))
    text = page.extract_text()
    assert all(words in text for words in ("Good eye!", "A walk in the 1st", "1 walk"))
    assert "no hits" not in text


@pytest.mark.parametrize("key", ["wab-advanced", "commons"])
def test_no_word_lies_over_another(read, key):
    page = read(childs_sheet(three_innings(key, 1), Paper.LETTER, True, {}))[0]
    words = page.extract_words(use_text_flow=True, x_tolerance=0.6)
    boxes = [
        (w["text"], QRectF(w["x0"], w["top"] + w["height"] / 5, w["width"], w["height"] * 0.6))
        for w in words
    ]
    assert [
        (a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.intersects(other)
    ] == []
