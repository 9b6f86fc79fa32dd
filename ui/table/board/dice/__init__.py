"""Dice: their solids, their faces, how they tumble, and where they are thrown from and to."""

from ui.table.board.dice.faces import IVORY, PIP_FACES, Die, worded_die

__all__ = ["IVORY", "PIP_FACES", "Die", "worded_die"]
