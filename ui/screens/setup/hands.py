"""The helping hand that each person on a side has for their own."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.art.drawings import paint_drawing
from ui.art.faces import look_of, paint_face
from ui.art.inks import GOLD, INK, canvas, paint_with, star
from ui.kit import dialogs
from ui.kit.tiles import Offer, PictureChoice
from ui.kit.widgets import Headline, Picture, clear, column, holder, label, row

_HANDS: Final = ("No helping hand", "A helping hand", "A big helping hand")


def hand_choice(name: str, chosen: int, captioned: bool) -> PictureChoice[int]:
    hands = (Offer(n, words, partial(_paint_hand, n)) for n, words in enumerate(_HANDS))
    choice = PictureChoice(name, hands, captioned=captioned)
    choice.choose(chosen)
    for tile in choice.tiles.values():
        tile.usual = QSize(190, 76) if captioned else QSize(78, 44)
    return choice


def _paint_hand(steps: int, painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 100 + 68 * steps, 100):
        paint_drawing(painter, QRectF(0, 0, 100, 100), "emblems/bat")
        paint_with(painter, GOLD, INK, 4)
        for step in range(steps):
            painter.drawPolygon(star(135 + 68 * step, 52, 34, 16))


class OwnHands(QWidget):
    """A line for each person. A choice is stored at once, and holds for their later games too."""

    changed = Signal()

    def __init__(self, store: PeopleStore) -> None:
        super().__init__()
        self._store, self._lines = store, column(spacing=4)
        self._shown: object = None
        self._choices: list[PictureChoice[int]] = []
        about = label("Their own helping hand", "strong", wrap=True)
        whole_team = label("For the whole team", "strong")
        self.setLayout(column(about, self._lines, whole_team, spacing=6))

    def show_people(self, people: Sequence[Person]) -> None:
        self.setHidden(not people)
        # The lines outlast a change of hand, so that the focus stays where it is.
        if (who := [(each.id, each.name, look_of(each)) for each in people]) != self._shown:
            self._shown, self._choices = who, []
            clear(self._lines)
            for person in people:
                self._lines.addWidget(self._line(person))
        for person, choice in zip(people, self._choices, strict=True):
            choice.choose(person.helping_hand)

    def _line(self, person: Person) -> QWidget:
        face, choice = Picture(paint_face, 44, 44), hand_choice(person.name, 0, captioned=False)
        face.setFixedWidth(44)
        face.show_with(look_of(person))
        choice.chosen.connect(partial(self._keep, person, choice))
        self._choices.append(choice)
        return holder(row(face, (Headline(person.name), 1), (choice, 2)))

    def _keep(self, person: Person, choice: PictureChoice[int]) -> None:
        with dialogs.reporting(self):
            self._store.change(person.id, helping_hand=choice.value)
        self.changed.emit()
