"""A head, which looks to the right. It is the same on a ballplayer and in a portrait."""

from typing import Final

from PySide6.QtGui import QPainter

from ui.art.inks import CREAM, INK, ink_on
from ui.art.looks import HAIRS, SKINS, STYLES, Look
from ui.art.people.parts import Tints, paint_part
from ui.art.poses import Mood

_BEECH: Final = "#ecd0a0"
_OVER_THE_EAR: Final = ("long", "bob")


def skin_of(look: Look) -> str:
    return SKINS.get(look.skin, _BEECH)


def paint_back_hair(painter: QPainter, look: Look, cap: str) -> None:
    """It hangs behind the shoulders, so it is a part of its own."""
    if hair := back_hair_of(look):
        paint_part(painter, hair, Tints(hair=HAIRS[look.hair], team=cap))


def back_hair_of(look: Look) -> str | None:
    style = STYLES.get(look.style)
    return f"hair/{style.behind}-behind" if style and style.behind else None


def paint_head(painter: QPainter, look: Look, cap: str, mood: Mood) -> None:
    """All but the back hair and pupils, about 100 by 100. `cap` is the cap's colour."""
    tints = Tints(skin_of(look), HAIRS[look.hair], cap, INK if ink_on(cap) == INK else CREAM)
    for part in _parts(look, mood):
        paint_part(painter, part, tints)


def pupils_of(look: Look, mood: Mood) -> str | None:
    """The part that goes over the whites of the eyes, if they are open."""
    if look.style not in STYLES or mood in (Mood.JOY, Mood.AWAY):
        return None
    return "head/pupil" if _winks(look, mood) else "head/pupils"


def _winks(look: Look, mood: Mood) -> bool:
    return look.style == "wink" and mood is Mood.CALM


def _parts(look: Look, mood: Mood) -> list[str]:
    style, cap = STYLES.get(look.style), [f"caps/{look.cap}"] if look.cap else []
    if mood is Mood.AWAY:
        return ["head/back", "caps/mask-behind"]
    if not style:
        return ["head/face", "head/ear", "moods/plain", *cap]
    parts = ["head/face"]
    parts += [f"head/{extra}" for extra in style.extras if extra in ("beard", "freckles")]
    if mood is not Mood.JOY:
        parts.append("head/wink" if _winks(look, mood) else "head/eyes")
    parts.append(f"hair/{style.hair}")
    if not cap:
        parts.append("hair/top")
    parts.append("moods/grin" if mood is Mood.CALM and style.grins else f"moods/{mood.value}")
    if style.hair not in _OVER_THE_EAR:
        parts.append("head/ear")
    parts += [f"head/{extra}" for extra in style.extras if extra in ("moustache", "glasses")]
    return [*parts, "head/nose", *cap]
