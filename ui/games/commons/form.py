"""Setting up Commons Baseball."""

from random import Random
from typing import Any

from PySide6.QtWidgets import QComboBox

from engine.core.game import Game
from engine.core.teams import Options
from engine.games.commons.collection.dealing import random_deck
from engine.games.commons.deck import RANK_CAP, CommonsSetup, Deck
from engine.games.commons.ready_decks import blurbs, ready_decks
from ui.background import Job
from ui.setup.form import TwoTeamForm
from ui.setup.team_box import TeamBox
from ui.shell import Shell
from ui.widgets import Button, label


class DeckChooser(QComboBox):
    def __init__(self, team: TeamBox, first: int) -> None:
        super().__init__()
        self._team, self._decks = team, list(ready_decks())
        self._about = label(role="faded", wrap=True)
        self.deal = Button("Deal me a random deck", self._deal)
        self.setAccessibleName("Deck")
        self.addItems([deck.name for deck in self._decks])
        self.setCurrentIndex(first)
        self.currentIndexChanged.connect(self._describe)
        self._describe()
        team.rows.addRow("Deck", self)
        team.rows.addRow("", self.deal)
        team.rows.addRow(self._about)

    @property
    def deck(self) -> Deck:
        return self._decks[self.currentIndex()]

    def _describe(self) -> None:
        deck = self.deck
        stars = sorted(deck.batters, key=lambda card: -card.rank)[:3]
        blurb = blurbs().get(deck.name, "")
        names = ", ".join(card.name for card in stars)
        self._about.setText(
            f"{blurb} With {names}. Ranks: {deck.rank_total} of {RANK_CAP}.".strip()
        )
        self._team.suggest(deck.name)

    def _deal(self) -> None:
        self.deal.setEnabled(False)
        Job(self, lambda _: random_deck(Random()), self._take)

    def _take(self, deck: Deck) -> None:
        self.deal.setEnabled(True)
        self._decks.append(deck)
        self.addItem(f"{deck.name} (random)")
        self.setCurrentIndex(self.count() - 1)


class CommonsForm(TwoTeamForm):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, game)
        self.decks = {team: DeckChooser(team, first) for first, team in enumerate(self.teams)}

    def setup(self, away: TeamBox, home: TeamBox) -> CommonsSetup:
        return CommonsSetup(
            options=Options(innings=self.innings.value()),
            away=away.dress(self.decks[away].deck),
            home=home.dress(self.decks[home].deck),
        )
