"""The emblems that a team can choose from, and the badge that it wears one on."""

from functools import lru_cache
from typing import Final

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter

from engine.core.teams import Team
from ui.art.colours import COLOURS, TRIMS, icon_of
from ui.art.drawings import paint_drawing
from ui.art.inks import CREAM, INK, canvas, ink_on, mix, paint_with, polygon
from ui.art.lettering import draw_text

# Each is a file in assets/art/emblems, and is given with the name that it suggests for a team.
EMBLEMS: Final = {
    "fox": "Foxes",
    "owl": "Owls",
    "bear": "Bears",
    "tiger": "Tigers",
    "frog": "Frogs",
    "shark": "Sharks",
    "bee": "Bees",
    "dragon": "Dragons",
    "penguin": "Penguins",
    "rabbit": "Rabbits",
    "dog": "Pups",
    "unicorn": "Unicorns",
    "rocket": "Rockets",
    "star": "Stars",
    "crown": "Crowns",
    "shield": "Bolts",
    "bat": "Sluggers",
    "glove": "Gloves",
}
_PLATE: Final = polygon((5, 5), (95, 5), (95, 62), (50, 96), (5, 62))


def paint_picture(painter: QPainter, rect: QRectF, emblem: str) -> None:
    """One of `EMBLEMS`, as large as fits."""
    paint_drawing(painter, rect, f"emblems/{emblem}")


def paint_emblem(painter: QPainter, rect: QRectF, team: Team) -> None:
    """On something of the team's colour, such as a shirt. Its initials stand in for none."""
    if team.emblem in EMBLEMS:
        paint_picture(painter, rect, team.emblem)
        return
    with canvas(painter, rect, 100, 100):
        ink = ink_on(main_colour(team))
        draw_text(painter, QRectF(0, 0, 100, 90), monogram(team), 66, ink, "title")


def paint_badge(painter: QPainter, rect: QRectF, team: Team) -> None:
    """Its emblem on a home plate of its two colours. It reads on any background."""
    colour = main_colour(team)
    with canvas(painter, rect, 100, 100):
        paint_with(painter, None, mix(colour, INK, 0.7), 9)
        painter.drawPolygon(_PLATE)
        paint_with(painter, colour, trim_colour(team), 6)
        painter.drawPolygon(_PLATE)
        paint_emblem(painter, QRectF(17, 11, 66, 66), team)


def badge_icon(team: Team) -> QIcon:
    return _icon(Team(name=team.name, colour=team.colour, trim=team.trim, emblem=team.emblem))


def main_colour(team: Team) -> str:
    return COLOURS.get(team.colour, COLOURS["red"])


def trim_colour(team: Team) -> str:
    return TRIMS.get(team.trim, CREAM)


def usual_name(team: Team) -> str:
    """For a team that is given none."""
    by_colour = "Black Sox" if team.colour == "black" else f"{team.colour.capitalize()}s"
    return EMBLEMS.get(team.emblem, by_colour)


def monogram(team: Team) -> str:
    """Two letters of its name, since there are more teams than colours."""
    words = [word for word in team.name.split() if word[0].isalpha()] or [team.name]
    return (words[0][0] + words[1][0]).upper() if words[1:] else words[0][:2].capitalize()


@lru_cache(maxsize=64)
def _icon(team: Team) -> QIcon:
    return icon_of(lambda painter, rect: paint_badge(painter, rect, team))
