"""Looks, and the figures that are drawn from them."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from engine.core.teams import Setup, Side, Team
from ui.art.faces import look_of, paint_face
from ui.art.inks import smooth_painter
from ui.art.looks import BATS, BUILDS, CAPS, HAIRS, PLAIN, SKINS, STYLES, Look
from ui.art.people.figure import Uniform, assemble, paint_figure
from ui.art.people.postures import posture_of
from ui.art.people.wardrobe import Wardrobe
from ui.art.poses import Gear, Mood, Pose

MIA = Look("pink", "pigtails", "brown", "black")
OWLS = Uniform(Side.HOME, "#2563b8")
BODY_POSES = list(Pose)[: list(Pose).index(Pose.BALL)]
FAMILY = Setup(away=Team(name="Foxes", players=("Mia", "A guest")), home=Team(name="Owls"))

pytestmark = pytest.mark.usefixtures("qapp")


def painted(paint, origin=(0, 0)):
    image = QImage(200, 220, QImage.Format.Format_ARGB32)
    image.fill(0)
    with smooth_painter(image) as painter:
        painter.translate(*origin)
        paint(painter)
    return image


def figure(look, pose=Pose.BAT):
    return painted(lambda painter: paint_figure(painter, look, OWLS, pose), (100, 210))


def face(look, mood=Mood.CALM):
    return painted(lambda painter: paint_face(painter, QRectF(0, 0, 120, 120), look, mood))


def all_differ(images):
    return len({bytes(image.constBits()) for image in images}) == len(images)


@pytest.mark.parametrize(
    ("stored", "look"),
    [
        ("pigtails/brown/black", MIA),
        ("long", Look("pink", "long")),
        ("beard/tan/grey/no such build", Look("pink", "beard", "tan", "grey")),
        (MIA._replace(build="small", cap="crown").face, MIA._replace(build="small", cap="crown")),
    ],
)
def test_a_stored_face_keeps_its_meaning(stored, look):
    assert look_of(SimpleNamespace(id=3, colour="pink", face=stored)) == look


def test_a_build_goes_by_the_face_until_one_is_chosen():
    dad = Look("red", "beard")
    names = [look.build_name for look in (MIA, dad, dad._replace(build="small"))]
    assert names == ["child", "grown-up", "small"]


@pytest.mark.parametrize("pose", [Pose.BAT, Pose.RUN, Pose.SLIDE, Pose.SIT, Pose.LIFT_CUP])
def test_a_ballplayer_has_the_persons_own_skin_and_hair_and_the_teams_shirt(pose):
    image = figure(MIA, pose)
    colours = {image.pixelColor(x, y).name() for x in range(200) for y in range(220)}
    assert {SKINS["brown"], HAIRS["black"], OWLS.colour} <= colours


@pytest.mark.parametrize(
    ("part", "choices"), [("style", STYLES), ("build", BUILDS), ("cap", CAPS), ("bat", BATS)]
)
def test_every_choice_changes_the_ballplayer(part, choices):
    looks = [MIA._replace(**{part: choice}) for choice in choices]
    assert all_differ([figure(look, Pose.BAT if part == "bat" else Pose.STAND) for look in looks])


@pytest.mark.parametrize("look", [MIA, Look("red", "beard and glasses"), PLAIN])
def test_every_mood_changes_the_face(look):
    assert all_differ([face(look, mood) for mood in Mood])


def test_every_pose_has_a_whole_body_in_every_build():
    for build in BUILDS:
        for pose in BODY_POSES:
            for age in (None, 0.03, 0.21):
                parts = assemble(MIA._replace(build=build), OWLS, Gear.GLOVE, posture_of(pose, age))
                assert len(parts) >= 14 and all(abs(part.joint) < 210 for part in parts)


def test_no_part_is_cut_off_by_its_bounds():
    """The board paints each into a picture of that size."""
    looks = [MIA._replace(style=style, cap=CAPS[n % len(CAPS)]) for n, style in enumerate(STYLES)]
    placings = (assemble(look, OWLS, Gear.CATCHER, posture_of(Pose.BAT)) for look in looks)
    for part in {placed.part for placing in placings for placed in placing}:

        def paint(painter, part=part):
            part.paint(painter, *part.details)
            painter.setCompositionMode(painter.CompositionMode.CompositionMode_Clear)
            painter.fillRect(QRectF(*part.bounds).toAlignedRect(), "black")

        assert not any(bytes(painted(paint, (60, 80)).constBits())), part.details


def test_made_up_ballplayers_keep_their_faces_and_do_not_take_a_persons():
    alone, beside_mia = Wardrobe(FAMILY, {}), Wardrobe(FAMILY, {"Mia": MIA})
    names = [f"Rookie {number}" for number in range(120)]
    elsewhere = Wardrobe(replace(FAMILY, home=Team(name="Bears")), {})
    assert [alone.look_of(name) for name in names] == [elsewhere.look_of(name) for name in names]
    assert "pigtails" in {alone.look_of(name).style for name in names}
    assert not {"pigtails", "puffs"} & {beside_mia.look_of(name).style for name in names}
    assert len({alone.look_of(name).style for name in alone.made_up[0][:9]}) == 9


def test_nothing_is_assumed_about_a_real_player_or_a_guest():
    wardrobe = Wardrobe(FAMILY, {"Mia": MIA}, cards_bat=True)
    assert [wardrobe.look_of(name) for name in ("Mia", "Babe Ruth")] == [MIA, PLAIN]
    assert wardrobe.look_of("A guest").skin == "yellow"
    assert wardrobe.look_of(wardrobe.made_up[0][0]) != PLAIN
