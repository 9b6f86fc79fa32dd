"""Setting up Commons Baseball."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, Final

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.core.game import Game
from engine.core.names import isolated
from engine.errors import SandlotError
from engine.games.commons.collection.dealing import random_deck
from engine.games.commons.deck import SMALL_DECK, CommonsOptions, CommonsSetup, Deck
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.ready_decks import blurbs, ready_decks
from saves.documents import DocumentStore
from ui.games.commons.listing import DECKS
from ui.kit import dialogs
from ui.kit.finding import FindDialog
from ui.kit.widgets import Chooser, Headline, MenuButton, row
from ui.screens.setup.form import SetupForm, Values
from ui.screens.setup.sides import PLACES, TITLES, Sides
from ui.screens.shell import Shell
from ui.threads import Job

DeckKey = int | str  # the id of a player's own deck, or the name of any other
_OWN_DECKS_OFFERED: Final = 10
_SMALL_INNINGS: Final = 3  # what a small deck has the pitchers for
_LINES_FOR_BLURBS: Final = 25


class DeckChooser(Chooser):
    """The latest of the family's decks and the ready-made ones, and a menu of ways to others."""

    changed = Signal()

    def __init__(self, form: "CommonsForm", place: int) -> None:
        super().__init__(f"{TITLES[place]}: deck")
        self._store = DocumentStore(form.shell.database, SAVED_DECKS)
        self._decks = {deck.name: deck for deck in ready_decks()}
        self._loaded: dict[int, Deck] = {}
        self.about = Headline(role="faded")
        self.about.setMinimumHeight(self.about.sizeHint().height() + 4)
        self.others = MenuButton("More")
        self.others.setAccessibleName(f"{TITLES[place]}: other decks")
        self.menu = self.others.choices
        self.menu.addAction("Deal me a random deck", self._deal)
        self.menu.addAction("Deal me a deck from our shoebox", partial(form.deal_owned, place))
        self.menu.addAction("Two even decks from our shoebox", partial(form.deal_owned, None))
        self.menu.addAction("Find one of our decks…", self._find)
        self.menu.addAction("Build, import or print decks…", partial(form.shell.enter, DECKS))
        self.setSizeAdjustPolicy(Chooser.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.choose(ready_decks()[place].name)
        self.currentIndexChanged.connect(self.changed)
        form.cards[place].rows.addRow(row((self, 1), self.others, spacing=4))
        form.cards[place].rows.addRow(self.about)

    @property
    def whole_deck(self) -> Deck:
        key = self.currentData()
        return self._own(key) if isinstance(key, int) else self._decks[key]

    def deck(self, options: CommonsOptions) -> Deck:
        """A `SandlotError` says why it cannot be played."""
        deck = self.whole_deck
        if options.small_decks:
            deck = deck.cut_down(options.limits)
        if faults := deck.faults(options.limits):
            raise SandlotError(
                f"{isolated(deck.name)} cannot be played yet: {'; '.join(faults[:3])}."
            )
        return deck

    def choose(self, key: DeckKey) -> None:
        """It lists the decks afresh, with this one among them however long ago it was made."""
        self._loaded.clear()
        own: dict[int, str] = {}
        with suppress(SandlotError):  # the ready-made decks play even when the saves will not open
            for line in self._store.listed(_OWN_DECKS_OFFERED):
                own[line.id] = f"{line.name} ({'yours' if line.summary.legal else 'unfinished'})"
            if isinstance(key, int) and key not in own:
                own[key] = f"{self._own(key).name} (yours)"
        with QSignalBlocker(self):
            self.clear()
            for id_, words in own.items():
                self.addItem(words, id_)
            for name in self._decks:
                self.addItem(name, name)
            self.setCurrentIndex(self.findData(key) if self.findData(key) >= 0 else len(own))
        self.changed.emit()

    def take(self, deck: Deck, origin: str) -> None:
        """Offer and choose a deck that is not kept, such as a random one."""
        name = f"{deck.name} {len(self._decks) - len(ready_decks()) + 1} ({origin})"
        self._decks[name] = deck
        self.choose(name)

    def describe(self, options: CommonsOptions) -> None:
        try:
            deck = self.deck(options)
        except SandlotError as error:
            self.about.setText(str(error))
            return
        stars = ", ".join(card.name for card in sorted(deck.batters, key=lambda c: -c.rank)[:3])
        cap = f" of {options.limits.cap}" if options.limits.cap else ""
        summary = f"With {stars}. Ranks: {deck.rank_total}{cap}."
        self.about.setText(blurbs().get(self.currentData(), summary))

    def _own(self, id_: int) -> Deck:
        if id_ not in self._loaded:
            self._loaded[id_] = self._store.load(id_).body.deck
        return self._loaded[id_]

    def _find(self) -> None:
        with dialogs.reporting(self):
            decks = [(line.name, line.id) for line in self._store.listed()]
            dialogs.show(FindDialog(self, "Which deck?", decks, self.choose))

    def _deal(self) -> None:
        Job(self, lambda _: random_deck(Random()), partial(self.take, origin="random"))


class CommonsForm(SetupForm):
    """Each side takes a deck."""

    def __init__(self, shell: Shell, game: Game[Any], sides: Sides) -> None:
        super().__init__(shell, game, sides)
        self.decks = tuple(DeckChooser(self, place) for place in PLACES)
        for chooser in self.decks:
            chooser.changed.connect(self.show_choices)
            chooser.activated.connect(self._fit_size)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window, the line about each deck gives way to the rest of the page."""
        super().resizeEvent(event)
        for deck in self.decks:
            deck.about.setVisible(self.height() >= _LINES_FOR_BLURBS * self.font().pixelSize())

    def choose_decks(self, *keys: DeckKey) -> None:
        for chooser, key in zip(self.decks, keys, strict=False):
            chooser.choose(key)
        self._fit_size(exactly=len(keys) == len(self.decks))

    def deal_owned(self, place: int | None) -> None:
        """From the shoebox: one side's deck, or else both."""
        # Loaded only now, as most games are set up without it.
        from engine.games.commons.shoebox.dealing import one_deck, two_decks
        from ui.games.commons.stored_shoebox import StoredShoebox, with_shoebox

        options = self.chosen(CommonsOptions())
        small = replace(options, small_decks=True).limits

        def deal(stored: StoredShoebox) -> None:
            if place is None:
                dealt = two_decks(stored.box.cards, Random(), (options.limits, small))
                for chooser, editable in zip(self.decks, dealt, strict=True):
                    chooser.take(editable.deck, "shoebox")
            else:
                other = self.decks[1 - place]
                rival = other.whole_deck.cards if other.currentData() not in blurbs() else ()
                editable = one_deck(stored.box.cards, Random(), (options.limits, small), rival)
                self.decks[place].take(editable.deck, "shoebox")
            self._fit_size()

        with_shoebox(self, self.shell.database, deal)

    def _fit_size(self, _: object = None, exactly: bool = False) -> None:
        """A small deck turns its house rule on. Two full ones turn it off only if `exactly`."""
        with suppress(SandlotError):  # Play says what is wrong
            decks = [chooser.whole_deck for chooser in self.decks]
            small = any((len(d.batters), len(d.pitchers)) == SMALL_DECK[:2] for d in decks)
            if small or exactly:
                self.rules.show_values({**self.rules.values, "small_decks": small})
            if small and self.innings.value() > _SMALL_INNINGS:
                self.innings.setValue(_SMALL_INNINGS)
            self.show_choices()

    def kept(self) -> dict[str, QWidget]:
        return super().kept() | {f"deck_{n}": deck for n, deck in enumerate(self.decks, 1)}

    def values(self) -> Values:
        ids = {f"deck_id_{n}": deck.currentData() for n, deck in enumerate(self.decks, 1)}
        return super().values() | {name: id_ for name, id_ in ids.items() if isinstance(id_, int)}

    def show_values(self, values: Mapping[str, object]) -> None:
        super().show_values(values)
        for n, chooser in enumerate(self.decks, 1):
            if isinstance(id_ := values.get(f"deck_id_{n}"), int):
                chooser.choose(id_)

    def refresh(self) -> None:
        for chooser in self.decks:
            chooser.choose(chooser.currentData())

    def show_choices(self) -> None:
        for chooser in self.decks:
            chooser.describe(self.chosen(CommonsOptions()))
        super().show_choices()

    def suggested_name(self, place: int) -> str:
        try:
            return self.decks[place].deck(self.chosen(CommonsOptions())).name
        except SandlotError:
            return super().suggested_name(place)

    def setup(self, away: int, home: int) -> CommonsSetup:
        options = self.chosen(CommonsOptions())
        visitors, hosts = (self.dress(n, self.decks[n].deck(options)) for n in (away, home))
        return CommonsSetup(options=options, away=visitors, home=hosts)
