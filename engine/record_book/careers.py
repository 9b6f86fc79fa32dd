"""Appearances, added up."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from engine.core.times import local_time
from engine.record_book.appearances import Appearance, Outcome
from engine.scoring.lines import DASH, BattingLine, PitchingLine, average_text


class Person(Struct, frozen=True, gc=False, cache_hash=True):
    """Somebody with a profile in the record book."""

    id: int
    name: str
    colour: str  # empty until one is chosen
    face: str = ""  # likewise
    emblem: str = ""  # of their own team; likewise
    helping_hand: int = 0  # their own, in any game that has one


class FinishedGame(Struct, frozen=True, gc=False):
    """A finished game, and everyone in it. The computer and the unnamed have no profile.

    Thousands are read at once, so they hold nothing that the garbage collector must follow.
    """

    id: int
    game: str
    save_order: int  # higher is later, whatever the clock said
    played_at: datetime  # UTC
    marks: tuple[str, ...]
    appearances: tuple[Appearance, ...]
    people: tuple[Person | None, ...]
    day: date | None = None  # where it is known apart from `played_at`

    @property
    def profiled(self) -> list[tuple[Person, Appearance]]:
        """Those in it who have a profile."""
        pairs = zip(self.people, self.appearances, strict=True)
        return [(person, own) for person, own in pairs if person]

    @property
    def played_on(self) -> date:
        return self.day or local_time(self.played_at).date()

    @property
    def year(self) -> int:
        return self.played_on.year


class CareerGame(Struct, frozen=True, gc=False):
    """One person's part in one finished game."""

    played: FinishedGame
    own: Appearance

    def opponents(self) -> list[tuple[Person | str, Outcome]]:
        """Each once, with how it went against them. On a leaderboard, the higher place wins."""
        best: dict[Person | str, int] = {}
        for other, person in zip(self.played.appearances, self.played.people, strict=True):
            if other.side != self.own.side:
                who = person or (f"Computer: {other.level.title()}" if other.level else "A guest")
                best[who] = min(other.place, best.get(who, other.place))
        place = self.own.place
        return [
            (who, "W" if place < other else "L" if place > other else "T")
            for who, other in best.items()
        ]


class WinsAndLosses(NamedTuple):
    """A won-lost record, with its ties."""

    wins: int
    losses: int
    ties: int

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "WinsAndLosses":
        counts = Counter(outcomes)
        return cls(counts["W"], counts["L"], counts["T"])

    @property
    def share(self) -> float | None:
        """As in baseball, a tie is left out."""
        return self.wins / (self.wins + self.losses) if self.wins or self.losses else None

    @property
    def cells(self) -> list[str]:
        return [*map(str, (sum(self), *self)), average_text(self.share)]

    def __str__(self) -> str:
        return f"{self.wins}–{self.losses}" + (f"–{self.ties}" if self.ties else "")


class Career:
    """One person's games, the earliest first."""

    def __init__(self, entries: Sequence[CareerGame]) -> None:
        self.entries = entries

    @cached_property
    def tally(self) -> WinsAndLosses:
        return WinsAndLosses.of(entry.own.outcome for entry in self.entries)

    @cached_property
    def batting(self) -> BattingLine:
        return BattingLine(*_totals(entry.own.batting for entry in self.entries))

    @cached_property
    def pitching(self) -> PitchingLine:
        return PitchingLine(*_totals(entry.own.pitching for entry in self.entries))

    @cached_property
    def streaks(self) -> list[list[CareerGame]]:
        """Runs of wins and of losses. A tie neither ends one nor adds to it."""
        decided = (entry for entry in self.entries if entry.own.outcome != "T")
        return [list(run) for _, run in groupby(decided, lambda entry: entry.own.outcome)]

    @property
    def streak(self) -> str:
        if not self.streaks:
            return DASH
        latest = self.streaks[-1]
        return f"{'Won' if latest[0].own.outcome == 'W' else 'Lost'} {len(latest)}"

    @property
    def best_streak(self) -> list[CareerGame]:
        return max((run for run in self.streaks if run[0].own.outcome == "W"), key=len, default=[])

    @property
    def helped(self) -> int:
        """How many games had an undo, a hint or a seat handed over."""
        return sum(bool(entry.played.marks) for entry in self.entries)

    def by_game(self) -> dict[str, "Career"]:
        entries: dict[str, list[CareerGame]] = {}
        for entry in self.entries:
            entries.setdefault(entry.played.game, []).append(entry)
        return {game: Career(each) for game, each in entries.items()}

    def by_year(self) -> dict[int, "Career"]:
        ordered = sorted(self.entries, key=lambda entry: entry.played.year)
        return {
            year: Career(list(each)) for year, each in groupby(ordered, lambda e: e.played.year)
        }

    def head_to_head(self) -> dict[Person | str, WinsAndLosses]:
        outcomes: dict[Person | str, list[Outcome]] = {}
        for entry in self.entries:
            for opponent, outcome in entry.opponents():
                outcomes.setdefault(opponent, []).append(outcome)
        return {opponent: WinsAndLosses.of(each) for opponent, each in outcomes.items()}


def careers(people: Iterable[Person], games: Iterable[FinishedGame]) -> dict[Person, Career]:
    """Everyone's, with the most wins first."""
    entries: dict[Person, list[CareerGame]] = {person: [] for person in people}
    for played in games:
        for person, own in played.profiled:
            entries[person].append(CareerGame(played, own))
    found = {person: Career(each) for person, each in entries.items()}

    def rank(person: Person) -> tuple[int, bool, int, str]:
        tally = found[person].tally
        return -tally.wins, not any(tally), tally.losses, person.name.casefold()

    return {person: found[person] for person in sorted(found, key=rank)}


def _totals(lines: Iterable[tuple[int, ...]]) -> list[int]:
    return [sum(column) for column in zip(*lines, strict=True)]
