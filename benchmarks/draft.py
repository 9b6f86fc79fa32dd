"""Draft League: scoring, what the calls are worth, how true the cards are, a season, and more.

Each ± is a 95% interval.
"""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import correlation, fmean, quantiles, stdev
from typing import Final

import numpy as np
from msgspec.structs import replace

from benchmarks import _season
from engine.core.events import Play, PlayKind, Step
from engine.core.game import Level, Manager
from engine.core.playout import play_out
from engine.core.prompts import PASS, Choice, End, Flick, Roll
from engine.core.teams import Side
from engine.games.draft import calls
from engine.games.draft.cards.card import HitterCard
from engine.games.draft.cards.pool import pool_named
from engine.games.draft.club import POSITIONS, DraftSetup, average_club
from engine.games.draft.drafting.draft import Draft, Seat
from engine.games.draft.game import DRAFT
from engine.games.draft.managers import PageManager
from engine.games.draft.odds import DICE
from engine.games.draft.page import DEFENCE_CALLS, ManagerPage
from engine.games.draft.ready_clubs import ready_clubs
from engine.games.draft.rules import DraftRules
from engine.games.draft.state import State
from engine.library import library
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Scorebook
from engine.simulation import simulate

AVERAGE_GAMES: Final = 2000
PAIRED_GAMES: Final = 12_000
IN_SPOT_GAMES: Final = 2500
HITTERS: Final = 200
APPEARANCES: Final = 10_000  # each; with fewer, luck alone pulls the correlation down
STRENGTH_PAIRS: Final = 250

NO_CALLS: Final = ManagerPage(defence=())
STEALS_AND_BUNTS: Final = ManagerPage(defence=(), steals="selective", bunts=True)
_PAIRED: Final = 12  # innings, and batters in each half
_HITS: Final = (PlayKind.SINGLE, PlayKind.DOUBLE)
_STEAL_ENDINGS: Final = (PlayKind.STOLEN_BASE, PlayKind.CAUGHT_STEALING)
_TOPICS: Final = {topic: place for place, topic in enumerate(DICE)}

Maker = Callable[[DraftRules, Random], Manager[State]]


def margin(values: Sequence[float]) -> float:
    return float(1.96 * stdev(values) / len(values) ** 0.5)


def following(page: ManagerPage) -> Maker:
    return lambda rules, rng: PageManager(rules, rng, page)


class InItsSpot:
    """Sets one defence whenever it has anything to gain, whatever the inning and score."""

    def __init__(self, rules: DraftRules, rng: Random, setting: str) -> None:
        self._plain, self._setting = PageManager(rules, rng, NO_CALLS), setting
        self._normal = (
            calls.FREE if setting == calls.HOLD else setting.partition(":")[0] + ":normal"
        )

    def choose(self, state: State, prompt: Choice | Flick) -> str:
        if prompt.topic != "defence":
            return self._plain.choose(state, prompt)
        call = self._setting if calls.in_its_spot(self._setting, state.situation) else self._normal
        return call if call in prompt.answers else PASS


def paired_game(
    rules: DraftRules, managers: Sequence[Manager[State]], seed: int, tally: Counter[str]
) -> State:
    """A game in which each half-inning's n-th batter has his own dice, whatever came before.

    Two such games differ only by what the calls did, which takes most of the luck out of a test.
    """
    rng = np.random.default_rng(seed)
    luck = rng.random((_PAIRED + 1, 2, _PAIRED, len(DICE)))
    state, batter = rules.start(), 0
    while not isinstance(prompt := rules.prompt(state), End):
        before, now = state, state.situation
        if isinstance(prompt, Roll):
            if now.inning > _PAIRED or batter >= _PAIRED:
                drawn = rng.random()  # using the same dice again could go on for ever
            else:
                drawn = luck.item(now.inning, now.batting, batter, _TOPICS[prompt.topic])
            answer = prompt.answers[int(drawn * len(prompt.answers))]
        else:
            answer = managers[prompt.side].choose(state, prompt)
        state, events = rules.apply(state, answer)
        if events and isinstance(events[0], Play):
            tally[events[0].kind] += 1
            tally["bunts"] += before.attempt == "bunt"
            tally["plays with it set"] += any(
                call in DEFENCE_CALLS for call in before.defence.settings
            )
            # Only a ball that beats a defence setting is a hit with a known flight.
            tally["hits let in"] += events[0].kind in _HITS and bool(events[0].flight)
            batter = 0 if len(events) > 1 else batter + (before.attempt not in calls.STEALS)
    return state


