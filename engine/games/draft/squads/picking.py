"""Each day's eighteen: those who are furthest behind their real share of the club's work."""

from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from engine.games.draft.cards.card import HitterCard, PitcherCard, Position
from engine.games.draft.cards.formula import average_hitter, average_pitcher, finishes_under
from engine.games.draft.club import BULLPEN, POSITIONS, RELIEVERS, STARTERS, Club
from engine.games.draft.drafting.assignment import assign
from engine.games.draft.squads.batting_order import Job, batting_order
from engine.games.draft.squads.changes import Bench
from engine.games.draft.squads.squad import LAST_MOMENT, Squad, SquadPitcher
from engine.games.draft.squads.work import Work

_TURNS_A_GAME: Final = 4.2
_OWN_POSITION: Final = 2  # in games behind his share: what it is worth to play where he really did
_OUT_OF_POSITION: Final = -10_000
_PLAYOFF_ROTATION: Final = 4
_LEAST_REST, _MOST_REST = 2, 3  # the games that a starter sits out
# Four relievers must do the work of seven, so two of them may stay longer than was their habit.
_CLOSERS_LIMIT, _LONG_MANS_LIMIT = 7, 12


class Day(NamedTuple):
    """When a club is playing."""

    time: int  # of year, in thousandths, as the day begins
    until: int  # and as it ends
    playoff_turn: int | None = None  # the games so far in its series
    designated_hitter: bool = False  # whether one bats even for a club that has a pitcher's spot


PLAYOFFS: Final = Day(LAST_MOMENT, LAST_MOMENT + 1, 0)


def eighteen(club: Club, squad: Squad, work: Work, day: Day) -> Club:
    """`club` gives the name and the colours. In the playoffs the regulars play."""
    arms = [man for man in squad.pitchers if man.is_here(day.time)]
    rotation = _rotation(arms, work, day)
    starter = rotation[0].card.player if rotation else ""
    jobs = _standing_lineup(squad, day) or batting_order(_lineup(squad, work, day, starter))
    busy = {starter, *(card.player for card, _ in jobs)}
    bullpen, resting = _bullpen([man for man in arms if man.card.player not in busy], work, day)
    starters = [man.card for man in rotation if man not in bullpen][:STARTERS]
    if starters:
        starters[0] = replace(starters[0], finishes_under=_finishes_under(rotation[0], work))
    closer = _closer([man for man in bullpen if man not in resting] or bullpen, work, day)
    return replace(
        club,
        lineup=tuple(card for card, _ in jobs),
        positions=tuple(spot for _, spot in jobs),
        starters=(*starters, *[average_pitcher("SP")] * (STARTERS - len(starters))),
        relievers=_relievers(bullpen, closer),
        starter=1,
        closer=BULLPEN[bullpen.index(closer)] if closer else 0,
        call_order=BULLPEN,
        tired=BULLPEN[len(bullpen) - len(resting) :],
    )


def bench(squad: Squad, day: Day) -> Bench:
    """All who are with the club that day."""
    arms = [man for man in squad.pitchers if man.is_here(day.time)]
    return Bench(
        [man.card for man in squad.hitters if man.is_here(day.time)],
        [*(man.in_role("SP") for man in arms), *(man.in_role("RP") for man in arms)],
    )


def _pitchers_spot(squad: Squad, day: Day) -> HitterCard | None:
    return None if day.designated_hitter else squad.pitchers_spot


def _standing_lineup(squad: Squad, day: Day) -> list[Job]:
    if not (squad.chosen and squad.chosen.lineup_stands):
        return []
    club, pooled = squad.chosen.club, _pitchers_spot(squad, day)
    here = {man.card.player for man in squad.hitters if man.is_here(day.time)}
    all_here = here.issuperset(card.player for card in club.lineup if card.player)
    if all_here and ("P" in club.positions) == bool(pooled):
        return list(zip(club.lineup, club.positions, strict=True))
    return []


def _lineup(squad: Squad, work: Work, day: Day, starter: str) -> list[Job]:
    pooled = _pitchers_spot(squad, day)
    spots = POSITIONS[:-1] if pooled else POSITIONS
    men = [
        (man, behind)
        for man, behind in zip(squad.hitters, _games_behind(squad, work, day), strict=True)
        if man.is_here(day.time) and not (pooled and man.card.player == starter)
    ]
    # The last columns are average players, for a club that has too few of its own.
    worth = np.full((len(spots), max(len(men), len(spots))), 2.0 * _OUT_OF_POSITION)
    if men:
        fits = np.array([_fits(man.card.positions, man.games_at) for man, _ in men])
        worth[:, : len(men)] = fits.T[: len(spots)] + [behind for _, behind in men]
    jobs: list[Job] = []
    for spot, column in zip(spots, assign(worth.max() - worth), strict=True):
        card = men[column][0].card if column < len(men) else average_hitter(spot)
        if spot not in card.spots:  # nobody who ever played there is with the club today
            card = replace(card, positions=(*card.positions, spot))
        jobs.append((card, spot))
    return [*jobs, (pooled, "P")] if pooled else jobs


