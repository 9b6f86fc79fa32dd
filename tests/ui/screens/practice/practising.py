"""Using Practice as a person would."""

from tests.ui.driver import click, settle
from ui.screens.practice.table import PracticeTable
from ui.table.play.session import Phase


def enter(window, *signs):
    for sign in ("Practice", *signs):
        click(window, sign)
    return window.current


def at_rest(qtbot, window):
    """The table, once it wants a press."""

    def ready():
        table = window.current
        return isinstance(table, PracticeTable) and table.session.phase in (
            Phase.WAITING,
            Phase.HALTED,
        )

    settle()
    if not ready():
        qtbot.waitUntil(ready, timeout=60_000)
    return window.current


def make_call(table, answer):
    """By its tile. That for making no call has no answer."""
    call = next(call for call in table.act.calls if (call.answer or "pass") == answer)
    click(next(tile for tile in table.controls.calls.tiles if tile.words == call.offer.label))
