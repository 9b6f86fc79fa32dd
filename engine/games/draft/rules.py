"""The rules of Draft League.

Before each batter: a change of pitcher if one is due, the defence's calls, the offence's calls.
Then the play's rolls, which `plays` spells out.
"""

from typing import Final

from msgspec.structs import replace

from engine.core.bases import BASE_NAMES, pushed
from engine.core.events import BATTERS_BOX, Events, Note, Play, PlayKind, Substitution
from engine.core.innings import Situation, settle
from engine.core.prompts import HOUSE, PASS, Choice, End, Prompt, Roll
from engine.core.teams import Player, Side, for_side, numbered
from engine.games.draft import calls, odds, plays
from engine.games.draft.cards.card import HitterCard, PitcherCard
from engine.games.draft.club import POSITIONS, STARTERS, DraftSetup
from engine.games.draft.odds import Chance
from engine.games.draft.plays import PlayResult, Scene
from engine.games.draft.state import Dugout, State
from engine.scoring.decisions import SAVE_LEAD

Applied = tuple[State, Events]

HIT_HARD: Final = (5, 3)  # the runs that drive out a starter, and a reliever
LONGEST_GAME: Final = 45  # the batters at which even a starter who is finishing comes out
_OWN_ROLLS: Final = ("at-bat", "steal", "bunt")  # the table makes the rest by itself


