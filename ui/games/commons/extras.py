"""Commons Baseball's decks, on the competition screens."""

from contextlib import suppress
from functools import cached_property, partial

from engine.core.names import isolated
from engine.core.teams import Team
from engine.errors import SandlotError
from engine.games.commons.deck import CommonsOptions, Deck
from engine.games.commons.documents import SAVED_DECKS
from engine.games.commons.ready_decks import ready_decks
from saves.documents import DocumentStore
from ui.screens.competitions.extras import Extras, RosterChooser, RosterOffer


class CommonsExtras(Extras):
    """Each team takes a deck. The ready-made ones go round, so a deck does not name its team."""

    roster_word = "Deck"

    @cached_property
    def _decks(self) -> list[RosterOffer]:
        decks: list[RosterOffer] = [(deck.name, deck) for deck in ready_decks()]
        with suppress(SandlotError):  # the ready-made decks play even when the saves will not open
            own = DocumentStore(self.shell.database, SAVED_DECKS).listed()
            decks += [(f"{deck.name} (yours)", partial(self._load, deck.id)) for deck in own]
        return decks

    def roster_chooser(self, place: int) -> RosterChooser:
        return RosterChooser(self._decks, place % len(ready_decks()))

    def completed(self, team: Deck, options: CommonsOptions) -> Deck:
        deck = team.cut_down(options.limits) if options.small_decks else team
        if faults := deck.faults(options.limits):
            raise SandlotError(
                f"The deck of {isolated(team.name)} cannot be played: {'; '.join(faults[:3])}."
            )
        return deck

    def _load(self, deck_id: int) -> Team:
        return DocumentStore(self.shell.database, SAVED_DECKS).load(deck_id).body.deck
