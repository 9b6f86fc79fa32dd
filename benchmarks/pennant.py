"""The pennant race: how hard each league is, and how true its playoff chances are."""

from itertools import chain
from statistics import mean, stdev
from time import process_time

from msgspec.structs import replace

from engine.competition.odds import playoff_chances
from engine.competition.organiser import organiser_for
from engine.competition.pennant import TIERS, pennant_race
from engine.competition.playing import simulate_fixture
from engine.competition.rivals import RIVALS
from engine.competition.state import CompetitionState
from engine.games import game_named

INNINGS = 6
BANDS = 5


def race(key: str, tier: int, seed: int) -> CompetitionState:
    """With equal cards, so that only the managers differ. Regular plays for the player."""
    organiser = organiser_for(game_named(key))
    setup = organiser.game.exhibition()
    ours, *others = (
        replace(setup.away, name=look.name, **organiser.race_handicap) for look in RIVALS[:8]
    )
    options = replace(setup.options, innings=INNINGS, **organiser.race_options)
    competition = pennant_race(key, options, ours, others, tier=tier)
    return CompetitionState(replace(competition, seed=seed))


def hardness(key: str, seasons: int) -> None:
    organiser = organiser_for(game_named(key))
    print(f"{organiser.game.title}: the share that Regular wins, {7 * seasons:,} games a league")
    for number, tier in enumerate(TIERS, 1):
        wins, started = [], process_time()
        states = [race(key, number, seed) for seed in range(seasons)]
        for fixture in states[0].peoples_games:  # outermost, so that an Expert solves each once
            for state in states:
                winner = simulate_fixture(organiser, state, fixture).result.winner
                wins.append(winner == fixture.teams.index(0))
        error, each = 1.96 * stdev(wins) / len(wins) ** 0.5, (process_time() - started) / len(wins)
        print(f"  {tier.name:16} {mean(wins):.3f} ± {error:.3f}; {1000 * each:.0f} ms a game")


def calibration(seasons: int) -> None:
    organiser = organiser_for(game_named("wab-basic"))
    told: list[tuple[float, bool]] = []
    states = [race("wab-basic", 1, seed) for seed in range(seasons)]
    games = [[simulate_fixture(organiser, s, f).result for s in states] for f in states[0].regular]
    for state, results in zip(states, zip(*games, strict=True), strict=True):
        through = set(chain(*state.after(results).seeds.values()))
        for days in (2, 4, 6):
            chances = playoff_chances(state.after(results[: 4 * days]))
            told += [(chance, team in through) for team, chance in enumerate(chances)]
    print(f"Playoff chances after days 2, 4 and 6 of {seasons} seasons")
    for band in range(BANDS):
        said, made = zip(
            *(pair for pair in told if min(int(pair[0] * BANDS), BANDS - 1) == band), strict=True
        )
        print(f"  told {mean(said):.0%}, made it {mean(made):.0%}, of {len(made):,}")
    score = mean((chance - made) ** 2 for chance, made in told)
    print(f"  Brier score {score:.3f}, against 0.250 for always saying a half")


def main(seasons: int = 400) -> None:
    hardness("wab-basic", seasons)
    hardness("commons", seasons // 4)
    calibration(seasons // 2)
