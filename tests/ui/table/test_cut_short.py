"""However a play is cut short, what is on the screen is the engine's state."""

import numpy as np
import pytest
from PySide6.QtCore import QRect

from tests.ui.driver import settle, sit_down


def colours(picture):
    image = picture.toImage()
    return np.frombuffer(bytes(image.constBits()), np.uint8).reshape(-1, 4)[:, :3].astype(int)


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_stranded_runner_is_not_left_painted_on_base(launch, speed):
    """Qt forgets where a piece was if it paints anything before it has noticed the move."""
    window = launch(speed=speed, guided=("wab-basic",))
    table = sit_down(window, "wab-basic", "contact 4-5 " + "strike " * 8)
    for _ in range(5):
        settle()
    table.session.answer("strike")
    table.stage.skip()
    table.stage.board.life.abandon()
    table.stage.board.viewport().repaint(QRect(0, 0, 4, 4))
    for _ in range(5):
        settle()
    on_screen = colours(window.screen().grabWindow(window.winId()))
    assert (abs(on_screen - colours(window.grab())).max(axis=1) > 60).sum() == 0
