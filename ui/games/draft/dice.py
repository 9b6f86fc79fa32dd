"""Draft League's rolls, made of the dice that a family has: ten-sided and six-sided."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from ui.art.inks import NAVY, RED
from ui.table.board.dice import Die

_DIGITS: Final = tuple("1234567890")


def faces_of(die: str, roll: int) -> tuple[str, ...]:
    """A d100 is tens and ones, with 00 for 100. A d60 is a d6 for which ten, and a d10."""
    if die == "d100":
        return tuple(f"{roll % 100:02}")
    if die == "d60":
        return str((roll + 9) // 10), str(roll % 10)
    return (str(roll),)


@cache
def taps_for(die: str) -> Mapping[tuple[str, ...], str]:
    """In the order of a keyboard's digits."""
    rolls = {faces_of(die, roll): str(roll) for roll in range(1, int(die[1:]) + 1)}
    return {faces: rolls[faces] for faces in sorted(rolls, key=_keyboard_order)}


def dice_for(die: str, roll: int, caption: str = "", thrown: bool = True) -> list[Die]:
    first, *rest = faces_of(die, roll)
    if not rest:
        return [Die(first, NAVY, caption=caption)]
    lead = Die(first, RED, shape="d10") if die == "d100" else Die(first, NAVY)
    ones = Die(rest[0], shape="d10", caption=f"= {roll}", thrown=thrown)
    return [lead._replace(caption=caption, thrown=thrown), ones]


def _keyboard_order(faces: tuple[str, ...]) -> list[int]:
    return [_DIGITS.index(face) for face in faces]
