"""Making or changing a family team."""

from collections.abc import Callable
from dataclasses import replace as replace_document
from typing import Final

from msgspec.structs import replace
from PySide6.QtWidgets import QFormLayout, QWidget

from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS, MOST_PEOPLE, FamilyTeam
from engine.games import game_named
from saves.documents import Document, DocumentStore
from ui.art.colours import COLOURS, TRIMS
from ui.art.emblems import EMBLEMS, paint_badge, usual_name
from ui.kit.dialogs import Dialog
from ui.kit.tiles import PictureChoice
from ui.kit.widgets import (
    Button,
    Picture,
    column,
    holder,
    label,
    line_edit,
    row,
    scrolling,
    tabbed,
    typed_name,
)
from ui.screens.setup.people import LONGEST_NAME
from ui.screens.setup.people_picker import PeoplePicker
from ui.screens.setup.person_dialog import emblem_choice, swatches
from ui.screens.setup.rule_fields import RuleFields, handicaps_of
from ui.screens.shell import Shell
from ui.screens.unsaved import UnsavedWork, ask_about

_HANDICAPS_TAB: Final = 1


def new_team(number: int) -> Document[FamilyTeam]:
    """One that looks different from the `number` that were made before it."""
    colour, emblem = (list(keys)[(number + 2) % len(keys)] for keys in (COLOURS, EMBLEMS))
    return Document(FamilyTeam(colour=colour, emblem=emblem))


class TeamDialog(Dialog):
    """It keeps the team in the saves, and then hands it on."""

    def __init__(
        self,
        parent: QWidget,
        shell: Shell,
        team: Document[FamilyTeam],
        done: Callable[[Document[FamilyTeam]], object],
    ) -> None:
        super().__init__(parent, "Our team")
        self._shell, self._document, self._done = shell, replace_document(team), done
        self._team = team.body
        self._refusal = ""  # why it could not be saved
        self.name = line_edit("The team's name", team.body.name, most=LONGEST_NAME)
        self.colour, self.trim = swatches("Colour", COLOURS), swatches("Trim", TRIMS)
        self.emblem = emblem_choice(team.body.emblem)
        self.people = PeoplePicker(shell, lambda name: self._team.has(name))
        self.people.joined.connect(self._join)
        self.people.left.connect(lambda name: self._show(self._team.without(name)))
        self._badge = Picture(paint_badge, 170, 120)
        self._badge.setFixedWidth(170)
        self._order = label(role="faded", wrap=True)
        self.handicaps: list[RuleFields] = []
        self.problem = label(role="warning", wrap=True)
        for part in ("colour", "trim", "emblem"):
            choice: PictureChoice[str] = getattr(self, part)
            choice.choose(getattr(team.body, part))
            choice.chosen.connect(self._restyle)
        self._lay_out()
        self._restyle()
        self.name.setFocus()

    def reject(self) -> None:
        if self._refusal:
            ask_about(
                self,
                UnsavedWork(self._document.body.name, self._store),
                self._refusal,
                super().reject,
            )
        else:
            super().reject()

    def _lay_out(self) -> None:
        rows = QFormLayout()
        rows.addRow("Name", self.name)
        rows.addRow("Emblem", self.emblem)
        rows.addRow("Colour", row(self.colour, None))
        rows.addRow("Trim", row(self.trim, None))
        rows.addRow("People", self.people)
        self._games = column(spacing=6)
        self.tabs = tabbed("", {"Team": holder(rows), "Handicap": scrolling(holder(self._games))})
        self.tabs.currentChanged.connect(self._offer_handicaps)
        buttons = self.cancel_or(Button("Keep this team", self._save, primary=True), self.problem)
        badge = column(self._badge, self._order, None)
        self.lay_out((row(badge, (self.tabs, 1), spacing=18), 1), buttons, spacing=14)
        self.resize(860, 480)

    def _offer_handicaps(self, tab: int) -> None:
        """Not before they are asked for, since it loads every game."""
        if tab != _HANDICAPS_TAB or self.handicaps:
            return
        for key, listing in self._shell.listings.items():
            if not listing.edition_of and (rules := handicaps_of(game_named(key))):
                self.handicaps.append(fields := RuleFields(rules, listing.name))
                fields.show_values(self._team.handicap)
                self._games.addWidget(label(listing.name, "heading"))
                self._games.addWidget(fields)
        self._games.addStretch()

    def _join(self, name: str) -> None:
        if len(self._team.players) >= MOST_PEOPLE:
            self.problem.setText("A team has room for nine people.")
        elif not self._team.has(name):
            self._show(replace(self._team, players=(*self._team.players, name)))

    def _restyle(self) -> None:
        colours = {"colour": self.colour.value, "trim": self.trim.value}
        self._show(replace(self._team, **colours, emblem=self.emblem.value))

    def _show(self, team: FamilyTeam) -> None:
        self._team = team
        self.name.setPlaceholderText(usual_name(team))
        self._badge.show_with(team)
        order = (f"{number}. {name}" for number, name in enumerate(team.players, 1))
        self._order.setText("\n".join(order))
        self.people.show_people(team.players)

    def _save(self) -> None:
        try:
            self._store()
        except SandlotError as error:
            self._refusal = str(error)
            self.problem.setText(self._refusal)

    def _store(self) -> None:
        handicap = dict(self._team.handicap)
        for fields in self.handicaps:
            handicap |= fields.values
        name = typed_name(self.name.text()) or self.name.placeholderText()
        self._document.body = replace(self._team, name=name, handicap=handicap)
        DocumentStore(self._shell.database, FAMILY_TEAMS).save(self._document)
        self.accept()
        self._done(self._document)
