import pytest

from engine.core.teams import AWAY
from tests.ui.driver import click, sit_down
from ui.kit.theme import DARK, theme
from ui.settings import Preferences, Settings
from ui.table.plan.ground import BASES


def test_settings_are_remembered(launch):
    window = launch(look="dark")
    click(window, "Settings")
    click(window, "Large text")
    click(window, "Speak: Slow")
    window = launch()
    assert window.settings.now.large_text and theme() is DARK
    assert window.settings.now.announcer_speed == "slow"
    assert window.current.font().pixelSize() == 18


@pytest.mark.parametrize("content", [b"", b"\xff", b'{"speed": "warp"}', b"[]"])
def test_damaged_settings_are_the_defaults(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    assert Settings().now == Preferences()


@pytest.mark.parametrize(
    "content",
    [
        b'\xef\xbb\xbf{"large_text": true, "geometry": "AQI="}',
        '{"large_text": true, "geometry": "AQI="}'.encode("utf-16"),
        b'{"volume": 700, "large_text": true, "speed": "warp", "geometry": "AQI=", "muted": null}',
    ],
    ids=["byte-order mark", "UTF-16", "bad values"],
)
def test_the_good_settings_are_kept(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(content)
    assert Settings().now == Preferences(large_text=True, geometry=b"\1\2")
    Settings().change(tutor=True)
    assert Settings().now == Preferences(large_text=True, geometry=b"\1\2", tutor=True)


def test_with_reduced_motion_a_runner_is_never_between_bases(launch):
    table = sit_down(
        launch(speed="normal", reduced_motion=True), "wab-basic", "contact 4-5 contact"
    )
    table.session.answer("4-6")
    for tenths in range(25):
        table.stage.animator.seek(tenths / 10)
        pawns = table.stage.board.troupe.pawns
        runner = next(pawn for pawn in pawns if pawn.outfit[:2] == (AWAY, "Batter 1"))
        assert runner.stance.spot == BASES[1 if table.stage.suspense else 3]
