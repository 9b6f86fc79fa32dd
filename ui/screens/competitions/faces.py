"""Who is seen to stand for a team in a competition: its people, or its coach."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import cycle
from typing import Final, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QIcon, QPainter

from engine.competition.competition import Entrant
from engine.core.teams import HOME, Setup, Team
from engine.record_book.careers import Person
from saves.competitions import SavedCompetition
from ui.art.colours import COLOURS, icon_of, team_colours
from ui.art.emblems import badge_icon, paint_badge
from ui.art.faces import look_of, paint_face
from ui.art.inks import canvas, placed
from ui.art.looks import Look
from ui.art.people.figure import height_of, paint_figure, paint_shadow
from ui.art.people.wardrobe import uniform_of
from ui.art.poses import Pose

# In the order of the pennant race's managers. Each wears the colour of their team.
_COACHES: Final = (
    Look("red", "shaggy", "fair", "ginger", "lanky"),
    Look("red", "braids", "brown", "black", "grown-up"),
    Look("red", "moustache", "tan", "grey", "big"),
    Look("red", "afro", "dark", "black", "grown-up"),
    Look("red", "curls and glasses", "fair", "grey", "sturdy"),
    Look("red", "turban", "bronze", "black", "grown-up"),
    Look("red", "ponytail", "tan", "blond", "grown-up"),
)
_MOST_SHOWN: Final = 3
_TALLEST: Final = 130


class DrawnTeam(NamedTuple):
    """A team, without its cards, and the faces that go with it."""

    team: Team
    looks: tuple[Look, ...] = ()


def club_of(team: Team, people: Mapping[str, Person]) -> DrawnTeam:
    plain = Team(name=team.name, colour=team.colour, trim=team.trim, emblem=team.emblem)
    return DrawnTeam(plain, tuple(look_of(people[name]) for name in team.players if name in people))


def clubs_of(entrants: Sequence[Entrant], people: Mapping[str, Person]) -> list[DrawnTeam]:
    """A real club has no made-up coach."""
    clubs, coaches = [], cycle(_COACHES)
    for entrant in entrants:
        club = club_of(entrant.team, people)
        if entrant.computer and entrant.team.emblem and not entrant.real:
            coach = next(coaches)
            colour = entrant.team.colour if entrant.team.colour in COLOURS else coach.colour
            club = club._replace(looks=(coach._replace(colour=colour),))
        clubs.append(club)
    return clubs


def clubs_in(saved: SavedCompetition) -> list[DrawnTeam]:
    return clubs_of(saved.competition.entrants, saved.people)


def clubs_at(setup: Setup, people: Mapping[str, Person]) -> list[DrawnTeam]:
    """The two sides of one game, with the names and the colours that they had on the day."""
    names = {ink: name for name, ink in COLOURS.items()}
    sides = zip((setup.away, setup.home), setup.team_names, team_colours(setup), strict=True)
    clubs = [(club_of(team, people), name, names[ink]) for team, name, ink in sides]
    return [
        DrawnTeam(replace(club.team, name=name, colour=colour), club.looks)
        for club, name, colour in clubs
    ]


def paint_faces(painter: QPainter, rect: QRectF, club: DrawnTeam) -> None:
    """In a square, with the badge in its corner. A team with no faces has its badge alone."""
    if not (looks := club.looks[:_MOST_SHOWN]):
        paint_badge(painter, rect, club.team)
        return
    with canvas(painter, rect, 100, 100):
        size = 106 - 18 * (len(looks) - 1)
        for place, look in reversed(list(enumerate(looks))):
            paint_face(painter, QRectF(-5 + 20 * place, 101 - size - 18 * place, size, size), look)
        paint_badge(painter, QRectF(62, 62, 38, 38), club.team)


@lru_cache(maxsize=64)
def faces_icon(club: DrawnTeam) -> QIcon:
    if not club.looks:
        return badge_icon(club.team)
    return icon_of(lambda painter, rect: paint_faces(painter, rect, club))


def paint_standing(
    painter: QPainter, rect: QRectF, club: DrawnTeam, pose: Pose = Pose.WAVE, facing: int = 1
) -> None:
    """From cap to shoes, beside the badge."""
    looks = club.looks[:_MOST_SHOWN]
    with canvas(painter, rect, 150, 140):
        if not looks:
            paint_badge(painter, QRectF(23, 26, 104, 104), club.team)
            return
        for place, look in enumerate(looks):
            x = 75 + facing * (8 + 34 * (place - (len(looks) - 1) / 2))
            with placed(painter, QPointF(x, 134), min(_TALLEST / height_of(look), 1)):
                paint_shadow(painter)
                paint_figure(painter, look, uniform_of(club.team, HOME), pose, facing=facing)
        paint_badge(painter, QRectF(53 - 52 * facing, 92, 44, 44), club.team)
