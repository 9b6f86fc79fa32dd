import csv
import re
from datetime import date

import pytest
from msgspec.structs import replace

from benchmarks.chadwick import DAY, chadwick, compare, seeded_games
from engine.core.events import Move, Play, PlayKind
from engine.errors import SandlotError
from engine.games import GAME_KEYS, game_named
from engine.games.party.setup import Character, PartyTeam
from engine.record import read_record
from engine.scoring.retrosheet import RetrosheetExport
from engine.scoring.retrosheet_plays import event_text
from engine.scoring.scorecard import Scorecard
from tests.engine.scoring.books import (
    BROWN,
    DOUBLE,
    HOMER,
    LINEUP,
    OUT,
    SIDE_OUT,
    SINGLE,
    STARTER,
    WALK,
    game,
)
from tests.support import CASES, RECORDS, played_game
from tests.systems import needs_chadwick


def exported(*timelines, day=DAY):
    export = RetrosheetExport()
    for timeline in timelines:
        export.add(timeline, day)
    return export


def plays(timeline):
    (account,) = exported(timeline).games.values()
    fields = [line.split(",", 4)[4] for line in account.records if line.startswith("play,")]
    return [field for field in fields if not field.endswith("NP")]


def party_of(people, seed):
    away, home = (
        PartyTeam(people=tuple(Character(f"{side}{n}", contact=2, power=2) for n in range(people)))
        for side in "AB"
    )
    setup = replace(game_named("party").exhibition(), away=away, home=home)
    return played_game("party", seed, setup=setup)


@pytest.mark.parametrize("key", GAME_KEYS)
@needs_chadwick
def test_chadwick_scores_seeded_games_as_we_do(key, tmp_path):
    count, differences = compare(seeded_games(key, 2), tmp_path)
    assert count > 200
    assert differences == []


@needs_chadwick
def test_chadwick_agrees_on_rare_plays_odd_sides_and_odd_endings(tmp_path):
    paths = [*RECORDS.glob("wab-[rw]*.json"), RECORDS / "commons-out-of-batters.json"]
    games = [*map(read_record, sorted(paths)), *(party_of(n, n) for n in (1, 9))]
    games += [game(SINGLE + "concede:home"), game(SIDE_OUT * 2 + "call-game")]
    assert compare(games, tmp_path)[1] == []


@needs_chadwick
def test_the_comparison_notices_a_wrong_figure(tmp_path, monkeypatch):
    monkeypatch.setattr("engine.scoring.scorebook._NO_RBI", set())
    _, differences = compare([game("contact 6-6 " + BROWN + "balk concede:home")], tmp_path)
    assert differences == ["HOM202504010 batt-501 rbi: ours 1, Chadwick's 0"]


@pytest.mark.parametrize(
    ("steps", "last"),
    [
        (OUT, "00,X,99"),
        ("ball foul strike foul strike", "12,BFKFK,K"),
        (WALK + WALK, "30,BBBB,W.1-2"),
        (WALK + DOUBLE + "send safe", "00,X,D.1-H"),
        (WALK + SINGLE + "send out", "00,X,S.1X3(99)"),
        (WALK + "ball " + BROWN + "steal safe " + OUT, "10,B.X,99"),
        (WALK + BROWN + "steal out", "00,,CS2(99)"),
        (WALK + BROWN + "double-play", "00,X,99/DP.1X2(99)"),
        ("contact 6-6 " + BROWN + "sac-fly safe", "00,X,99/F/SF.3-H"),
        ("contact 6-6 " + BROWN + "error", "00,X,E0.3-H(UR)(NR)"),
    ],
)
def test_notation(steps, last):
    assert plays(game(steps, send_runner=True))[-1] == last


def test_one_error_is_written_once_however_many_gain_by_it():
    moves = Move(LINEUP[0], 2, 4, on_error=True), Move(LINEUP[1], 0, 2, on_error=True)
    play = Play(PlayKind.SINGLE, LINEUP[1], STARTER, moves, "")
    assert event_text(play, [LINEUP[0]]) == "S.2-H(UR)(NR);B-2(99E0)"


def test_a_catch_is_credited_only_if_it_cannot_go_to_the_wrong_person():
    play = Play(PlayKind.OUT, LINEUP[0], STARTER, (Move(LINEUP[0], 0, 1, True),), "", "fly", 8)
    assert (event_text(play), event_text(play, credit=False)) == ("8/F", "99/F8")


@needs_chadwick
def test_unknown_plays_credit_no_fielder(tmp_path):
    exported(game(BROWN + "error " + BROWN + "double-play " + OUT)).write(tmp_path)
    rows = list(csv.reader(chadwick("cwevent", tmp_path, "-f", "40,51,52,88-92").splitlines()))
    assert [row[:2] for row in rows] == [["0", "1"], ["2", "0"], ["1", "0"]]
    assert {credit for row in rows for credit in row[2:]} == {"0"}


@needs_chadwick
def test_any_name_gives_ascii_files_that_chadwick_reads(tmp_path):
    names = ['José "Pepe" Núñez, Jr.', "李雷", "=1+1", "", "Søren", "x" * 200, "⚾"]
    team = {"name": 'Ñu, "The" ../Herd', "players": names}
    timeline = game(HOMER * 9 + SIDE_OUT * 2 + "call-game", away=team, home=team)
    assert compare([timeline], tmp_path)[1] == []
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "2025NU2.EVA",
        "NU22025.ROS",
        "NUT2025.ROS",
        "TEAM2025",
    ]
    text = (tmp_path / "NUT2025.ROS").read_bytes().decode("ascii")
    roster = [line.split(",") for line in text.split("\r\n")[:-1]]
    assert all(len(row) == 7 and re.fullmatch(r"[a-z-]{5}\d{3}", row[0]) for row in roster)
    assert {("Nunez Jr.", "Jose 'Pepe'"), ("Soren", ""), ("1+1", "")} <= {
        (row[1], row[2]) for row in roster
    }


