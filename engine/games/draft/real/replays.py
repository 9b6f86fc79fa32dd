"""A real season's regular games played over and over, and the means of what came of them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.competition.competition import Competition
from engine.competition.organiser import organiser_for
from engine.competition.playing import simulate
from engine.competition.state import CompetitionState
from engine.competition.statistics import Statistics
from engine.core.dice import SEED_BITS
from engine.games.draft.game import DRAFT

# Lahman's headings, and a batting line's names for them.
_BATTING: Final = {"R": "runs", "AB": "at_bats", "H": "hits", "2B": "doubles", "3B": "triples"} | {
    "HR": "home_runs",
    "BB": "walks",
    "SO": "strikeouts",
    "SB": "steals",
}
TOTALS: Final = (*_BATTING, "CG")
PLAYERS_FIGURES: Final = ("AB", "H", "HR", "SB", "IPOuts", "GS", "SV")


class ClubMeans(NamedTuple):
    """What a club did, on average. Figures are under Lahman's headings."""

    wins: float
    losses: float
    totals: dict[str, float]
    players: dict[str, dict[str, float]]  # by `playerID`


def replays(season: Competition, repeats: int, seed: int | None) -> Iterator[CompetitionState]:
    """Each as it stands after its last regular game."""
    luck, organiser = Random(seed), organiser_for(DRAFT)
    for _ in range(repeats):
        state = CompetitionState(replace(season, seed=int(luck.random() * 2**SEED_BITS)))
        yield state.after(game.result for game in simulate(organiser, state, playoffs=False))


def means(season: Competition, played: Iterable[CompetitionState]) -> list[ClubMeans]:
    """In the order of the season's teams."""
    clubs = [Counter[str]() for _ in season.entrants]
    men = [dict[str, Counter[str]]() for _ in season.entrants]
    repeats = 0
    for state in played:
        repeats += 1
        stats = Statistics(organiser_for(DRAFT), state)
        for team, club in enumerate(clubs):
            club.update(W=state.standing(team).wins, L=state.standing(team).losses)
            for player, figures in _players(stats, team):
                club.update(figures)
                if player:
                    men[team].setdefault(player, Counter()).update(figures)
    return [
        ClubMeans(
            club["W"] / repeats,
            club["L"] / repeats,
            {heading: club[heading] / repeats for heading in TOTALS},
            {
                player: {heading: his[heading] / repeats for heading in PLAYERS_FIGURES}
                for player, his in own.items()
            },
        )
        for club, own in zip(clubs, men, strict=True)
    ]


def _players(stats: Statistics, team: int) -> Iterator[tuple[str, dict[str, int]]]:
    """A stand-in and the pitcher's spot have no `playerID`."""
    for hitter in stats.hitters[team].values():
        line = hitter.line
        yield hitter.player_id, {heading: getattr(line, name) for heading, name in _BATTING.items()}
    for pitcher in stats.pitchers[team].values():
        starts, complete, _ = pitcher.starts
        outs, saves = pitcher.line.outs, pitcher.decisions["S"]
        yield pitcher.player_id, {"IPOuts": outs, "GS": starts, "CG": complete, "SV": saves}
