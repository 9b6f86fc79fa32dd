"""`sandlot replay`."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from app.arguments import add_json, add_records
from engine.core.teams import Side
from engine.record import read_record
from engine.scoring.box_score import as_text, box_score_text, leaderboard_tables
from engine.scoring.decisions import decision_letters
from engine.scoring.scorebook import Scorebook


def add_arguments(parser: ArgumentParser) -> None:
    add_records(parser)
    add_json(parser)


def run(args: Namespace) -> None:
    reports = [_report(path, args.json) for path in args.records]
    print(*reports, sep="\n" if args.json else "\n\n\n")


def _report(path: Path, as_json: bool) -> str:
    timeline = read_record(path)
    book = Scorebook.of(timeline)
    if not as_json:
        parts = [f"{path}: {timeline.game.title}", box_score_text(book)]
        more = leaderboard_tables(timeline.leaderboard, timeline.setup.team_names)
        return "\n\n".join([*parts, *map(as_text, more)])
    away, home = (_team(book, side) for side in Side)
    return json.dumps(
        {"record": path.name, "finished": timeline.finished, "away": away, "home": home}
    )


def _team(book: Scorebook, side: Side) -> dict[str, object]:
    team, letters = book.teams[side], decision_letters(book, side)
    pitching = [
        {
            "name": pitcher.name,
            "outs": line.outs,
            "runs": line.runs,
            "earned_runs": line.earned_runs,
            "decision": letters.get(pitcher, ""),
        }
        for pitcher, line in team.pitching.items()
    ]
    return {
        "runs": team.runs,
        "hits": team.hits,
        "errors": team.errors,
        "line": team.line,
        "pitching": pitching,
    }
