"""`sandlot launcher`"""

from argparse import ArgumentParser, Namespace

from ui.startup.launcher import install_launcher


def add_arguments(parser: ArgumentParser) -> None:
    """It has none."""


def run(args: Namespace) -> None:
    print(f"Sandlot is now in the applications menu: {install_launcher()}")
