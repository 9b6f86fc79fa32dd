"""`sandlot sheet`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from app.headless import start_headless_qt
from engine.errors import SandlotError
from engine.record import read_record
from ui.sheets.pages import Paper, write_pdf
from ui.sheets.score_sheet import ScoreSheet


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", nargs="?", type=Path, metavar="RECORD")
    parser.add_argument("--out", type=Path, required=True, metavar="OUT.pdf")
    papers = [paper.value for paper in Paper]
    parser.add_argument("--paper", type=str.lower, choices=papers, default=Paper.LETTER.value)


def run(args: Namespace) -> None:
    timeline = read_record(args.record) if args.record else None
    if args.record and args.out.resolve() == args.record.resolve():
        raise SandlotError(f"{args.out}: that is the record itself; name another file for --out")
    start_headless_qt()
    paper = Paper(args.paper)
    write_pdf(ScoreSheet.of(timeline, paper) if timeline else ScoreSheet(None, paper), args.out)
