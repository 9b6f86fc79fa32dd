"""How long a keystroke takes in the deck builder's search, with a screenful of cards made."""

from itertools import islice
from statistics import median
from time import process_time

from engine.games.commons.collection.search import FIGURES, Query, search
from engine.library import library

SCREENFUL = 40


def _milliseconds(query: Query) -> float:
    started = process_time()
    list(islice(search(query), SCREENFUL))
    return 1000 * (process_time() - started)


def main() -> None:
    started = process_time()
    print(f"load {len(library()):,} seasons: {1000 * (process_time() - started):.0f} ms of CPU")
    print(f"index them, once: {_milliseconds(Query()):.0f} ms")
    names = ("Ken Griffey Jr. 1990", "acuña", "m")
    wide = dict.fromkeys(("season", "rank", "at_bats", "average", "homers"), (0, 9999))
    groups = {
        "typing a name": [Query(name[:n]) for name in names for n in range(len(name) + 1)],
        "everything, by each order": [
            Query(sort=order, descending=True) for order in ("name", "team", "hand", *FIGURES)
        ],
        "wide filters": [
            Query("", "batter", club, "R", wide, "average") for club in (None, "NYY", "CHC")
        ],
    }
    for title, queries in groups.items():
        times = [_milliseconds(query) for query in queries * 3]
        print(f"{title}: median {median(times):.1f} ms, worst {max(times):.1f} ms (target 50)")
