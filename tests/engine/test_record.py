import json

import pytest

from engine.errors import SandlotError
from engine.record import from_record, read_record, record_of, write_record
from tests.support import RECORDS, play

SHORT = {"format": 1, "game": "wab-basic", "steps": ["ball", "contact", "4-5"]}


def commons(**changes):
    return json.loads((RECORDS / "commons-1.json").read_bytes()) | changes


def refusal(tmp_path, content):
    path = tmp_path / "our game.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    before = path.read_bytes()
    with pytest.raises(SandlotError) as error:
        read_record(path)
    assert str(error.value).startswith(f"{path}: ")
    assert path.read_bytes() == before
    return str(error.value)


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.json")), ids=lambda path: path.stem)
def test_a_record_written_again_is_the_same_game(path, tmp_path):
    timeline = read_record(path)
    write_record(tmp_path / "copy.json", record_of(timeline))
    copy = read_record(tmp_path / "copy.json")
    assert (copy.setup, copy.steps, copy.seed) == (timeline.setup, timeline.steps, timeline.seed)


def test_options_and_teams_may_be_left_out():
    options = record_of(from_record(SHORT))["options"]
    assert options == {
        "mercy": 0,
        "ties": False,
        "strict_rotation": False,
        "nicknames": False,
        "innings": 9,
        "send_runner": False,
        "green_die": {"ball": 2, "strike": 1, "foul": 1, "contact": 2},
        "black_die": {"safe": 3, "out": 3},
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_text_editor_reads_the_same(encoding, tmp_path):
    text = json.dumps(SHORT | {"away": {"name": "Peñas"}}, ensure_ascii=False, indent=2)
    (tmp_path / "game.json").write_text(text, encoding, newline="\r\n")
    timeline = read_record(tmp_path / "game.json")
    assert (timeline.setup.away.name, len(timeline.steps)) == ("Peñas", 3)


@pytest.mark.parametrize(
    ("steps", "written"),
    [
        ("pass pass walk", ["walk"]),
        ("pass pass walk pass", ["walk", "pass"]),
        ("pass concede:home", ["pass", "concede:home"]),
    ],
)
def test_a_pass_is_written_only_at_the_end(steps, written):
    timeline = play(from_record(commons(steps=[])), steps)
    assert record_of(timeline)["steps"] == written
    assert from_record(record_of(timeline)).state == timeline.state


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b'{"format": 1, "game": "wab-basic", "steps": ["ba', "not JSON"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8 text"),
        (b"[" * 100_000, "not JSON"),
        (b" " * (5 * 2**20 + 1), "limit is 5 MB"),
        (["ball"], "expected keys in { }, not a list in [ ]"),
        ({"game": "wab-basic", "steps": []}, "`format` is missing"),
        ({"format": 1, "game": "wab-basic"}, "`steps`"),
        ({"format": 2, "moves": "anything"}, "format is 2, from a newer Sandlot"),
        (SHORT | {"format": 0}, "`format`"),
        (SHORT | {"game": "cricket"}, "no game 'cricket'"),
        (SHORT | {"game": "commons"}, "`away`"),
        (SHORT | {"options": {"innings": 0}}, "options.innings"),
        (SHORT | {"options": {"innings": 10}}, "expected at most 9, at `options.innings`"),
        (SHORT | {"options": {"innings": "9"}}, "expected a whole number, not text in quotes"),
        (SHORT | {"seed": 1.5}, "expected null or a whole number, not a decimal, at `seed`"),
        (SHORT | {"options": {"inings": 3}}, "`inings` is not known in this game, at `options`"),
        (SHORT | {"options": {"green_die": {"ball": 6}}}, "contact"),
        (SHORT | {"away": {"name": "Two\nlines"}}, "cannot be printed"),
        (SHORT | {"steps": ["foul"] * 100_001}, "too many steps"),
        (SHORT | {"steps": ["ball", "4-5"]}, "step 2: '4-5' is not allowed here; expected ball"),
        (SHORT | {"steps": ["contact", "7-1"]}, "step 2: "),
        (SHORT | {"steps": ["contact", "2-2", "steal"]}, "step 3: "),
        (SHORT | {"steps": ["ball", "ball", 4]}, "step 3: a step must be text"),
        (SHORT | {"steps": ["pass"]}, "step 1: "),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_name_and_the_cause(content, cause, tmp_path):
    assert cause in refusal(tmp_path, content)


def test_a_step_after_the_end_is_refused_by_number(tmp_path):
    record = commons()
    record["steps"].append("1")
    assert f"step {len(record['steps'])}: the game is already over" in refusal(tmp_path, record)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda batters: batters.pop(), "needs 50 batters, and has 49"),
        (lambda batters: [card.update(rank=10) for card in batters], "over the cap of 420"),
        (lambda batters: batters[1].update(name=batters[0]["name"]), "more than one card"),
        (lambda batters: batters[3].update(rank=11), "home.batters[3].rank"),
        (lambda batters: batters[3].update(single="4570"), "four die faces"),
        (lambda batters: batters[3].update(bats="X"), "'X' is not allowed, at `home.batters[3]"),
    ],
)
def test_an_illegal_team_is_refused(spoil, cause, tmp_path):
    record = commons()
    spoil(record["home"]["batters"])
    message = refusal(tmp_path, record)
    assert cause in message and "home" in message


def test_ranks_may_total_exactly_the_cap():
    record = commons(steps=[])
    for card in record["home"]["batters"] + record["home"]["pitchers"]:
        card["rank"] = 7
    assert from_record(record).setup.home.rank_total == 420


def test_a_failed_write_names_the_file_and_leaves_nothing(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(SandlotError, match="taken: cannot be written"):
        write_record(tmp_path / "taken", SHORT)
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]
