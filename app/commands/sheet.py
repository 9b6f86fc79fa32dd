"""`sandlot sheet`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from app.arguments import RECORD_HELP, add_pdf
from app.headless import start_headless_qt
from engine.core.teams import Setup
from engine.core.timeline import Timeline
from engine.errors import SandlotError
from engine.files import refuse_to_overwrite
from engine.games import GAME_KEYS, game_named
from engine.record import read_record
from engine.record_book.feats import feats
from engine.scoring.scorecard import Scorecard
from ui.art.lettering import missing_font_notes
from ui.print.pages import Paper, Printout, write_pdf
from ui.print.sheets.styles import SheetStyle, blank_sheet, filled_sheet


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD", help=RECORD_HELP)
    add_pdf(parser)
    papers, styles = [paper.value for paper in Paper], [style.value for style in SheetStyle]
    parser.add_argument(
        "--paper",
        type=str.lower,
        choices=papers,
        default=Paper.LETTER.value,
        help="default: letter",
    )
    filled = parser.add_argument_group("a record's filled sheet")
    filled.add_argument(
        "--style", type=str.lower, choices=styles, help="default: sides, a page for each side"
    )
    filled.add_argument("--rolls", action="store_true", help="show what was rolled")
    blank = parser.add_argument_group("blank sheets")
    blank.add_argument("--game", choices=GAME_KEYS, help="that game's blank sheet, with its charts")
    blank.add_argument(
        "--blank", action="store_true", help="a blank sheet with the record's teams written in"
    )
    blank.add_argument("--slips", action="store_true", help="four line-score slips to a page")
    blank.add_argument("--innings", type=int, choices=range(1, 10), metavar="N", help="from 1 to 9")


def run(args: Namespace) -> None:
    filled = args.record and not (args.blank or args.slips)
    if args.record and args.game:
        raise SandlotError(
            f"{args.record}: a record names its own game; leave out --game, or use --blank"
        )
    if filled and args.innings:
        raise SandlotError(f"{args.record}: --innings is for blank sheets; add --blank or --slips")
    if not filled and (args.style or args.rolls):
        raise SandlotError("--style and --rolls are for a record's filled sheet, not a blank one")
    timeline = read_record(args.record) if args.record else None
    refuse_to_overwrite(args.record, "record", args.out)
    start_headless_qt()
    sheet = _filled(timeline, args) if timeline and filled else _blank(timeline, args)
    with missing_font_notes() as notes:
        write_pdf(sheet, args.out)
    for note in notes:
        print(f"sandlot: {args.record}: note: {note}", file=sys.stderr)


def _filled(timeline: Timeline[Any], args: Namespace) -> Printout:
    card = Scorecard.of(timeline)
    card.milestones = [feat.headline for feat in feats(timeline, card.book)]
    return filled_sheet(
        card, Paper(args.paper), SheetStyle(args.style or SheetStyle.SIDES), args.rolls
    )


def _blank(timeline: Timeline[Any] | None, args: Namespace) -> Printout:
    game = timeline.game if timeline else game_named(args.game) if args.game else None
    setup = timeline.setup if timeline else game.exhibition() if game else Setup()
    setup = replace(
        setup, options=replace(setup.options, innings=args.innings or setup.options.innings)
    )
    return blank_sheet(Paper(args.paper), game, setup, bool(timeline), args.slips)