def average_cards() -> None:
    setup = DraftSetup(away=average_club(), home=average_club())
    games = simulate(DRAFT, setup, (Level.REGULAR, Level.REGULAR), AVERAGE_GAMES, 1)
    runs = [sum(game.final.runs) / 2 for game in games]
    print(f"Average cards: {fmean(runs):.2f} ± {margin(runs):.2f} runs a side, {len(runs):,} games")


def worth_of_calls() -> None:
    rng = Random(1)
    pairs = [rng.sample(ready_clubs(), 2) for _ in range(300)]
    matches = [
        DraftRules(
            DraftSetup(away=replace(away, starter=n % 5 + 1), home=replace(home, starter=n % 5 + 1))
        )
        for n, (away, home) in enumerate(pairs)
    ]

    def runs(maker: Maker, games: int) -> tuple[list[float], Counter[str]]:
        scores, tally = [], Counter[str]()
        for seed in range(games):
            rules = matches[seed % len(matches)]
            final = paired_game(rules, [maker(rules, Random(seed))] * 2, seed, tally)
            scores.append(sum(final.situation.runs) / 2)
        return scores, tally

    def report(name: str, maker: Maker, games: int, base: list[float], *counted: str) -> None:
        (scores, tally), usual = runs(maker, games), fmean(base)
        changes = [100 * (new - old) / usual for new, old in zip(scores, base, strict=False)]
        counts = "".join(f"; {tally[key] / games / 2:.3f} {key}" for key in counted)
        print(f"  {name}: {fmean(changes):+.2f}% ± {margin(changes):.2f}, {games:,} games{counts}")

    plain, _ = runs(following(NO_CALLS), PAIRED_GAMES)
    print(f"Ready clubs with no calls: {fmean(plain):.2f} ± {margin(plain):.2f} runs a side")
    print("The change in runs scored, and counts for one club in one game:")
    set_and_cost = "plays with it set", "hits let in"
    for name, page, counted in (
        ("selective steals", ManagerPage(defence=(), steals="selective"), _STEAL_ENDINGS),
        ("situational bunts", ManagerPage(defence=(), bunts=True), ("bunts",)),
        ("situational defence", ManagerPage(), set_and_cost),
    ):
        report(name, following(page), PAIRED_GAMES, plain, *counted)
    for setting in DEFENCE_CALLS:
        maker = partial(InItsSpot, setting=setting)
        report(f"{setting} in its spot", maker, IN_SPOT_GAMES, plain, *set_and_cost)
    busy, _ = runs(following(STEALS_AND_BUNTS), 2 * IN_SPOT_GAMES)
    maker_of_all = following(replace(STEALS_AND_BUNTS, defence=DEFENCE_CALLS))
    name = "situational defence against steals and bunts"
    report(name, maker_of_all, len(busy), busy, *set_and_cost)


def bunts_by_average_cards() -> None:
    """The published clubs are unknown, so this shows how much the figure depends on the clubs."""
    rules = DraftRules(DraftSetup(away=average_club(), home=average_club()))

    def runs(page: ManagerPage, tally: Counter[str]) -> list[float]:
        managers = [PageManager(rules, Random(1), page)] * 2
        finals = (paired_game(rules, managers, seed, tally) for seed in range(PAIRED_GAMES))
        return [sum(final.situation.runs) / 2 for final in finals]

    tally = Counter[str]()
    plain, bunting = runs(NO_CALLS, Counter()), runs(replace(NO_CALLS, bunts=True), tally)
    usual = fmean(plain)
    changes = [100 * (new - old) / usual for new, old in zip(bunting, plain, strict=True)]
    print(
        f"  situational bunts by average cards: {fmean(changes):+.2f}% ± {margin(changes):.2f}, "
        f"{PAIRED_GAMES:,} games; {tally['bunts'] / PAIRED_GAMES / 2:.3f} bunts"
    )


