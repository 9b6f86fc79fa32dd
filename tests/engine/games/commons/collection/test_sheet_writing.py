import gc
from zipfile import ZipFile

import pytest

from engine.core.game import no_progress
from engine.errors import SandlotError
from engine.games.commons.collection.card_files import read_card_file
from engine.games.commons.collection.sheet_writing import write_grid


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_a_workbook_that_is_cancelled_is_closed_and_leaves_no_file(tmp_path, monkeypatch):
    from openpyxl import Workbook

    sheets, create = [], Workbook.create_sheet
    monkeypatch.setattr(
        Workbook, "create_sheet", lambda *args: sheets.append(create(*args)) or sheets[-1]
    )

    def cancel(share):
        raise RuntimeError

    with pytest.raises(RuntimeError):
        write_grid(tmp_path / "cards.xlsx", "Cards", [["Name"], *[["Ruth"]] * 600], [False], cancel)
    assert sheets.pop().closed and not list(tmp_path.iterdir())
    gc.collect()


def test_a_row_past_the_end_of_any_workbook_is_refused_and_not_walked_to(tmp_path):
    write_grid(
        sound := tmp_path / "sound.xlsx", "Cards", [["Name"], ["Ruth"]], [False], no_progress
    )
    with ZipFile(sound) as source, ZipFile(spoilt := tmp_path / "spoilt.xlsx", "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b'<row r="2"', b'<row r="3000000"'))
    with pytest.raises(SandlotError, match="damaged"):
        read_card_file(spoilt)
