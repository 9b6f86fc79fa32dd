"""Which of Sandlot's columns a file's heading means."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from engine.games.commons.collection.fields import COLUMNS
from engine.library.names import words

Columns = Sequence[str | None]  # for each place in a row; None is not used

_ALSO_CALLED: Final = {
    "Name": "player players playername fullname playersubject subject batter pitcher hitter",
    "First name": "first firstname namefirst",
    "Last name": "last lastname namelast surname",
    "Description": "card cardname cardtitle title description item productname",
    "Card year": "year yr printedyear yearprinted setyear releaseyear",
    "Season": "yearid seasonplayed",
    "Type": "kind cardtype role",
    "Position": "pos",
    "Hand": "handedness batsthrows bt",
    "Bats": "",
    "Throws": "",
    "AB": "atbats",
    "AVG": "average ba battingaverage",
    "H": "hits",
    "2B": "doubles",
    "3B": "triples",
    "HR": "homeruns homers",
    "SB": "steals stolenbases",
    "IP": "innings inningspitched",
    "BB": "walks",
    "Team": "club tm teamname teamid teams",
    "playerID": "lahmanid",
    "Reference id": "nameadditional playeradditional bbrefid",
    "1B roll": "single 1bthreshold",
    "2B roll": "double 2bthreshold",
    "3B roll": "triple 3bthreshold",
    "HR roll": "homer hrthreshold",
    "Steal roll": "steal stealthreshold",
    "BB roll": "walk bbthreshold",
    "OUT vs L": "outvsleft",
    "HIT vs L": "hitvsleft",
    "OUT vs R": "outvsright",
    "HIT vs R": "hitvsright",
    "Set": "setname cardset product consolename",
    "Brand": "manufacturer maker make company",
    "Number": "no num cardnumber cardno cardnum",
    "Quantity": "qty copies quantityowned qtyowned",
    "Owned": "have own",
    "Sport": "category",
    "Labelled": "labeled",
    "Source": "",
    "Deck": "deckname",
}
ALL_COLUMNS: Final = tuple(dict.fromkeys((*COLUMNS, *_ALSO_CALLED)))
NAME_COLUMNS: Final = frozenset({"Name", "Last name", "playerID", "Description"})
_HEADINGS: Final = {
    spelling: column
    for column in ALL_COLUMNS
    for spelling in ("".join(words(column)), *_ALSO_CALLED.get(column, "").split())
}
# ERA+, ERA-, BB% and the like are other statistics than ERA and BB.
_ANOTHER_FIGURE: Final = re.compile(r"[+%]|[-−]\s*$")
_MAY_NAME: Final = re.compile("name|player|last|subject|batter|pitcher|hitter", re.IGNORECASE)


@lru_cache(maxsize=1024)
def column_for(heading: str) -> str | None:
    heading = heading[:40].replace("(s)", "")
    if _ANOTHER_FIGURE.search(heading):
        return None
    return _HEADINGS.get("".join(words(heading.replace("#", " number"))))


def columns_for(row: Sequence[str]) -> Columns:
    """The column that each cell names, or nothing if this is not a row of headings."""
    columns = [column_for(cell) for cell in row]
    known = set(columns) - {None}
    return columns if len(known) > 1 and known & NAME_COLUMNS else []


def later_columns_for(row: Sequence[str]) -> Columns:
    """As `columns_for`, but quick enough to ask of every row, and never for one with a figure."""
    if not _MAY_NAME.search(" ".join(row)) or any(cell.isdecimal() for cell in row):
        return []
    # A card's own "batter" and "no" are also spellings of Name and Number.
    return columns_for(row) if columns_for([c for c in row if c.lower() != "no"]) else []
