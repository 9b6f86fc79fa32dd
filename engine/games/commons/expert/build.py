"""Solves the reduced game and writes its table: `python -m engine.games.commons.expert.build`.

Every array here holds the batting side's chance to win for all the ways that the gods cards can
lie: its axes are those of `CardsInPlay`, and then those of the waiting cards.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from engine.core.innings import OUTS_PER_HALF
from engine.games.commons.expert import reduced
from engine.games.commons.expert.reduced import AFTER_BUNT, AFTER_HIT, FIRST, SECOND, RunnersAfter
from engine.games.commons.expert.table import HALVES, LEADS, MAX_LEAD, SPOTS, pack, save

Chances = NDArray[np.float32]

SHAPE: Final = reduced.CARDS_SHAPE + reduced.WAITING_SHAPE
WON: Final = np.ones(SHAPE, np.float32)
LOST: Final = np.zeros(SHAPE, np.float32)
EXTRA_INNINGS: Final = 5  # a tie that outlasts these is taken as even
# How many terms are kept, by the halves to follow. Near the end, a card or two can settle a game.
TERMS: Final = [(64, 4), (128, 14), (96, 12), (64, 10), (56, 8), (48, 8), (40, 7)]
# A play that scores nothing and retires nobody leads to a layout earlier in this order.
FULLEST_FIRST: Final = sorted(reduced.LAYOUTS, key=lambda bases: (-bases.bit_count(), -bases))


class SolvedHalf:
    """One half-inning, solved backwards from the chance at its end for each lead."""

    def __init__(self, at_end: dict[int, Chances], walk_off: bool) -> None:
        self._at_end = at_end
        self._winning_lead = 1 if walk_off else MAX_LEAD + 1
        self._turns: dict[tuple[int, int, int], Chances] = {}
        for lead in range(self._winning_lead - 1, -MAX_LEAD - 1, -1):
            self._pitches_in: dict[tuple[int, int], Chances] = {}
            for outs in reversed(range(OUTS_PER_HALF)):
                for bases in FULLEST_FIRST:
                    self._turns[lead, outs, bases] = self._turn(lead, outs, bases)

    def at(self, lead: int, outs: int = 0, bases: int = 0) -> Chances:
        if lead >= self._winning_lead:
            return WON
        return self._at_end[lead] if outs >= OUTS_PER_HALF else self._turns[lead, outs, bases]

    def _turn(self, lead: int, outs: int, bases: int) -> Chances:
        out = self.at(lead, outs + 1, bases)
        hits = [self._after_hit(lead, outs, landing) for landing in AFTER_HIT[bases]]
        pitch_in = self._pitches_in[outs, bases] = self._bat(lead, outs, bases, hits)
        if reduced.can_steal(bases):
            safe = self._pitches_in[outs, bases ^ FIRST | SECOND]
            caught = self._pitches_in.get((outs + 1, bases ^ FIRST), self._at_end[lead])
            pitch_in = np.maximum(pitch_in, caught + reduced.ORDINARY_STEAL * (safe - caught))

        forced = AFTER_HIT[bases][0]
        walk = self.at(lead + forced.runs, outs, forced.bases)
        card = reduced.ORDINARY_DELIVERY
        rolled = (
            card.out * out + card.single * hits[0] + card.walk * walk + (1 - sum(card)) * pitch_in
        )
        no_card = np.minimum(rolled, walk)

        # Along a card's axis, `1:` is the hands that hold one, and `:-1` those once it is spent.
        out_card = out[:, :, :, :, :-1].copy()
        challenged = no_card[:, :, :, :-1, :-1]
        np.maximum(out_card[:, :, :, 1:], challenged, out=out_card[:, :, :, 1:])
        best: Chances = no_card
        np.minimum(best[:, :, :, :, 1:], out_card, out=best[:, :, :, :, 1:])
        two_outs = self.at(lead, outs + 2, bases)
        for gods, left in reduced.AFTER_TWO_OUTS.items():
            np.minimum(best[gods], two_outs[left], out=best[gods])
        return best

    def _bat(self, lead: int, outs: int, bases: int, hits: list[Chances]) -> Chances:
        """From the moment that a Hit card may be played."""
        card, out = reduced.ORDINARY_SWING, self.at(lead, outs + 1, bases)
        best: Chances = (1 - sum(card)) * out
        for chance, hit in zip(card, hits, strict=True):
            best += chance * hit
        np.maximum(best, out + card.fences * (hits[3] - out), out=best)
        if outs < OUTS_PER_HALF - 1 and AFTER_BUNT[bases] != bases:
            np.maximum(best, (out + 5 * self.at(lead, outs + 1, AFTER_BUNT[bases])) / 6, out=best)

        hit_card = hits[0][:, :-1].copy()
        challenged = best[:, :-1, :, :, :, :-1]
        np.minimum(hit_card[:, :, :, :, :, 1:], challenged, out=hit_card[:, :, :, :, :, 1:])
        np.maximum(best[:, 1:], hit_card, out=best[:, 1:])
        for gods, left in reduced.AFTER_DOUBLE.items():
            np.maximum(best[gods], hits[1][left], out=best[gods])
        return best

    def _after_hit(self, lead: int, outs: int, landing: RunnersAfter) -> Chances:
        lead += landing.runs
        best = self.at(lead, outs, landing.bases)
        for further in reduced.advances(landing.bases, landing.may_advance):
            best = best.copy()
            advanced = self._after_hit(lead, outs, further)[:, :, :-1]
            np.maximum(best[:, :, 1:], advanced, out=best[:, :, 1:])
        return best


def turned_round(chances: Chances) -> Chances:
    """The same chances as the other side sees them."""
    theirs = chances[reduced.GODS_TURNED_ROUND].transpose(0, 7, 8, 5, 6, 3, 4, 1, 2)
    return np.ascontiguousarray(1 - theirs)


def half_before(later: SolvedHalf) -> SolvedHalf:
    return SolvedHalf({lead: turned_round(later.at(-lead)) for lead in LEADS}, walk_off=False)


def last_half(if_tied: Chances) -> SolvedHalf:
    return SolvedHalf({lead: LOST if lead else if_tied for lead in LEADS}, walk_off=True)


def main() -> None:
    if_tied = np.full(SHAPE, 0.5, np.float32)
    for _ in tqdm(range(EXTRA_INNINGS), "Extra innings"):
        if_tied = turned_round(half_before(last_half(if_tied)).at(0))
    half, packed = last_half(if_tied), []
    for halves_left in tqdm(range(HALVES), "Half-innings"):
        if halves_left:
            half = half_before(half)
        chances = [half.at(lead, *divmod(spot, 8)) for lead in LEADS for spot in SPOTS]
        arrays, error = pack(chances, *TERMS[min(halves_left, len(TERMS) - 1)])
        tqdm.write(f"{halves_left} halves to follow: packing errs by {error:.5f} (RMS)")
        packed.append(arrays)
    save(packed)


if __name__ == "__main__":
    main()
