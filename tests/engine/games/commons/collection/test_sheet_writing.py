import gc

import pytest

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
