"""The first names that one man may go by: Bob is Robert, and Kike is Enrique."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from nicknames import NickNamer

# Each line is one name's forms, for those that are common in baseball and that `nicknames` lacks.
_MORE: Final = """
    robert roberto bob bobby rob robbie
    enrique kike quique henry
    francisco frank frankie paco pancho
    jose joe joey pepe
    jesus chuy
    guillermo willie memo bill
    william bill billy will willie willy
    charles charlie charley chuck chick
    james jim jimmy jimmie jamie
    john johnny johnnie jack jackie
    richard rich richie rick ricky rickey dick dickie
    alejandro alexander alex
    rafael rafy raffy ralph
    pedro pete peter
    bud buddy
    zachary zach zack zac zak
    steven stephen steve
    jeffrey geoffrey jeff geoff
    michael mike mickey mikey
    nicholas nick nicky nico
    daniel dan danny
    joseph joe joey
    thomas tom tommy tommie
"""
# Names printed on cards that no rule leads to, and whose they are.
KNOWN_AS: Final = {
    "Jim Hunter": "hunteca01",
    "Dennis Boyd": "boydoi01",
    "Rock Raines": "raineti01",
    "Mike Stanton": "stantmi03",
    "Ichiro": "suzukic01",
    "Joey Belle": "belleal01",
    "Fausto Carmona": "carmofa01",
    "Leo Nunez": "nunezle01",
    "Melvin Upton": "uptonbj01",
    "Felipe Rivero": "riverfe01",
    "Doc Gooden": "goodedw01",
    "Pudge Rodriguez": "rodriiv01",
    "Jim Grant": "grantmu01",
    "John Odom": "odombl01",
    "Orestes Minoso": "minosmi01",
    "Larry Berra": "berrayo01",
    "Covelli Crisp": "crispco01",
    "Raul Mondesi": "mondera02",
    "Yulieski Gurriel": "gourryu01",
}
_FAMILIES: Final = [frozenset(line.split()) for line in _MORE.splitlines()]


@cache
def _nicknames() -> "NickNamer":
    from nicknames import NickNamer  # most names are found without it

    return NickNamer()


@lru_cache(maxsize=4096)
def other_forms(name: str) -> frozenset[str]:
    """Those of a first name in lower case, itself among them."""
    families = (family for family in _FAMILIES if name in family)
    known = _nicknames()
    return frozenset({name}).union(known.canonicals_of(name), known.nicknames_of(name), *families)


def same_first_name(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return other in other_forms(one) or (len(shorter) > 2 and longer.startswith(shorter))
