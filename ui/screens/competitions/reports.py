"""Pages of a competition's figures, each of which can be printed or exported."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from engine.scoring.box_score import Table
from engine.scoring.table_csv import write_csv
from ui.kit import dialogs
from ui.kit.widgets import Button, chooser, tabbed
from ui.print.print_dialog import PrintDialog
from ui.print.table_document import TableDocument
from ui.screens.competitions.fixtures import play_next
from ui.screens.competitions.live import LiveCompetition
from ui.screens.shell import Screen


class Report(NamedTuple):
    """A page's figures, for paper or a file."""

    title: str
    table: Table  # what is exported
    printed: tuple[Table, ...] = ()  # what is printed, if that is different


class Page(QWidget):
    """One view of a competition."""

    def __init__(self, live: LiveCompetition) -> None:
        super().__init__()
        self.live = live

    def refresh(self) -> None:
        raise NotImplementedError

    def report(self) -> Report:
        raise NotImplementedError


class StatisticsPage(Page):
    """A page of players' figures, for the regular season or for the playoffs."""

    def __init__(self, live: LiveCompetition) -> None:
        super().__init__(live)
        stages = (("Regular season", False), ("Playoffs", True))
        self.stage = chooser("Regular season or playoffs", stages)
        self.stage.setMinimumContentsLength(13)
        self.stage.currentIndexChanged.connect(lambda: self.refresh())
        if not live.state.regular:
            self.stage.hide()

    @property
    def playoffs(self) -> bool:
        return bool(self.stage.currentData())

    def titled(self, title: str) -> str:
        return f"{title}, playoffs" if self.playoffs else title


class PagesScreen(Screen):
    """Pages in tabs. The one in front follows the competition for as long as it can be seen."""

    live: LiveCompetition

    def show_pages(self, live: LiveCompetition, pages: Mapping[str, Page]) -> None:
        self.live, self.pages, self.tabs = live, pages, tabbed("Pages", pages)
        self.tabs.setTabBarAutoHide(True)
        self.tabs.currentChanged.connect(self._changed)
        live.changed.connect(self._changed)
        self.paper = Button("Print…", self._print), Button("Export CSV…", self._export)

    @property
    def page(self) -> Page:
        return list(self.pages.values())[self.tabs.currentIndex()]

    def entered(self) -> None:
        self.refresh()
        self.live.refresh()

    def refresh(self) -> None:
        self.page.refresh()

    def next_game(self) -> None:
        play_next(self, self.live)

    def _changed(self) -> None:
        if self.isVisible():
            self.refresh()

    def _print(self) -> None:
        report = self.page.report()
        title = f"{self.live.competition.name}: {report.title}"
        make = partial(TableDocument, title, report.printed or [report.table])
        dialogs.show(PrintDialog(make, self))

    def _export(self) -> None:
        report = self.page.report()
        name = f"{self.live.competition.name} {report.title}.csv"
        write = partial(write_csv, table=report.table)
        dialogs.pick_new_file(self, "Export CSV", "CSV files (*.csv)", name, write)
