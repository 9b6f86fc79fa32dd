"""Gives the finished games of 1.0 the feats that later ones keep with their figures."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final

from alembic import op

from saves.migrations.revision_0003.stored import DAMAGE, name_key, packed, unpacked

_HITS: Final = {"single", "double", "triple", "home-run"}
_NAME, _FEATS = 0, 8  # places in a stored appearance
_FEWEST_INNINGS: Final = 3  # for a no-hitter

Done = tuple[str, int, str]  # the feat, the side, and the batter if it was one batter's


def add_feats() -> None:
    run = op.get_bind().exec_driver_sql
    for id_, blob in run("SELECT id, appearances FROM games WHERE appearances NOT NULL").all():
        with suppress(*DAMAGE):
            appearances = unpacked(blob)
            if appearances[0][_FEATS:] not in ([], [None]):
                continue
            feats: dict[str, list[str]] = defaultdict(list)
            with suppress(*DAMAGE):  # its figures still count
                for name, feat in _credits(id_, appearances):
                    feats[name].append(feat)
            whole = [[*each[:_FEATS], feats[each[_NAME]]] for each in appearances]
            run("UPDATE games SET appearances = ? WHERE id = ?", (packed(whole), id_))


def _credits(game_id: int, appearances: list[list[Any]]) -> Iterator[tuple[str, str]]:
    """A feat is its batter's if he is a person, and otherwise that of everyone on the side."""
    run = op.get_bind().exec_driver_sql
    query = "SELECT game, leaders, state, setup FROM games JOIN setups ON game_id = id WHERE id = ?"
    game, leaders, state, setup = run(query, (game_id,)).one()
    pages = run("SELECT steps FROM step_pages WHERE game_id = ? ORDER BY page", (game_id,)).all()
    events = [event for (page,) in pages for step in unpacked(page) for event in step[1]]
    if game == "party":
        state = unpacked(state)
        sides = [[state["members"][n]["person"]["name"] for n in each] for each in state["sides"]]
    else:
        sides = [unpacked(setup)[side]["players"] for side in ("away", "home")]
    for feat, side, batter in _feats(events, mixed=bool(leaders)):
        own = batter in sides[side] or (batter and game == "party")
        keys = set(map(name_key, [batter] if own else sides[side]))
        yield from ((each[_NAME], feat) for each in appearances if name_key(each[_NAME]) in keys)


def _feats(events: list[list[Any]], mixed: bool) -> Iterator[Done]:
    hits: dict[tuple[int, str], set[str]] = defaultdict(set)
    halves: tuple[set[int], set[int]] = set(), set()
    hit, reached, half = set[int](), set[int](), 0
    for tag, *fields in events:
        side = half % 2
        if tag == "half":
            half += 1
        elif tag == "play":
            kind, (_, batter), _, moves, *_ = fields
            halves[side].add(half)
            if any(start == 0 and end - out > 0 for _, start, end, out, *_ in moves):
                reached.add(side)
            if kind in _HITS:
                hit.add(side)
                if kind == "home-run" and len(moves) == 4:
                    yield "grand slam", side, batter
                kinds = hits[0 if mixed else side, batter]
                if _HITS - kinds == {kind}:
                    yield "cycle", side, batter
                kinds.add(kind)
    if not mixed and ["conceded"] not in (event[2:] for event in events if event[0] == "end"):
        for batting in (1, 0):
            if batting not in hit and len(halves[batting]) >= _FEWEST_INNINGS:
                yield "no-hitter" if batting in reached else "perfect game", 1 - batting, ""