def _games_behind(squad: Squad, work: Work, day: Day) -> list[float]:
    if day.playoff_turn is not None:
        return [man.turns / _TURNS_A_GAME for man in squad.hitters]
    had = [work.turns[man.card.number] for man in squad.hitters]
    due = [man.turns * man.share_gone(day.until) for man in squad.hitters]
    # The club has more or fewer turns than it really had, and each man has his share of those.
    scale = (sum(had) + _TURNS_A_GAME * len(POSITIONS)) / max(sum(due), 1)
    return [(scale * his - got) / _TURNS_A_GAME for his, got in zip(due, had, strict=True)]


@lru_cache(maxsize=1024)
def _fits(positions: tuple[Position, ...], games_at: tuple[int, ...]) -> NDArray[np.float64]:
    """What a man is worth at each of `POSITIONS`. Anybody can be the designated hitter."""
    own = {"DH": 0.0}
    for spot, games in zip(positions, games_at, strict=True):
        own[spot] = _OWN_POSITION * games / sum(games_at)
    return np.array([own.get(spot, _OUT_OF_POSITION) for spot in POSITIONS])


def _rotation(arms: list[SquadPitcher], work: Work, day: Day) -> list[SquadPitcher]:
    """Today's starter, and then those who might be."""
    if day.playoff_turn is not None:
        men = sorted(arms, key=lambda man: -man.card.real.starts)
        best = sorted(men[:_PLAYOFF_ROTATION], key=lambda man: -man.card.runs_plus)
        turn = day.playoff_turn % max(len(best), 1)
        return [*best[turn:], *best[:turn], *men[_PLAYOFF_ROTATION:]]
    started = [staff[0] for staff in work.staffs(_MOST_REST) if staff]

    def claim(man: SquadPitcher) -> tuple[bool, bool, float]:
        number, starts = man.card.number, man.card.real.starts
        rest = _LEAST_REST if starts > 40 else _MOST_REST  # nobody makes so many on more
        behind = starts * man.share_gone(day.until) - work.starts[number]
        return number not in started[:rest], starts > 0, behind

    return sorted(arms, key=claim, reverse=True)


def _finishes_under(man: SquadPitcher, work: Work) -> int:
    """The more of his starts he finished, and the further behind that he is, the more runs."""
    real, number = man.card.real, man.card.number
    share = real.complete_games / max(real.starts, 1)
    behind = share * (work.starts[number] + 1) - work.complete_games[number]
    return finishes_under(share + behind / 2)


def _bullpen(
    arms: list[SquadPitcher], work: Work, day: Day
) -> tuple[list[SquadPitcher], list[SquadPitcher]]:
    """Four, in the order in which they are to be called; and those at its end who need rest."""
    staffs = work.staffs(2)
    weary = {staff[0] for staff in staffs[:1] if staff}
    if len(staffs) == 2:
        weary |= set(staffs[0]) & set(staffs[1])
    due = [man.relief_games * man.relief_length * man.share_gone(day.until) for man in arms]
    had = [work.faced_in_relief[man.card.number] for man in arms]
    if day.playoff_turn is not None:
        had = [0] * len(arms)
    scale = (sum(had) + 1) / max(sum(due), 1) if any(had) else 1
    claims = {
        man.card.number: (man.relief_games > 0, (scale * his - got) / max(man.relief_length, 4))
        for man, his, got in zip(arms, due, had, strict=True)
    }
    ranked = sorted(arms, key=lambda man: claims[man.card.number], reverse=True)
    rested = [man for man in ranked if man.card.number not in weary]
    bullpen, closer = rested[:RELIEVERS], _closer(rested, work, day)
    if closer and closer not in bullpen:
        bullpen[-1] = closer
    resting = [man for man in ranked if man.card.number in weary][: RELIEVERS - len(bullpen)]
    return bullpen + resting, resting


def _closer(men: list[SquadPitcher], work: Work, day: Day) -> SquadPitcher | None:
    """The chances to save are shared out as the real saves were."""

    def claim(man: SquadPitcher) -> tuple[float, int]:
        saves = man.card.real.saves * man.share_gone(day.until)
        if day.playoff_turn is None:
            saves /= work.saves[man.card.number] + 1
        return saves, man.relief_games

    return max(men, key=claim, default=None)


def _relievers(bullpen: list[SquadPitcher], closer: SquadPitcher | None) -> tuple[PitcherCard, ...]:
    long_man = next((man for man in reversed(bullpen) if man is not closer), None)
    cards = []
    for man in bullpen:
        card = man.in_role("RP")
        least = _CLOSERS_LIMIT if man is closer else _LONG_MANS_LIMIT if man is long_man else 0
        cards.append(replace(card, stamina=least) if least > card.stamina else card)
    return (*cards, *[average_pitcher("RP")] * (RELIEVERS - len(cards)))
