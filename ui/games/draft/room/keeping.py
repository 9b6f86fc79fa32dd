"""What the draft room's screens share: a draft that is saved at every change."""

from engine.errors import SandlotError
from engine.games.draft.documents import SAVED_DRAFTS, DraftAndClubs
from saves.documents import Document, DocumentStore
from ui.screens.shell import Screen, Shell
from ui.table.overlays.notices import Notice


class DraftScreen(Screen):
    """A screen that works on a saved draft."""

    def __init__(self, shell: Shell, saved: Document[DraftAndClubs]) -> None:
        super().__init__(shell)
        self.saved = saved
        self.unsaved = Notice("warning", {"Try again": self.save})

    def left(self) -> None:
        if not self.unsaved.isHidden():
            self.save()

    def save(self) -> None:
        """A failure stops nothing: the draft goes on in memory, and the next save catches up."""
        try:
            DocumentStore(self.shell.database, SAVED_DRAFTS).save(self.saved)
        except SandlotError as error:
            self.unsaved.say(f"This draft is not being saved, but you can carry on. {error}")
        else:
            self.unsaved.say("")
