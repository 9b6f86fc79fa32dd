"""A shoebox in memory, to be searched between two keystrokes."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from operator import attrgetter
from pathlib import Path
from typing import Any, Final

import numpy as np

from engine.core.game import Progress, no_progress
from engine.games.commons.cards import BatterCard
from engine.games.commons.collection.card_rows import CardRow, Field
from engine.games.commons.collection.deck_files import export_rows
from engine.games.commons.collection.editable_deck import Entry, kind_of, printed_year
from engine.games.commons.collection.entry_rows import exported_cells
from engine.games.commons.collection.ratings import BatterStats, Kind, PitcherStats
from engine.games.commons.collection.search import HANDS, Array, Query, sift
from engine.games.commons.shoebox.items import Item, KeptRow, OwnedCard, key_of
from engine.library.families import other_generation
from engine.library.first_names import other_forms
from engine.library.names import name_words, words
from engine.library.team_names import franchises_named

PULL_ORDER: Final = "set"  # for `Query.sort`: by year, set and number
_DIGITS: Final = re.compile("[0-9]+")


def pull_order(entry: Entry) -> str:
    """Text that sorts as cards lie in a box, with 9 before 10 and those of no year at the end."""
    number = _DIGITS.sub(lambda digits: digits[0].zfill(8), entry.number.casefold())
    parts = (printed_year(entry) or 9999, entry.set_name.casefold(), number, _surname_first(entry))
    return "\0".join(map(str, parts))


def _surname_first(entry: Entry) -> str:
    parts = name_words(entry.card.name)
    return " ".join(parts[-1:] + parts[:-1])


@lru_cache(maxsize=4096)
def _spaced(text: str) -> str:
    return " ".join(words(text))


class _IndexedCard:
    """An owned card, with what it is found and sorted by."""

    __slots__ = ("entry", "kind", "name", "order", "owned", "text")

    def __init__(self, owned: OwnedCard) -> None:
        self.owned, self.entry = owned, (entry := owned.entry)
        self.kind, self.order = kind_of(entry.card), pull_order(entry)
        self.name = self.order.rpartition("\0")[2]
        parts, year = name_words(entry.card.name), str(printed_year(entry) or "")
        runs = " ".join("".join(parts[start:]) for start in range(len(parts)))
        about = f"{_spaced(entry.set_name)} {_spaced(entry.card.team)} {_spaced(entry.number)}"
        self.text = f" {runs} {entry.card.player_id} {year} {year[2:]} {about} "


def _statistic(
    kind: type, figure: Callable[[Any], float]
) -> Callable[[_IndexedCard], float | None]:
    return lambda line: figure(stats) if isinstance(stats := line.entry.stats, kind) else None


def _hand(line: _IndexedCard) -> int:
    card = line.entry.card
    return HANDS.index(card.bats if isinstance(card, BatterCard) else card.throws)


_FIGURES: Final[dict[str, Callable[[_IndexedCard], float | None]]] = {
    "hand": _hand,
    "season": attrgetter("entry.card.season"),
    "rank": attrgetter("entry.card.rank"),
    "quantity": attrgetter("owned.quantity"),
    "labelled": attrgetter("owned.labelled"),
    "average": _statistic(
        BatterStats, lambda s: (2000 * s.hits // (s.at_bats or 1) + 1) // 2 / 1000
    ),
    **{
        name: _statistic(BatterStats, attrgetter(name))
        for name in ("at_bats", "doubles", "triples", "homers", "steals")
    },
    "innings": _statistic(PitcherStats, lambda stats: stats.outs / 3),
    "era": _statistic(PitcherStats, lambda stats: stats.era_hundredths / 100),
    "walks": _statistic(PitcherStats, attrgetter("walks")),
}
_WORDS: Final[dict[str, Callable[[_IndexedCard], str]]] = {
    "name": attrgetter("name"),
    "team": attrgetter("entry.card.team"),
}
_BY_SET: Final = attrgetter("order")


def _sifted(query: Query, lines: list[_IndexedCard], order: str) -> list[_IndexedCard]:
    places = sift(query, np.arange(len(lines)), order, partial(_figure, lines))
    return [lines[place] for place in places.tolist()]


def _figure(lines: list[_IndexedCard], name: str, places: Array) -> Array:
    wanted = [lines[place] for place in places.tolist()]
    if name in _WORDS:
        words = list(map(_WORDS[name], wanted))
        ranks = {word: rank for rank, word in enumerate(sorted(set(words)))}
        return np.array([ranks[word] for word in words])
    return np.array(list(map(_FIGURES[name], wanted)), float)  # None becomes NaN


class OwnedResults:
    """The owned cards that match a search, in order."""

    def __init__(self, lines: list[_IndexedCard]) -> None:
        self._lines = lines

    def __len__(self) -> int:
        return len(self._lines)

    def __getitem__(self, place: int) -> Entry:
        return self._lines[place].entry

    def __iter__(self) -> Iterator[OwnedCard]:
        return (line.owned for line in self._lines)

    def owned(self, place: int) -> OwnedCard:
        return self._lines[place].owned

    def place_of(self, owned: OwnedCard | None) -> int | None:
        return next((n for n, line in enumerate(self._lines) if line.owned is owned), None)

    def career(self, place: int) -> str:
        return ""


class Shoebox:
    """Every owned card, and the rows that were kept for later."""

    def __init__(self, items: Mapping[str, Item | None]) -> None:
        self.kept: dict[str, KeptRow] = {}
        self.copies: Counter[Kind] = Counter()
        self._lines: dict[str, _IndexedCard] = {}
        self._by_set: list[_IndexedCard] = []  # sorting it again after a change is quick
        self._sorted: dict[tuple[str, bool], list[_IndexedCard]] = {}  # until the next change
        self.apply(items)

    def __len__(self) -> int:
        return len(self._lines)

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    @property
    def cards(self) -> list[OwnedCard]:
        """By year, set and number."""
        return [line.owned for line in self._by_set]

    def get(self, key: str) -> OwnedCard | None:
        return line.owned if (line := self._lines.get(key)) else None

    def apply(self, items: Mapping[str, Item | None]) -> None:
        """Catch up with a change that has been stored."""
        gone, added = set(), []
        for key, item in items.items():
            self.kept.pop(key, None)
            if old := self._lines.pop(key, None):
                gone.add(old)
                self.copies[old.kind] -= old.owned.quantity
            if isinstance(item, KeptRow):
                self.kept[key] = item
            elif item:
                self._lines[key] = new = _IndexedCard(item)
                added.append(new)
                self.copies[new.kind] += item.quantity
        staying = [line for line in self._by_set if line not in gone] if gone else self._by_set
        self._by_set = sorted(staying + added, key=_BY_SET)
        self._sorted = {}

    def search(self, query: Query) -> OwnedResults:
        """Each word of its text must begin a name, year, set, team or number."""
        lines = self._in_order(query.sort, query.descending)
        if others := other_generation(query.text[:100]):
            lines = [line for line in lines if line.entry.card.player_id not in others]
        for word in dict.fromkeys(name_words(query.text[:100])):
            start = f" {word}"
            found = [line for line in lines if start in line.text]
            if not found and len(forms := other_forms(word)) > 1:
                any_form = re.compile(f" ({'|'.join(map(re.escape, forms))})")
                found = [line for line in lines if any_form.search(line.text)]
            lines = found if found or word not in ("jr", "sr") else lines
        if query.kind:
            lines = [line for line in lines if line.kind == query.kind]
        if club := query.franchise:
            lines = [n for n in lines if club in (franchises_named(n.entry.card.team) or ())]
        if query.limits or query.hand:
            lines = _sifted(query._replace(descending=False), lines, query.sort)
        return OwnedResults(lines)

    def _in_order(self, sort: str, descending: bool) -> list[_IndexedCard]:
        if (sort, descending) not in self._sorted:
            order = Query(sort=sort, descending=descending)
            self._sorted[sort, descending] = _sifted(order, self._by_set, PULL_ORDER)
        return self._sorted[sort, descending]

    def holding(self, entries: Iterable[Entry]) -> list[OwnedCard | None]:
        """For each of a deck's cards, that very one, or else the same season from another set."""
        alike = {_season_key(line.entry): line.owned for line in self._lines.values()}
        return [self.get(key_of(entry)) or alike.get(_season_key(entry)) for entry in entries]

    def export(self, path: Path, progress: Progress = no_progress) -> None:
        rows = [
            exported_cells(owned.entry).changed(
                {Field.QUANTITY: str(owned.quantity), Field.LABELLED: str(owned.labelled)}
            )
            for owned in self.cards
        ]
        rows += (CardRow.from_stored(row.cells) for row in self.kept.values())
        export_rows(path, "Shoebox", rows, progress)


def _season_key(entry: Entry) -> tuple[object, ...]:
    card = entry.card
    return card.player_id or card.name, card.season, kind_of(card)
