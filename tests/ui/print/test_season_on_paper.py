"""A season's totals, in its scorebook and in its CSV files."""

import csv
from functools import cache

from benchmarks._season import ready_league
from engine.competition import tables
from engine.competition.organiser import organiser_for
from engine.competition.playing import simulate
from engine.competition.state import CompetitionState
from engine.competition.statistics import Statistics
from engine.games import game_named
from engine.games.draft.game import DRAFT
from engine.scoring.table_csv import write_csv
from tests.ui.print.test_keepsakes import competition
from ui.print.bound_scorebook import BoundScorebook
from ui.print.pages import Paper
from ui.print.scorebook_contents import competition_contents


@cache
def season():
    state = CompetitionState(ready_league(4, 1, seed=7))
    return state.after([game.result for game in simulate(organiser_for(DRAFT), state)])


def exported(folder, table):
    write_csv(folder / "table.csv", table)
    with (folder / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_players_have_ids_and_figures_that_add_up(tmp_path):
    stats = Statistics(organiser_for(DRAFT), season())
    hitters = exported(tmp_path, tables.batting_table(stats))
    assert {row["playerID"] for row in hitters if "Babe Ruth" in row["Hitter"]} == {"ruthba01"}
    *staff, totals = exported(tmp_path, tables.pitching_table(stats, 0))
    assert all(row["playerID"] for row in staff)
    assert sum(int(row["Outs"]) for row in staff) == int(totals["Outs"]) > 0


def test_a_score_is_two_columns(tmp_path):
    first = exported(tmp_path, tables.schedule_table(season()))[0]
    assert (int(first["Visitors R"]), int(first["Home R"])) == season().results[
        next(iter(season().fixtures))
    ].runs


def test_a_scorebook_has_each_teams_batting_and_pitching(window, read):
    saved = competition(window, "season")
    book = BoundScorebook(
        competition_contents(window.database, saved)._replace(chapters=()), Paper.A4
    )
    text = " ".join(page.extract_text() for page in read(book))
    for row in saved.state.standings:
        name = saved.competition.names[row.team]
        batting, pitching = (
            text.partition(f"{name} {what} G")[2].partition("Totals")[2].split()
            for what in ("batting", "pitching")
        )
        assert (int(batting[0]), int(batting[3])) == (row.games, row.runs)
        assert (int(pitching[1]), int(pitching[2])) == (row.wins, row.losses)


def test_commons_cards_have_ids_too():
    game = game_named("commons")
    assert organiser_for(game).player_ids(game.exhibition().away)["Mookie Betts"] == "bettsmo01"
