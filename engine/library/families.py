"""Fathers and sons of one name who both played. Lahman has no Jr. or Sr., so they are listed."""

import re
from enum import StrEnum
from typing import Final

from engine.library.seasons import RealPlayer


class Suffix(StrEnum):
    """Which generation a name means."""

    SENIOR = "Sr."
    JUNIOR = "Jr."


# Each father, and then his son.
_PAIRS: Final = """
    adducji01 adducji02  alomasa01 alomasa02  amaroru01 amaroru02  armasto01 armasto02
    averiea01 averiea02  bacsimi01 bacsimi02  bagbyji01 bagbyji02  beamoch01 beamoch02
    berrych01 berrych02  berryjo01 berryjo02  borbope01 borbope02  bostoly02 bostoly01
    bruckea01 bruckea02  brumlmi01 brumlmi02  burgoen01 burgoen02  colemjo04 colemjo05
    collied01 collied02  connoed01 connoed02  cooneji01 cooneji02  croucbi01 croucbi02
    cruzjo01 cruzjo02  darrmi01 darrmi02  dejesiv01 dejesiv02  deshide01 deshide02
    gabrile01 gabrile02  garrigi02 garrigi01  griffke01 griffke02  grimsro01 grimsro02
    guerrvl01 guerrvl02  gwynnto01 gwynnto02  hairsje01 hairsje02  hoodwa01 hoodwa02
    johnsra01 johnsra02  krausle01 krausle02  leitema01 leitema02  liebhgl01 liebhgl02
    lombast01 lombast02  maggeha01 maggeha02  matthga01 matthga02  maybejo01 maybejo02
    mcculla01 mcculla02  mortogu01 mortogu02  nichoch01 nichoch02  odonojo01 odonojo02
    penato01 penato02  queenme01 queenme02  raineti01 raineti02  rathfr01 rathfr02
    rosepe01 rosepe02  schofdi01 schofdi02  schuljo03 schuljo05  smallro01 smallro02
    smithdw01 smithdw02  spraged01 spraged02  stottme01 stottme02  sullibi03 sullibi04
    suscege01 suscege02  tatisfe01 tatisfe02  tiantlu02 tiantlu01  troskha01 troskha02
    virgioz01 virgioz02  walkedi01 walkedi02  walshed01 walshed02  wittbo01 wittbo02
    younger01 younger03
"""
SUFFIXES: Final = {
    player_id: Suffix.JUNIOR if place % 2 else Suffix.SENIOR
    for place, player_id in enumerate(_PAIRS.split())
}
_SUFFIX: Final = re.compile(r"\b(?:(sr)|jr|ii|iii|iv)\b", re.IGNORECASE)


def full_name(person: RealPlayer) -> str:
    """With Jr. or Sr. if his father or son of that name played too."""
    return with_suffix(person.name, person.id)


def with_suffix(name: str, player_id: str) -> str:
    suffix = SUFFIXES.get(player_id)
    return f"{name} {suffix}" if suffix and not suffix_in(name) else name


def suffix_in(name: str) -> Suffix | None:
    found = _SUFFIX.search(name)
    return None if not found else Suffix.SENIOR if found[1] else Suffix.JUNIOR


def other_generation(name: str) -> set[str]:
    """The ids of those whom the suffix in this name rules out."""
    suffix = suffix_in(name)
    return {player_id for player_id, own in SUFFIXES.items() if suffix and own is not suffix}
