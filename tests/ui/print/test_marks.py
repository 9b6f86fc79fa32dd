"""Read back from PDFs: every box proves, no two marks touch, and the scorer's marks are there."""

import re
from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker

from engine.games import GAME_KEYS, game_named
from engine.scoring.scorecard import Scorecard
from tests.engine.scoring.books import BROWN, HOMER, OUT, SIDE_OUT, game
from tests.support import played_game
from ui.print.pages import Paper
from ui.print.sheets.styles import SheetStyle, filled_sheet

CAPITALS = 0.72  # their height in Lato, as a share of its size
LAYOUTS = [(SheetStyle.SIDES, True), (SheetStyle.ONE_PAGE, False)]


def busy_game(key, seed):
    setup = game_named(key).exhibition()
    if key.startswith("wab"):
        options = replace(setup.options, send_runner=True)
        team = replace(setup.away, do_overs=3, players=("Mia", "Leo", "Gran"))
        setup = replace(setup, options=options, away=team, home=team)
    return played_game(key, seed, setup=setup)


def bounds(thing):
    return QRectF(QPointF(thing["x0"], thing["top"]), QPointF(thing["x1"], thing["bottom"]))


def outline(box, round_corners=0.0):
    path = QPainterPath()
    path.addRoundedRect(box, round_corners, round_corners)
    return path


def words_on(page):
    """Each with the box that its ink fills."""
    for word in page.extract_words(use_text_flow=True, x_tolerance=0.6, return_chars=True):
        letter = word["chars"][0]
        baseline, height = page.height - letter["matrix"][5], letter["size"] * CAPITALS
        yield word["text"], QRectF(word["x0"], baseline - height, word["x1"] - word["x0"], height)


def shapes_on(page):
    """Diamonds, base paths, bars and slashes; and then rings, tags and the pips of the count."""
    lines, badges = [], []
    for shape in (*page.curves, *page.lines, *page.rects):
        box, points = bounds(shape), [QPointF(*point) for point in shape["pts"]]
        if any(step[0] == "c" for step in shape["path"]):
            circle = abs(box.width() - box.height()) < 0.1
            badges.append(outline(box, box.height() / 2 if circle else 1.5))
        elif shape["object_type"] == "rect":
            badges += [outline(box)] if box.width() < 5 else []
        elif min(box.width(), box.height()) > 0.5:
            path = QPainterPath(points[0])
            for point in points[1:]:
                path.lineTo(point)
            stroker = QPainterPathStroker()
            stroker.setWidth(1.2 if len(points) < 5 else 0.4)
            stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
            stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            lines.append(stroker.createStroke(path))
    return lines, badges


def touching(sheet, pages):
    """Each pair of marks that touch, in or at the edge of any batter's box."""
    for number, page in enumerate(pages):
        places = [at for on, at, _ in sheet.places if on == number]
        if not places:
            continue
        words, (lines, badges) = list(words_on(page)), shapes_on(page)
        for at in places:
            here = [(text, box) for text, box in words if box.intersects(at)]
            drawn = [line for line in lines if line.boundingRect().intersects(at)]
            tags = [badge for badge in badges if badge.boundingRect().intersects(at)]
            for (one, a), (other, b) in combinations(here, 2):
                if a.intersects(b):
                    yield one, other
            for text, box in here:
                if not at.contains(box) or any(line.intersects(box) for line in drawn):
                    yield text, "a line"
                if any(tag.intersects(box) and not tag.contains(box) for tag in tags):
                    yield text, "a tag"
            for a, b in (*combinations(tags, 2), *((a, b) for a in tags for b in drawn)):
                if a.boundingRect().intersects(b.boundingRect()) and a.intersects(b):
                    yield "a tag", (number, at)


def check_proofs(card, pages):
    """The proof adds up, and each of its figures is the one that stands elsewhere on the sheet."""
    text = " ".join(w["text"] for page in pages for w in page.extract_words(use_text_flow=True))
    proofs = re.findall(r"Proof: ([^=]+) = (\d+) R \+ (\d+) out \+ (\d+) left on", text)
    assert len(proofs) == 2
    came_up = dict.fromkeys(("HBP", "SF", "SAC"), 0)
    for (turns, *fates), team, other in zip(
        proofs, card.book.teams, card.book.teams[::-1], strict=True
    ):
        counts = {letters: int(n) for n, letters in map(str.split, turns.split(" + "))}
        runs, outs, left = map(int, fates)
        assert sum(counts.values()) == runs + outs + left == len(team.boxes)
        assert (runs, outs) == (team.runs, sum(line.outs for line in other.pitching.values()))
        assert left == sum(not box.out_number and box.reached < 4 for box in team.boxes)
        assert counts["AB"] == sum(line.at_bats for line in team.batting.values())
        assert f"Left on base: {left}." in text
        came_up = {letters: n + counts.get(letters, 0) for letters, n in came_up.items()}
    for letters, count in came_up.items():
        notes = re.findall(
            rf"{letters}: (.*?)\. (?:[A-Z\d]+|Hit into double play|Left on base):", text
        )
        names = [name for note in notes for name in note.split(", ")]
        assert count == sum(
            int(n[1]) if (n := re.search(r"\((\d+)\)", name)) else 1 for name in names
        )


@pytest.mark.parametrize(("style", "rolls"), LAYOUTS)
@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_box_proves_and_no_two_marks_touch(read, key, style, rolls):
    card = Scorecard.of(busy_game(key, 3 + rolls))
    sheet = filled_sheet(card, Paper.A4 if rolls else Paper.LETTER, style, rolls)
    pages = read(sheet)
    assert list(touching(sheet, pages)) == []
    check_proofs(card, pages)


def test_only_a_run_fills_the_diamond_and_an_unearned_one_is_grey(read):
    triple = "contact 6-6 "
    timeline = game(HOMER + OUT * 2 + BROWN + "error " + triple + OUT + SIDE_OUT, innings=1)
    sheet = filled_sheet(Scorecard.of(timeline), Paper.LETTER)
    page = read(sheet)[0]
    fills, slashes, unearned = [], [], []
    for at in (at for on, at, _ in sheet.places if on == 0):
        diamonds = [c for c in page.curves if c["width"] > 15 and at.contains(bounds(c))]
        fills.append([round(c["non_stroking_color"][0], 1) for c in diamonds if c["fill"]])
        corner = at.bottomRight() - QPointF(2, 2)
        slashes.append(any(bounds(line).contains(corner) for line in page.lines))
        unearned.append(any(text == "UR" and at.contains(box) for text, box in words_on(page)))
    assert fills == [[0.1], [], [], [0.7], [], []]
    assert unearned == [False, False, False, True, False, False]
    assert slashes == [False] * 5 + [True]
