"""Each style's PDF is read back, and every square and total is matched to the scorebook."""

import re
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from engine.core.events import BATTERS_BOX, Pitch, Play
from engine.core.teams import Side
from engine.games import GAME_KEYS, game_named
from engine.scoring.decisions import decisions
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Scorebook
from engine.scoring.scorecard import Scorecard
from tests.engine.scoring.books import BROWN, DOUBLE, HOMER, SIDE_OUT, SINGLE, WALK, game
from tests.support import played_game
from ui.print.pages import Paper
from ui.print.sheets.styles import SheetStyle, filled_sheet

# By kind of play: the scorer's letters, and the child's word.
MARKS = {
    "single": ("1B", "Single!"),
    "double": ("2B", "Double!"),
    "triple": ("3B", "Triple!"),
    "home-run": ("HR", "Home run!"),
    "walk": ("BB", "Walk"),
    "intentional-walk": ("IBB", "Intentional walk"),
    "hit-by-pitch": ("HBP", "Hit by pitch"),
    "error": ("E", "Error!"),
    "fielders-choice": ("FC", "Fielder's choice"),
    "out": ("Out", "Out"),
    "strikeout": ("K", "Strikeout"),
    "double-play": ("DP", "Double play!"),
    "sacrifice-fly": ("SF", "Sacrifice fly"),
    "sacrifice-bunt": ("SAC", "Sacrifice bunt"),
}
RUNS = {"stolen-base": "SB", "balk": "BK", "wild-pitch": "WP", "error": "E"}
OUTS = {
    "caught-stealing": "CS",
    "out-advancing": "OA",
    "double-play": "DP",
    "fielders-choice": "FC",
}
CALLS = {
    "hit-card": "HIT", "out-card": "OUT", "challenge": "CH", "double-card": "DBL",
    "two-outs-card": "2OUT", "fences": "FEN", "do-over": "DO",
}  # fmt: skip
LONG = "The Extraordinarily Long-Winded Saturday Afternoon Baseball and Picnic Club " * 2


@cache
def sample(name):
    if name == "batting around, and extra innings":
        steps = (
            (SINGLE + WALK + DOUBLE) * 4
            + BROWN
            + "steal safe "
            + BROWN
            + "wild-pitch out "
            + SIDE_OUT[12:]
        )
        steps = (steps + "ball ") * 2 + SIDE_OUT * 23 + HOMER
        return game(steps, innings=1, away={"name": LONG, "players": ["Mia", "W" * 200]})
    setup = game_named(name).exhibition()
    setup = replace(setup, options=replace(setup.options, innings=3))
    if name == "wab-advanced":
        team = replace(setup.away, do_overs=2, helping_hand=2, players=("Mia", "Leo"))
        setup = replace(setup, away=team, options=replace(setup.options, send_runner=True))
    return played_game(name, 7, setup=setup)


