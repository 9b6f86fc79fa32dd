"""`sandlot odds`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from app.arguments import add_json, add_records
from engine.ai.chances import accuracy, final_chance
from engine.ai.coach import Coach, RatedCall
from engine.core.game import no_progress
from engine.core.prompts import End
from engine.core.teams import Setup
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.record import read_record
from engine.scoring.commentary import half_name
from engine.scoring.lines import percent

Coaches = dict[tuple[str, Setup], Coach[Any]]


def add_arguments(parser: ArgumentParser) -> None:
    add_records(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    coaches: Coaches = {}
    reports = [_report(path, coaches, args.json) for path in args.records]
    print(*reports, sep="\n" if args.json else "\n\n")


def _report(path: Path, coaches: Coaches, as_json: bool) -> str:
    timeline = read_record(path)
    if isinstance(prompt := timeline.prompt, End):
        home_win, how, calls = final_chance(prompt.winner), "exact", []
    else:
        coach = _coach(path, timeline, coaches)
        home_win, how = coach.evaluator.home_win(timeline.state), accuracy(coach.evaluator)
        calls = coach.next_decision(timeline.state)
    if as_json:
        after = {call.answer: call.home_win for call in calls}
        return json.dumps(
            {"record": path.name, "home_win": home_win, "exact": how == "exact", "calls": after}
        )
    return f"{path}: {timeline.game.title}\n{_in_words(timeline, home_win, how, calls)}"


def _coach(path: Path, timeline: Timeline[Any], coaches: Coaches) -> Coach[Any]:
    """A run of records with one set-up is solved once."""
    game = timeline.game
    key = game.key, timeline.setup
    if key not in coaches:
        evaluator = game.evaluator(timeline.rules, no_progress) if game.evaluator else None
        if evaluator is None:
            raise SandlotError(f"{path}: there are no odds for this kind of {game.title} game")
        coaches.clear()
        coaches[key] = Coach(timeline.rules, evaluator)
    return coaches[key]


def _in_words(timeline: Timeline[Any], home_win: float, how: str, calls: list[RatedCall]) -> str:
    names, now = timeline.setup.team_names, timeline.state.situation
    when = f"{half_name(now.inning, now.batting)}, {now.outs} out"
    lines = [
        f"{'Final' if timeline.finished else when}: "
        f"{names[0]} {now.runs[0]}, {names[1]} {now.runs[1]}",
        f"Chance to win ({how}): "
        f"{names[0]} {percent(1 - home_win, 1)}, {names[1]} {percent(home_win, 1)}",
    ]
    if calls:
        width = max(len(call.answer) for call in calls)
        lines.append(f"The chance for {names[calls[0].side]} after each call, best first:")
        lines += [f"  {c.answer:{width}}  {percent(c.chance, 1):>6}  {c.reason}" for c in calls]
    return "\n".join(lines)
