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
from ui.art.faces import Look, first_look, look_of, paint_face
from ui.art.inks import INK, canvas, mix, paint_with
from ui.art.looks import BUILDS, HAIRS, SKINS, STYLES
from ui.art.people.figure import paint_figure
from ui.art.poses import Pose
from ui.kit.dialogs import Dialog
from ui.kit.tiles import Offer, PictureChoice
from ui.kit.widgets import Button, Picture, label, line_edit, row, typed_name
from ui.screens.setup.mending import mend_name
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


def _paint_portrait(painter: QPainter, rect: QRectF, look: Look) -> None:
    with canvas(painter, rect, 100, 146):
        painter.translate(46, 143)
        paint_figure(painter, look, pose=Pose.WAVE)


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
        self.look = self._first_look()
        self._portrait = Picture(_paint_portrait, 260, 160)
        self._portrait.setFixedWidth(160)
        faces = (Offer(style, style.capitalize(), partial(self._paint, style)) for style in STYLES)
        builds = (Offer(key, key.capitalize(), partial(self._paint_build, key)) for key in BUILDS)
        self.choices = {  # by the part of a look that each chooses
            "colour": swatches("Cap", COLOURS),
            "style": PictureChoice("Face", faces, across=11),
            "skin": swatches("Skin", SKINS),
            "hair": swatches("Hair", HAIRS),
            "build": PictureChoice("Size", builds),
        }
        for tile in (*self.choices["style"].tiles.values(), *self.choices["build"].tiles.values()):
            tile.usual = QSize(54, 58)
        rows = QFormLayout()
        rows.addRow("Name", self.name)
        for part, choice in self.choices.items():
            choice.choose(getattr(self.look, part) or self.look.build_name)
            choice.chosen.connect(partial(self._take, part))
            rows.addRow(choice.accessibleName(), row(choice, None))
        self.problem = label(role="warning", wrap=True)
        buttons = self.cancel_or(Button("Done", self._save, primary=True), self.problem)
        self.lay_out(row(self._portrait, (rows, 1), spacing=18), buttons, spacing=14)
        self.resize(860, 480)
        self.name.setFocus()
        self._portrait.show_with(self.look)

    def _first_look(self) -> Look:
        if self._person:
            return look_of(self._person)
        return first_look(self._store.count() + 1)

    def _paint(self, style: str, painter: QPainter, rect: QRectF) -> None:
        paint_face(painter, rect, self.look._replace(style=style))

    def _paint_build(self, build: str, painter: QPainter, rect: QRectF) -> None:
        _paint_portrait(painter, rect, self.look._replace(build=build))

    def _take(self, part: str) -> None:
        self._touched = True
        self.look = self.look._replace(**{part: self.choices[part].value})
        self.choices["build"].choose(self.look.build_name)  # it follows the face until chosen
        self._portrait.show_with(self.look)
        self.update()

    def _save(self) -> None:
        try:
            if self._person:
                name = typed_name(self.name.text())
                mend_name(self, self._store, self._person, name, self._restyle)
            else:
                self._welcome()
        except SandlotError as error:
            self.problem.setText(str(error))

    def _restyle(self, person: Person) -> None:
        if self._touched:
            self._store.change(person.id, colour=self.look.colour, face=self.look.face)
        self._hand_on([person.name])

    def _welcome(self) -> None:
        """The face is the first name's. Somebody known keeps theirs unless it was changed."""
        if not (names := list(names_in(self.name.text()))):
            raise SandlotError("A person needs a name.")
        is_new = not self._store.named(names[:1])
        first = self._store.welcome(names)[0]
        if self._touched or is_new:
            self._store.change(first.id, colour=self.look.colour, face=self.look.face)
        self._hand_on(names)

    def _hand_on(self, names: list[str]) -> None:
        self._done(list(self._store.named(names).values()))
        self.accept()
