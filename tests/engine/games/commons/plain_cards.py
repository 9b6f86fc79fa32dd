"""Cards on which the first face settles every roll, so that a test reads as a game does."""

from msgspec.structs import replace

from engine.core.teams import Player
from engine.core.timeline import Timeline
from engine.games import game_named
from engine.games.commons.cards import BatterCard, Column, PitcherCard
from engine.games.commons.deck import CommonsOptions, CommonsSetup, Deck

BATTER = BatterCard(
    name="Batter",
    rank=5,
    bats="R",
    single="3111",
    double="4111",
    triple="5111",
    homer="6111",
    steal="4111",
)
PITCHER = PitcherCard(
    name="Pitcher",
    rank=5,
    throws="R",
    walk="2111",
    vs_left=Column(),
    vs_right=Column(out="5666", hit="4666"),
)

WALK, PITCH, PITCHERS_HIT, OUT = "1 ", "2 ", "5 ", "6 "
SINGLE, DOUBLE, TRIPLE, HOMER = (f"{PITCH}{face} " for face in "3456")


def deck(name="Deck", batters=None, pitchers=None):
    """`batters` and `pitchers` map a place to the changes on that card."""

    def cards(card, count, changes):
        return tuple(
            replace(card, name=f"{name} {card.name} {place}", **(changes or {}).get(place, {}))
            for place in range(1, count + 1)
        )

    return Deck(
        name=name, batters=cards(BATTER, 50, batters), pitchers=cards(PITCHER, 10, pitchers)
    )


def new_game(innings=9, away=None, home=None):
    away, home = away or deck("Away"), home or deck("Home")
    setup = CommonsSetup(options=CommonsOptions(innings=innings), away=away, home=home)
    return Timeline(game_named("commons"), setup, 1)


def moved_to(timeline, on="", offence=None, defence=None, phase="out-card", **situation):
    """The same game at another spot. Runners on the bases in `on` are batters 41 to 43."""
    bases = tuple(Player(40 + b, f"Runner {b}") if str(b) in on else None for b in (1, 2, 3))
    state = timeline.state
    now = replace(state.situation, bases=bases, **situation)
    batting = replace(state.offence, **{"batters": tuple(range(1, 41)), **(offence or {})})
    fielding = replace(state.defence, **(defence or {}))
    dugouts = (fielding, batting) if now.batting else (batting, fielding)
    state = replace(state, situation=now, dugouts=dugouts, phase=phase)
    return Timeline.resume(timeline.game, timeline.setup, 1, [], state)


def spot(on="", **changes):
    return moved_to(new_game(), on, **changes)
