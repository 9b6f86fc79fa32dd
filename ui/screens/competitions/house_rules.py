"""The house rules of a whole competition."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.core.game import Game
from engine.core.teams import Options, Team
from engine.family import FamilyTeam
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, column, holder, label, row, scrolling
from ui.screens.competitions.extras import Extras
from ui.screens.setup.rule_fields import RuleFields, handicaps_of, rules_of


class HouseRules(QWidget):
    """A button that opens a game's house rules, over the names of those in force.

    The rules in `offered` start so. Its handicaps are for every team, and are on show.
    """

    def __init__(
        self, game: Game[Any], extras: Extras, offered: Mapping[str, int] | None = None
    ) -> None:
        super().__init__()
        self._game, self._dialog, offered = game, Dialog(self, "House rules"), offered or {}
        self.rules = RuleFields([*extras.optional_rules, *rules_of(game)])
        self.rules.show_values(offered)
        self.offered = RuleFields([rule for rule in handicaps_of(game) if rule.key in offered])
        self.offered.show_values(offered)
        others = [rule for rule in handicaps_of(game) if rule.key not in offered]
        self.for_all = RuleFields(others)
        whose = label("For every team that has no handicap of its own" if others else "", "heading")
        note = label("A game that needs a winner always goes to extra innings.", "faded", wrap=True)
        done = Button("Done", self._dialog.accept, primary=True)
        fields = scrolling(holder(column(self.rules, whose, self.for_all, None, spacing=12)))
        self._dialog.lay_out((fields, 1), row((note, 1), done))
        self._dialog.resize(600, 520)
        self._in_force = label(role="faded", wrap=True)
        for part in (self.rules, self.for_all):
            part.changed.connect(self._name_them)
        self._name_them()
        self.setLayout(
            column(self.offered, Button("House rules…", self._dialog.open), self._in_force)
        )

    def options(self, innings: int) -> Options:
        usual = replace(self._game.exhibition().options, strict_rotation=True, nicknames=True)
        return self.rules.applied_to(replace(usual, innings=innings))

    def dress(self, ours: FamilyTeam, cards: Team | None) -> Team:
        """As a team of the game. Its own handicap comes before everyone's."""
        off = {rule.key: rule.off for rule in handicaps_of(self._game)}
        own = {key: value for key, value in ours.handicap.items() if value != off.get(key)}
        handicap = self.for_all.values | self.offered.values | own
        return replace(ours, handicap=handicap).dress(cards or self._game.exhibition().away)

    def _name_them(self) -> None:
        names = ", ".join(self.rules.in_force + self.for_all.in_force)
        self._in_force.setText(names and f"In force: {names}")
