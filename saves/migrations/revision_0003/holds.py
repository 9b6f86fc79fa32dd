"""Rewrites the games of Draft League in which the runner was held as 1.0 held him."""

import zlib
from contextlib import suppress
from typing import Any, Final

from alembic import op

from engine.record_upgrades import OLD_HOLD, DraftSteps
from saves.migrations.revision_0003.stored import DAMAGE, packed, unpacked

_STEPS_PER_PAGE: Final = 32


def rewrite_old_holds() -> None:
    run = op.get_bind().exec_driver_sql
    for id_, state in run("SELECT id, state FROM games WHERE game = 'draft'").all():
        query = "SELECT steps FROM step_pages WHERE game_id = ? ORDER BY page"
        pages = run(query, (id_,)).scalars().all()
        with suppress(*DAMAGE):
            if any(OLD_HOLD.encode() in zlib.decompress(page) for page in pages):
                steps = _upgraded([step for page in pages for step in unpacked(page)])
                _store(id_, steps, _with_runner_held(unpacked(state)))


def _upgraded(steps: list[list[Any]]) -> list[list[Any]]:
    """Where one step becomes two, the second has its events."""
    reader, fielding, found = DraftSteps(), 1, []
    for answer, events, *rest in steps:
        answers = reader.upgraded(fielding, answer)
        found += [[each, [], *rest] for each in answers[:-1]]
        found += [[each, events, *rest] for each in answers[-1:]]
        if any(event[0] == "half" for event in events):
            fielding = 1 - fielding
    return found


def _with_runner_held(state: dict[str, Any]) -> dict[str, Any]:
    for dugout in state["dugouts"]:
        if dugout["infield"] == "hold":
            dugout |= {"infield": "normal", "held": True}
    return state


def _store(game_id: int, steps: list[list[Any]], state: dict[str, Any]) -> None:
    run = op.get_bind().exec_driver_sql
    run("UPDATE games SET state = ? WHERE id = ?", (packed(state), game_id))
    run("DELETE FROM step_pages WHERE game_id = ?", (game_id,))
    for page, first in enumerate(range(0, len(steps), _STEPS_PER_PAGE)):
        row = game_id, page, packed(steps[first : first + _STEPS_PER_PAGE])
        run("INSERT INTO step_pages (game_id, page, steps) VALUES (?, ?, ?)", row)
