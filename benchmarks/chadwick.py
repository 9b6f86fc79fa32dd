"""Does Chadwick, reading our Retrosheet files, score each game as our scorebook does?

Chadwick is GPL, so it is run as a program and never imported.
"""

import csv
import subprocess
import sysconfig
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final
from xml.etree import ElementTree

from msgspec.structs import replace

from engine.core.game import Level
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.scoring.decisions import decision_letters
from engine.scoring.retrosheet import RetrosheetExport
from engine.simulation import simulate

GAMES: Final = 200
SEED: Final = 1
DAY: Final = date(2025, 4, 1)

# Ours, and then Chadwick's name for the same figure.
TEAM: Final = {
    "runs": "SCORE_CT",
    "hits": "HITS_CT",
    "errors": "ERR_CT",
    "left_on_base": "LOB_CT",
}
BATTING: Final = {
    "at_bats": "ab",
    "runs": "r",
    "hits": "h",
    "doubles": "d",
    "triples": "t",
    "home_runs": "hr",
    "rbi": "bi",
    "walks": "bb",
    "hit_by_pitch": "hp",
    "strikeouts": "so",
    "sacrifice_flies": "sf",
    "steals": "sb",
    "caught_stealing": "cs",
}
PITCHING: Final = {
    "outs": "outs",
    "batters_faced": "bf",
    "hits": "h",
    "runs": "r",
    "walks": "bb",
    "strikeouts": "so",
    "home_runs": "hr",
}
DECISIONS: Final = {"W": "WIN_PIT_ID", "L": "LOSE_PIT_ID", "S": "SAVE_PIT_ID"}

Figures = Counter[tuple[str, str, str]]  # by game, whose, and what


def seeded_games(key: str, count: int) -> Iterator[Timeline[Any]]:
    """Rookie, who makes every kind of call, against Regular; home and away by halves."""
    game = game_named(key)
    setup = game.exhibition()
    if hasattr(setup.options, "send_runner"):
        setup = replace(setup, options=replace(setup.options, send_runner=True))
    pairings = (Level.ROOKIE, Level.REGULAR), (Level.REGULAR, Level.ROOKIE)
    for half, levels in enumerate(pairings):
        for seed, answers, _ in simulate(game, setup, levels, (count + half) // 2, SEED + half):
            timeline = Timeline(game, setup, seed)
            for answer in answers:
                timeline.play(answer)
            yield timeline


def chadwick(tool: str, folder: Path, *options: str) -> str:
    """What one of its programs prints for the event files in a folder. Any complaint is fatal."""
    files = sorted(path.name for path in folder.glob("*.EV?"))
    command = [str(Path(sysconfig.get_path("scripts"), tool)), "-Q", "-y", files[0][:4]]
    done = subprocess.run([*command, *options, *files], cwd=folder, capture_output=True, text=True)
    if done.returncode or done.stderr:
        raise RuntimeError(f"{tool} complained: {done.stderr[:1000]}")
    return done.stdout


def our_figures(export: RetrosheetExport) -> Figures:
    figures: Figures = Counter()
    for game, account in export.games.items():
        for side, team in zip(Side, account.book.teams, strict=True):
            lines: list[tuple[str, object, Iterable[str]]] = [(side.name, team, TEAM)]
            lines += [(account.batter(side, p).id, n, BATTING) for p, n in team.batting.items()]
            lines += [(account.pitcher(side, p).id, n, PITCHING) for p, n in team.pitching.items()]
            for whose, line, names in lines:
                figures.update({(game, whose, name): getattr(line, name) for name in names})
            for half in team.halves:
                for name in ("runs", "outs"):
                    figures[game, f"{side.name} {half.inning}", name] = getattr(half, name)
        for side in Side:
            for pitcher, letter in decision_letters(account.book, side).items():
                figures[game, account.pitcher(side, pitcher).id, letter] = 1
    return figures


def chadwicks_figures(folder: Path) -> Figures:
    figures: Figures = Counter()
    for row in csv.DictReader(chadwick("cwgame", folder, "-n", "-f", "0,34-44").splitlines()):
        for side in Side:
            for ours, theirs in TEAM.items():
                figures[row["GAME_ID"], side.name, ours] = int(row[f"{side.name}_{theirs}"])
        for letter, field in DECISIONS.items():
            if row[field]:
                figures[row["GAME_ID"], row[field], letter] = 1
    events = chadwick("cwevent", folder, "-f", "0,2,3,40", "-x", "45")
    for game, inning, batting, outs, runs in csv.reader(events.splitlines()):
        half = f"{Side(int(batting)).name} {inning}"
        figures.update({(game, half, "outs"): int(outs), (game, half, "runs"): int(runs)})
    for box in ElementTree.fromstring(f"<all>{chadwick('cwbox', folder, '-X')}</all>"):
        lines = [
            (p.attrib["id"], n, BATTING) for p in box.iter("player") for n in p.iter("batting")
        ]
        lines += [(line.attrib["id"], line, PITCHING) for line in box.iter("pitcher")]
        for whose, line, names in lines:
            for ours, theirs in names.items():
                figures[box.attrib["game_id"], whose, ours] += int(line.attrib[theirs])
    return figures


def compare(timelines: Iterable[Timeline[Any]], folder: Path) -> tuple[int, list[str]]:
    """How many figures were compared, and each one that differs."""
    export = RetrosheetExport()
    for timeline in timelines:
        export.add(timeline, DAY)
    export.write(folder)
    ours, theirs = our_figures(export), chadwicks_figures(folder)
    return len(ours), [
        f"{' '.join(key)}: ours {ours[key]}, Chadwick's {theirs[key]}"
        for key in sorted(ours.keys() | theirs.keys())
        if ours[key] != theirs[key]
    ]


def main() -> None:
    agreed = True
    for key in GAME_KEYS:
        with TemporaryDirectory() as folder:
            count, differences = compare(seeded_games(key, GAMES), Path(folder))
        print(f"{key}: {GAMES} games, {count:,} figures, {len(differences)} differ", flush=True)
        for difference in differences[:10]:
            print(f"  {difference}")
        agreed &= not differences
    if not agreed:
        raise SystemExit("Chadwick disagrees with the scorebook")
