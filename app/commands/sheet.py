"""`sandlot sheet`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from app.arguments import RECORD_HELP, add_pdf
from app.headless import start_headless_qt
from engine.files import refuse_to_overwrite
from engine.record import read_record
from ui.kit.lettering import missing_font_notes
from ui.print.pages import Paper, write_pdf
from ui.print.score_sheet import ScoreSheet


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD", help=RECORD_HELP)
    add_pdf(parser)
    papers = [paper.value for paper in Paper]
    parser.add_argument(
        "--paper",
        type=str.lower,
        choices=papers,
        default=Paper.LETTER.value,
        help="default: letter",
    )


def run(args: Namespace) -> None:
    timeline = read_record(args.record) if args.record else None
    refuse_to_overwrite(args.record, "record", args.out)
    start_headless_qt()
    paper = Paper(args.paper)
    sheet = ScoreSheet.of(timeline, paper) if timeline else ScoreSheet(None, paper)
    with missing_font_notes() as notes:
        write_pdf(sheet, args.out)
    for note in notes:
        print(f"sandlot: {args.record}: note: {note}", file=sys.stderr)
