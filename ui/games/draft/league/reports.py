"""A page of a league's figures, which can be printed or exported."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.scoring.box_score import Table
from engine.scoring.table_csv import write_csv
from ui.games.draft.league.office import Office
from ui.kit import dialogs
from ui.kit.widgets import Button, Chooser
from ui.print.print_dialog import PrintDialog
from ui.print.table_document import TableDocument
from ui.screens.shell import Screen


class Report(NamedTuple):
    title: str
    table: Table  # what is exported
    printed: tuple[Table, ...] = ()  # what is printed, if that is different


class Tab(QWidget):
    def __init__(self, office: Office) -> None:
        super().__init__()
        self.office = office

    def refresh(self) -> None:
        raise NotImplementedError

    def report(self) -> Report:
        raise NotImplementedError


class ReportScreen(Screen):
    """It follows the office for as long as it is on top."""

    office: Office

    def refresh(self) -> None:
        raise NotImplementedError

    def report(self) -> Report:
        raise NotImplementedError

    def follow(self, office: Office) -> None:
        self.office = office
        office.changed.connect(self._changed)

    def paper_buttons(self) -> tuple[Button, Button]:
        return Button("Print…", self._print), Button("Export CSV…", self._export)

    def entered(self) -> None:
        self.refresh()
        self.office.refresh()

    def _changed(self) -> None:
        if self.isVisible():
            self.refresh()

    def _print(self) -> None:
        report = self.report()
        title = f"{self.office.league.name}: {report.title}"
        make = partial(TableDocument, title, report.printed or [report.table])
        dialogs.show(PrintDialog(make, self))

    def _export(self) -> None:
        report = self.report()
        name = f"{self.office.league.name} {report.title}.csv"
        write = partial(write_csv, table=report.table)
        dialogs.pick_new_file(self, "Export CSV", "CSV files (*.csv)", name, write)


class StageChooser(Chooser):
    """The regular season, or the playoffs."""

    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__("Regular season or playoffs")
        self.addItems(["Regular season", "Playoffs"])
        self.currentIndexChanged.connect(lambda _: changed())

    @property
    def playoffs(self) -> bool:
        return bool(self.currentIndex())

    def titled(self, title: str) -> str:
        return f"{title}, playoffs" if self.playoffs else title
