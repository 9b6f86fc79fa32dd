"""Rewrites what older releases stored in ways that today's code no longer reads."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from alembic import op

from saves.migrations.revision_0003.stored import DAMAGE, name_key, packed, unpacked

_LEVELS: Final = {f"Computer: {level.title()}": level for level in ("rookie", "regular", "expert")}
_USUAL: Final = ({"colour": "red", "emblem": "fox"}, {"colour": "blue", "emblem": "owl"})


def unmark_real_dice() -> None:
    """1.0 marked a game that was played with real dice, which is no fault."""
    run = op.get_bind().exec_driver_sql
    for id_, marks in run("SELECT id, marks FROM games WHERE marks LIKE '%typed dice%'").all():
        with suppress(*DAMAGE):
            others = [mark for mark in json.loads(marks) if mark != "typed dice"]
            run("UPDATE games SET marks = ? WHERE id = ?", (json.dumps(others), id_))


def rename_the_hold() -> None:
    """In 1.0's standing orders, holding the runner was a way of playing the infield."""
    run = op.get_bind().exec_driver_sql
    for id_, blob in run("SELECT id, competition FROM competitions WHERE game = 'draft'").all():
        with suppress(*DAMAGE):
            competition = unpacked(blob)
            pages = [entrant.get("orders") or {} for entrant in competition["entrants"]]
            if old := [page for page in pages if "infield:hold" in page.get("defence", ())]:
                for page in old:
                    others = (
                        c for c in page["defence"] if c not in ("infield:hold", "runner:hold")
                    )
                    page["defence"] = [*others, "runner:hold"]
                changed = packed(competition), id_
                run("UPDATE competitions SET competition = ? WHERE id = ?", changed)


def move_sides_from_settings() -> None:
    """Who played last becomes a document, so that it refers to people and not to their names."""
    run = op.get_bind().exec_driver_sql
    folder = Path(run("PRAGMA database_list").all()[0].file).parent
    with suppress(OSError, *DAMAGE):
        settings = json.loads((folder / "settings.json").read_bytes())
        forms = settings["forms"]
        # 1.0 has the sides with each game's own choices.
        if values := forms.get("sides") or forms.get(settings["last_game"]):
            _keep_sides(values, forms.get("shuffle", {}))


def _keep_sides(values: dict[str, Any], shuffle: dict[str, Any]) -> None:
    run = op.get_bind().exec_driver_sql
    people = {row.key: row.id for row in run("SELECT key, id FROM people")}
    teams = [_side(values, shuffle, number) for number in (1, 2)]
    family = [(values.get(f"team_{n}"), values.get(f"revision_{n}")) for n in (1, 2)]
    body = {
        "teams": teams,
        "computers": [_LEVELS.get(values.get(f"seat_{n}", "")) for n in (1, 2)],
        "family_teams": [pair if all(pair) else None for pair in family],
    }
    run(
        "INSERT INTO documents (kind, id, revision, save_order, changed_at, name, summary, body) "
        "VALUES ('family.sides', 1, 1, 0, '1970-01-01 00:00:00', '', 'null', ?)",
        (packed(body),),
    )
    run("INSERT INTO document_ids VALUES ('family.sides', 1)")
    for name in dict.fromkeys(name for team in teams for name in team["players"]):
        if person := people.get(name_key(name)):
            run("INSERT INTO document_casts VALUES ('family.sides', 1, ?, ?)", (name, person))


def _side(values: dict[str, Any], shuffle: dict[str, Any], number: int) -> dict[str, Any]:
    team = {part: values.get(f"{part}_{number}", "") for part in ("name", "trim", "emblem")}
    colour, names = values.get(f"colour_{number}", ""), values.get(f"people_{number}", "")
    team |= {"colour": colour.lower()} if colour else _USUAL[number - 1]
    prefix = f"handicap_{number}."
    handicap = {key.removeprefix(prefix): n for key, n in values.items() if key.startswith(prefix)}
    if shuffle.get(f"assist_{number}"):
        handicap["assist"] = True
    players = [name.strip() for name in names.split(",") if name.strip()]
    return team | {"players": players[:9], "handicap": handicap}
