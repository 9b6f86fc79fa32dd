from pathlib import Path

import msgspec

from engine.games.commons.deck import CommonsSetup, Deck


def ready_decks() -> tuple[Deck, ...]:
    data = (Path(__file__).parents[3] / "tests/cases/records/commons-1.json").read_bytes()
    setup = msgspec.json.decode(data, type=CommonsSetup)
    return setup.away, setup.home
