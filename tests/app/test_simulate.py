import json

import pytest


@pytest.fixture
def simulate(sandlot):
    def run(*args):
        status, out, err = sandlot("simulate", *args, "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return run


@pytest.mark.parametrize(("game", "exact"), [("wab-basic", 0.502969), ("wab-advanced", 0.582336)])
def test_it_agrees_with_the_exact_run_rate(simulate, game, exact):
    figures = simulate(game, "--games", 800, "--seed", 1)
    # Each margin is about three standard errors.
    assert figures["runs_per_half_inning"] == pytest.approx(exact, abs=0.04)
    assert figures["home_wins"] == pytest.approx(400, abs=43)


def test_a_seed_plays_the_same_games(simulate):
    first, again, other = (
        simulate("commons", "--games", 5, "--seed", seed, "--away", "rookie") for seed in (3, 3, 4)
    )
    assert first | {"seconds": 0} == again | {"seconds": 0}
    assert first["steps"] != other["steps"]


@pytest.mark.parametrize("args", [["wab-advanced", "--send-runner"], ["commons"]])
def test_the_figures_are_those_of_the_records_that_it_writes(simulate, sandlot, tmp_path, args):
    folder = tmp_path / "new" / "records"
    figures = simulate(*args, "--games", 10, "--seed", 2, "--home", "rookie", "--records", folder)
    paths = sorted(folder.iterdir())
    games = [json.loads(line) for line in sandlot("replay", *paths, "--json")[1].splitlines()]
    steps = [step for path in paths for step in json.loads(path.read_bytes())["steps"]]
    halves = [runs for game in games for runs in game["away"]["line"]]
    assert [game["finished"] for game in games] == [True] * figures["games"] == [True] * 10
    assert figures["home_wins"] == sum(g["home"]["runs"] > g["away"]["runs"] for g in games)
    assert (
        figures["runs_per_game"] == sum(g["home"]["runs"] + g["away"]["runs"] for g in games) / 20
    )
    assert figures["runs_per_half_inning"] == sum(halves) / len(halves)
    assert figures["steps"] == len(steps)
    assert ("send" in steps) == ("--send-runner" in args)


def test_without_json_it_speaks_to_people(sandlot):
    status, out, _ = sandlot("simulate", "wab-basic", "--games", 3, "--seed", 1)
    assert status == 0 and "of 3 games" in out and "seed 1" in out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("wab-basic", "--games"),
        ("wab-basic --games 0", "from 1 to"),
        ("wab-basic --games many", "many"),
        ("cricket --games 1", "cricket"),
        ("wab-basic --games 1 --home genius", "genius"),
        ("commons --games 1 --send-runner", "not an option of Commons Baseball"),
    ],
)
def test_bad_arguments_get_one_plain_message(sandlot, args, cause):
    status, out, err = sandlot("simulate", *args.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_file_in_the_way_of_the_records_is_named(sandlot, tmp_path):
    (tmp_path / "taken").write_text("mine")
    status, _, err = sandlot("simulate", "wab-basic", "--games", 1, "--records", tmp_path / "taken")
    assert status == 2 and "taken: cannot be used as a folder" in err
    assert (tmp_path / "taken").read_text() == "mine"
