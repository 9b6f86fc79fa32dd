"""Which of Sandlot's columns a file's heading means."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from engine.games.commons.collection.card_rows import UNHEADED_FIELDS, Field
from engine.library.names import words

Columns = Sequence[Field | None]  # for each place in a row; None is not used

_ALSO_CALLED: Final = {
    Field.NAME: "player players playername fullname playersubject subject batter pitcher hitter "
    "athlete athletename playerathlete lastnamefirstname lastfirst",
    Field.FIRST_NAME: "first firstname namefirst",
    Field.LAST_NAME: "last lastname namelast surname",
    Field.DESCRIPTION: "card cardname cardtitle title description item productname",
    Field.CARD_YEAR: "printedyear yearprinted setyear releaseyear yearmanufactured",
    Field.YEAR: "yr",
    Field.SEASON: "yearid seasonplayed",
    Field.TYPE: "kind cardtype role",
    Field.POSITION: "pos",
    Field.HAND: "handedness batsthrows bt",
    Field.BATS: "batside",
    Field.THROWS: "pitchhand",
    Field.AT_BATS: "atbats bab",
    Field.AVERAGE: "average ba battingaverage battingavg",
    Field.HITS: "hits hit btotalhits ptotalhits",
    Field.DOUBLES: "doubles bdouble",
    Field.TRIPLES: "triples btriple",
    Field.HOMERS: "homeruns homers homerun hrs bhomerun phomerun",
    Field.STEALS: "steals stolenbases rtotalstolenbase",
    Field.INNINGS: "innings inningspitched pformattedip",
    Field.ERA: "pera earnedrunaverage",
    Field.WALKS: "walks bwalk pwalk",
    Field.GAMES: "games gp bgame pgame",
    Field.RUNS_BATTED_IN: "rbis brbi",
    Field.STRIKEOUTS: "k strikeouts strikeout",
    Field.WINS: "wins pwin",
    Field.LOSSES: "losses ploss",
    Field.SAVES: "saves psave",
    Field.OTHER_STATISTIC: "pa obp slg ops war bwar fwar woba xwoba xba whip fip runs",
    Field.TEAM: "club tm teamname teamid teams",
    Field.PLAYER_ID: "lahmanid",
    Field.REFERENCE_ID: "nameadditional playeradditional bbrefid",
    Field.SINGLE_ROLL: "single 1bthreshold",
    Field.DOUBLE_ROLL: "double 2bthreshold",
    Field.TRIPLE_ROLL: "triple 3bthreshold",
    Field.HOMER_ROLL: "homer hrthreshold",
    Field.STEAL_ROLL: "steal stealthreshold",
    Field.WALK_ROLL: "walk bbthreshold",
    Field.OUT_VS_LEFT: "outvsleft",
    Field.HIT_VS_LEFT: "hitvsleft",
    Field.OUT_VS_RIGHT: "outvsright",
    Field.HIT_VS_RIGHT: "hitvsright",
    Field.SET: "setname cardset product consolename",
    Field.BRAND: "manufacturer maker make company",
    Field.NUMBER: "no num cardnumber cardno cardnum",
    Field.QUANTITY: "qty copies quantityowned qtyowned",
    Field.COUNT: "cnt amount amt howmany numberowned ownedcount cardcount stock instock",
    Field.OWNED: "have own got incollection status collectionstatus",
    Field.PARALLEL: "variation variety variant parallelvariety",
    Field.CONDITION: "cond grade",
    Field.NOTES: "note comment comments remarks",
    Field.SPORT: "category",
    Field.LABELLED: "labeled",
    Field.DECK: "deckname",
}
ALL_COLUMNS: Final = tuple(field for field in Field if field not in UNHEADED_FIELDS)
NAME_COLUMNS: Final = frozenset({Field.NAME, Field.LAST_NAME, Field.PLAYER_ID, Field.DESCRIPTION})
_HEADINGS: Final = {
    spelling: column
    for column in ALL_COLUMNS
    for spelling in ("".join(words(column)), *_ALSO_CALLED.get(column, "").split())
}
# ERA+, ERA-, BB% and the like are other statistics than ERA and BB.
_ANOTHER_FIGURE: Final = re.compile(r"[+%]|[-−]\s*$")
_MAY_NAME: Final = re.compile(
    "name|player|last|subject|batter|pitcher|hitter|athlete", re.IGNORECASE
)


@lru_cache(maxsize=1024)
def column_for(heading: str) -> Field | None:
    heading = heading[:40].replace("(s)", "")
    if _ANOTHER_FIGURE.search(heading):
        return None
    if column := _HEADINGS.get("".join(words(heading.replace("#", " number")))):
        return column
    # One heading may offer two words for its column, as Player/Subject and Team/Club do.
    meant = {_HEADINGS.get("".join(words(part))) for part in heading.split("/")}
    return meant.pop() if len(meant) == 1 else None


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