def inside(thing, box):
    return box.contains((thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2)


def final_counts(book):
    """By box, straight from the events."""
    for half in book.halves:
        count, boxes = (0, 0), iter(half.boxes)
        for _, event in half.events:
            if isinstance(event, Pitch):
                count = min(event.balls, 3), min(event.strikes, 2)
            elif isinstance(event, Play) and event.moves[-1].start == BATTERS_BOX:
                yield next(boxes), count
                count = (0, 0)


def filled_pips(page, box):
    """The small round and square marks that are inked in, at the top left of a square."""

    def pips(shapes):
        small = (
            s
            for s in shapes
            if s["fill"] and 2 < s["width"] < 4.5 and abs(s["width"] - s["height"]) < 0.1
        )
        black = (s for s in small if max(s["non_stroking_color"]) < 0.1)
        return sum(
            inside(s, box) and s["top"] < box.top() + 22 and s["x1"] < box.left() + 36
            for s in black
        )

    return pips(page.curves), pips(page.rects)


def scorers_marks(box, extra_base):
    play, letters = box.play, MARKS[box.kind][0]
    if box.kind == "out" and play.flight:
        letters = f"{play.flight[0].upper()}{play.fielder or ''}"
    marks = [
        letters,
        *[str(box.out_number)] * bool(box.out_number),
        *[str(box.rbi), "RBI"] * bool(box.rbi),
    ]
    for move, kind in box.legs:
        if move.on_error:
            marks.append("E")
        elif kind == "extra-base":
            marks.append(extra_base)
        elif move.start and (mark := (RUNS | OUTS if move.out else RUNS).get(kind)):
            marks.append(mark)
    marks += ["UR"] if box.reached == 4 and not box.earned else []
    return marks + ["PH"] * bool(box.batted_for)


@pytest.mark.parametrize("style", SheetStyle)
@pytest.mark.parametrize("name", [*GAME_KEYS, "batting around, and extra innings"])
def test_every_square_and_total(read, name, style):
    timeline = sample(name)
    book, card = Scorebook.of(timeline), Scorecard.of(timeline)
    sheet = filled_sheet(card, Paper.A4 if len(name) % 2 else Paper.LETTER, style)
    pages = read(sheet)
    words = [page.extract_words(use_text_flow=True, x_tolerance=0.6) for page in pages]
    places = {(s.box.step, s.box.play.batter): (page, at) for page, at, s in sheet.places if s.box}
    assert len(places) == sum(len(half.boxes) for half in book.halves)
    for box, count in final_counts(book):
        page, at = places[box.step, box.play.batter]
        found = [word["text"] for word in words[page] if inside(word, at)]
        if style is SheetStyle.CHILD:
            expected = [*MARKS[box.kind][1].split(), *[str(box.out_number)] * bool(box.out_number)]
        else:
            expected = scorers_marks(box, "ADV" if name == "commons" else "XB")
        written = [word for word in found if re.fullmatch(r"\d-\d", word)]
        if written:
            assert written == ["{}-{}".format(*count)]
        else:
            assert filled_pips(pages[page], at) == count
        assert not Counter(expected) - Counter(found), (box, found)
        others = set(Counter(found) - Counter(expected)) - {*written, *CALLS.values()}
        if all(book.lineups) and style is not SheetStyle.CHILD:
            assert all(re.fullmatch(r"P\d", word) for word in others), (box, found)
        elif len(box.play.batter.name) < 14:
            assert set(box.play.batter.name.split()) <= others

    in_squares = Counter(
        w["text"] for page, at, _ in sheet.places for w in words[page] if inside(w, at)
    )
    made = Counter(CALLS[step.answer] for step in timeline.steps if step.answer in CALLS)
    assert {tag: in_squares[tag] for tag in CALLS.values() if in_squares[tag]} == made

    text = " ".join(word["text"] for page in words for word in page)
    for side, team in zip(Side, book.teams, strict=True):
        line = " ".join(map(str, team.line)) + " X" * (len(team.line) < len(book.teams[0].line))
        assert f"{line} {team.runs} {team.hits} {team.errors}" in text
        if style is not SheetStyle.CHILD:
            check_totals(text, card, side, in_grid=bool(book.lineups[side]), style=style)
    for word, pitcher in zip(("Win", "Loss", "Save"), decisions(book), strict=True):
        assert (f"{word}: {pitcher.name[:12]}" in text) if pitcher else f"{word}:" not in text

    for page, on_it in zip(pages, words, strict=True):
        assert all(
            24 < w["x0"] < w["x1"] < page.width - 24 and 24 < w["top"] < page.height - 22
            for w in on_it
        )
        assert len({round(w["top"] / 6) for w in on_it}) > 10 and not page.images


def check_totals(text, card, side, in_grid, style):
    def written(figures):
        return " ".join(str(n) for heading, n in figures.items() if heading not in card.idle)

    team = card.book.teams[side]
    for line in team.pitching.values():
        figures = {"IP": line.innings, "H": line.hits, "R": line.runs, "ER": line.earned_runs}
        assert written(figures | {"BB": line.walks, "SO": line.strikeouts}) in text
    if in_grid or style is SheetStyle.SIDES or not card.notation.has_deck:
        for line in (*team.batting.values(), sum(team.batting.values(), BattingLine())):
            if not card.notation.has_deck or line.hits or line.walks or line.rbi:
                figures = {"AB": line.at_bats, "R": line.runs, "H": line.hits, "RBI": line.rbi}
                assert written(figures | {"BB": line.walks, "SO": line.strikeouts}) in text
    assert f"Left on base: {team.left_on_base}." in text


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_whole_game_fits_one_page_and_no_page_is_nearly_empty(qapp, key):
    for seed in range(4):
        card = Scorecard.of(played_game(key, seed))
        for paper in Paper:
            assert (
                filled_sheet(card, paper, SheetStyle.ONE_PAGE, rolls=bool(seed % 2)).page_count == 1
            )
            for style in (SheetStyle.SIDES, SheetStyle.CHILD):
                sheet = filled_sheet(card, paper, style, rolls=bool(seed % 2))
                assert all(sum(box.height() for box, _ in page) > 200 for page in sheet._pages)
