"""Naming somebody, and choosing their face, emblem and helping hand."""

from collections.abc import Callable, Mapping
from functools import partial
from random import getrandbits, randrange
from typing import Final

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFormLayout, QWidget

from engine.errors import SandlotError
from engine.record_book.careers import Person
from saves.people import PeopleStore
from ui.art.colours import COLOURS
from ui.art.emblems import EMBLEMS, paint_picture
from ui.art.faces import Look, first_look, look_of, paint_face
from ui.art.inks import INK, canvas, mix, paint_with
from ui.art.lawn import paint_lawn
from ui.art.looks import BUILDS, HAIRS, SKINS, STYLES, seeded_look
from ui.art.people.figure import paint_figure
from ui.art.poses import Pose
from ui.kit.dialogs import Dialog
from ui.kit.tiles import Offer, PictureChoice
from ui.kit.widgets import (
    Button,
    Picture,
    column,
    holder,
    label,
    line_edit,
    row,
    tabbed,
    typed_name,
)
from ui.screens.setup.hands import hand_choice
from ui.screens.setup.mending import mend_name
from ui.screens.setup.own_team import emblem_of, usual_emblem
from ui.screens.setup.people import names_in

_FIRST_SKIN: Final = "tan"
_ABOUT_HANDS: Final = (
    "A helping hand turns some of their own outs into singles, in every game of What About Baseball"
)


def new_look(number: int, skin: str) -> Look:
    """The colours, faces and hair go round, so that no two in a family start alike."""
    look = first_look(number)._replace(skin=skin)
    suits = skin in ("yellow", "fair", "tan") or look.hair in ("brown", "black")
    return look if suits else look._replace(hair="black")


def emblem_choice(chosen: str) -> PictureChoice[str]:
    offers = (Offer(key, key.capitalize(), partial(paint_picture, emblem=key)) for key in EMBLEMS)
    choice = PictureChoice("Emblem", offers, across=9)
    choice.choose(chosen)
    return choice


def swatches(name: str, colours: Mapping[str, str]) -> PictureChoice[str]:
    offers = (
        Offer(key, key.capitalize(), partial(_paint_swatch, ink)) for key, ink in colours.items()
    )
    return PictureChoice(name, offers)


def _paint_swatch(colour: str, painter: QPainter, rect: QRectF) -> None:
    with canvas(painter, rect, 100, 100):
        paint_with(painter, colour, mix(colour, INK, 0.6), 5)
        painter.drawEllipse(QRectF(10, 10, 80, 80))


def _paint_on_lawn(painter: QPainter, rect: QRectF, look: Look) -> None:
    paint_lawn(painter, rect)
    _paint_portrait(painter, rect.adjusted(6, 6, -6, -6), look)


def _paint_portrait(painter: QPainter, rect: QRectF, look: Look) -> None:
    with canvas(painter, rect, 108, 146):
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
        self._number = store.count() + 1
        self.look = look_of(person) if person else self._family_look()
        self._portrait = Picture(_paint_on_lawn, 260, 160)
        self._portrait.setFixedWidth(180)
        faces = (Offer(style, style.capitalize(), partial(self._paint, style)) for style in STYLES)
        builds = (Offer(key, key.capitalize(), partial(self._paint_build, key)) for key in BUILDS)
        self.choices = {  # by the part of a look that each chooses
            "style": PictureChoice("Face", faces, across=11),
            "skin": swatches("Skin", SKINS),
            "hair": swatches("Hair", HAIRS),
            "colour": swatches("Cap", COLOURS),
            "build": PictureChoice("Size", builds),
        }
        for tile in (*self.choices["style"].tiles.values(), *self.choices["build"].tiles.values()):
            tile.usual = QSize(54, 58)
        rows = QFormLayout()
        for part, choice in self.choices.items():
            choice.chosen.connect(partial(self._take, part))
            rows.addRow(choice.accessibleName(), row(choice, None))
        self.tabs = tabbed(
            "Pages", {"Face": holder(rows), "Emblem and helping hand": self._own_page()}
        )
        self.problem = label(role="warning", wrap=True)
        buttons = self.cancel_or(Button("Done", self._save, primary=True), self.problem)
        picture = column((self._portrait, 1), Button("Surprise me", self._surprise))
        pages = column(row(label("Name", "heading"), (self.name, 1)), (self.tabs, 1))
        self.lay_out(row(picture, (pages, 1), spacing=18), buttons, spacing=8)
        self.resize(920, 500)
        self.name.setFocus()
        self._show(self.look)

    def _own_page(self) -> QWidget:
        person = self._person
        self.emblem = emblem_choice(emblem_of(person) if person else usual_emblem(self._number))
        self.hand = hand_choice(
            "Helping hand", person.helping_hand if person else 0, captioned=True
        )
        for choice in (self.emblem, self.hand):
            choice.chosen.connect(self._touch)
        emblem = label("The emblem of their own team", "strong"), self.emblem
        hand = label(_ABOUT_HANDS, "strong", wrap=True), self.hand
        return holder(column(*emblem, None, *hand, None))

    def _family_look(self) -> Look:
        """Somebody new starts with the skin of whoever played last."""
        skins = (look_of(each).skin for each in self._store.recent(1) if each.face)
        return new_look(self._number, next(skins, _FIRST_SKIN))

    def _paint(self, style: str, painter: QPainter, rect: QRectF) -> None:
        paint_face(painter, rect, self.look._replace(style=style))

    def _paint_build(self, build: str, painter: QPainter, rect: QRectF) -> None:
        _paint_portrait(painter, rect, self.look._replace(build=build))

    def _touch(self) -> None:
        self._touched = True

    def _take(self, part: str) -> None:
        self._touch()
        self._show(self.look._replace(**{part: self.choices[part].value}))

    def _surprise(self) -> None:
        self._touch()
        drawn = seeded_look(getrandbits(32), grown_up=not randrange(3))
        self._show(
            self.look._replace(
                style=drawn.style, skin=drawn.skin, hair=drawn.hair, build=drawn.build
            )
        )

    def _show(self, look: Look) -> None:
        self.look = look
        for part, choice in self.choices.items():  # the size follows the face until it is chosen
            choice.choose(getattr(look, part) or look.build_name)
        self._portrait.show_with(look)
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
            self._store_choices(person)
        self._hand_on([person.name])

    def _store_choices(self, person: Person) -> None:
        own = {"emblem": self.emblem.value, "helping_hand": self.hand.value}
        self._store.change(person.id, colour=self.look.colour, face=self.look.face, **own)

    def _welcome(self) -> None:
        """The choices are the first name's. Somebody known keeps theirs unless they changed."""
        if not (names := list(names_in(self.name.text()))):
            raise SandlotError("A person needs a name.")
        known = self._store.named(names).values()
        first, *others = self._store.welcome(names)
        if self._touched or first not in known:
            self._store_choices(first)
        for number, person in enumerate(others, self._number + 1):
            if person not in known:
                look = new_look(number, self.look.skin)
                self._store.change(person.id, colour=look.colour, face=look.face)
        self._hand_on(names)

    def _hand_on(self, names: list[str]) -> None:
        self._done(list(self._store.named(names).values()))
        self.accept()
