"""`python -m engine.games.commons.collection.era_decks` rebuilds the ready-made decks."""

from collections.abc import Sequence
from random import Random
from typing import Final, NamedTuple

import msgspec

from engine.files import replacing
from engine.games.commons.collection.dealing import at_par, is_regular, playing_time, runs_a_turn
from engine.games.commons.collection.ratings import Kind, season_card
from engine.games.commons.deck import BATTERS, PITCHERS, Deck
from engine.games.commons.ready_decks import DECKS_FILE, ReadyDeck
from engine.library import library
from engine.library.names import name_key
from engine.library.seasons import Season


class Era(NamedTuple):
    """The years and stars that a ready-made deck is drawn from."""

    name: str
    blurb: str
    years: tuple[int, int]
    batters: str  # the stars, who come in their best years
    pitchers: str
    leagues: tuple[str, ...] = ("AL", "NL")


ERAS: Final = (
    Era(
        "Bat Flippers",
        "Today's game: Ohtani, Judge, Trout and Kershaw.",
        (2012, 2025),
        "Mookie Betts, Ronald Acuña, Shohei Ohtani, Aaron Judge, Mike Trout, Bryce Harper",
        "Clayton Kershaw, Justin Verlander",
    ),
    Era(
        "Sultans of Swat",
        "The twenties and thirties: Ruth, Gehrig, Foxx and Grove.",
        (1920, 1939),
        "Rogers Hornsby, Mel Ott, Babe Ruth, Lou Gehrig, Jimmie Foxx",
        "Lefty Grove, Dizzy Dean",
    ),
    Era(
        "Dead Ballers",
        "Singles and steals before 1920: Cobb, Wagner and Cy Young.",
        (1901, 1919),
        "Ty Cobb, Tris Speaker, Honus Wagner, Nap Lajoie, Eddie Collins",
        "Cy Young, Walter Johnson",
    ),
    Era(
        "Barnstormers",
        "The Negro Leagues: Gibson, Charleston, Bell and Paige.",
        (1920, 1948),
        "Cool Papa Bell, Oscar Charleston, Josh Gibson",
        "Satchel Paige, Bullet Rogan",
        ("NNL", "NN2", "NAL", "ECL", "ANL", "EWL", "NSL"),
    ),
    Era(
        "Golden Agers",
        "The forties and fifties: Robinson, Williams, DiMaggio and Mantle.",
        (1940, 1959),
        "Jackie Robinson, Stan Musial, Ted Williams, Mickey Mantle, Joe DiMaggio, Yogi Berra",
        "Bob Feller, Warren Spahn",
    ),
    Era(
        "Moon Shots",
        "The sixties: Mays, Aaron, Clemente and Koufax.",
        (1960, 1969),
        "Lou Brock, Roberto Clemente, Willie Mays, Hank Aaron, Frank Robinson, Ernie Banks",
        "Sandy Koufax, Bob Gibson",
    ),
    Era(
        "Big Mustaches",
        "The seventies: Reggie, Bench, Carew and Fingers.",
        (1970, 1979),
        "Rod Carew, Joe Morgan, Reggie Jackson, Johnny Bench, Willie Stargell, Pete Rose",
        "Tom Seaver, Rollie Fingers",
    ),
    Era(
        "Turf Burners",
        "The eighties: Henderson, Brett, Gwynn and Ryan.",
        (1980, 1989),
        "Rickey Henderson, Tony Gwynn, George Brett, Mike Schmidt, Cal Ripken, Ozzie Smith",
        "Nolan Ryan, Dwight Gooden",
    ),
    Era(
        "Long Ballers",
        "Around the millennium: Griffey, Jeter, Ichiro and Pedro.",
        (1990, 2011),
        "Ichiro Suzuki, Derek Jeter, Ken Griffey, Albert Pujols",
        "Pedro Martinez, Mariano Rivera",
    ),
)

# Par is only an estimate. These runs a turn at bat even out what `./run bench decks` then shows.
_HANDICAPS: Final = {
    "Bat Flippers": 0.002,
    "Sultans of Swat": -0.002,
    "Dead Ballers": 0.007,
    "Barnstormers": 0.01,
    "Golden Agers": -0.003,
    "Moon Shots": -0.003,
    "Big Mustaches": -0.004,
    "Turf Burners": -0.004,
    "Long Ballers": 0.003,
}


def _careers(seasons: Sequence[Season], kind: Kind, stars: str, rng: Random) -> list[list[Season]]:
    """The stars at their best, then regulars of the era with all their years to choose from."""
    by_player: dict[str, list[Season]] = {}
    for season in seasons:
        if is_regular(season, kind):
            by_player.setdefault(season.person.id, []).append(season)
    careers = sorted(by_player.values(), key=lambda career: -sum(map(playing_time, career)))
    best = max if kind == "batter" else min
    chosen = []
    for star in map(name_key, stars.split(", ")):
        career = next(career for career in careers if name_key(career[0].person.name) == star)
        careers.remove(career)
        full = [s for s in career if playing_time(s) >= 0.6 * max(map(playing_time, career))]
        chosen.append([best(full, key=lambda season: runs_a_turn(season_card(season, kind)))])
    wanted = (BATTERS if kind == "batter" else PITCHERS) - len(chosen)
    return chosen + rng.sample(careers[: 4 * wanted], wanted)


def era_deck(era: Era, everyone: Sequence[Season]) -> Deck:
    first, last = era.years
    seasons = [s for s in everyone if first <= s.year <= last and s.clubs[0].league in era.leagues]
    rng, extra = Random(era.name), _HANDICAPS.get(era.name, 0)
    for _ in range(50):
        deck = Deck(
            name=era.name,
            batters=at_par(_careers(seasons, "batter", era.batters, rng), "batter", rng, extra),
            pitchers=at_par(_careers(seasons, "pitcher", era.pitchers, rng), "pitcher", rng),
        )
        if not deck.faults():
            return deck
    raise ValueError(f"{era.name} cannot be made legal: {deck.faults()}")


def main() -> None:
    everyone = list(library())
    decks = [ReadyDeck(era.blurb, era_deck(era, everyone)) for era in ERAS]
    with replacing(DECKS_FILE) as scratch:
        # A card to a line, so that a rebuild's changes can be read.
        scratch.write_bytes(msgspec.json.encode(decks).replace(b'{"name"', b'\n{"name"') + b"\n")
    for ready in decks:
        print(f"{ready.deck.name}: ranks total {ready.deck.rank_total}")


if __name__ == "__main__":
    main()
