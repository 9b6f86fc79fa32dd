"""What collectors write beside a name, and the cards that show no one baseball player."""

import re
from typing import Final, NamedTuple

from engine.games.commons.collection.card_rows import CardRow, Field
from engine.library import library
from engine.library.names import name_key
from engine.library.team_names import is_team_name

_ROOKIE: Final = {"RC", "XRC", "ROOKIE"}
_SUFFIXES: Final = {"JR", "SR", "II", "III", "IV"}
# Most tags are known by being in capitals. These are known in a list that is all in one case, too.
_TAGS: Final = {
    *_ROOKIE,
    *("AS", "ASR", "UER", "ERR", "COR", "VAR", "FS", "RR", "DK", "RB", "HL", "SP", "SSP", "DP"),
    *("IA", "HOF", "MVP", "AU", "MEM", "CL", "TL", "MGR", "MG", "AUTO", "REFRACTOR", "TBC"),
}
_NOT_PLAYERS: Final = {
    "a manager's card": r"mgr|mg|manager",
    "a coach's card": r"co|coach(?:es)?",
    "a leaders card": r"tl|ll|ldrs?|leaders",
    "a checklist": r"cl|check ?list",
    "a team card": r"tc|team(?: card| photo| records)?|champions|champs",
    "a card of a game": r"world series|alcs|nlcs|playoffs?|game \d",
    "not a player's card": r"ump|umpire|mascot|stadium|ballpark|logo|sticker|puzzle|header",
}
_NOT_PLAYER: Final = re.compile(
    r"(?<![\w'’-])(?:"
    + "|".join(f"({words})" for words in _NOT_PLAYERS.values())
    + r")(?![\w'’-])",
    re.IGNORECASE,
)
_SEVERAL: Final = re.compile(
    r"[^\W\d]{2}\.?\s*(/|&|\||;| and )\s*[^\W\d]|\w \w+, [A-Z][a-z]+ [A-Z]"
)
_ASIDE: Final = re.compile(
    r"\s*(\([^)]*\)|\[[^]]*\]|\b(UER|ERR|COR|VAR):.*| [-–] .*|/\d+"
    r"|(?<=\w )(19|20)\d\d\b.*|[*#+†®™])"
)
_SUBSET: Final = re.compile(
    r"\b(in action|all[- ]stars?|record breaker|(season )?highlights?|diamond kings?|rated rookie"
    r"|future stars?|rookie (card|debut|cup)|star rookie|draft pick"
    r"|reprints?|turn back the clock)\b",
    re.IGNORECASE,
)
_OTHER_SPORT: Final = re.compile(
    r"\b(football|basketball|hockey|soccer|golf|tennis|boxing|wrestling|racing|nascar|cricket"
    r"|nfl|nba|wnba|nhl|mls|ufc|mma|wwe|wwf|hoops|pok[eé]mon|yu-?gi-?oh|magic: the gathering"
    r"|star wars|marvel|garbage pail|non-?sports?|gaming|tcg)\b",
    re.IGNORECASE,
)
_REPRINT: Final = re.compile(r"\b(reprints?|tbc|turn back the clock)\b", re.IGNORECASE)
_YEAR: Final = re.compile(r"(?<![#/\d])\b(?:18|19|20)\d\d\b")
SHOW_A_PLAYER: Final = frozenset({Field.PLAYER_ID, Field.AT_BATS, Field.INNINGS, Field.RANK})


class CardName(NamedTuple):
    """A name without its tags."""

    name: str
    rookie: bool


def card_name(text: str) -> CardName:
    """From the likes of "Bo Jackson FS, RC"."""
    text = text[:200]
    if name_key(text) in library().by_name:
        return CardName(text, False)
    rookie = not _ROOKIE.isdisjoint(re.findall(r"\w+", text.upper()))
    parts = _SUBSET.sub(" ", _ASIDE.sub(" ", text)).split()
    while len(parts) > 1 and _is_tag(parts[-1].strip(",;"), parts[:-1]):
        parts.pop()
    return CardName(" ".join(parts).strip(",;") or text, rookie)


class Original(NamedTuple):
    """What a card's name and set say of an older card."""

    reprinted: bool  # they say so, and do not just borrow its design
    year: int | None


def original_of(name: str, set_name: str, printed: int) -> Original:
    """From the likes of "Mickey Mantle 1952 Topps" in "Topps Mantle Reprints"."""
    text = f"{name[:200]} {set_name[:200]}"
    earlier = (year for year in map(int, _YEAR.findall(text)) if year < printed)
    return Original(bool(_REPRINT.search(text)), next(earlier, None))


def _is_tag(word: str, before: list[str]) -> bool:
    if word.upper() in _TAGS:
        return True
    capitals = re.fullmatch(r"[A-Z]{2,5}\d*", word) and word not in _SUFFIXES
    # Not the first name in "Drew, JD", nor the surname in "Bo JAMES".
    return bool(capitals) and len(before) > 1 and not " ".join(before).isupper()


def why_skipped(cells: CardRow) -> str:
    """Why this cannot be one baseball player's card, or nothing if it may be."""
    sport, set_name = cells.text(Field.SPORT), cells.text(Field.SET)
    other = _OTHER_SPORT.search(sport) or _OTHER_SPORT.search(set_name)
    if other and "baseball" not in (sport or set_name).lower():
        return f"not a baseball card ({other[0]})"
    if cells.has_any(SHOW_A_PLAYER):
        return ""
    name = cells.text(Field.NAME)[:200]
    known = name_key(name) in library().by_name
    if found := _NOT_PLAYER.search(f"{'' if known else name} {cells.text(Field.POSITION)}"):
        return list(_NOT_PLAYERS)[(found.lastindex or 1) - 1]
    if known:
        return ""
    if _SEVERAL.search(bare := card_name(name).name):
        return "a card of more than one player"
    return "a team card" if is_team_name(bare) else ""
