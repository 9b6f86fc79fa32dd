"""Decks made only of cards that are owned. No copy is used twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from engine.core.names import surname
from engine.core.words import counted
from engine.errors import SandlotError
from engine.games.commons.cards import Card
from engine.games.commons.collection.dealing import USE, runs_a_turn
from engine.games.commons.collection.editable_deck import EditableDeck, Entry, kind_of
from engine.games.commons.collection.ratings import Kind
from engine.games.commons.deck import FULL_DECK, SMALL_DECK, DeckLimits
from engine.games.commons.shoebox.items import OwnedCard
from engine.library.names import name_key

Wanted = Mapping[Kind, int]

_KINDS: Final[tuple[Kind, ...]] = ("batter", "pitcher")
# How much a low rank counts in the draw, at each try to get under the cap. The last is all for it.
_THRIFT: Final = (0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 1.5, 1000)
_TURNS: Final[dict[Kind, float]] = {"batter": 1, "pitcher": -4.3}  # at bat, each time he is used
_SIZES: Final = (FULL_DECK, SMALL_DECK)
_SHUFFLES: Final = 8


class _Copy(NamedTuple):
    """One piece of cardboard."""

    entry: Entry
    kind: Kind
    player: str


def _copies(owned: Iterable[OwnedCard], beside: Iterable[Card] = ()) -> list[_Copy]:
    """Up to two of each card, for the men who are not among the cards `beside`."""
    owned, beside = list(owned), list(beside)
    cards = [*(each.entry.card for each in owned), *beside]
    # As in a deck, only library ids tell namesakes apart.
    typed = {name_key(card.name) for card in cards if not card.player_id}

    def player(card: Card) -> str:
        return name if typed and (name := name_key(card.name)) in typed else card.player_id

    taken = set(map(player, beside))
    return [
        _Copy(each.entry, kind_of(each.entry.card), who)
        for each in owned
        if (who := player(each.entry.card)) not in taken
        for _ in range(min(each.quantity, 2))
    ]


def _draw(
    copies: Sequence[_Copy], wanted: Wanted, each: int, thrift: float, rng: Random, aim: float = 0
) -> list[_Copy]:
    """Those wanted, if there are so many: at most `each` of one man, and ranks near `aim`."""
    kinds = defaultdict(set)
    for copy in copies:
        kinds[copy.player].add(copy.kind)
    last_try = thrift == _THRIFT[-1]

    def preference(copy: _Copy) -> float:
        rank = copy.entry.card.rank
        return rng.random() + thrift * rank + (abs(rank - aim) / 4 if aim else 0)

    def taken(order: Sequence[_Copy]) -> list[_Copy]:
        drawn: dict[int, _Copy] = {}
        used: Counter[str] = Counter()
        needed = dict(wanted)
        for most in (each,) if last_try else range(1, each + 1):  # new faces come first
            for place, copy in enumerate(order):
                if needed[copy.kind] > 0 and used[copy.player] < most and place not in drawn:
                    drawn[place] = copy
                    used[copy.player] += 1
                    needed[copy.kind] -= 1
        return list(drawn.values())

    order = sorted(copies, key=preference)
    if len(drawn := taken(order)) < sum(wanted.values()):
        # A man who both batted and pitched must be kept for whichever is short of cards.
        drawn = taken(sorted(order, key=lambda copy: len(kinds[copy.player])))
    return drawn


def _ranks(copies: Iterable[_Copy]) -> int:
    return sum(copy.entry.card.rank for copy in copies)


def _short_of(wanted: Wanted, drawn: Iterable[_Copy]) -> str:
    have = Counter(copy.kind for copy in drawn)
    short = {kind: wanted[kind] - have[kind] for kind in _KINDS if wanted[kind] > have[kind]}
    return " and ".join(counted(number, f"more {kind}") for kind, number in short.items())


def fill_from(
    owned: Iterable[OwnedCard], editable: EditableDeck, rng: Random
) -> tuple[EditableDeck, str]:
    """As full as the shoebox and the cap allow, and a sentence on what it lacks, if anything."""
    limits, deck = editable.limits, editable.deck
    wanted: Wanted = {
        "batter": max(limits.batters - len(deck.batters), 0),
        "pitcher": max(limits.pitchers - len(deck.pitchers), 0),
    }
    assert limits.cap
    copies, room = _copies(owned, deck.cards), limits.cap - deck.rank_total
    aim = room / max(sum(wanted.values()), 1)
    for thrift in _THRIFT:
        if _ranks(drawn := _draw(copies, wanted, 1, thrift, rng, aim)) <= room:
            break
    short = _short_of(wanted, drawn)
    said = [f"The shoebox lacks {short}, counting one card for each player."] if short else []
    if drawn and (over := _ranks(drawn) - room) > 0:
        said.append(f"Even its lowest ranks would put the deck {over} over the cap.")
        drawn.sort(key=lambda copy: copy.entry.card.rank)
        while drawn and _ranks(drawn) > room:
            drawn.pop()
    drawn.sort(key=lambda copy: -copy.entry.card.rank)
    return editable.adding(copy.entry for copy in drawn), " ".join(said)


def one_deck(
    owned: Iterable[OwnedCard],
    rng: Random,
    sizes: Sequence[DeckLimits] = _SIZES,
    in_use: Iterable[Card] = (),
) -> EditableDeck:
    """At random, from the copies that are not `in_use` by the other side."""
    used = Counter(in_use)
    spare = []
    for each in owned:
        taken = min(used[each.entry.card], each.quantity)
        used[each.entry.card] -= taken
        spare.append(replace(each, quantity=each.quantity - taken))
    return _largest(_copies(spare), sizes, 1, rng)[0]


def two_decks(
    owned: Iterable[OwnedCard], rng: Random, sizes: Sequence[DeckLimits] = _SIZES
) -> list[EditableDeck]:
    """An even match, of the first of these sizes that the shoebox has the cards for."""
    return _largest(_copies(owned), sizes, 2, rng)


def _largest(
    copies: list[_Copy], sizes: Sequence[DeckLimits], decks: int, rng: Random
) -> list[EditableDeck]:
    for limits in sizes[:-1]:
        with suppress(SandlotError):
            return _deal(copies, limits, decks, rng)
    return _deal(copies, sizes[-1], decks, rng)


def _deal(copies: list[_Copy], limits: DeckLimits, decks: int, rng: Random) -> list[EditableDeck]:
    wanted: Wanted = {"batter": decks * limits.batters, "pitcher": decks * limits.pitchers}
    small = limits.batters == SMALL_DECK.batters
    size = "small" if small else "full"
    these = f"Two {size} decks need" if decks > 1 else f"A {size} deck needs"
    for thrift in _THRIFT:
        drawn = _draw(copies, wanted, decks, thrift, rng)
        if short := _short_of(wanted, drawn):
            raise SandlotError(
                f"{these} {wanted['batter']} batters and {wanted['pitcher']} pitchers, and no deck "
                f"may have two cards of one player. The shoebox lacks {short}."
            )
        if limits.cap and _ranks(drawn) > decks * limits.cap:
            continue
        for _ in range(_SHUFFLES):
            hands = _split(drawn, limits, rng) if decks > 1 else [sorted(drawn, key=_weakness)]
            dealt = [EditableDeck(small=small).adding(c.entry for c in hand) for hand in hands]
            if not any(each.deck.faults(limits) for each in dealt):
                return _named(dealt)
    raise SandlotError(
        f"{these} ranks of {limits.cap} at most, and the shoebox's lowest come to "
        f"{-(-_ranks(drawn) // decks)}. It lacks common cards."
    )


def _weakness(copy: _Copy) -> float:
    return -runs_a_turn(copy.entry.card) * _TURNS[copy.kind]


def _split(drawn: Sequence[_Copy], limits: DeckLimits, rng: Random) -> list[list[_Copy]]:
    """Like cards are paired off, and pairs are then turned round until the decks are level."""
    weakness = {id(copy): _weakness(copy) for copy in drawn}
    pairs: list[list[_Copy]] = []
    weights: list[float] = []
    for kind in _KINDS:
        by_player = defaultdict(list)
        for copy in sorted(drawn, key=lambda copy: weakness[id(copy)]):
            if copy.kind == kind:
                by_player[copy.player].append(copy)
        alone = [own[0] for own in by_player.values() if len(own) == 1]
        paired = [own for own in by_player.values() if len(own) == 2]
        paired += [alone[place : place + 2] for place in range(0, len(alone), 2)]
        pairs += sorted(paired, key=lambda pair: sum(weakness[id(copy)] for copy in pair))
        weights += USE[kind][: len(paired)]

    def unevenness() -> float:
        hands = list(zip(*pairs, strict=True))
        over = sum(max(_ranks(hand) - limits.cap, 0) for hand in hands) if limits.cap else 0
        twice = sum(len(hand) - len({copy.player for copy in hand}) for hand in hands)
        gaps = (weakness[id(one)] - weakness[id(other)] for one, other in pairs)
        return 100 * (over + twice) + abs(sum(g * w for g, w in zip(gaps, weights, strict=True)))

    for pair in pairs:
        rng.shuffle(pair)
    least = unevenness()
    for pair in rng.sample(pairs, len(pairs)) * 3:
        pair.reverse()
        if (now := unevenness()) < least:
            least = now
        else:
            pair.reverse()
    return [list(hand) for hand in zip(*pairs, strict=True)]


def _named(decks: Sequence[EditableDeck]) -> list[EditableDeck]:
    """Each after its best batter, or its next best if the other has that name."""
    named: list[EditableDeck] = []
    for deck in decks:
        names = (f"Team {surname(entry.card.name)[:40]}" for entry in deck.batters)
        name = next((n for n in names if all(n != other.name for other in named)), "Shoebox")
        named.append(replace(deck, name=name))
    return named
