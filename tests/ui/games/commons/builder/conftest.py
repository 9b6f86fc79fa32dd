import pytest

from tests.support import CASES
from tests.ui.driver import click
from tests.ui.games.commons.builder.collector import import_file, wait_for


@pytest.fixture
def shelf(window):
    click(window, "Commons decks")
    return window.current


@pytest.fixture
def builder(qtbot, window, shelf):
    click(shelf, "New deck")
    return wait_for(qtbot, window)


@pytest.fixture
def whole_deck(qtbot, window, shelf):
    """The builder, with deck.csv imported."""
    import_file(window, CASES / "deck.csv")
    return wait_for(qtbot, window)
