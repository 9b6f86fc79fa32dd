"""`sandlot labels`."""

from argparse import ArgumentParser, Namespace

from app.arguments import add_pdf
from app.headless import start_headless_qt
from ui.games.commons.printing import command


def add_arguments(parser: ArgumentParser) -> None:
    command.add_arguments(parser)
    add_pdf(parser)


def run(args: Namespace) -> None:
    start_headless_qt()
    command.run(args)
