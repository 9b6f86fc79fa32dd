"""A head, which looks to the right. It is the same on a ballplayer and in a portrait."""

from functools import lru_cache
from typing import Final

from PySide6.QtGui import QPainter

from ui.art.colours import COLOURS
from ui.art.inks import CREAM, INK, ink_on
from ui.art.looks import HAIRS, SKINS, STYLES, FaceStyle, Look
from ui.art.people.parts import Tints, paint_part, part_bounds
from ui.art.poses import Mood

_OVER_THE_EAR: Final = ("long", "bob", "hijab")
_ON_THE_SKIN, _OVER_THE_FACE = ("beard", "freckles"), ("moustache", "glasses")
_MASCOT: Final = FaceStyle()


def skin_of(look: Look) -> str:
    return SKINS.get(look.skin, "#ffffff")


def paint_back_hair(painter: QPainter, look: Look, cap: str) -> None:
    """It hangs behind the shoulders, so it is a part of its own."""
    if hair := back_hair_of(look):
        paint_part(painter, hair, _tints(look, cap))


def back_hair_of(look: Look) -> str | None:
    behind = STYLES.get(look.style, _MASCOT).behind
    return f"hair/{behind}-behind" if behind else None


def paint_head(painter: QPainter, look: Look, cap: str, mood: Mood, tiny: bool = False) -> None:
    """All but the back hair and pupils, about 100 by 100. `cap` is the cap's colour.

    A tiny one has no whites to its eyes, which would only blur.
    """
    tints = _tints(look, cap)
    for part in _parts(look, mood):
        if part.startswith("eyes/") and tiny and not _winks(look, mood):
            continue
        brows = part.startswith("moods/")  # are the colour of the hair, even under a scarf
        paint_part(painter, part, tints._replace(hair=HAIRS[look.hair]) if brows else tints)


@lru_cache(maxsize=256)
def head_bounds(look: Look, mood: Mood) -> tuple[float, float, float, float]:
    return part_bounds(*_parts(look, mood))


def pupils_of(look: Look, mood: Mood) -> str | None:
    """The part that goes over the eyes, if they are open."""
    if mood in (Mood.JOY, Mood.AWAY):
        return None
    if _winks(look, mood):
        return "head/pupil"
    wide = STYLES.get(look.style, _MASCOT).eyes in ("round", "lashes")
    return "head/pupils" if wide and mood is not Mood.SHOCK else "head/small-pupils"


def _tints(look: Look, cap: str) -> Tints:
    hair = COLOURS[look.colour] if look.style == "hijab" else HAIRS[look.hair]
    return Tints(skin_of(look), hair, cap, INK if ink_on(cap) == INK else CREAM)


def _winks(look: Look, mood: Mood) -> bool:
    return look.style == "wink" and mood is Mood.CALM


def _parts(look: Look, mood: Mood) -> list[str]:
    if mood is Mood.AWAY:
        return ["head/back", "caps/mask-behind"]
    style = STYLES.get(look.style, _MASCOT)
    eyes = "wink" if _winks(look, mood) else "round" if mood is Mood.SHOCK else style.eyes
    open_eyes = [f"eyes/{eyes}"] if eyes and mood is not Mood.JOY else []
    mouth = "moods/grin" if mood is Mood.CALM and style.grins else f"moods/{mood.value}"
    if style is _MASCOT:
        return ["head/ball", *open_eyes, mouth, "caps/cap"]
    cap = f"caps/{style.headwear or look.cap}"
    if not (style.headwear or look.cap):
        cap = "hair/top" if style.hair not in ("bald", "hijab") else f"hair/{style.hair}"
    return [
        "head/face",
        *(f"head/{extra}" for extra in style.extras if extra in _ON_THE_SKIN),
        *open_eyes,
        f"hair/{style.hair}",
        mouth,
        *([] if style.hair in _OVER_THE_EAR else ["head/ear"]),
        *(f"head/{extra}" for extra in style.extras if extra in _OVER_THE_FACE),
        f"noses/{style.nose}",
        cap,
    ]
