"""One game's records in a Retrosheet event file, from its scorebook."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import replace

from engine.core.events import FREE_PASSES, Pitch, Play, PlayKind, Substitution
from engine.core.notation import Notation
from engine.core.teams import Player, Side
from engine.scoring.decisions import decisions
from engine.scoring.retrosheet_folder import UNFINISHED
from engine.scoring.retrosheet_names import Register, RosterLine
from engine.scoring.retrosheet_order import PINCH_HITTER, PINCH_RUNNER, PITCHER, SLOTS, Order
from engine.scoring.retrosheet_plays import event_text, with_extra_base
from engine.scoring.scorebook import Box, Half, Scorebook

_PITCHES: Final = {"ball": "B", "strike": "K", "foul": "F", "contact": "X"}
_NOT_BATTED: Final = (*FREE_PASSES, PlayKind.STRIKEOUT)
_NOBODY: Final = Player(-1, "Unknown pitcher")  # for a side that never took the field


class GameAccount:
    """`records` holds the game's line-ups and plays."""

    def __init__(self, book: Scorebook, notation: Notation, register: Register) -> None:
        self.book, self._register = book, register
        away, home = (team.name for team in book.teams)
        self.clubs = register.club(away), register.club(home, namesake=home == away)
        self._namesakes: dict[tuple[Side, bool, str], list[Player]] = {}
        listed = [notation.positions(side) for side in Side]
        # One card that bats for all of a side's pitchers is, to a reader, its designated hitter.
        self._positions = [["DH" if spot == "P" else spot for spot in spots] for spots in listed]
        self._orders = list(map(Order, book.teams, book.lineups, self._positions))
        self._pitchers = [next(iter(team.pitching), _NOBODY) for team in book.teams]
        self._counted = any(isinstance(e, Pitch) for half in book.halves for _, e in half.events)
        self._half = book.halves[0]
        self._on_base: dict[Player, Box] = {}
        self._count, self._pitches = "00", ""
        self.records: list[str] = []
        self._start()
        for half in book.halves:
            self._enter_half(half)
        self._finish()
        self.records[:0] = [f"info,{key},{who}" for key, who in self.pitchers_of_record().items()]

    def batter(self, side: Side, player: Player) -> RosterLine:
        placed = dict(zip(self.book.lineups[side], self._positions[side], strict=False))
        return self._listed(side, player, placed.get(player, "DH"))

    def pitcher(self, side: Side, player: Player) -> RosterLine:
        return self._listed(side, player, "P")

    def pitchers_of_record(self) -> dict[str, str]:
        """The id for each of `wp`, `lp` and `save`, or nothing where there is none."""
        winners = (self.book.result and self.book.result.winner) or Side.AWAY
        sides = {"wp": winners, "lp": winners.other, "save": winners}
        return {
            key: self.pitcher(side, pitcher).id if pitcher else ""
            for (key, side), pitcher in zip(sides.items(), decisions(self.book), strict=True)
        }

    def earned_runs(self) -> Iterator[str]:
        for side, team in zip(Side, self.book.teams, strict=True):
            for pitcher, line in team.pitching.items():
                yield f"data,er,{self.pitcher(side, pitcher).id},{line.earned_runs}"

    def _listed(self, side: Side, player: Player, position: str) -> RosterLine:
        # One person may fill several places in the order, and be on two bases at once.
        namesakes = self._namesakes.setdefault((side, position == "P", player.name), [])
        if player not in namesakes:
            namesakes.append(player)
        return self._register.player(
            self.clubs[side], player.name, position, namesakes.index(player)
        )

    def _start(self) -> None:
        self.records += [
            "info,usedh,true",
            f"info,innings,{self.book.innings}",
            f"info,pitches,{'pitches' if self._counted else 'none'}",
        ]
        for side, order in zip(Side, self._orders, strict=True):
            for slot, positions in enumerate(order.positions):
                self._place("start", side, slot, positions[0])
            self._send_pitcher("start", side)
        for side, order in zip(Side, self._orders, strict=True):
            for slot, positions in enumerate(order.positions):
                for position in positions[1:]:
                    self._place("sub", side, slot, position)

    def _finish(self) -> None:
        result = self.book.result
        if result is None:
            self.records.append(UNFINISHED)
        elif result.how == "called":
            self.records.append('com,"The game was called and the score stands"')
        elif result.how == "conceded" and result.winner is not None:
            self.records.append(f'com,"Conceded by {self.clubs[result.winner.other].name}"')
        if any("OF" in positions for positions in self._positions):
            self.records.append('com,"Outfielders are placed left to right in batting order"')
        if not any(self._positions) and not all(order.has_stand_ins for order in self._orders):
            self.records.append('com,"The positions given to batters are nominal"')

    def _enter_half(self, half: Half) -> None:
        self._half, self._on_base, self._count, self._pitches = half, {}, "00", ""
        defence = self._orders[half.batting.other]
        while defence.pinched:
            slot = defence.pinched.pop()
            self._place("sub", half.batting.other, slot, defence.positions[slot][0])
        boxes = iter(half.boxes)
        for event in _as_scored(half):
            if isinstance(event, Pitch):
                self._count = f"{min(event.balls, 3)}{min(event.strikes, 2)}"
                self._pitches = self._pitches.removesuffix("X") + _PITCHES[event.call]
            elif isinstance(event, Play):
                self._step_up(event)
                if event.ends_turn:
                    self._on_base[event.batter] = box = next(boxes)
                    event = replace(event, kind=box.kind)
                self._play(event)
            elif event.role != "pitcher" and event.outgoing:
                self._pinch(event.incoming, event.outgoing, event.role == "runner")

    def _step_up(self, play: Play) -> None:
        """The changes that bring this play's pitcher and batter face to face."""
        side, order = self._half.batting, self._orders[self._half.batting]
        if play.pitcher != self._pitchers[side.other]:
            self._pitchers[side.other] = play.pitcher
            self._send_pitcher("sub", side.other)
        if (slot := self._bring_in(play.batter)) != order.due:
            order.due = slot
            self.records.append(f"ladj,{side:d},{slot + 1}")

    def _bring_in(self, batter: Player) -> int:
        """His slot, which he is first given if he has none."""
        order = self._orders[self._half.batting]
        if batter not in order.slots:
            slot = order.slot_for_newcomer(self._on_base)
            self._substitute(batter, slot, order.positions[slot][0])
        return order.slots.index(batter)

    def _pinch(self, incoming: Player, outgoing: Player, running: bool) -> None:
        if not running and incoming in self._orders[self._half.batting].slots:
            return  # he has batted before, and bats again from that slot
        slot = self._bring_in(outgoing)
        self._substitute(incoming, slot, PINCH_RUNNER if running else PINCH_HITTER)
        if running:
            self._on_base[incoming] = self._on_base.pop(outgoing)

    def _substitute(self, batter: Player, slot: int, position: int) -> None:
        side = self._half.batting
        self._no_play()
        self._orders[side].put(batter, slot, pinch=position >= PINCH_HITTER)
        self._entry("sub", self.batter(side, batter), side, slot + 1, position)

    def _play(self, play: Play) -> None:
        side = self._half.batting
        boxes = {move.runner: self._on_base[move.runner] for move in play.moves}
        unearned = [runner for runner, box in boxes.items() if not box.earned]
        team_unearned = [runner for runner, box in boxes.items() if box.unearned_for_team]
        for move in play.moves:
            if move.out or move.scores:
                del self._on_base[move.runner]
        # Contact that comes to nothing, as when the dice turn it into a steal, is no pitch.
        self._pitches = self._pitches.removesuffix("X")
        if play.ends_turn and play.kind not in _NOT_BATTED:
            self._pitches += "X"
        credit = play.fielder == PITCHER or self._orders[side.other].has_stand_ins
        self._record(play.batter, event_text(play, unearned, credit, team_unearned))
        if play.ends_turn:
            self._count, self._pitches = "00", ""
            self._orders[side].due = (self._orders[side].due + 1) % SLOTS
        else:
            self._pitches += "."

    def _place(self, record: str, side: Side, slot: int, position: int) -> None:
        if record == "sub":
            self._no_play()
        holder = self.batter(side, self._orders[side].slots[slot])
        self._entry(record, holder, side, slot + 1, position)

    def _send_pitcher(self, record: str, side: Side) -> None:
        if record == "sub":
            self._no_play()
        self._entry(record, self.pitcher(side, self._pitchers[side]), side, 0, PITCHER)

    def _entry(self, record: str, player: RosterLine, side: Side, slot: int, position: int) -> None:
        self.records.append(f'{record},{player.id},"{player.name}",{side:d},{slot},{position}')

    def _no_play(self) -> None:
        """The marker that must come before every substitution."""
        order = self._orders[self._half.batting]
        self._record(order.slots[order.due], "NP")

    def _record(self, batter: Player, event: str) -> None:
        pitches = self._pitches.removesuffix("X") if event == "NP" else self._pitches
        half, count = self._half, f"{self._count},{pitches}" if self._counted else "??,"
        batter_id = self.batter(half.batting, batter).id
        self.records.append(f"play,{half.inning},{half.batting:d},{batter_id},{count},{event}")


def _as_scored(half: Half) -> list[Play | Pitch | Substitution]:
    """A half's events, with each try for an extra base folded into the hit before it."""
    events: list[Play | Pitch | Substitution] = []
    for _, event in half.events:
        if isinstance(event, Play) and event.kind is PlayKind.EXTRA_BASE:
            at, hit = [(n, e) for n, e in enumerate(events) if isinstance(e, Play)][-1]
            events[at] = with_extra_base(hit, event)
        elif isinstance(event, Play | Pitch | Substitution):
            events.append(event)
    return events
