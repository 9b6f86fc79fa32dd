"""A turn of Commons on one page."""

from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from ui.art.inks import CREAM, FADED, GOLD, GREEN, INK, NAVY, RED, canvas, paint_rounded, paint_with
from ui.art.lettering import LEFT, RIGHT, draw_paragraph, draw_text, paragraph_height
from ui.games.commons.art.gods import paint_god
from ui.print.pages import Paper, page_area


class _Step(NamedTuple):
    """One step of a turn, and whose it is."""

    fielding: bool
    title: str
    text: str
    gods: tuple[str, ...] = ()


_STEPS: Final = (
    _Step(
        True,
        "Play an out?",
        "Out retires the batter. 2 Outs takes the next one too, if the half goes on.",
        ("out", "two_outs"),
    ),
    _Step(
        False, "Challenge it?", "A Challenge cancels an Out. Both cards are gone.", ("challenge",)
    ),
    _Step(
        True,
        "Pitch, or walk him",
        "Roll on the pitcher’s column for this batter’s hand; a switch hitter takes the side "
        "opposite the pitcher’s arm. Above OUT: out. Above HIT: single. Below BB: walk. "
        "Otherwise, play on.",
    ),
    _Step(
        False,
        "Steal?",
        "Only from first, with second empty. The runner is safe on his STEAL number or higher. "
        "If he makes the third out, this batter leads off next time.",
    ),
    _Step(
        False,
        "Pinch-hit?",
        "Discard a traded batter for any batter left in your deck. Once a turn; the pitch stands.*",
    ),
    _Step(False, "Play a hit?", "Hit is a single, and Double a double.", ("hit", "double")),
    _Step(True, "Challenge it?", "A Challenge cancels a Hit. Both cards are gone.", ("challenge",)),
    _Step(
        False,
        "Swing for the fences?",
        "Say so before you roll. 2B or higher is then a home run, and all else is an out.",
    ),
    _Step(
        False,
        "Swing, or bunt",
        "Roll on the batter’s card and take the best hit you reach; below 1B he is out. Or bunt "
        "with one die: he is out, and on 2 to 6 runners on first and second move up unless "
        "blocked.* A bunt needs fewer than two outs and a runner who can move.*",
    ),
    _Step(
        False,
        "Run the bases",
        "On a hit, runners go only as far as they are pushed. Then each, but not the batter, "
        "may take one more base for an Advance card, if the base is open.*",
        ("advance",),
    ),
)
_NOTES: Final = {
    "Rolling": "Roll one die up to four times and read the faces as a number, 1111 to 6666. "
    "Stop as soon as the result is certain. Each half-inning has a new pitcher; any that you "
    "skip are lost.",
    "The gods": "Each side has 3 Hit, 3 Out, 3 Advance and 2 Challenge. Play one super god, and "
    "the other is your opponent’s. If your card is challenged, play no other until the next roll "
    "or walk.",
    "Running out": "No pitchers: your opponent picks one to finish the game. No batters: discards "
    "who did not score return, less five that your opponent removes. With under ten, all who are "
    "not on base return.*",
}
_WIDTH: Final = 540.0
_HEIGHT: Final = 720.0
_TEXT: Final = 10.0


class TurnSummary:
    """The page that explains a turn."""

    title = "Commons Baseball turn summary"
    page_count = 1

    def __init__(self, paper: Paper) -> None:
        self.layout = paper.layout()

    def paint(self, painter: QPainter, page: int) -> None:
        with canvas(painter, page_area(self, 36), _WIDTH, _HEIGHT):
            paint_rounded(painter, QRectF(0, 0, _WIDTH, 46), 6, GREEN)
            band = QRectF(14, 0, _WIDTH - 28, 46)
            draw_text(painter, band, "Commons Baseball", 24, CREAM, "title", LEFT)
            draw_text(painter, band, "A turn in ten steps", 14, GOLD, "title", RIGHT)
            y = 52.0
            for number, step in enumerate(_STEPS, 1):
                y = _paint_step(painter, y, number, step)
            _paint_notes(painter, QRectF(0, y + 8, _WIDTH, _HEIGHT - y - 22))
            footnote = "* Sandlot’s ruling, where the published game is silent."
            draw_text(painter, QRectF(0, _HEIGHT - 11, _WIDTH, 11), footnote, 8, FADED, align=LEFT)


def _paint_step(painter: QPainter, y: float, number: int, step: _Step) -> float:
    """Returns where the next step starts."""
    width = _WIDTH - 108 - 36 * len(step.gods)
    height = paragraph_height(step.text, width, _TEXT)
    row = QRectF(0, y, _WIDTH, max(53, height + 29))
    if number % 2 == 0:
        paint_rounded(painter, row, 6, CREAM)
    colour, middle = NAVY if step.fielding else RED, row.center().y()
    paint_with(painter, colour)
    painter.drawEllipse(QPointF(21, middle), 14, 14)
    draw_text(painter, QRectF(7, middle - 14, 28, 28), str(number), 15, CREAM, "title")
    side = "FIELDING" if step.fielding else "BATTING"
    draw_text(painter, QRectF(41, y, 50, row.height()), side, 9, colour, "bold", LEFT)
    top = middle - (height + 18) / 2
    draw_text(painter, QRectF(98, top, width, 17), step.title, 13, INK, "title", LEFT)
    draw_paragraph(painter, QRectF(98, top + 17, width, height + 1), step.text, _TEXT, INK)
    for place, god in enumerate(reversed(step.gods), 1):
        paint_god(painter, QRectF(_WIDTH - 36 * place, middle - 22, 31.5, 44), god)
    return row.bottom()


def _paint_notes(painter: QPainter, area: QRectF) -> None:
    pitch = (area.width() + 8) / len(_NOTES)
    for place, (title, text) in enumerate(_NOTES.items()):
        box = QRectF(place * pitch, area.top(), pitch - 8, area.height())
        paint_rounded(painter, box, 6, None, GREEN, 1)
        heading = QRectF(box.left() + 8, box.top() + 5, box.width() - 16, 16)
        draw_text(painter, heading, title, 12, GREEN, "title", LEFT)
        draw_paragraph(painter, box.adjusted(8, 23, -8, -5), text, 9.5, INK)
