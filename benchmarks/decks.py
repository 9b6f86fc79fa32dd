"""Are the ready-made decks a fair match? A round robin of Regular against Regular."""

from collections import Counter
from itertools import permutations
from random import Random

from engine.core.game import Level
from engine.core.teams import HOME
from engine.games.commons.collection.dealing import random_deck
from engine.games.commons.deck import CommonsSetup
from engine.games.commons.game import COMMONS
from engine.games.commons.ready_decks import ready_decks
from engine.simulation import simulate


def main(games: int = 100) -> None:
    decks = [*ready_decks(), random_deck(Random(1)), random_deck(Random(2))]
    wins: Counter[int] = Counter()
    for seed, (away, home) in enumerate(permutations(range(len(decks)), 2), 1000):
        setup = CommonsSetup(away=decks[away], home=decks[home])
        for game in simulate(COMMONS, setup, (Level.REGULAR, Level.REGULAR), games, seed):
            wins[home if game.final.leader is HOME else away] += 1
    played = 2 * games * (len(decks) - 1)
    print(f"{played:,} games a deck, half at home; standard error {0.5 / played**0.5:.1%}")
    for number, deck in enumerate(decks):
        print(f"{deck.name:<16} ranks {deck.rank_total}  won {wins[number] / played:.1%}")
