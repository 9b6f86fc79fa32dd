"""Teams as cards and tables name them: New York Yankees, Yankees, NY Yanks or NYY."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import Final

from rapidfuzz import fuzz, process

from engine.library import library
from engine.library.names import words
from engine.library.other_sports import other_sport

_ALSO_CALLED: Final = {
    "ANA": "angels halos",
    "ARI": "dbacks az",
    "BAL": "os slb",
    "BOS": "bosox",
    "CHW": "cws chisox",
    "CHC": "cubbies",
    "HOU": "colts colt45s stros",
    "KCR": "kc",
    "LAD": "la bkn",
    "MIL": "sep",
    "MIN": "wsh wsa",
    "NYY": "yanks ny",
    "NYM": "ny",
    "OAK": "as kca sac",
    "PHI": "phils",
    "PIT": "bucs",
    "SDP": "sd",
    "SFG": "sf nyg",
    "STL": "cards",
    "TBD": "tb tbr",
    "TEX": "wsa wsh",
    "WSN": "nats wsh mtl",
}
# What a Team column holds when it names no one club.
_NO_CLUB: Final = re.compile(
    r"(tot(al)?|\d+(tms?|teams)|[an]l|mlb|(american|national)(league)?|.*allstars?.*|(team)?usa.*"
    r"|fa|freeagent|various|multi(ple)?(teams)?|none|na|unknown|retired|.*halloffame.*|\d*)"
)


@cache
def _franchises_by_name() -> dict[str, frozenset[str]]:
    found = defaultdict(set)
    for club in library().clubs:
        parts = words(club.name)
        for cut in range(len(parts)):
            for name in (parts[cut:], parts[: cut + 1], [club.id], [club.franchise]):
                found["".join(name).lower()].add(club.franchise)
    for franchise, names in _ALSO_CALLED.items():
        for other in names.split():
            found[other].add(franchise)
    return {name: frozenset(franchises) for name, franchises in found.items()}


@lru_cache(maxsize=2048)
def franchises_named(team: str) -> frozenset[str] | None:
    """Those that it may mean. Empty for a team of some other league, and None for no team."""
    parts = words(team[:200].replace("™", ""))
    if _NO_CLUB.fullmatch("".join(parts)):
        return None
    if len(several := re.split("[/,;|]", team[:200])) > 1:
        each_part = [found for part in several if (found := franchises_named(part)) is not None]
        return frozenset().union(*each_part) if each_part else None
    known = _franchises_by_name()
    parts = [part for part in parts if part != "the" and not (len(part) == 4 and part.isdecimal())]
    for cut in range(len(parts)):
        named = known.get("".join(parts[cut:]), frozenset())
        # The Orlando Pirates and the Iowa Cubs are not ours.
        if fitting := {each for each in named if not cut or _is_home("".join(parts[:cut]), each)}:
            return frozenset(fitting)
    if other_sport(team):  # the Jets are not the Mets misspelt
        return frozenset()
    close = process.extractOne("".join(parts), known.keys(), scorer=fuzz.ratio, score_cutoff=85)
    return known[close[0]] if close else frozenset()


def _is_home(place: str, franchise: str) -> bool:
    """Whether the franchise has had this place in its name: in full, cut short or as initials."""
    names = {tuple(words(club.name)) for club in library().clubs if club.franchise == franchise}
    return franchise in _franchises_by_name().get(place, ()) or any(
        "".join(name).startswith(place) or "".join(word[0] for word in name).startswith(place)
        for name in names
    )


def is_team_name(text: str) -> bool:
    """A club's whole name or its nickname. Many a surname is also a city, so those do not count."""
    parts = words(text)
    return "".join(parts) in _franchises_by_name() and parts[-1].endswith(("s", "sox"))
