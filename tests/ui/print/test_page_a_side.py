import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from engine.core.events import Move, PlayKind, Substitution
from engine.core.teams import Player
from engine.games import game_named
from engine.record import read_record
from engine.scoring.scorebook import Scorebook
from engine.scoring.scorecard import Scorecard
from tests.engine.scoring.books import (
    BROWN,
    DOUBLE,
    HOMER,
    LINEUP,
    RELIEVER,
    SIDE_OUT,
    SINGLE,
    WALK,
    Scorer,
    book_of,
    game,
    shelled,
)
from tests.support import RECORDS, played_game
from ui.print.sheets.page_a_side import PageASide


def sheet_of(book):
    return PageASide(Scorecard(book))


def middle(word):
    return QPointF(word["x0"] + word["x1"], word["top"] + word["bottom"]) / 2


def boxes(sheet, pages):
    """The words printed in each batter's box, in the order the batters came up."""
    found = {}
    for number, page in enumerate(pages):
        for word in page.extract_words(use_text_flow=True):
            if (step := sheet.step_at(number, middle(word))) is not None:
                found.setdefault(step, []).append(word)
    return [found[step] for step in sorted(found)]


def marks(sheet, pages):
    return [" ".join(word["text"] for word in box) for box in boxes(sheet, pages)]


def test_a_runner_caught_stealing_is_still_out_after_the_home_run(read):
    sheet = sheet_of(book_of(SINGLE + BROWN + "steal out " + HOMER))
    assert marks(sheet, read(sheet)[:1]) == ["CS 1B 1", "HR 1 RBI"]


def test_a_box_shows_how_the_runner_got_round(read):
    steps = WALK + BROWN + "steal safe " + BROWN + "wild-pitch safe " + BROWN + "balk"
    sheet = sheet_of(book_of(steps))
    assert sorted(marks(sheet, read(sheet)[:1])[0].split()) == ["BB", "BK", "SB", "WP"]


@pytest.mark.parametrize("lineup", [LINEUP, ()])
def test_eleven_batters_with_a_new_pitcher_for_the_tenth(read, lineup):
    scorer = Scorer(lineup).plays(*[PlayKind.SINGLE] * 8, PlayKind.OUT)
    scorer.pitcher = RELIEVER
    sheet = sheet_of(scorer.plays(PlayKind.STRIKEOUT, PlayKind.OUT).book)
    page = read(sheet)[0]
    assert len(boxes(sheet, [page])) == 11
    tag = min((w for w in page.extract_words() if w["text"] == "P2"), key=lambda w: w["top"])
    assert sheet.step_at(0, middle(tag)) == 9


def test_an_era_for_two_outs_and_a_dash_for_none(read):
    text = read(sheet_of(shelled()))[0].extract_text()
    assert "P1 Starter 0.2 5 5 5 0 0 5 67.50" in text
    assert "P2 Reliever 0.0 1 0 0 0 0 0 –" in text


def test_pinch_hitters_and_runners_share_the_slot(read):
    scorer, hitter, runner = Scorer(), Player(10, "Bench"), Player(11, "Legs")
    scorer.enter(Substitution("batter", hitter, LINEUP[0], ""))
    scorer.play(PlayKind.TRIPLE, batter=hitter)
    scorer.enter(Substitution("runner", runner, hitter, ""))
    scorer.play(PlayKind.WILD_PITCH, [Move(runner, 3, 4)])
    sheet = sheet_of(scorer.book)
    page = read(sheet)[0]
    assert sorted(marks(sheet, [page])[0].split()) == ["3B", "PH", "PR", "WP"]
    top = {word["text"]: word["top"] for word in page.extract_words()}
    assert 0 < top["Legs"] - top["Bench"] < 20


def test_commons_names_every_batter_in_three_pages(read):
    book = Scorebook.of(read_record(RECORDS / "commons-1.json"))
    sheet = sheet_of(book)
    assert sheet.page_count == 3
    for box, text in zip(book.halves[0].boxes, marks(sheet, read(sheet)[:1]), strict=False):
        assert text.startswith(box.play.batter.name)


def test_extra_innings_run_on_over_pages(read):
    sheet = sheet_of(book_of(SIDE_OUT * 43 + HOMER, innings=1))
    pages = read(sheet)
    assert len(pages) == 4
    assert len(boxes(sheet, pages[:2])) == 22 * 3
    assert "Line score 21 22 R H E" in pages[0].extract_text()


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ("", "Not finished"),
        ("concede:away", "Conceded by Visitors"),
        (SIDE_OUT * 2 + "call-game", "The game was called"),
    ],
)
def test_the_sheet_says_how_the_game_ended(read, steps, words):
    assert words in read(sheet_of(book_of(steps)))[0].extract_text()


def test_odd_names_are_printed_as_typed_and_long_ones_stay_in_their_place(read):
    away = {"name": "<b>Ñus & Co</b>", "players": ["Zoë O'Neil", "W" * 200]}
    sheet = sheet_of(book_of(SINGLE * 2, away=away, home={"name": "M" * 200}))
    page = read(sheet)[0]
    assert "<b>Ñus & Co</b>" in page.extract_text()
    assert "Zoë O'Neil" in page.extract_text()
    assert marks(sheet, [page]) == ["1B", "1B"]


def test_a_mixer_has_a_leaderboard_and_no_winning_side(read):
    setup = game_named("party").exhibition()
    setup = replace(setup, options=replace(setup.options, mixer=True, innings=2))
    first, _, last = read(PageASide(Scorecard.of(played_game("party", 1, setup=setup))))
    text = first.extract_text() + last.extract_text()
    assert "Leaderboard" in text
    assert "Inning Visitors Home" in text
    assert "Line score" not in text
    assert "Visitors win" not in text and "Home win" not in text


def test_the_occasion_each_persons_total_and_the_rolls(read):
    away = {"name": "Foxes", "players": ["Mia", "Leo"], "helping_hand": 1}
    card = Scorecard.of(game(DOUBLE + HOMER + SINGLE + SIDE_OUT, away=away, date="2026-07-04"))
    card.competition, card.milestones = "Summer Cup: Final", ["Leo’s first home run!"]
    sheet = PageASide(card, rolls=True)
    page = read(sheet)[0]
    text = page.extract_text()
    for words in ("Saturday 4 July 2026", "Mia, Leo", "Summer Cup: Final", "Foxes: A helping hand"):
        assert words in text
    assert "Mia 3 1 2 0" in text and "Leo 3 1 1 2" in text
    assert (
        "Milestones: Leo’s first home run! 2B: Mia. HR: Leo (1st, 1 on). Left on base: 1." in text
    )
    assert [box[-1]["text"] for box in boxes(sheet, [page])[:3]] == ["4+6", "5+6", "4+5"]
    assert "stolen base" in text and "hit by pitch" not in text


def test_cards_have_their_seasons_ranks_and_positions(read):
    commons, draft = (played_game(key, 1) for key in ("commons", "draft"))
    sheet, first = PageASide(Scorecard.of(commons)), commons.setup.away.batters[0]
    assert marks(sheet, read(sheet)[:1])[0].startswith(f"{first.name} {first.season} r{first.rank}")
    club = draft.setup.away
    words = read(PageASide(Scorecard.of(draft)))[0].extract_text(use_text_flow=True)
    assert all(
        f"{at} {card.season}" in words for at, card in zip(club.positions, club.lineup, strict=True)
    )
