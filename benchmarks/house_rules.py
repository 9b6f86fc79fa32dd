"""What house rules cost the What About Baseball solver, and do to the Commons Expert."""

from collections.abc import Iterator
from math import sqrt
from time import process_time
from typing import Final

from msgspec.structs import replace

from engine.ai.chances import accuracy, chance_for, final_chance
from engine.core.game import Level
from engine.core.teams import Side
from engine.games.commons.deck import SMALL_DECK, CommonsOptions, CommonsSetup
from engine.games.commons.expert.evaluator import CommonsEvaluator
from engine.games.commons.game import COMMONS
from engine.games.commons.ready_decks import ready_decks
from engine.games.commons.rules import CommonsRules
from engine.games.what_about.rules import WhatAboutRules
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutSetup, WhatAboutTeam
from engine.games.what_about.solver import Solution
from engine.simulation import simulate

GAMES: Final = 1000


def seconds_to_solve(advanced: bool, do_overs: int) -> float:
    team, options = WhatAboutTeam(do_overs=do_overs), WhatAboutOptions(send_runner=advanced)
    started = process_time()
    Solution(WhatAboutRules(WhatAboutSetup(options=options, away=team, home=team), advanced))
    return process_time() - started


def commons_setups() -> Iterator[tuple[str, CommonsSetup]]:
    deck = ready_decks()[0]
    few = replace(deck, hit_cards=1, out_cards=1, advance_cards=1, challenge_cards=1)
    small = deck.cut_down(SMALL_DECK)
    # The best card for each player in all the ready-made decks, and then the best of those.
    batters, pitchers = (
        sorted(
            {c.name: c for d in ready_decks() for c in getattr(d, kind)}.values(),
            key=lambda c: -c.rank,
        )
        for kind in ("batters", "pitchers")
    )
    stars = replace(deck, batters=tuple(batters[:50]), pitchers=tuple(pitchers[:10]))
    for name, cards, options in (
        ("None", deck, CommonsOptions()),
        ("One of each god, and no super gods", few, CommonsOptions(super_gods=False)),
        ("Small decks, three innings", small, CommonsOptions(small_decks=True, innings=3)),
        ("Small decks, nine innings", small, CommonsOptions(small_decks=True)),
        ("No cap, all stars", stars, CommonsOptions(cap=False)),
        ("Mercy at 3, and ties", deck, CommonsOptions(mercy=3, ties=True)),
    ):
        yield name, CommonsSetup(options=options, away=cards, home=cards)


def experts_share(setup: CommonsSetup) -> float:
    """Against Regular, half away and half at home. A tie is half a win."""
    seatings = ((Level.EXPERT, Level.REGULAR), (Level.REGULAR, Level.EXPERT))
    wins = sum(
        chance_for(side, final_chance(final.leader))
        for side, levels in zip(Side, seatings, strict=True)
        for _, _, final in simulate(COMMONS, setup, levels, GAMES // 2, seed=side)
    )
    return wins / GAMES


def main() -> None:
    print("| CPU time to solve | No do-overs | 3 each | 5 each |\n" + "|---" * 4 + "|")
    for name, advanced in (("Basic", False), ("Advanced, with sending", True)):
        times = " | ".join(f"{seconds_to_solve(advanced, n):.1f} s" for n in (0, 3, 5))
        print(f"| {name} | {times} |", flush=True)
    print(f"\n| Commons house rule | Expert beats Regular, of {GAMES:,} | Its odds are |")
    print("|---" * 3 + "|")
    for name, setup in commons_setups():
        share, odds = experts_share(setup), accuracy(CommonsEvaluator(CommonsRules(setup)))
        error = 196 * sqrt(share * (1 - share) / GAMES)
        print(f"| {name} | {share:.1%} ± {error:.1f} | {odds} |", flush=True)
