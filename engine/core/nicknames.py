"""Made-up names for the ballplayers whom nobody at the table has named.

Games are replayed from their set-ups, so these lists must never change.
"""

from collections.abc import Sequence
from itertools import cycle
from typing import Final

from engine.core.teams import Nine, Setup, Side, Team

# By team colour, so that a team keeps its nine from game to game, at home and away.
_NINES: Final = {
    "red": "Pepper Ziggy Moose Pickles Dash Freckles Boomer Noodle Sparky",
    "blue": "Biscuit Scooter Wheels Peanut Stretch Bubbles Turbo Waffles Lefty",
    "gold": "Nugget Buzz Sunny Popcorn Tank Giggles Banjo Cricket Zippy",
    "purple": "Jellybean Wizard Bongo Sprout Whiskers Mumbles Comet Taffy Doodle",
    "orange": "Pumpkin Rusty Nacho Skeeter Hiccup Tumbles Gizmo Pretzel Blaze",
    "pink": "Gumdrop Twinkle Bruiser Cupcake Pogo Dimples Snappy Button Fizz",
    "teal": "Flipper Splash Minnow Bingo Puddles Chomper Yo-yo Pebbles Breezy",
    "black": "Shadow Smudge Domino Licorice Knuckles Midnight Boots Inky Thunder",
}
# After those, for a competition's teams whose colour is already another's.
_EVERY_NINE: Final = (
    *_NINES.values(),
    "Acorn Badger Chip Dusty Fidget Hopper Jinx Maple Rascal",
    "Bagel Clover Dizzy Flapjack Goober Hoot Kazoo Muffin Scout",
    "Beanie Chuckles Dumpling Ember Goose Jumbo Marbles Otter Slim",
    "Buckles Cookie Ducky Flash Gravy Jingles Mittens Pudding Squeak",
    "Bramble Crumbs Doc Fuzzy Hazel Kipper Nibbles Radish Tadpole",
    "Buster Curly Elbows Frosty Honey Lucky Nutmeg Ripple Toffee",
    "Bumble Cheddar Echo Ginger Hurdles Mango Patches Smiley Tickles",
    "Bouncer Cocoa Feathers Gusto Juniper Mustard Poppy Sneakers Wiggles",
)
# For computer players who have a seat of their own.
COMPUTER_NAMES: Final = (
    *("Sprocket", "Bolt", "Widget", "Clank", "Pixel", "Rivet", "Gadget", "Dynamo", "Tinker"),
    *("Ratchet", "Beeps", "Cog", "Fuse", "Piston", "Gasket", "Socket", "Whirr", "Dial"),
)


def nicknames(setup: Setup, side: Side) -> tuple[str, ...]:
    """A side's nine, or none in a game that numbers its batters instead."""
    if not setup.options.nicknames:
        return ()
    if isinstance(nines := setup.options.nicknames, tuple):
        return tuple(_EVERY_NINE[nines[side]].split())
    away = setup.away.colour if setup.away.colour in _NINES else "red"
    home = next(
        each for each in (setup.home.colour, "blue", "red") if each in _NINES.keys() - {away}
    )
    return tuple(_NINES[(away, home)[side]].split())


def nines_for(teams: Sequence[Team]) -> list[Nine]:
    """One for each team to keep: its colour's, unless an earlier team has that colour."""
    colours = [team.colour for team in teams]
    firsts = {colours.index(c): nine for nine, c in enumerate(_NINES) if c in colours}
    spare = cycle(nine for nine in range(len(_EVERY_NINE)) if nine not in firsts.values())
    return [firsts[place] if place in firsts else next(spare) for place in range(len(teams))]
