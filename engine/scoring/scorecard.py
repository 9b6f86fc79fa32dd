"""All that is written on a score sheet, whatever its style."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, partial
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

from engine.core.count import BALLS_FOR_WALK, STRIKES_FOR_OUT
from engine.core.events import Event, Pitch, PitchCall, Play, PlayKind, Step
from engine.core.leaderboard import Leaderboard
from engine.core.names import isolated, joined
from engine.core.notation import Notation, Symbol
from engine.core.teams import Player, Setup, Side, Team
from engine.core.timeline import Timeline
from engine.scoring import symbols
from engine.scoring.box_score import (
    TURN,
    Table,
    Totals,
    batting_table,
    idle_columns,
    pitching_table,
    side_batting,
    without,
)
from engine.scoring.decisions import decision_letters
from engine.scoring.lines import BattingLine
from engine.scoring.notes import BoxNote, batting_notes, decision_notes, proof
from engine.scoring.scorebook import Box, Half, Scorebook, TeamBook


@dataclass(slots=True, eq=False)
class Square:
    """One batter's turn as it is written down. It has no box if a runner cut it short."""

    box: Box | None = None
    play: Play | None = None  # the latest, which names the batter and the pitcher
    pitches: list[PitchCall] = field(default_factory=list)
    count: tuple[int, int] = (0, 0)  # balls and strikes, short of a walk or a strikeout
    calls: list[Symbol] = field(default_factory=list)
    rolls: list[Step] = field(default_factory=list)
    new_pitcher: int = 0  # his place among those who pitched, if he came in for this turn
    ends_half: bool = False

    @property
    def batter(self) -> Player:
        assert self.play, "a square is kept only once a play has named its batter"
        return self.play.batter

    @property
    def pitcher(self) -> Player:
        assert self.play
        return self.play.pitcher


@dataclass
class Scorecard:
    """A scorebook with the game's own notation, and the occasion that it was played on."""

    book: Scorebook
    steps: Sequence[Step] = ()
    notation: Notation = field(default_factory=lambda: Notation(None))
    title: str = ""
    setup: Setup = field(default_factory=Setup)
    leaderboard: Leaderboard | None = None
    has_sides: bool = True
    cards_bat: bool = False
    has_seats: bool = False  # each person has one, rather than each side
    day: date | None = None
    competition: str = ""
    people: Sequence[Sequence[str]] = ((), ())  # by side
    milestones: Sequence[str] = ()

    @classmethod
    def of(cls, timeline: Timeline[Any], book: Scorebook | None = None) -> "Scorecard":
        """`book` may stop short of the timeline's end, as in a replay."""
        game, setup, state = timeline.game, timeline.setup, timeline.state
        people: Sequence[Sequence[str]] = (setup.away.players, setup.home.players)
        if game.seats:
            names = game.seats(timeline.rules, state)
            people = [[names[seat] for seat in seats] for seats in game.sides(state)]
        book = book or Scorebook.of(timeline)
        notation = game.notation(timeline.rules)
        card = cls(book, timeline.steps, notation, game.title, setup, timeline.leaderboard)
        card.day, card.people, card.has_sides = timeline.day, people, timeline.contest.has_sides
        card.cards_bat, card.has_seats = game.cards_bat, bool(game.seats)
        return card

    def team(self, side: Side) -> Team:
        return (self.setup.away, self.setup.home)[side]

    def halves(self, side: Side) -> list[tuple[Half, list[Square]]]:
        return list(zip(self.book.teams[side].halves, self._squares[side::2], strict=True))

    def details(self, *sides: Side) -> dict[str, str]:
        """The headings at the top of a sheet, less those that have nothing under them."""
        day, people = self.day, [joined(dict.fromkeys(self.people[side])) for side in sides]
        if self.leaderboard:
            people = [joined(entrant.name for entrant in self.leaderboard.entrants)]
        elif len(sides) > 1:
            teams = (isolated(self.book.teams[side].name) for side in sides)
            people = [f"{who} for {team}" for who, team in zip(people, teams, strict=True) if who]
        details = {
            "Date": f"{day:%A} {day.day} {day:%B} {day.year}" if day else "",
            "Played by": "; ".join(people),
            "Competition": self.competition,
            "House rules": "; ".join(rule.name for rule in self.setup.rules_in_force),
        }
        return {heading: words for heading, words in details.items() if words}

    def key(self) -> list[Symbol]:
        relief = any(len(team.pitching) > 1 for team in self.book.teams)
        return symbols.key(self.notation, relief)

    @property
    def idle(self) -> set[str]:
        """The headings of the columns that this game leaves out."""
        return idle_columns(self.book.plays, self.book.has_deck)

    def batting(self, side: Side) -> Table:
        return side_batting(self.book, side, partial(self.notation.about_batter, side))

    def peoples_batting(self, side: Side) -> Table | None:
        """A total for each person, unless a grid of the side's squares shows as much."""
        table, slots = without(self.batting(side), [TURN]), len(self.book.lineups[side])
        lines = next(n for n, row in enumerate(table.rows) if isinstance(row, Totals))
        if turns := table.rows[lines + 1 :]:
            return Table(table.header, [*turns, table.rows[lines]])
        return None if self.notation.has_deck or lines >= slots > 0 else table

    def pitching(self, side: Side) -> Table:
        """Numbered as the squares have them, with pitch counts in a game that has pitches."""
        team = self.book.teams[side]
        table = without(pitching_table(team, decision_letters(self.book, side)), self.idle)
        for number, (pitcher, row) in enumerate(zip(team.pitching, table.rows, strict=True), 1):
            about = self.notation.about_pitcher(side, pitcher)
            name = isolated(row[0]) if row[0] == pitcher.name else row[0]
            row[0] = f"P{number}  {name}  {about}".rstrip()
        return self._with_pitch_counts(table, team, side.other) if self.notation.pitches else table

    @cached_property
    def everyone(self) -> TeamBook:
        """Both sides as one, for a game in which people change sides."""
        everyone = TeamBook("", defaultdict(BattingLine))
        for team in self.book.teams:
            for batter, batting in team.batting.items():
                everyone.batting[batter] += batting
            for pitcher, pitching in team.pitching.items():
                everyone.pitching[pitcher] += pitching
        return everyone

    def everyones_totals(self) -> list[Table]:
        everyone = self.everyone
        batters = without(batting_table(everyone), self.idle)
        pitchers = self._with_pitch_counts(
            without(pitching_table(everyone), self.idle), everyone, *Side
        )
        return [
            Table(["Batting", *batters.header[1:]], batters.rows[:-1]),  # less the totals
            Table(["Pitching", *pitchers.header[1:]], pitchers.rows),
        ]

    def notes(self, *sides: Side) -> list[BoxNote]:
        return batting_notes(self.book, *sides, mixed=not self.has_sides)

    def proved_notes(self, *sides: Side) -> list[BoxNote]:
        return [*self.notes(*sides), *proof(self.book, *sides)]

    def game_notes(self) -> list[BoxNote]:
        notes = decision_notes(self.book)
        return [*notes, BoxNote("Milestones", list(self.milestones))] if self.milestones else notes

    def pitch_counts(self, *batting: Side) -> tuple[Counter[Player], Counter[Player]]:
        """Each pitcher's pitches to these sides, and how many were strikes."""
        thrown: Counter[Player] = Counter()
        strikes: Counter[Player] = Counter()
        for square in (s for side in batting for half in self._squares[side::2] for s in half):
            thrown[square.pitcher] += len(square.pitches)
            strikes[square.pitcher] += len(square.pitches) - square.pitches.count("ball")
        return thrown, strikes

    def _with_pitch_counts(self, table: Table, team: TeamBook, *batting: Side) -> Table:
        thrown, strikes = self.pitch_counts(*batting)
        rows = [
            [*row, str(thrown[pitcher]), str(strikes[pitcher])]
            for pitcher, row in zip(team.pitching, table.rows, strict=True)
        ]
        return Table([*table.header, "NP", "ST"], rows)

    @cached_property
    def _squares(self) -> list[list[Square]]:
        """By half-inning."""
        writer = _SquareWriter(self.steps, self.notation)
        halves = [writer.write(half) for half in self.book.halves]
        for side in Side:
            staff = list(self.book.teams[side.other].pitching)
            squares = [square for half in halves[side::2] for square in half]
            for before, square in pairwise(squares):
                if square.pitcher != before.pitcher:
                    square.new_pitcher = staff.index(square.pitcher) + 1
        return halves


