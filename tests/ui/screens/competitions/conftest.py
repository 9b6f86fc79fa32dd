import pytest


@pytest.fixture
def reach(qtbot):
    """Waits for a kind of screen to be on top with nothing left to do, and gives it."""

    def wait(window, kind):
        def there():
            live = getattr(window.current, "live", None)
            return isinstance(window.current, kind) and not (live and live.busy)

        qtbot.waitUntil(there, timeout=60_000)
        return window.current

    return wait