def against_average_pitching(card: HitterCard, seed: int) -> BattingLine:
    """Two lineups of nothing but this hitter play each other."""
    lineup = tuple(replace(card, player="", price=0, positions=(spot,)) for spot in POSITIONS)
    club = replace(average_club(), lineup=lineup)
    rules = DraftRules(DraftSetup(away=club, home=club))
    managers, line, seeds = (
        [PageManager(rules, Random(), NO_CALLS)] * 2,
        BattingLine(),
        Random(seed),
    )
    while line.plate_appearances < APPEARANCES:
        book = Scorebook(("", ""), 9)
        played = play_out(DRAFT, rules, managers, seeds.getrandbits(50))
        book.extend(Step(answer, events) for answer, _, events in played if events)
        line = sum((one for team in book.teams for one in team.batting.values()), line)
    return line


def true_to_life() -> None:
    hitters = [card for card in pool_named().cards if isinstance(card, HitterCard)]
    figures = []
    for seed, card in enumerate(Random(1).sample(hitters, HITTERS)):
        line, year = against_average_pitching(card, seed), library().league_batting[card.season]
        free = year.walks + (year.hit_by_pitch or 0)
        on_base = (year.hits + free) / (year.at_bats + free + (year.sacrifice_flies or 0))
        slugging = (year.hits + year.doubles + 2 * year.triples + 3 * year.homers) / year.at_bats
        real = (card.real.on_base or 0) / on_base, (card.real.slugging or 0) / slugging
        figures.append((line.on_base or 0, real[0], line.slugging or 0, real[1]))
    columns = list(zip(*figures, strict=True))
    for name, ours, theirs in (("on-base", *columns[:2]), ("slugging", *columns[2:])):
        r = correlation(ours, theirs)
        low, high = np.tanh(np.arctanh(r) + np.array([-1.96, 1.96]) / (HITTERS - 3) ** 0.5)
        print(f"{HITTERS} hitters' {name}: correlation {r:.3f} ({low:.3f} to {high:.3f})")


def strength() -> None:
    matches = [DraftRules(DraftSetup(away=club, home=club)) for club in ready_clubs()]
    for level, rival in ((Level.REGULAR, Level.ROOKIE), (Level.EXPERT, Level.REGULAR)):
        rng, shares = Random(1), []
        managers = [
            [DRAFT.managers[who](rules, rng) for who in (level, rival)] for rules in matches
        ]
        for seed in range(STRENGTH_PAIRS):
            rules, pair = matches[seed % len(matches)], managers[seed % len(matches)]
            finals = [paired_game(rules, order, seed, Counter()) for order in (pair, pair[::-1])]
            shares.append(50 * sum(finals[side].situation.leader is side for side in Side))
        print(f"{level} beats {rival}: {fmean(shares):.1f}% ± {margin(shares):.1f}")


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def speed() -> None:
    draft, filters = Draft(seats=(Seat(),) * 12), []
    while not draft.finished:
        filters.append(1000 * cpu_seconds(lambda: draft.budget().affordable()))  # noqa: B023
        draft = draft.auto_pick()
    print(f"Affordable filter, default pool: {fmean(filters):.0f} ms, at most {max(filters):.0f}")

    rules = DraftRules(DraftSetup(away=ready_clubs()[2], home=ready_clubs()[2]))
    expert, thinks = DRAFT.managers[Level.EXPERT](rules, Random(1)), []
    for seed in range(5):
        for _, state, _ in play_out(DRAFT, rules, [PageManager(rules, Random(seed))] * 2, seed):
            if isinstance(prompt := rules.prompt(state), Choice):
                thinks.append(1000 * cpu_seconds(partial(expert.choose, state, prompt)))
    print(f"Expert's answer: {quantiles(thinks, n=100)[-1]:.0f} ms at the 99th percentile")


def main() -> None:
    for measure in (
        _season.main,
        speed,
        average_cards,
        worth_of_calls,
        bunts_by_average_cards,
        true_to_life,
        strength,
    ):
        measure()
