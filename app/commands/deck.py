"""`sandlot deck`."""

from argparse import ArgumentParser

from app.arguments import add_json
from engine.games.commons.commands import deck

run = deck.run


def add_arguments(parser: ArgumentParser) -> None:
    deck.add_arguments(parser)
    add_json(parser)
