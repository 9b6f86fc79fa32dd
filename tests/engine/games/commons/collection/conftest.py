import pytest


@pytest.fixture
def saved(tmp_path):
    def save(data, name="cards.csv"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path / name

    return save
