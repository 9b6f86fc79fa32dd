"""Telling whether the game in a record is one that the saves already hold."""

from hashlib import sha256
from typing import Any, Final, NamedTuple

import msgspec
from sqlalchemy import select

from engine.core.prompts import PASS
from engine.core.teams import Setup
from engine.core.timeline import Timeline
from engine.match import Match
from engine.record import record_of
from engine.renaming import people_named, renamed_answers, renamed_setup
from saves.database import Database
from saves.game_rows import GAMES, SETUPS
from saves.games import SavedGame, read_as_stored

# Records that are written by hand may share a seed. With other names, it takes this to be one game.
_TELLING_STEPS: Final = 6


class Held(NamedTuple):
    """The stored game that a record is of."""

    game_id: int
    deletion: int | None
    goes_further: bool  # the record has steps that the saves lack


def game_of_record(timeline: Timeline[Any]) -> SavedGame:
    """Not yet stored, and with everyone in it a guest."""
    match = Match(timeline)
    saved = SavedGame.new(match, cast=dict.fromkeys(people_named(match)))
    # A record that has no seed is given a new one each time that it is read.
    saved.origin = sha256(msgspec.json.encode(record_of(timeline) | {"seed": 0})).hexdigest()
    return saved


def held(database: Database, record: SavedGame) -> Held | None:
    """The game that it was opened as before, or exported from, however far each has since gone."""
    timeline = record.match.timeline
    same_dice = select(SETUPS.c.game_id).filter_by(seed=timeline.seed)
    candidates = select(GAMES.c.id, GAMES.c.origin, GAMES.c.deletion).where(
        GAMES.c.game == timeline.game.key,
        GAMES.c.id.in_(same_dice) | (GAMES.c.origin == record.origin),
    )
    with database.reading() as connection:
        for game_id, origin, deletion in connection.execute(candidates).all():
            if origin == record.origin and timeline.steps:  # a bare set-up can begin many games
                return Held(game_id, deletion, False)
            stored = read_as_stored(connection, game_id, deleted_too=True).match
            (setup, ours), (other, theirs) = _nameless(stored), _nameless(record.match)
            shared = min(len(ours), len(theirs))
            telling = shared >= _TELLING_STEPS or stored.timeline.setup == timeline.setup
            same = stored.timeline.seed == timeline.seed and setup == other
            if same and telling and ours[:shared] == theirs[:shared]:
                return Held(game_id, deletion, _goes_further(timeline, stored.timeline))
    return None


def catch_up(saved: SavedGame, record: SavedGame) -> None:
    """Play a held game on as far as its record goes. Anybody who has joined is a guest."""
    ours, theirs = saved.match.timeline, record.match.timeline
    names = dict(zip(people_named(record.match), people_named(saved.match), strict=False))
    for answer in _without_passes(renamed_answers(theirs, names))[_length(ours) :]:
        ours.play(answer)
    while theirs.finished and not ours.finished:  # it ended as a call was declined
        ours.play(PASS)
    ours.day = theirs.day
    saved.cast = dict.fromkeys(people_named(saved.match)) | saved.cast


def _goes_further(record: Timeline[Any], stored: Timeline[Any]) -> bool:
    return not stored.finished and (record.finished or _length(record) > _length(stored))


def _length(timeline: Timeline[Any]) -> int:
    return sum(step.answer != PASS for step in timeline.steps)


def _without_passes(answers: list[str]) -> list[str]:
    """A record leaves most of them out."""
    return [answer for answer in answers if answer != PASS]


def _nameless(match: Match[Any]) -> tuple[Setup, list[str]]:
    """Its set-up and answers, without the names that may have been mended."""
    numbers = {name: str(number) for number, name in enumerate(people_named(match))}
    setup = renamed_setup(match.timeline.setup, ("", ""), numbers)
    return setup, _without_passes(renamed_answers(match.timeline, numbers))
