"""The people and the teams that are waiting to be picked."""

from PySide6.QtWidgets import QWidget

from ui.kit.widgets import row
from ui.screens.setup.people_picker import PeoplePicker
from ui.screens.setup.team_picker import TeamPicker


class FacesAndTeams(QWidget):
    """Faces, and then badges, in one line."""

    def __init__(self, people: PeoplePicker, teams: TeamPicker) -> None:
        super().__init__()
        self.setLayout(row((people, 2), (teams, 1), spacing=6))
