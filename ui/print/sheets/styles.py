"""The styles of sheet."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from engine.core.game import Game
from engine.core.teams import Setup
from engine.scoring.scorecard import Scorecard
from ui.art.faces import Look
from ui.print.pages import Paper, Printout
from ui.print.sheets.blank import BlankSheet
from ui.print.sheets.childs import childs_sheet
from ui.print.sheets.one_page import one_page
from ui.print.sheets.page_a_side import PageASide
from ui.print.sheets.parts import Sheet
from ui.print.sheets.slips import Slips


class SheetStyle(StrEnum):
    """The settings and `sandlot sheet` use the values."""

    SIDES = "sides"
    ONE_PAGE = "one-page"
    CHILD = "child"


def filled_sheet(
    card: Scorecard,
    paper: Paper,
    style: SheetStyle = SheetStyle.SIDES,
    rolls: bool = False,
    looks: Mapping[str, Look] = {},
) -> Sheet:
    """`looks` gives people's faces, by name."""
    if style is SheetStyle.CHILD:
        return childs_sheet(card, paper, rolls, looks)
    if style is SheetStyle.ONE_PAGE:
        return one_page(card, paper, rolls)
    return PageASide(card, paper, rolls)


def blank_sheet(
    paper: Paper, game: Game[Any] | None, setup: Setup, names: bool, slips: bool
) -> Printout:
    """With `names`, the set-up's teams are written in."""
    if not slips:
        return BlankSheet(paper, game, setup, names)
    teams = (setup.away.name, setup.home.name) if names else ("", "")
    return Slips(paper, game.title if game else "", setup.options.innings, teams)
