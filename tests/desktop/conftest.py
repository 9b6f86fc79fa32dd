import pytest

from tests.desktop.desktop import Desktop


@pytest.fixture
def desktop(home):
    with Desktop(home) as private:
        yield private
