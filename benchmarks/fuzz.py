"""Spoilt records and card files, from seeds. Each must be read, or refused plainly, and quickly."""

import csv
import io
import json
import re
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, Final
from zipfile import ZipFile

from engine.core.game import Level
from engine.core.playout import play_out
from engine.errors import SandlotError
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.card_text import thresholds_text
from engine.games.commons.collection.deck_files import check
from engine.games.commons.collection.readings import read_rows
from engine.games.commons.shoebox.box import Shoebox
from engine.games.commons.shoebox.importing import importing
from engine.games.commons.shoebox.items import SHOEBOX, row_keys
from engine.record import from_record, read_record, record_of
from engine.scoring.box_score import box_score_text, leaderboard_tables
from engine.scoring.scorebook import Scorebook
from saves.schema import pack, unpack

TESTS: Final = Path(__file__).parents[1] / "tests"
SAMPLES: Final = TESTS / "old_saves"
FILES: Final = {"record": 15_000, "set-up": 15_000, "csv": 2_000, "xlsx": 1_000, "shoebox": 2_000}

NUMBERS: Final = (0, 1, -1, 2, 6, 7, 9, 10, 36, 99, 1000, 2**31, 2**63, -(2**63), 10**400)
FRACTIONS: Final = (0.0, 0.5, -0.5, 1e-320, 1e308, float("inf"), float("nan"))
WORDS: Final = (
    *("", " ", "-", ".", "0", "00", "1/0", "1e999", "nan", "inf", "²", "٣", "9" * 5000, "x" * 300),
    *("\0", "\n", "\ud800", "😀", "=1+1", "%s{0}", '"', "pass", "call-game", "concede:home"),
    *("leave:1", "leave:99", "join:any:0,0,0,0,0:", "join:away:1,1,0,1,1:New", "L", "pitcher"),
    *("do-over", "runner:hold", "infield:hold", "2026-02-30", "9999-12-31"),
)
ODDITIES: Final[tuple[Any, ...]] = (*NUMBERS, *FRACTIONS, *WORDS, None, True, [], {}, [[]])


@dataclass
class Findings:
    read: int = 0
    refused: int = 0
    slowest: float = 0.0  # seconds of CPU
    faults: dict[str, str] = field(default_factory=dict)  # a traceback for each place


def _spoil_bytes(data: bytes, luck: Random) -> bytes:
    at, other = luck.randrange(len(data) + 1), luck.randrange(len(data) + 1)
    middle = luck.choice((b"", luck.randbytes(1), luck.randbytes(4), data[other : other + 40]))
    return data[:at] + middle + data[at + luck.choice((0, 1, 4, 40, len(data))) :]


def _spoil_text(text: str, luck: Random) -> str:
    """One word or number in it becomes another."""
    start, end = luck.choice([word.span() for word in re.finditer(r"\w+|$", text)])
    new = luck.choice((luck.choice(WORDS + NUMBERS), luck.randrange(10), luck.randrange(2100)))
    return f"{text[:start]}{new}{text[end:]}"


def _places(tree: Any) -> Iterator[tuple[Any, Any]]:
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from _places(tree[key])


