"""The one fold over a game's events. Every score, sheet and statistic is read from here."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from dataclasses import replace as changed
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from engine.core.events import (
    FREE_PASSES,
    HIT_BASES,
    HITS,
    HOME_PLATE,
    Event,
    GameOver,
    HalfOver,
    Move,
    Pitch,
    Play,
    PlayKind,
    Step,
    Substitution,
)
from engine.core.innings import OUTS_PER_HALF
from engine.core.teams import AWAY, Player, Side
from engine.core.timeline import CALL_GAME, CONCEDE, Timeline
from engine.scoring.earned_runs import ErrorlessHalf
from engine.scoring.lines import BattingLine, PitchingLine

_WALKS: Final = {PlayKind.WALK, PlayKind.INTENTIONAL_WALK}
_NOT_AT_BATS: Final = {*FREE_PASSES, PlayKind.SACRIFICE_FLY, PlayKind.SACRIFICE_BUNT}
_NO_RBI: Final = {
    PlayKind.ERROR,
    PlayKind.DOUBLE_PLAY,
    PlayKind.STOLEN_BASE,
    PlayKind.BALK,
    PlayKind.WILD_PITCH,
}
_STEPS_PER_BOOKMARK: Final = 1000  # so that a game of usual length pays for none


@dataclass(slots=True, eq=False)
class Box:
    """One completed plate appearance, and the trip round the bases that came of it."""

    play: Play
    kind: PlayKind  # as scored, which for a game-ending hit can be less than the play's
    step: int  # the index of the step that ended the appearance
    legs: list[tuple[Move, PlayKind]] = field(default_factory=list)  # each run that he made
    out_number: int = 0
    rbi: int = 0
    batted_for: Player | None = None  # set for a pinch hitter
    pinch_runner: Player | None = None
    charged_to: Player | None = None  # he scored, and this pitcher answers for the run
    earned: bool = False  # he scored, and the run was earned
    unearned_for_team: bool = False  # it was earned only against a reliever (Rule 9.16(i))

    @property
    def reached(self) -> int:
        """The furthest base reached safely: 0 for none, 4 for a run."""
        return max((move.end - move.out for move, _ in self.legs), default=0)

    @property
    def line(self) -> BattingLine:
        """What it adds to its batter's."""
        return BattingLine(
            plate_appearances=1,
            at_bats=int(self.kind not in _NOT_AT_BATS),
            runs=int(self.reached == HOME_PLATE),
            hits=int(self.kind in HIT_BASES),
            doubles=int(self.kind is PlayKind.DOUBLE),
            triples=int(self.kind is PlayKind.TRIPLE),
            home_runs=int(self.kind is PlayKind.HOME_RUN),
            rbi=self.rbi,
            walks=int(self.kind in _WALKS),
            strikeouts=int(self.kind is PlayKind.STRIKEOUT),
            hit_by_pitch=int(self.kind is PlayKind.HIT_BY_PITCH),
            sacrifice_flies=int(self.kind is PlayKind.SACRIFICE_FLY),
            steals=sum(kind is PlayKind.STOLEN_BASE for _, kind in self.legs),
            caught_stealing=sum(kind is PlayKind.CAUGHT_STEALING for _, kind in self.legs),
        )


@dataclass(slots=True)
class Half:
    """One side's turn at bat."""

    inning: int
    batting: Side
    boxes: list[Box] = field(default_factory=list)
    events: list[tuple[int, Event]] = field(default_factory=list)  # each with its step's index
    scored: list[Box] = field(default_factory=list)  # in the order of their runs
    runs: int = 0
    hits: int = 0
    errors: int = 0  # by the side in the field
    outs: int = 0
    over: bool = False

    @property
    def left_on_base(self) -> int:
        return len(self.boxes) - self.runs - self.outs if self.over else 0

    @property
    def plays(self) -> list[Play]:
        return [event for _, event in self.events if isinstance(event, Play)]


