"""The game record: a JSON file that holds what is needed to play a game again."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Final

import msgspec

from engine.core.dice import SEED_BITS
from engine.core.game import Progress, no_progress
from engine.core.prompts import PASS
from engine.core.teams import Setup
from engine.core.timeline import CONCEDE, Timeline, with_progress
from engine.errors import IllegalStep, SandlotError
from engine.files import read_limited, replacing
from engine.games import game_named
from engine.misplaced_rules import refuse_misplaced_rules
from engine.record_upgrades import OLD_HOLD, DraftSteps

FORMAT: Final = 1
MAX_MEGABYTES: Final = 5
MAX_STEPS: Final = 100_000
_YEARS: Final = range(1800, 3000)

# msgspec's complaints, in a player's words. They are applied in order.
_PLAIN_WORDS: Final = {
    r"Object missing required field (`.*?`)": r"\1 is missing",
    r"Object contains unknown field (`.*?`)": r"\1 is not known in this game",
    r"Invalid enum value (.*?)(?= - at |$)": r"\1 is not allowed",
    r"Expected (`.*?`), got": r"expected \1, not",
    r"Expected `int` <=": "expected at most",
    r"Expected `int` >=": "expected at least",
    r"`(\w+) \| null`": r"null or `\1`",
    r"`int`": "a whole number",
    r"`float`": "a decimal",
    r"`str`": "text in quotes",
    r"`bool`": "true or false",
    r"`array`": "a list in [ ]",
    r"`object`": "keys in { }",
    r" - at `\$\.?": ", at `",
}


class _Version(msgspec.Struct):
    """The first thing read from a record, so that a newer one is refused by name."""

    format: Annotated[int, msgspec.Meta(ge=1)]


class _Body(msgspec.Struct):
    """The keys that a record has whatever its game."""

    game: str
    steps: list[object]
    date: object = None
    seed: Annotated[int, msgspec.Meta(ge=0, lt=2**SEED_BITS)] | None = None


def read_record(path: Path, progress: Progress = no_progress) -> Timeline[Any]:
    """The game in a record file, with every step checked against the rules."""
    data = read_limited(path, MAX_MEGABYTES)
    if not data.strip():
        raise SandlotError(f"{path}: not a game record, since it is empty")
    try:
        document = json.loads(data)
    except UnicodeDecodeError as error:
        raise SandlotError(f"{path}: not a game record, since it is not UTF-8 text") from error
    except (ValueError, RecursionError) as error:
        raise SandlotError(f"{path}: not a game record, since it is not JSON: {error}") from error
    try:
        return from_record(document, progress)
    except SandlotError as error:
        raise SandlotError(f"{path}: {error}") from error


def from_record(document: object, progress: Progress = no_progress) -> Timeline[Any]:
    try:
        if (version := msgspec.convert(document, _Version).format) > FORMAT:
            raise SandlotError(
                f"its format is {version}, from a newer Sandlot; this one reads format {FORMAT}"
            )
        body = msgspec.convert(document, _Body)
        game = game_named(body.game)
        setup = msgspec.convert(document, game.setup_type)
        refuse_misplaced_rules(msgspec.convert(document, dict), game)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = str(error)
        for pattern, words in _PLAIN_WORDS.items():
            cause = re.sub(pattern, words, cause)
        raise SandlotError(f"not a legal game record: {cause}") from error
    if len(body.steps) > MAX_STEPS:
        raise SandlotError(f"too many steps; the limit is {MAX_STEPS:,}")
    timeline = Timeline(game, setup, body.seed)
    draft_steps = DraftSteps() if game.key == "draft" and OLD_HOLD in body.steps else None
    for number, answer in enumerate(with_progress(body.steps, progress), 1):
        try:
            if not isinstance(answer, str):
                raise IllegalStep("a step must be text in quotes")
            if draft_steps:
                for each in draft_steps.upgraded(timeline.state.situation.fielding, answer):
                    timeline.play(each)
            else:
                timeline.play(answer)
        except IllegalStep as error:
            raise SandlotError(f"step {number}: {error}") from error
    timeline.day = _day(body.date)
    return timeline


def _day(written: object) -> date | None:
    with suppress(msgspec.ValidationError):
        day: date | None = msgspec.convert(written, date | None)
        if day is None or day.year in _YEARS:
            return day
    raise SandlotError("not a legal game record: `date` must be a day, written as 2026-07-04")


def to_record(game: str, setup: Setup, answers: Sequence[str], seed: int) -> dict[str, object]:
    """A step declines the calls before it, so passes are kept only after the last such step."""
    last = max((n for n, a in enumerate(answers) if a != PASS and a not in CONCEDE), default=0)
    steps = [answer for n, answer in enumerate(answers) if answer != PASS or n >= last]
    return {
        "format": FORMAT,
        "game": game,
        **msgspec.to_builtins(setup),
        "seed": seed,
        "steps": steps,
    }


def record_of(timeline: Timeline[Any]) -> dict[str, object]:
    answers = [step.answer for step in timeline.steps]
    record = to_record(timeline.game.key, timeline.setup, answers, timeline.seed)
    return record | {"date": timeline.day.isoformat()} if timeline.day else record


def write_record(path: Path, record: dict[str, object]) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(msgspec.json.format(msgspec.json.encode(record), indent=0) + b"\n")
