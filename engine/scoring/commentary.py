"""Events in words: a headline, what happened, and why."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from engine.core.bases import BASE_NAMES
from engine.core.events import (
    Event,
    GameOver,
    HalfOver,
    Move,
    Note,
    Pitch,
    Play,
    PlayKind,
    Substitution,
)
from engine.core.names import isolated
from engine.core.teams import Side
from engine.core.words import capitalised
from engine.scoring import phrases

# The headline, and what the batter did.
_WORDS: Final = {
    PlayKind.SINGLE: ("Single!", "singles"),
    PlayKind.DOUBLE: ("Double!", "doubles"),
    PlayKind.TRIPLE: ("Triple!", "triples"),
    PlayKind.HOME_RUN: ("Home run!", "hits a home run"),
    PlayKind.WALK: ("Walk", "walks"),
    PlayKind.INTENTIONAL_WALK: ("Intentional walk", "is waved to first"),
    PlayKind.HIT_BY_PITCH: ("Hit by pitch", "takes first"),
    PlayKind.ERROR: ("Error!", "reaches on an error"),
    PlayKind.FIELDERS_CHOICE: ("Fielder's choice", "reaches first"),
    PlayKind.OUT: ("Out", "is out"),
    PlayKind.STRIKEOUT: ("Strikeout", "strikes out"),
    PlayKind.DOUBLE_PLAY: ("Double play!", "is out"),
    PlayKind.SACRIFICE_FLY: ("Sacrifice fly", "flies out"),
    PlayKind.SACRIFICE_BUNT: ("Sacrifice bunt", "bunts"),
    PlayKind.STOLEN_BASE: ("Stolen base!", ""),
    PlayKind.CAUGHT_STEALING: ("Caught stealing!", ""),
    PlayKind.BALK: ("Balk", ""),
    PlayKind.WILD_PITCH: ("Wild pitch!", ""),
    PlayKind.OUT_ADVANCING: ("Thrown out!", ""),
    PlayKind.EXTRA_BASE: ("Extra base!", ""),
}
_OUTS: Final = {"grounder": "grounds out", "fly": "flies out", "liner": "lines out"}
_TRIES: Final = (PlayKind.EXTRA_BASE, PlayKind.WILD_PITCH)
_ROLES: Final = {"batter": "Pinch hitter", "runner": "Pinch runner", "pitcher": "New pitcher"}


class Comment(NamedTuple):
    """The result in a word or two, what happened, and the roll or call that caused it."""

    headline: str
    story: str = ""
    reason: str = ""


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{suffix or 'th'}"


def half_name(inning: int, batting: Side) -> str:
    return f"{('Top', 'Bottom')[batting]} of the {ordinal(inning)}"


def describe(event: Event, team_names: Sequence[str], variety: int | None = None) -> Comment:
    """A play is told plainly, as a report tells it, unless a number picks a livelier way."""
    match event:
        case Play():
            comment = _describe_play(event)
            return comment if variety is None else comment._replace(story=_lively(event, variety))
        case Pitch(call="contact"):
            return Comment("Contact!", "", event.reason)
        case Pitch(call="foul"):
            return Comment("Foul ball", "", event.reason)
        case Pitch():
            number = event.balls if event.call == "ball" else event.strikes
            return Comment(f"{event.call.capitalize()} {number}", "", event.reason)
        case Substitution():
            story = f"{isolated(event.incoming.name)} comes in"
            story += f" for {isolated(event.outgoing.name)}." if event.outgoing else "."
            return Comment(_ROLES[event.role], story, event.reason)
        case Note():
            return Comment(event.headline, "", event.reason)
        case HalfOver():
            return Comment(
                "Three outs", f"That ends the {half_name(event.inning, event.batting).lower()}."
            )
        case GameOver():
            return _describe_ending(event, team_names)


def _describe_play(play: Play) -> Comment:
    headline, verb = _WORDS[play.kind]
    if play.kind is PlayKind.OUT:
        verb = _OUTS.get(play.flight, verb)
    elif play.kind in _TRIES and all(move.out for move in play.moves):
        headline = "Thrown out!"
    elif play.is_grand_slam:
        headline = "Grand slam!"
    parts = [f"{isolated(play.batter.name)} {verb}."] if verb else []
    moves = (move for move in play.moves if move.start or move.on_error)
    parts += [f"{isolated(move.runner.name)} {_action(move)}." for move in moves]
    return Comment(headline, " ".join(parts), play.reason)


def _lively(play: Play, variety: int) -> str:
    """It follows the headline, and so never only repeats it."""
    parts, scorers = [], [move for move in play.moves if move.start and _simply_scores(move)]
    ways = phrases.OUTS.get(play.flight, ()) if play.kind is PlayKind.OUT else ()
    ways = ways or phrases.BATTER.get(play.kind, ())
    if play.pitcher.name in phrases.UNNAMED_PITCHERS:
        ways = tuple(way for way in ways if "{pitcher}" not in way)
    if ways:
        batter, pitcher = isolated(play.batter.name), isolated(play.pitcher.name)
        fielder = phrases.FIELDERS[play.fielder]
        parts.append(_one_of(ways, variety).format(batter=batter, pitcher=pitcher, fielder=fielder))
    elif verb := _WORDS[play.kind][1]:
        parts.append(f"{isolated(play.batter.name)} {verb}.")
    # One person may be the batter and several of the runners.
    names = Counter(move.runner.name for move in play.moves)

    def runner(move: Move) -> str:
        if move.start and names[move.runner.name] > 1:
            return f"the runner from {BASE_NAMES[move.start]}"
        return isolated(move.runner.name)

    if len(scorers) > 1 and any(names[move.runner.name] > 1 for move in scorers):
        parts.append(f"{('Two', 'Three')[len(scorers) - 2]} runners score.")
    elif scorers:
        *others, last = map(runner, scorers)
        way = _one_of(phrases.SCORE if others else phrases.SCORES, variety)
        parts.append(_sentence(way, f"{', '.join(others)} and {last}" if others else last))
    for move in play.moves:
        if move in scorers or not (move.start or move.on_error):
            continue
        if move.out or move.why or move.on_error or move.start == move.end:
            parts.append(_sentence("{} {}", runner(move), _action(move)))
        else:
            ways = phrases.STEALS if play.kind is PlayKind.STOLEN_BASE else phrases.TAKES
            parts.append(_sentence(_one_of(ways, variety), runner(move), BASE_NAMES[move.end]))
    return " ".join(parts)


def _simply_scores(move: Move) -> bool:
    return move.scores and not (move.why or move.on_error)


def _one_of(ways: Sequence[str], variety: int) -> str:
    return ways[variety % len(ways)]


def _sentence(form: str, who: str, *more: str) -> str:
    """A name keeps its own spelling, even at the start."""
    if form.startswith("{}") and who.startswith("the runner from"):
        who = who.capitalize()
    return capitalised(form).format(who, *more) + "."


def _action(move: Move) -> str:
    if move.out:
        action = f"is out at {BASE_NAMES[move.end]}"
    elif move.scores:
        action = "scores"
    else:
        action = f"{'stays on' if move.start == move.end else 'takes'} {BASE_NAMES[move.end]}"
    action += " on the error" * move.on_error
    return f"{action}: {move.why}" if move.why else action


def _describe_ending(ending: GameOver, team_names: Sequence[str]) -> Comment:
    reason = "The game was called, and the score stands" if ending.how == "called" else ""
    if ending.winner is None:
        return Comment("A tie" if reason else "Game over", "", reason)
    if ending.how == "conceded":
        reason = f"Conceded by {isolated(team_names[ending.winner.other])}"
    return Comment(f"{isolated(team_names[ending.winner])} win!", "", reason)