@dataclass(slots=True)
class TeamBook:
    """All that one side did."""

    name: str
    batting: defaultdict[Player, BattingLine]
    pitching: defaultdict[Player, PitchingLine] = field(
        default_factory=lambda: defaultdict(PitchingLine)
    )
    halves: list[Half] = field(default_factory=list)  # those in which it batted
    errors: int = 0  # made in the field
    people: Sequence[str] = ()  # those at the table who play this side

    @property
    def boxes(self) -> list[Box]:
        return [box for half in self.halves for box in half.boxes]

    @property
    def line(self) -> list[int]:
        return [half.runs for half in self.halves]

    @property
    def runs(self) -> int:
        return sum(self.line)

    @property
    def hits(self) -> int:
        return sum(half.hits for half in self.halves)

    @property
    def left_on_base(self) -> int:
        return sum(half.left_on_base for half in self.halves)

    @property
    def person_up(self) -> str:
        """Where cards bat, the people take turns to roll for them. This is whose turn it is."""
        turns = sum(line.plate_appearances for line in self.batting.values())
        return self.people[turns % len(self.people)] if self.people else ""

    def person_up_at(self, step: int) -> str:
        """Whose turn it was when the step with this index was taken."""
        turns = sum(box.step < step for box in self.boxes)
        return self.people[turns % len(self.people)] if self.people else ""

    def turns_of(self, place: int) -> BattingLine:
        """What came of the turns of the person in this place among `people`."""
        return sum((box.line for box in self.boxes[place :: len(self.people)]), BattingLine())


class _Bookmark(NamedTuple):
    """Copies of all that later steps can change, so that a book can be turned back to here."""

    steps: int
    halves: int
    totals: list[tuple[defaultdict[Player, BattingLine], defaultdict[Player, PitchingLine], int]]
    half: Half  # the latest one's figures, without its lists
    lengths: tuple[int, int, int]  # of those lists
    on_base: list[tuple[Player, Box, Box]]  # each runner's box, and a copy of it
    charged_to: dict[Player, Player]
    batting_for: dict[tuple[Side, Player], Player]


