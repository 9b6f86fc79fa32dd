"""Makes the card library from the CSV files of a Lahman release."""

from argparse import ArgumentParser
from pathlib import Path

from engine.errors import SandlotError
from engine.library.build import build
from engine.library.build_clubs import build_clubs
from engine.library.club_seasons import CLUBS_FILE, write_clubs
from engine.library.stored import LIBRARY_FILE, write_tables


def main() -> None:
    parser = ArgumentParser(prog="python -m app.build_library", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--out", type=Path, default=LIBRARY_FILE)
    args = parser.parse_args()
    try:
        tables = build(args.folder)
        clubs = build_clubs(args.folder)
        write_tables(args.out, tables)
        write_clubs(args.out.with_name(CLUBS_FILE.name), *clubs)
    except SandlotError as error:
        parser.error(str(error))
    except KeyError as error:
        parser.error(f"{args.folder}: {error} has statistics but is not in People or Teams")
    except (ValueError, IndexError, OSError, EOFError) as error:
        parser.error(f"{args.folder}: a table is damaged: {error}")
    print(f"{args.out}: {tables.first_rows[-1]:,} seasons of {len(tables.people):,} players")


if __name__ == "__main__":
    main()
