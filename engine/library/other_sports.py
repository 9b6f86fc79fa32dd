"""Teams of other sports, by which their cards are known in a mixed collection."""

from functools import lru_cache
from typing import Final

from engine.library.names import words

# A nickname stands for its team under any of that sport's places. Those that a major-league
# baseball club has or had, and those of soccer, are given whole.
_TEAMS: Final = {
    "football": (
        "49ers, bears, bengals, bills, broncos, buccaneers, chargers, chiefs, commanders, cowboys, "
        "dolphins, eagles, falcons, jaguars, jets, lions, oilers, packers, panthers, patriots, "
        "raiders, rams, ravens, redskins, saints, seahawks, steelers, texans, titans, vikings, "
        "cleveland browns, baltimore colts, indianapolis colts, arizona cardinals, "
        "phoenix cardinals, chicago cardinals, washington football team"
    ),
    "basketball": (
        "76ers, sixers, bucks, bullets, bulls, cavaliers, celtics, clippers, grizzlies, hawks, "
        "heat, hornets, bobcats, jazz, kings, knicks, lakers, magic, mavericks, nets, nuggets, "
        "pacers, pelicans, pistons, raptors, rockets, spurs, suns, supersonics, sonics, thunder, "
        "timberwolves, trail blazers, warriors, wizards"
    ),
    "hockey": (
        "avalanche, blackhawks, black hawks, blue jackets, bruins, canadiens, canucks, capitals, "
        "coyotes, devils, ducks, flames, flyers, golden knights, hurricanes, islanders, kraken, "
        "lightning, maple leafs, nordiques, north stars, penguins, predators, red wings, sabres, "
        "sharks, thrashers, whalers, wild, dallas stars, st louis blues, new york rangers, "
        "ottawa senators, edmonton oilers, winnipeg jets, florida panthers, los angeles kings"
    ),
    "soccer": (
        "arsenal, barcelona, bayern munich, borussia dortmund, chelsea, juventus, liverpool, "
        "manchester city, manchester united, real madrid, tottenham hotspur, paris saint germain, "
        "ac milan, inter milan, inter miami, la galaxy, orlando pirates"
    ),
}
_SPORTS: Final = {team: sport for sport, teams in _TEAMS.items() for team in teams.split(", ")}
_PLACES: Final = (
    "anaheim, arizona, atlanta, baltimore, boston, brooklyn, buffalo, calgary, carolina, "
    "charlotte, chicago, cincinnati, cleveland, colorado, columbus, dallas, denver, detroit, "
    "golden state, green bay, hartford, houston, indiana, jacksonville, kansas city, la, "
    "las vegas, los angeles, memphis, miami, milwaukee, minnesota, montreal, nashville, "
    "new england, new jersey, new orleans, new york, ny, oakland, oklahoma city, orlando, "
    "philadelphia, phoenix, pittsburgh, portland, quebec, sacramento, san antonio, san diego, "
    "san francisco, san jose, seattle, st louis, tampa bay, tennessee, toronto, utah, vancouver, "
    "vegas, washington"
)
_HOMES: Final = frozenset(_PLACES.split(", "))
_SOCCER_INITIALS: Final = frozenset({"fc", "cf", "afc"})


@lru_cache(maxsize=2048)
def other_sport(team: str) -> str:
    """The sport that this team plays, or nothing if it is not known to be another than baseball."""
    parts = words(team[:200])
    for cut in range(len(parts)):
        sport = _SPORTS.get(" ".join(parts[cut:]))
        if sport and (not cut or " ".join(parts[:cut]) in _HOMES):
            return sport
    return "" if _SOCCER_INITIALS.isdisjoint(parts) else "soccer"
