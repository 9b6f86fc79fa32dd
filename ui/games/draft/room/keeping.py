"""What the draft room's screens share: a draft that is saved at every change."""

from engine.games.draft.documents import SAVED_DRAFTS, DraftAndClubs
from saves.documents import Document, DocumentStore
from ui.screens.shell import Screen, Shell
from ui.screens.unsaved import SaveStrip, UnsavedWork


class DraftScreen(Screen):
    """A screen that works on a saved draft."""

    def __init__(self, shell: Shell, saved: Document[DraftAndClubs]) -> None:
        super().__init__(shell)
        self.saved = saved
        self.unsaved = SaveStrip("draft")

    def unsaved_work(self) -> UnsavedWork | None:
        return self.unsaved.work

    def save(self) -> None:
        """A failure stops nothing: the draft goes on in memory, and the next save catches up."""
        self.unsaved.save(UnsavedWork(f"The draft of {self.saved.body.name}", self._store))

    def _store(self) -> None:
        DocumentStore(self.shell.database, SAVED_DRAFTS).save(self.saved)