class DraftRules:
    """The calls and rolls of each turn at bat, for two clubs."""

    def __init__(self, setup: DraftSetup) -> None:
        self.setup = setup
        self.clubs = (setup.away, setup.home)
        self._staffs = [club.pitchers for club in self.clubs]
        self._batters = [numbered(card.name for card in club.lineup) for club in self.clubs]
        self._pitchers = [numbered(card.name for card in staff) for staff in self._staffs]
        self._limits = [
            [club.limit(pitcher.number) for pitcher in pitchers]
            for club, pitchers in zip(self.clubs, self._pitchers, strict=True)
        ]
        self.closers = [club.best_relievers[0] for club in self.clubs]

    def start(self) -> State:
        away, home = (Dugout(club.starter) for club in self.clubs)
        return State(Situation.opening(self.setup.options), (away, home))

    def prompt(self, state: State) -> Prompt:
        now, phase = state.situation, state.phase
        if roll := _ROLLS[now.batting].get(phase):
            return roll
        if now.over:
            return End(now.leader)
        if phase == "offence":
            return calls.offence_prompt(now.batting, calls.open_steal(now), calls.can_bunt(now))
        side, free = now.fielding, self.setup.options.free_changes
        dugout = state.dugouts[side]
        if phase == "defence":
            relievers = self.available(side, dugout) if free else ()
            walk = calls.can_walk(now)
            return calls.defence_prompt(
                side, dugout.infield, dugout.outfield, dugout.held, walk, relievers
            )
        if phase == "bullpen":
            return Choice(side, phase, tuple(map(calls.pitcher_call, self.available(side, dugout))))
        closer = calls.pitcher_call(self.closers[side])
        return Choice(side, phase, (closer, calls.STAY) if free else (closer,))

    def apply(self, state: State, answer: str) -> Applied:
        now, phase = state.situation, state.phase
        if phase == "at-bat":  # it means nothing until the card is known
            return State(now, state.dugouts, "card", "swing", (int(answer),)), ()
        if phase in odds.DICE:
            rolls = (*state.rolls, int(answer))
            reached = plays.run(self.scene(state), state.attempt, rolls)
            if isinstance(reached, Chance):
                return State(now, state.dugouts, reached.topic, state.attempt, rolls), ()
            return self._enter(state, reached)
        if answer == PASS:
            # Wherever a bunt is open, so is a steal.
            asks = phase == "defence" and calls.open_steal(now)
            return State(now, state.dugouts, "offence" if asks else "at-bat"), ()
        if phase == "offence":
            return self._attempt(state, answer)
        return self._defend(state, answer)

    def lineup(self, side: Side) -> tuple[Player, ...]:
        return self._batters[side]

    # For the window and the managers.

    def batter_card(self, state: State) -> HitterCard:
        return self.clubs[state.situation.batting].lineup[state.offence.up - 1]

    def pitcher_card(self, state: State) -> PitcherCard:
        return self._staffs[state.situation.fielding][state.defence.pitcher - 1]

    def runner_card(self, state: State, base: int) -> HitterCard:
        runner = state.situation.bases[base - 1]
        assert runner, "nobody is on that base"
        return self.clubs[state.situation.batting].lineup[runner.number - 1]

    def available(self, side: Side, dugout: Dugout) -> tuple[int, ...]:
        return self.clubs[side].available(dugout.bullpen)

    def batters_left(self, state: State, side: Side) -> int:
        """How many more this side's pitcher may face. The last pitcher stays in at 0."""
        dugout = state.dugouts[side]
        return max(0, self._limits[side][dugout.pitcher - 1] - dugout.faced)

    def is_finishing(self, side: Side, dugout: Dugout) -> bool:
        """Whether a starter is being left in to finish, whatever his limit."""
        under = self._staffs[side][dugout.pitcher - 1].finishes_under
        return dugout.allowed < under and dugout.faced < LONGEST_GAME

    def call_chance(self, state: State, call: str) -> int | None:
        """The percentage that an open steal or bunt works. Other calls are not rolled for."""
        defence = state.defence
        if base := calls.STEALS.get(call):
            return odds.steal(self.runner_card(state, base - 1).steal, base, defence.held)
        return odds.bunt(defence.infield) if call == calls.BUNT else None

    def chance(self, state: State) -> Chance:
        """The open roll, with what its faces mean."""
        reached = plays.run(self.scene(state), state.attempt, state.rolls)
        assert isinstance(reached, Chance), "no roll is open"
        return reached

    def scene(self, state: State) -> Scene:
        now = state.situation
        side = now.batting
        defence = state.dugouts[1 - side]
        return Scene(
            now.outs,
            now.bases,
            self._batters[side][state.dugouts[side].up - 1],
            self.clubs[side].lineup,
            self._staffs[1 - side][defence.pitcher - 1],
            defence.infield,
            defence.outfield,
            defence.held,
        )

    # What a play leads to.

    def _enter(self, state: State, outcome: PlayResult) -> Applied:
        before = state.situation
        side = before.batting
        offence, defence = state.dugouts[side], state.dugouts[1 - side]
        batter = self._batters[side][offence.up - 1]
        pitcher = self._pitchers[1 - side][defence.pitcher - 1]
        play = Play(outcome.kind, batter, pitcher, outcome.moves, outcome.reason, outcome.flight)
        now, events = settle(before, play)
        if outcome.moves[-1].start == BATTERS_BOX:
            allowed = defence.allowed + now.runs[side] - before.runs[side]
            offence = replace(offence, up=offence.up % len(POSITIONS) + 1)
            defence = replace(defence, faced=defence.faced + 1, allowed=allowed)
        dugouts = (defence, offence) if side else (offence, defence)
        return State(now, dugouts, self._first_phase(now, dugouts[1 - now.batting])), events

    def _first_phase(self, now: Situation, defence: Dugout) -> str:
        side = now.fielding
        if not defence.bullpen or self.is_finishing(side, defence):
            return "defence"
        spent = self._why_spent(side, defence)
        closes = save_is_on(now) and not defence.closer_waived
        if closes and self.closers[side] in self.available(side, defence):
            # A manager who may choose cannot keep a spent pitcher, so he picks from them all.
            return "bullpen" if spent and self.setup.options.free_changes else "closer"
        return "bullpen" if spent and not self._spares_closer(now, defence) else "defence"

    def _spares_closer(self, now: Situation, defence: Dugout) -> bool:
        """In a real season, the last man before the closer stays in until a close finish."""
        side = now.fielding
        only_closer = self.clubs[side].in_real_season and defence.bullpen == (self.closers[side],)
        return only_closer and not (now.last_inning and abs(now.lead(side)) <= 1)

    def _why_spent(self, side: Side, dugout: Dugout) -> str:
        if dugout.allowed >= HIT_HARD[dugout.pitcher > STARTERS]:
            return f"has been hit hard, for {dugout.allowed} runs"
        if dugout.faced >= self._limits[side][dugout.pitcher - 1]:
            return f"has faced the limit of {dugout.faced} batters"
        return ""

    # Calls.

    def _attempt(self, state: State, call: str) -> Applied:
        now, chance = state.situation, f"A {self.call_chance(state, call)}% chance"
        if call == calls.BUNT:
            note = Note(f"{self.batter_card(state).name} squares to bunt", chance)
            return State(now, state.dugouts, "bunt", "bunt"), (note,)
        base = calls.STEALS[call]
        note = Note(f"{self.runner_card(state, base - 1).name} runs for {BASE_NAMES[base]}", chance)
        return State(now, state.dugouts, "steal", calls.ATTEMPTS[call]), (note,)

    def _defend(self, state: State, call: str) -> Applied:
        now, dugout = state.situation, state.defence
        events: Events
        if call == calls.WALK:
            moves = pushed(now.bases, self._batters[now.batting][state.offence.up - 1])
            walk = PlayResult(PlayKind.INTENTIONAL_WALK, moves, "Walked on purpose")
            return self._enter(state, walk)
        if call in calls.SETTINGS:
            dugout, events = _with_setting(dugout, call), _SETTING_NOTES[call]
        elif call == calls.STAY:
            note = Note(f"{self.pitcher_card(state).name} stays in", "The closer can wait")
            dugout, events = replace(dugout, closer_waived=True), (note,)
        else:
            dugout, events = self._relieve(state, calls.pitcher_in(call))
        return State(now, for_side(state.dugouts, now.fielding, dugout)), events

    def _relieve(self, state: State, number: int) -> tuple[Dugout, Events]:
        side, dugout = state.situation.fielding, state.defence
        outgoing = self._pitchers[side][dugout.pitcher - 1]
        if state.phase == "closer":
            reason = "The closer comes in to save the game"
        elif why := self._why_spent(side, dugout):
            reason = f"{outgoing.name} {why}"
        else:
            reason = "The manager's choice"
        change = Substitution("pitcher", self._pitchers[side][number - 1], outgoing, reason)
        bullpen = tuple(other for other in dugout.bullpen if other != number)
        # A manager who picks a pitcher for a save has had his say on the closer.
        waived = dugout.closer_waived or save_is_on(state.situation)
        dugout = replace(
            dugout, pitcher=number, faced=0, allowed=0, bullpen=bullpen, closer_waived=waived
        )
        return dugout, (change,)


def save_is_on(now: Situation) -> bool:
    return now.last_inning and 0 < now.lead(now.fielding) <= SAVE_LEAD


def _with_setting(dugout: Dugout, call: str) -> Dugout:
    if call in calls.INFIELDS:
        return replace(dugout, infield=calls.INFIELDS[call])
    if call in calls.OUTFIELDS:
        return replace(dugout, outfield=calls.OUTFIELDS[call])
    return replace(dugout, held=call == calls.HOLD)


def _roll(side: Side, topic: str, sides: int) -> Roll:
    faces = tuple(str(face) for face in range(1, sides + 1))
    person = None if topic in _OWN_ROLLS else HOUSE
    return Roll(side, topic, faces, f"d{sides}", (1,) * sides, person)


_ROLLS: Final = [
    {topic: _roll(side, topic, sides) for topic, sides in odds.DICE.items()} for side in Side
]
_SETTING_NOTES: Final = {call: (Note(s.name, s.trade),) for call, s in calls.SETTINGS.items()}
