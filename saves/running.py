"""Playing a stored competition's fixtures into the saves."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Any, Final

from engine.competition import playing
from engine.competition.competition import Competition
from engine.competition.result import Result
from engine.competition.schedule import Fixture
from engine.competition.words import Billing
from engine.errors import SandlotError
from engine.match import Mark, Match
from saves.competitions import CHANGED, CompetitionStore, SavedCompetition
from saves.games import GameStore, SavedGame

_LONGEST_UNSAVED: Final = 0.5  # seconds; otherwise a day's games are committed together


def next_match(games: GameStore, saved: SavedCompetition, fixture: Fixture) -> Match[Any]:
    """With the dice that were last used by hand; and in a series, with the same seats."""
    competition, organiser = saved.competition, saved.organiser
    setup, seed = organiser.setup(saved.state, fixture), competition.seed_for(fixture.number)
    match = playing.new_match(organiser.game, setup, seed, playing.levels_of(competition, fixture))
    if saved.by_hand:
        last = games.load(saved.by_hand[0].game_id).match
        match.real_dice = last.real_dice
        if competition.kind == "series" and Mark.HANDED_OVER not in last.marks:
            levels = {name: last.computers.get(seat) for seat, name in enumerate(last.seats)}
            for seat, name in enumerate(match.seats):
                match.seat(seat, levels.get(name))
    return match


def rejoin(
    store: CompetitionStore, games: GameStore, match: Match[Any], occasion: Billing
) -> tuple[SavedCompetition, SavedGame]:
    """Put a game from saves that were lost into its fixture, in the saves that replace them.

    A competition that they lack is made again. A playoff game waits for any that led to it.
    """
    fixture, competition = occasion.fixture, occasion.state.competition
    saved = _find(store, competition) or store.create(competition)
    if entry := saved.entries.get(fixture.number):
        earlier = store.game(saved, fixture)
        then, now = earlier.match.timeline, match.timeline
        grew = not then.finished or then.steps == now.steps[: len(then.steps)]
        if entry.by_hand and entry.teams == fixture.teams and grew and then.setup == now.setup:
            games.save(replace(earlier, match=match))
            return saved, store.game(saved, fixture)
        store.take_back(saved, [fixture])
        saved = store.load(saved.id)
    return saved, store.begin(saved, fixture, match)


def _find(store: CompetitionStore, competition: Competition) -> SavedCompetition | None:
    """By its seed, since another file may have given its id to another competition."""
    for summary in store.summaries():
        if (summary.game, summary.teams) == (competition.game, len(competition.entrants)):
            with suppress(SandlotError):  # a damaged one cannot be played on
                if (saved := store.load(summary.id)).competition.seed == competition.seed:
                    return saved
    return None


def simulate_one(
    store: CompetitionStore, games: GameStore, saved: SavedCompetition, fixture: Fixture
) -> None:
    """One that is under way is played on from where it stands."""
    if fixture.number in saved.entries:
        game = store.game(saved, fixture)
        if not game.match.timeline.finished:
            game.match.real_dice = False
            playing.finish(saved.organiser, saved.competition, fixture, game.match)
            games.save(game)
    elif not store.keep(saved, [playing.simulate_fixture(saved.organiser, saved.state, fixture)]):
        raise SandlotError(CHANGED)


def simulate(
    store: CompetitionStore,
    competition_id: int,
    last_day: int | None = None,
    playoffs: bool = True,
    up_to_people: bool = False,
    computer_only: bool = False,
) -> Iterator[list[Result]]:
    """Results come once they are committed, so stop whenever you like.

    Games that are under way are left alone.
    """
    while True:
        saved, unsaved, since = store.load(competition_id), [], monotonic()
        leave = {fixture.number for fixture in saved.under_way}
        for game in playing.simulate(
            saved.organiser, saved.state, last_day, playoffs, leave, up_to_people, computer_only
        ):
            unsaved.append(game)
            if game.ends_day or monotonic() - since > _LONGEST_UNSAVED:
                if not store.keep(saved, unsaved):
                    break  # another copy got there first, so what follows may differ too
                yield [each.result for each in unsaved]
                unsaved, since = [], monotonic()
        else:
            return
