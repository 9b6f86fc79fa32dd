import pytest
from msgspec.structs import fields, replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from engine.games.commons.cards import Column
from engine.games.commons.charts import swing_chart
from engine.games.commons.state import Hand
from engine.scoring.lines import percent
from tests.engine.games.commons.plain_cards import BATTER, PITCHER
from ui.art.inks import CREAM, GOLD, INK, NAVY, ink_on
from ui.games.commons.art.faces import cells_of, paint_card
from ui.games.commons.art.gods import GODS, paint_god
from ui.games.commons.art.odds import OUTCOME_COLOURS, paint_bar, paint_odds

pytestmark = pytest.mark.usefixtures("qapp")
MARGIN = 20


def painted(paint, width, height, *args, **options):
    """The picture, once it is seen to have kept within a pixel of its rectangle."""
    image = QImage(width + 2 * MARGIN, height + 2 * MARGIN, QImage.Format.Format_RGB32)
    image.fill("magenta")
    blank = image.copy()
    with QPainter(image) as painter:
        paint(painter, QRectF(MARGIN, MARGIN, width, height), *args, **options)
        assert painter.transform().isIdentity()
    picture = image.copy(MARGIN, MARGIN, width, height)
    spill = 4 if paint is paint_bar else 1  # its frame lies outside the bands
    with QPainter(image) as painter:
        painter.fillRect(
            MARGIN - spill, MARGIN - spill, width + 2 * spill, height + 2 * spill, "magenta"
        )
    assert image == blank
    return picture


def test_every_card_in_a_hand_has_its_own_picture_and_print_adds_the_rule():
    assert set(GODS) == {field.name for field in fields(Hand)}
    pictures = [painted(paint_god, 50, 70, god, detailed) for god in GODS for detailed in (0, 1)]
    assert len({bytes(picture.constBits()) for picture in pictures}) == 12


def test_each_band_lies_over_its_rolls_and_only_those_still_possible_stay_bright():
    def bright(faces):
        picture = painted(paint_bar, 600, 22, swing_chart(BATTER), faces)
        outcomes = ("out", "out", "single", "double", "triple", "home-run")
        return [
            picture.pixelColor(100 * sixth + 75, 3) == QColor(OUTCOME_COLOURS[outcome])
            for sixth, outcome in enumerate(outcomes)
        ]

    assert bright("") == [True] * 6
    assert bright("4") == bright("45") == [False, False, False, True, False, False]
    assert bright("41") == [False] * 6


@pytest.mark.parametrize(("width", "height"), [(330, 54), (150, 54), (700, 80)])
def test_the_odds_fit_any_rectangle_and_follow_the_faces(width, height):
    pictures = [
        painted(paint_odds, width, height, swing_chart(BATTER), f) for f in ("", "1", "6666")
    ]
    assert pictures[0] != pictures[1] != pictures[2]


def test_lighting_dims_the_other_outcomes_and_the_other_column():
    def bright(card, **options):
        picture, cells = painted(paint_card, 330, 130, card, NAVY, **options), cells_of(card)
        return [
            cell.heading
            for place, cell in enumerate(cells)
            if picture.pixelColor(11 + place * 322 // len(cells), 81)
            == OUTCOME_COLOURS[cell.outcome]
        ]

    assert bright(BATTER) == ["1B", "2B", "3B", "HR", "STEAL"]
    assert bright(BATTER, lit={"double", "safe"}) == ["2B", "STEAL"]
    pitcher = replace(PITCHER, vs_left=Column(out="6111"), vs_right=Column(out="6333"))
    assert bright(pitcher, vs_left=True) == ["BB", "OUT v L"]
    assert bright(pitcher, vs_left=False, lit={"out"}) == ["OUT v R"]


def test_the_longest_names_stay_on_the_card():
    card = replace(BATTER, name="W" * 200, team="M" * 200, season=1999, traded=True)
    assert painted(paint_card, 200, 130, card) != painted(paint_card, 200, 130, BATTER)


def test_a_typed_pitchers_column_may_have_both_thresholds_or_neither():
    shown = [(cell.heading, cell.threshold) for cell in cells_of(PITCHER)]
    assert shown == [("BB", "2111"), ("OUT v L", None), ("HIT v R", "4666"), ("OUT v R", "5666")]


def test_lettering_reads_on_light_and_dark_team_colours():
    assert (ink_on(GOLD), ink_on(NAVY)) == (INK, CREAM)


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    chances = (0, 1 / 1296, 0.118, 1295 / 1296, 1, sum([1 / 6] * 6))
    assert [percent(chance) for chance in chances] == ["0%", "<1%", "12%", ">99%", "100%", "100%"]
    assert percent(1 / 1296, 1) == "0.1%"