def _spoil_tree(tree: Any, luck: Random) -> None:
    """One part, large or small, is dropped, changed, or copied from another."""
    if not (places := list(_places(tree))):
        return
    (holder, key), (other, other_key) = luck.choices(places, k=2)
    value, way = holder[key], luck.randrange(5)
    if way == 0:
        del holder[key]
    elif way == 1:
        holder[key] = json.loads(json.dumps(other[other_key]))
    elif way == 2:
        holder[key] = json.loads(json.dumps(luck.choice(ODDITIES)))
    elif isinstance(value, str):
        holder[key] = _spoil_text(value, luck)
    elif isinstance(value, list):
        holder[key] = luck.choice((value[::-1], value * 2, value[: len(value) // 2]))
    else:
        holder[key] = luck.choice(NUMBERS + FRACTIONS)


def _spoil_record(data: bytes, luck: Random) -> bytes:
    record = json.loads(data)
    for _ in range(luck.choice((1, 1, 2, 4))):
        part = record.get(luck.choice(("steps", "steps", "options", "away", "home", "")))
        _spoil_tree(part if isinstance(part, dict | list) else record, luck)
    if luck.random() < 0.3 and isinstance(record.get("steps"), list):
        del record["steps"][luck.randrange(len(record["steps"]) + 1) :]
    return json.dumps(record).encode()


def _spoil_setup(data: bytes, luck: Random) -> bytes:
    """With no steps to disagree with it, far more of what is odd gets in."""
    record = json.loads(data) | {"steps": []}
    _spoil_tree(record[luck.choice(("options", "away", "away", "home", "home"))], luck)
    return json.dumps(record).encode()


def _spoil_csv(data: bytes, luck: Random) -> bytes:
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    for _ in range(luck.choice((1, 3, 30))):
        _spoil_tree(luck.choice(rows), luck)
    written = io.StringIO()
    csv.writer(written, delimiter=luck.choice(",,;\t")).writerows(rows)
    return written.getvalue().encode(luck.choice(("utf-8", "utf-16", "cp1252")), "replace")


def _spoil_xlsx(data: bytes, luck: Random) -> bytes:
    written = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(written, "w") as new:
        target = luck.choice(("xl/worksheets/sheet1.xml", luck.choice(old.namelist())))
        for name in old.namelist():
            text = old.read(name).decode()
            if name == target:
                # Mostly a value, since a spoilt tag goes no further than the XML parser.
                values = re.finditer(r'(?<=>)[^<]+|(?<==")[^"]*|^.{99}', text)
                start, end = luck.choice([value.span() for value in values])
                text = text[:start] + _spoil_text(text[start:end], luck) + text[end:]
            new.writestr(name, text.encode(errors="replace"))
    return written.getvalue()


def _use_record(path: Path) -> None:
    """One that is accepted must also score, and be written again as the same game."""
    timeline = read_record(path)
    box_score_text(Scorebook.of(timeline))
    assert all(table.header for table in leaderboard_tables(timeline.leaderboard, ()))
    try:
        assert from_record(json.loads(json.dumps(record_of(timeline)))).state == timeline.state
    except SandlotError as error:
        raise AssertionError("its own record is refused") from error


def _use_setup(path: Path) -> None:
    """One that is accepted must also survive being saved, and be playable."""
    timeline = read_record(path)
    game, rules = timeline.game, timeline.rules
    assert unpack(pack(timeline.setup), game.setup_type) == timeline.setup
    manager = game.managers[Level.REGULAR](rules, Random(0))
    assert list(islice(play_out(game, rules, [manager, manager], timeline.seed), 60))


def _use_deck(path: Path) -> None:
    editable, problems, _ = check(path, read_card_file(path))
    assert all(thresholds_text(entry.card) for entry in editable.entries)
    if faults := [*problems, *editable.deck.faults()]:
        raise SandlotError(faults[0])


def _use_collection(path: Path) -> None:
    """Whatever is read must survive being stored, and be exported again."""
    readings = read_rows(read_card_file(path))
    edits = importing(readings, row_keys({each.row: each.cells for each in readings}))
    items = {key: item for key, edit in edits.items() if (item := edit(None))}
    assert all(unpack(pack(item), SHOEBOX.item_type) == item for item in items.values())
    with TemporaryDirectory() as folder:
        Shoebox(items).export(Path(folder) / "shoebox.csv")


_RECORDS: Final = (*sorted(SAMPLES.glob("*/records/*")), TESTS / "cases/records/wab-rare-1.json")
_CARDS_AND_PEOPLE: Final = tuple(
    path
    for name in ("draft", "draft", "commons", "party", "party-mixer", "wab-advanced")
    for path in sorted(SAMPLES.glob(f"*/records/{name}-mid-game.json"))
)
_DECKS: Final = (*sorted(SAMPLES.glob("*/deck.csv")), TESTS / "cases/deck.csv")
_COLLECTIONS: Final = (
    *sorted(SAMPLES.glob("*/shoebox.csv")),
    *(TESTS / "cases/files" / f"{name}.csv" for name in ("card-tags", "year-in-set", "era-plus")),
)
KINDS: Final[
    dict[str, tuple[tuple[Path, ...], Callable[[bytes, Random], bytes], Callable[[Path], None]]]
] = {
    "record": (_RECORDS, _spoil_record, _use_record),
    "set-up": (_CARDS_AND_PEOPLE, _spoil_setup, _use_setup),
    "csv": (_DECKS, _spoil_csv, _use_deck),
    "xlsx": (tuple(sorted(SAMPLES.glob("*/deck.xlsx"))), _spoil_xlsx, _use_deck),
    "shoebox": (_COLLECTIONS, _spoil_csv, _use_collection),
}


def fuzz(kind: str, seeds: range) -> Findings:
    samples, spoil, use = KINDS[kind]
    for sample in samples:  # each is sound, and what it needs is loaded before the timing
        use(sample)
    found = Findings()
    with TemporaryDirectory() as folder:
        for seed in seeds:
            sample, luck = samples[seed % len(samples)], Random(seed)
            path = Path(folder) / sample.name
            way = _spoil_bytes if luck.random() < 0.15 else spoil
            path.write_bytes(way(sample.read_bytes(), luck))
            started = process_time()
            try:
                use(path)
                found.read += 1
            except SandlotError:
                found.refused += 1
            except Exception as error:
                place = str(traceback.extract_tb(error.__traceback__)[-1])
                found.faults.setdefault(
                    place, f"seed {seed}, {sample.name}\n{traceback.format_exc()}"
                )
            found.slowest = max(found.slowest, process_time() - started)
    return found


def main() -> None:
    for kind, files in FILES.items():
        found = fuzz(kind, range(files))
        print(
            f"{kind}: {files:,} spoilt files; {found.read:,} read, {found.refused:,} refused, "
            f"{len(found.faults)} faults; the slowest took {1000 * found.slowest:.0f} ms of CPU",
            *found.faults.values(),
            sep="\n",
            flush=True,
        )
