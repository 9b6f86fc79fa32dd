"""Naming somebody, and choosing their colour and face."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFormLayout, QWidget

from engine.errors import SandlotError
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.art.colours import COLOURS
from ui.art.faces import HAIRS, SKINS, STYLES, Look, first_look, look_of, paint_face
from ui.art.inks import INK, canvas, mix, paint_with
from ui.kit.dialogs import Dialog
from ui.kit.tiles import Offer, PictureChoice
from ui.kit.widgets import Button, Picture, label, line_edit, row, typed_name
from ui.screens.setup.people import names_in


def swatches(name: str, colours: Mapping[str, str]) -> PictureChoice[str]:
    offers = (
        Offer(key, key.capitalize(), partial(_paint_swatch, ink)) for key, ink in colours.items()
    )
    return PictureChoice(name, offers)


def _paint_swatch(colour: str, painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 100, 100):
        paint_with(painter, colour, mix(colour, INK, 0.6), 5)
        painter.drawEllipse(QRectF(10, 10, 80, 80))


class PersonDialog(Dialog):
    """It changes `person`, or with none welcomes whoever is typed, and hands their profiles on."""

    def __init__(
        self,
        parent: QWidget,
        store: PeopleStore,
        done: Callable[[list[Person]], object],
        person: Person | None = None,
    ) -> None:
        super().__init__(parent, "Name and face" if person else "Who is playing?")
        self._store, self._done, self._person = store, done, person
        self._touched = False
        hint = "" if person else "Mia, or several: Mia, Dad and Gran"
        self.name = line_edit("Name", person.name if person else "", hint, most=2000)
        self._portrait = Picture(paint_face, 150, 120)
        self._portrait.setFixedWidth(160)
        faces = (Offer(style, style.capitalize(), partial(self._paint, style)) for style in STYLES)
        self.choices = (
            swatches("Cap", COLOURS),
            PictureChoice("Face", faces, across=6),
            swatches("Skin", SKINS),
            swatches("Hair", HAIRS),
        )
        for tile in self.choices[1].tiles.values():
            tile.usual = QSize(68, 68)
        rows = QFormLayout()
        rows.addRow("Name", self.name)
        for choice, part in zip(self.choices, self._first_look(), strict=True):
            choice.choose(part)
            choice.chosen.connect(self._touch)
            rows.addRow(choice.accessibleName(), row(choice, None))
        self.problem = label(role="warning", wrap=True)
        buttons = self.cancel_or(Button("Done", self._save, primary=True), self.problem)
        self.lay_out(row(self._portrait, (rows, 1), spacing=18), buttons, spacing=14)
        self.resize(720, 440)
        self.name.setFocus()
        self._portrait.show_with(self.look)

    @property
    def look(self) -> Look:
        return Look(*(choice.value for choice in self.choices))

    def _first_look(self) -> Look:
        if self._person:
            return look_of(self._person)
        return first_look(self._store.count() + 1)

    def _paint(self, style: str, painter: QPainter, rect: QRectF) -> None:
        paint_face(painter, rect, self.look._replace(style=style))

    def _touch(self) -> None:
        self._touched = True
        self._portrait.show_with(self.look)
        self.update()

    def _save(self) -> None:
        try:
            self._done(self._store_them())
        except SandlotError as error:
            self.problem.setText(str(error))
        else:
            self.accept()

    def _store_them(self) -> list[Person]:
        """The face is the first name's. Somebody known keeps theirs unless it was changed."""
        names = (typed_name(self.name.text()),) if self._person else names_in(self.name.text())
        if not names:
            raise SandlotError("A person needs a name.")
        if self._person and names[0] != self._person.name:
            self._store.rename(self._person.id, names[0])
        is_new = not self._store.named(names[:1])
        first = self._store.welcome(names)[0]
        if self._touched or is_new:
            self._store.recolour(first.id, self.look.colour)
            self._store.give_face(first.id, self.look.face)
        return list(self._store.named(names).values())