def test_many_games_in_a_day_have_ids_of_their_own_within_the_year():
    export = exported(*[game(OUT)] * 20, day=date(2025, 12, 31))
    assert len(export.games) == 20
    assert all(re.fullmatch(r"HOM202512\d{3}", game_id) for game_id in export.games)
    assert len(export.files()["VIS2025.ROS"]) == 10  # the same players each time


def test_nothing_is_written_unless_everything_can_be(tmp_path):
    (tmp_path / "VIS2025.ROS").mkdir()
    with pytest.raises(SandlotError, match=r"VIS2025\.ROS"):
        exported(game(OUT)).write(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["VIS2025.ROS"]


@needs_chadwick
def test_a_lone_runner_out_on_a_wild_pitch_is_just_out(tmp_path):
    timeline = game(SINGLE + BROWN + "wild-pitch out " + OUT * 2 + SIDE_OUT, innings=1)
    assert plays(timeline)[1].endswith("OA.1X2(99)")
    assert compare([timeline], tmp_path)[1] == []


@needs_chadwick
def test_chadwicks_box_score_names_the_teams(tmp_path):
    teams = {"away": {"name": "Jays"}, "home": {"name": "Night Owls"}}
    exported(game(HOMER + SIDE_OUT * 2, innings=1, **teams)).write(tmp_path)
    assert "Jays at Night Owls" in chadwick("cwbox", tmp_path)


@needs_chadwick
def test_chadwick_reads_the_pitchers_of_record_that_the_sheet_prints(tmp_path):
    games = [played_game("draft", seed) for seed in range(6)]
    export = exported(*games)
    export.write(tmp_path)
    fields = chadwick("cwgame", tmp_path, "-n", "-f", "0", "-x", "0-94").splitlines()
    rows = {row["GAME_ID"]: row for row in csv.DictReader(fields)}
    labels = {"Win": "WIN", "Loss": "LOSE", "Save": "SAVE"}
    seen = set()
    for game_id, timeline in zip(export.games, games, strict=True):
        for label, (name,) in Scorecard.of(timeline).game_notes():
            theirs = rows[game_id][f"{labels[label]}_PIT_NAME_TX"]
            assert theirs and name.startswith(theirs)
            seen.add(label)
    assert seen == set(labels)


@needs_chadwick
def test_a_run_earned_only_against_the_reliever_is_unearned_for_the_team(tmp_path):
    timeline = read_record(CASES / "scoring" / "reliever-after-an-error.json")
    exported(timeline).write(tmp_path)
    rows = list(csv.reader(chadwick("cwevent", tmp_path, "-f", "58-61").splitlines()))
    assert sorted(int(end) for row in rows for end in row if int(end) > 3) == [5, 6]


def add_to(folder, timeline):
    export = RetrosheetExport(adding_to=folder)
    export.add(timeline, DAY)
    export.write(folder)


@needs_chadwick
def test_games_added_to_a_folder_one_by_one_are_as_if_exported_together(tmp_path):
    home = {"name": "Owls", "players": ["Mia", "Leo"]}
    games = [
        game(HOMER * runs + SIDE_OUT * 2, innings=1, home=home, away={"name": name}, seed=runs)
        for runs, name in enumerate(("Jays", "Jaybirds", "Jays"), 1)
    ]
    add_to(
        tmp_path, game(HOMER + SIDE_OUT + OUT, innings=1, home=home, away={"name": "Jays"}, seed=1)
    )  # not yet over
    for timeline in (*games, games[1]):
        add_to(tmp_path, timeline)
    files = {
        path.name: [line for line in path.read_text().splitlines() if "Seed" not in line]
        for path in tmp_path.iterdir()
    }
    assert files == exported(*games).files()
    assert chadwick("cwgame", tmp_path, "-f", "34").split() == ["1", "2", "3"]


def test_draft_league_players_start_where_the_sheet_has_them():
    timeline = played_game("draft", 1)
    (account,) = exported(timeline).games.values()
    starts = [record.split(",") for record in account.records if record.startswith("start,")]
    numbers = [int(position) for *_, side, slot, position in starts if side == "0" and slot != "0"]
    names = ["", "P", "C", "1B", "2B", "3B", "SS", "OF", "OF", "OF", "DH"]
    assert [names[number] for number in numbers] == list(timeline.setup.away.positions)
    assert sorted(numbers) == list(range(2, 11))


@needs_chadwick
def test_a_card_that_bats_for_the_pitchers_is_read_as_a_designated_hitter(tmp_path):
    setup = game_named("draft").exhibition()
    club, place = setup.away, setup.away.positions.index("DH")
    lineup = tuple(
        replace(c, positions=("P",)) if n == place else c for n, c in enumerate(club.lineup)
    )
    positions = tuple("P" if spot == "DH" else spot for spot in club.positions)
    setup = replace(setup, away=replace(club, lineup=lineup, positions=positions))
    assert compare([played_game("draft", 1, setup=setup)], tmp_path)[1] == []
