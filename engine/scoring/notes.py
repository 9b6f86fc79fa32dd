"""The notes under a box score."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, NamedTuple

from engine.core.events import PlayKind
from engine.core.names import isolated
from engine.core.teams import Player, Side
from engine.scoring.commentary import ordinal
from engine.scoring.decisions import decisions
from engine.scoring.lines import BattingLine
from engine.scoring.scorebook import Box, Half, Scorebook

_MOST_ITEMS: Final = 20


class BoxNote(NamedTuple):
    """Such as "2B", and who hit them."""

    label: str
    items: list[str]

    def __str__(self) -> str:
        return f"{self.label}: {', '.join(self.items)}."


def decision_notes(book: Scorebook) -> list[BoxNote]:
    """With their teams, where the winner and the loser have one name."""
    win, loss, _ = found = decisions(book)
    names = [isolated(pitcher.name) if pitcher else "" for pitcher in found]
    if win and loss and win.name == loss.name:
        teams = sorted(book.teams, key=lambda team: -team.runs)
        names[:2] = (f"{names[0]} ({isolated(team.name)})" for team in teams)
    named = zip(("Win", "Loss", "Save"), names, strict=True)
    return [BoxNote(word, [name]) for word, name in named if name]


def batting_notes(book: Scorebook, *sides: Side, mixed: bool = False) -> list[BoxNote]:
    """What the columns of a box score leave out, for one side or both, or for `mixed` ones."""
    halves = [half for half in book.halves if half.batting in sides]
    boxes = [(half, box) for half in halves for box in half.boxes]
    plays = [play for half in halves for play in half.plays]

    def batters(kind: PlayKind) -> list[str]:
        return _counted(box.play.batter for _, box in boxes if box.kind is kind)

    def runners(kind: PlayKind) -> list[str]:
        return _counted(move.runner for play in plays if play.kind is kind for move in play.moves)

    homers = [_homer(half, box) for half, box in boxes if box.kind is PlayKind.HOME_RUN]
    left = [str(sum(half.left_on_base for half in halves))]
    if len(sides) > 1 and not mixed:
        left = [f"{isolated(team.name)} {team.left_on_base}" for team in book.teams]
    notes = [
        BoxNote("2B", batters(PlayKind.DOUBLE)),
        BoxNote("3B", batters(PlayKind.TRIPLE)),
        BoxNote("HR", homers),
        BoxNote("IBB", batters(PlayKind.INTENTIONAL_WALK)),
        BoxNote("HBP", batters(PlayKind.HIT_BY_PITCH)),
        BoxNote("SF", batters(PlayKind.SACRIFICE_FLY)),
        BoxNote("SAC", batters(PlayKind.SACRIFICE_BUNT)),
        BoxNote("SB", runners(PlayKind.STOLEN_BASE)),
        BoxNote("CS", runners(PlayKind.CAUGHT_STEALING)),
        BoxNote("Hit into double play", batters(PlayKind.DOUBLE_PLAY)),
        BoxNote("Left on base", left if boxes else []),
    ]
    return [BoxNote(label, _first_few(items)) for label, items in notes if items]


def proof(book: Scorebook, *sides: Side) -> list[BoxNote]:
    """Everyone who came to the plate scored, was put out or was left on base (Rule 9.03(c))."""
    halves = [half for half in book.halves if half.batting in sides]
    if not book.result or not (boxes := [box for half in halves for box in half.boxes]):
        return []
    line = sum((box.line for box in boxes), BattingLine())
    came_up = {
        "AB": line.at_bats,
        "BB": line.walks,
        "HBP": line.hit_by_pitch,
        "SF": line.sacrifice_flies,
        "SAC": sum(box.kind is PlayKind.SACRIFICE_BUNT for box in boxes),
    }
    turns = " + ".join(f"{count} {letters}" for letters, count in came_up.items() if count)
    outs, left = sum(half.outs for half in halves), sum(half.left_on_base for half in halves)
    return [BoxNote("Proof", [f"{turns} = {line.runs} R + {outs} out + {left} left on"])]


def _first_few(items: list[str]) -> list[str]:
    more = len(items) - _MOST_ITEMS
    return [*items[:_MOST_ITEMS], f"and {more:,} more"] if more > 1 else items


def _homer(half: Half, box: Box) -> str:
    aboard = f", {box.rbi - 1} on" if box.rbi > 1 else ""
    return f"{isolated(box.play.batter.name)} ({ordinal(half.inning)}{aboard})"


def _counted(players: Iterable[Player]) -> list[str]:
    """By name, since a person may bat in several slots. "Batter 7" makes a bare count unclear."""
    counts = Counter(player.name for player in players)
    return [
        f"{isolated(name)} ({count})" if count > 1 else isolated(name)
        for name, count in counts.items()
    ]