class _SquareWriter:
    """Sorts a game's pitches, calls and rolls into the turns in which they fell."""

    def __init__(self, steps: Sequence[Step], notation: Notation) -> None:
        self._steps, self._calls, self._taken = steps, notation.calls, 0

    def write(self, half: Half) -> list[Square]:
        self._done: list[Square] = []
        self._open, self._boxes = Square(), iter(half.boxes)
        for index, events in groupby(half.events, itemgetter(0)):
            steps = self._steps[self._taken : index + 1]
            self._taken, owner = index + 1, self._open
            owner.calls += [self._calls[s.answer] for s in steps if s.answer in self._calls]
            owner.rolls += [step for step in steps[:-1] if step.die]
            for _, event in events:
                owner = self._enter(event) or owner
            # A step that first settles the last batter's play was rolled for the next one.
            owner.rolls += [step for step in steps[-1:] if step.die]
        cut_short = self._open
        if half.over and cut_short.play and (cut_short.pitches or cut_short.calls):
            self._done.append(cut_short)
        if half.over and self._done:
            self._done[-1].ends_half = True
        return self._done

    def _enter(self, event: Event) -> Square | None:
        """The square that a pitch or a play belongs to."""
        square = self._open
        if isinstance(event, Pitch):
            square.pitches.append(event.call)
            square.count = (
                min(event.balls, BALLS_FOR_WALK - 1),
                min(event.strikes, STRIKES_FOR_OUT - 1),
            )
        elif not isinstance(event, Play):
            return None
        elif event.kind is PlayKind.EXTRA_BASE:
            return self._done[-1]
        elif event.ends_turn:
            square.play, square.box, self._open = event, next(self._boxes), Square()
            self._done.append(square)
        else:
            square.play = event
            if square.pitches[-1:] == ["contact"]:  # the dice turned it into a runner's play
                square.pitches.pop()
        return square