class Scorebook:
    """A game as a scorer keeps it, extended step by step."""

    def __init__(
        self,
        names: Sequence[str],
        innings: int,
        lineups: Sequence[Sequence[Player]] = ((), ()),
        people: Sequence[Sequence[str]] = ((), ()),
        strict_rotation: bool = False,
        plays: Collection[PlayKind] = tuple(PlayKind),  # all that this game can make
        has_deck: bool = False,  # its batters come up once each
    ) -> None:
        self.plays, self.has_deck = plays, has_deck
        self.innings = innings
        self.lineups = lineups
        self.strict_rotation = strict_rotation
        self._names, self._people = names, people
        self._begin()

    def _begin(self) -> None:
        self.teams = tuple(
            TeamBook(name, defaultdict(BattingLine, {b: BattingLine() for b in lineup}), people=who)
            for name, lineup, who in zip(self._names, self.lineups, self._people, strict=True)
        )
        self.halves: list[Half] = []
        self.result: GameOver | None = None
        self._steps = 0
        self._on_base: dict[Player, Box] = {}
        self._charged_to: dict[Player, Player] = {}  # each runner's pitcher, lead runner first
        self._errorless: ErrorlessHalf[Box] | None = None  # there is no need until an error
        self._batting_for: dict[tuple[Side, Player], Player] = {}
        self._bookmarks: list[_Bookmark] = []

    @classmethod
    def of(cls, timeline: Timeline[Any], steps: int | None = None) -> "Scorebook":
        """The book of a whole game, or of its first so many steps."""
        setup, lineups = timeline.setup, [timeline.rules.lineup(side) for side in Side]
        options, people = setup.options, (setup.away.players, setup.home.players)
        notation = timeline.game.notation(timeline.rules)
        book = cls(
            setup.team_names,
            options.innings,
            lineups,
            people,
            options.strict_rotation,
            notation.plays,
            notation.has_deck,
        )
        book.extend(timeline.steps[:steps])
        return book

    def extend(self, steps: Iterable[Step]) -> None:
        for step in steps:
            # A half appears with its first step, unless that step only stops the game.
            stops = step.answer == CALL_GAME or step.answer in CONCEDE
            if not stops and (not self.halves or self.halves[-1].over):
                self._open_half()
            for event in step.events:
                if isinstance(event, Pitch) and self.halves[-1].over:
                    self._open_half()  # this pitch declined a do-over of the third out
                self._enter(event)
            self._steps += 1
            if not self._steps % _STEPS_PER_BOOKMARK:
                self._bookmark()

    def turn_to(self, steps: Sequence[Step], count: int) -> None:
        """Become the book of the first so many steps, in a time that does not grow with the game.

        As far as the book and `count` both go, the steps must be the ones that it has had.
        """
        if count < self._steps:
            self._bookmarks = [mark for mark in self._bookmarks if mark.steps <= count]
            if self._bookmarks:
                self._go_back(self._bookmarks[-1])
            else:
                self._begin()
        self.extend(steps[self._steps : count])

    def _bookmark(self) -> None:
        if self.result or (self._errorless and not self.halves[-1].over):
            return  # an inning that is being played again without its errors is not copied
        half = self.halves[-1]
        self._bookmarks.append(
            _Bookmark(
                self._steps,
                len(self.halves),
                deepcopy([(team.batting, team.pitching, team.errors) for team in self.teams]),
                changed(half, boxes=[], events=[], scored=[]),
                (len(half.boxes), len(half.events), len(half.scored)),
                [
                    (runner, box, changed(box, legs=box.legs[:]))
                    for runner, box in self._on_base.items()
                ],
                dict(self._charged_to),
                dict(self._batting_for),
            )
        )

    def _go_back(self, mark: _Bookmark) -> None:
        self._steps, self.result, self._errorless = mark.steps, None, None
        self._charged_to, self._batting_for = dict(mark.charged_to), dict(mark.batting_for)
        self._on_base = {runner: box for runner, box, _ in mark.on_base}
        for _, box, was in mark.on_base:
            for name in Box.__slots__:
                setattr(box, name, getattr(was, name))
            box.legs = was.legs[:]
        half, (boxes, events, scored) = self.halves[mark.halves - 1], mark.lengths
        half = changed(
            mark.half,
            boxes=half.boxes[:boxes],
            events=half.events[:events],
            scored=half.scored[:scored],
        )
        self.halves[mark.halves - 1 :] = [half]
        for side, team, totals in zip(Side, self.teams, deepcopy(mark.totals), strict=True):
            team.batting, team.pitching, team.errors = totals
            team.halves = self.halves[side::2]

    def _open_half(self) -> None:
        inning, side = divmod(len(self.halves), 2)
        half = Half(inning + 1, Side(side))
        self.halves.append(half)
        self.teams[side].halves.append(half)
        self._on_base, self._charged_to, self._errorless = {}, {}, None

    def _enter(self, event: Event) -> None:
        if isinstance(event, GameOver):
            self.result = event
        if not self.halves:
            return
        half = self.halves[-1]
        if isinstance(event, Play) and event.kind is PlayKind.WILD_PITCH:
            event = _as_scored(event, half.outs)
        half.events.append((self._steps, event))
        match event:
            case Play():
                self._score(half, event)
            case HalfOver():
                half.over = True
            case GameOver():
                half.over = True
                self._trim_winning_hit(half)
            case Substitution(role="runner", outgoing=Player() as outgoing):
                self._on_base[event.incoming] = box = self._on_base.pop(outgoing)
                box.pinch_runner = event.incoming
                self._charged_to = {
                    event.incoming if runner == outgoing else runner: pitcher
                    for runner, pitcher in self._charged_to.items()
                }
            case Substitution(role="batter", outgoing=Player() as outgoing):
                self._batting_for[half.batting, event.incoming] = outgoing

    def _score(self, half: Half, play: Play) -> None:
        defence = self.teams[1 - half.batting]
        pitching = defence.pitching[play.pitcher]
        if play.kind is PlayKind.ERROR or any(move.on_error for move in play.moves):
            half.errors += 1
            defence.errors += 1
            self._errorless = self._errorless or ErrorlessHalf(
                {(box := self._on_base[runner]): box.reached for runner in self._charged_to},
                self._charged_to.values(),
            )
        if play.ends_turn:
            self._plate_appearance(half, play, pitching)
        if play.kind is PlayKind.FIELDERS_CHOICE:
            self._pass_back_charges(play)
        # A fly is caught before any runner is thrown out.
        for move in reversed(play.moves) if play.flight == "fly" else play.moves:
            if move.end != move.start:
                self._run(half, play, move, pitching)
        if self._errorless:
            for box in self._errorless.enter(play, self._on_base):
                if box.charged_to and not self._errorless.over_for(box.charged_to, half.outs):
                    box.earned = True
                    box.unearned_for_team = self._errorless.over_for_team(half.outs)
                    defence.pitching[box.charged_to].earned_runs += 1

    def _pass_back_charges(self, play: Play) -> None:
        """A force-out does not let a departed pitcher off: he answers for the next runner back."""
        pitchers = list(self._charged_to.values())
        for move in play.moves:
            if move.out:
                self._charged_to.pop(move.runner)
        self._charged_to = dict(zip(self._charged_to, pitchers, strict=False))

    def _plate_appearance(self, half: Half, play: Play, pitching: PitchingLine) -> None:
        kind = play.kind
        self._on_base[play.batter] = box = Box(play, kind, self._steps)
        box.batted_for = self._batting_for.pop((half.batting, play.batter), None)
        self._charged_to[play.batter] = play.pitcher
        half.boxes.append(box)
        batting = self.teams[half.batting].batting[play.batter]
        batting.plate_appearances += 1
        pitching.batters_faced += 1
        batting.at_bats += kind not in _NOT_AT_BATS
        if kind in HIT_BASES:
            half.hits += 1
            batting.hits += 1
            pitching.hits += 1
            _count_extra_bases(batting, kind, 1)
            pitching.home_runs += kind is PlayKind.HOME_RUN
        elif kind in _WALKS:
            batting.walks += 1
            pitching.walks += 1
        elif kind is PlayKind.STRIKEOUT:
            batting.strikeouts += 1
            pitching.strikeouts += 1
        else:
            batting.hit_by_pitch += kind is PlayKind.HIT_BY_PITCH
            batting.sacrifice_flies += kind is PlayKind.SACRIFICE_FLY

    def _run(self, half: Half, play: Play, move: Move, pitching: PitchingLine) -> None:
        offence = self.teams[half.batting]
        box, runner = self._on_base[move.runner], offence.batting[move.runner]
        box.legs.append((move, play.kind))
        runner.steals += play.kind is PlayKind.STOLEN_BASE
        runner.caught_stealing += play.kind is PlayKind.CAUGHT_STEALING
        if move.out:
            half.outs += 1
            pitching.outs += 1
            box.out_number = half.outs
            self._charged_to.pop(move.runner, None)
        elif move.end == HOME_PLATE:
            half.runs += 1
            runner.runs += 1
            if play.kind not in _NO_RBI and not move.on_error:
                hitter = half.boxes[-1]
                hitter.rbi += 1
                offence.batting[hitter.play.batter].rbi += 1
            box.earned = not self._errorless
            half.scored.append(box)
            box.charged_to = self._charged_to.pop(move.runner)
            charged = self.teams[1 - half.batting].pitching[box.charged_to]
            charged.runs += 1
            charged.earned_runs += box.earned

    def _trim_winning_hit(self, half: Half) -> None:
        """A hit whose runner was then sent in to win is worth no more bases than he ran."""
        last = next(event for step, event in half.events if step == self._steps)
        if half.batting is AWAY or not isinstance(last, Play) or not last.moves[0].scores:
            return
        if last.kind is PlayKind.EXTRA_BASE:
            box, winner = half.boxes[-1], last.moves[0].runner
            start = next(move.start for move in box.play.moves if move.runner == winner)
            batting = self.teams[half.batting].batting[box.play.batter]
            _count_extra_bases(batting, box.kind, -1)
            box.kind = HITS[min(HIT_BASES[box.kind], HOME_PLATE - start) - 1]
            _count_extra_bases(batting, box.kind, 1)
            box.legs[0] = replace(box.legs[0][0], end=HIT_BASES[box.kind]), box.kind


def _as_scored(wild_pitch: Play, outs: int) -> Play:
    """A wild pitch needs an advance. Without one, a runner was simply out (Rule 9.13)."""
    made = wild_pitch.outs
    advanced = made < len(wild_pitch.moves) and outs + made < OUTS_PER_HALF
    return wild_pitch if advanced else replace(wild_pitch, kind=PlayKind.OUT_ADVANCING)


def _count_extra_bases(line: BattingLine, hit: PlayKind, times: int) -> None:
    if hit is PlayKind.DOUBLE:
        line.doubles += times
    elif hit is PlayKind.TRIPLE:
        line.triples += times
    elif hit is PlayKind.HOME_RUN:
        line.home_runs += times
