"""Setting up Commons Baseball."""

from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from PySide6.QtWidgets import QComboBox, QWidget

from engine.core.game import Game
from engine.core.names import isolated
from engine.errors import SandlotError
from engine.games.commons.collection.dealing import random_deck
from engine.games.commons.collection.editable_deck import EditableDeck
from engine.games.commons.deck import RANK_CAP, CommonsOptions, CommonsSetup, Deck
from engine.games.commons.documents import SAVED_DECKS, DeckSummary
from engine.games.commons.ready_decks import blurbs, ready_decks
from saves.documents import DocumentStore, Listed
from ui.games.commons.listing import DECKS
from ui.kit.background import Job
from ui.kit.widgets import Button, Chooser, label, row
from ui.screens.setup.form import TwoTeamForm
from ui.screens.setup.team_box import TeamBox
from ui.screens.shell import Shell

DeckKey = int | str  # the id of a player's own deck, or the name of any other


class DeckChooser(Chooser):
    def __init__(
        self, team: TeamBox, store: DocumentStore[EditableDeck, DeckSummary], first: int
    ) -> None:
        super().__init__("Deck")
        self._team, self._store = team, store
        self._decks = {deck.name: deck for deck in ready_decks()}
        self.about = label(role="faded", wrap=True)
        self.deal = Button("Deal me a random deck", self._deal)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.currentIndexChanged.connect(self._describe)
        self.refresh()
        self.choose(ready_decks()[first].name)
        team.rows.addRow("Deck", self)
        team.rows.addRow("", self.deal)
        team.rows.addRow(self.about)

    @property
    def deck(self) -> Deck:
        """A `SandlotError` says why it cannot be played."""
        key = self.currentData()
        deck = self._store.load(key).body.deck if isinstance(key, int) else self._decks[key]
        if faults := deck.faults():
            raise SandlotError(
                f"{isolated(deck.name)} cannot be played yet: {'; '.join(faults[:3])}."
            )
        return deck

    def choose(self, key: DeckKey) -> None:
        self.setCurrentIndex(max(self.findData(key), 0))

    def refresh(self) -> None:
        own: list[Listed[DeckSummary]] = []
        with suppress(SandlotError):  # the ready-made decks play even when the saves will not open
            own = self._store.listed()
        chosen = self.currentData()
        self.blockSignals(True)
        self.clear()
        for deck in own:
            self.addItem(
                f"{isolated(deck.name)} ({'yours' if deck.summary.legal else 'unfinished'})",
                deck.id,
            )
        for name in self._decks:
            self.addItem(name, name)
        self.choose(chosen)
        self.blockSignals(False)
        self._describe()

    def _describe(self) -> None:
        try:
            deck = self.deck
        except SandlotError as error:
            self.about.setText(str(error))
            self._team.suggest("")
            return
        stars = ", ".join(card.name for card in sorted(deck.batters, key=lambda c: -c.rank)[:3])
        summary = f"With {stars}. Ranks: {deck.rank_total} of {RANK_CAP}."
        self.about.setText(blurbs().get(self.currentData(), summary))
        self._team.suggest(deck.name)

    def _deal(self) -> None:
        self.deal.setEnabled(False)
        Job(self, lambda _: random_deck(Random()), self._take)

    def _take(self, deck: Deck) -> None:
        self.deal.setEnabled(True)
        name = f"{deck.name} {len(self._decks) - len(ready_decks()) + 1} (random)"
        self._decks[name] = deck
        self.addItem(name, name)
        self.choose(name)


class CommonsForm(TwoTeamForm):
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        super().__init__(shell, game)
        store = DocumentStore(shell.database, SAVED_DECKS)
        self.decks = {team: DeckChooser(team, store, n) for n, team in enumerate(self.teams)}
        shelf = Button("Build, import or print decks…", partial(shell.enter, DECKS))
        self.options.addRow(row(shelf, None))

    def kept(self) -> dict[str, QWidget]:
        return super().kept() | {f"deck_{n}": deck for n, deck in enumerate(self.decks.values(), 1)}

    def refresh(self) -> None:
        super().refresh()
        for chooser in self.decks.values():
            chooser.refresh()

    def setup(self, away: TeamBox, home: TeamBox) -> CommonsSetup:
        return CommonsSetup(
            options=CommonsOptions(innings=self.innings.value()),
            away=away.dress(self.decks[away].deck),
            home=home.dress(self.decks[home].deck),
        )
