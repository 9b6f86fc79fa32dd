"""What players of Draft League keep: their drafts, half done or finished."""

from collections.abc import Sequence
from typing import Any, Final

from msgspec import Struct
from msgspec.structs import replace

from engine.core.teams import Team
from engine.documents import DocumentKind
from engine.games.draft.club import Club
from engine.games.draft.drafting.draft import Draft


class DraftAndClubs(Struct, frozen=True):
    """A draft and, once it is finished, each seat's club with its batting order and rotation."""

    draft: Draft
    clubs: tuple[Club, ...] = ()

    @property
    def name(self) -> str:
        return ", ".join(seat.name for seat in self.draft.seats)

    @property
    def teams(self) -> Sequence[Team]:
        return (*self.draft.seats, *self.clubs)

    def with_teams(self, teams: Sequence[Any]) -> "DraftAndClubs":
        count = len(self.draft.seats)
        draft = replace(self.draft, seats=tuple(teams[:count]))
        return replace(self, draft=draft, clubs=tuple(teams[count:]))


class DraftSummary(Struct, frozen=True):
    """What a list of drafts says of each."""

    seats: int
    picks: int


def _summarise(kept: DraftAndClubs) -> DraftSummary:
    return DraftSummary(len(kept.draft.seats), len(kept.draft.picks))


SAVED_DRAFTS: Final = DocumentKind("draft.draft", "draft", DraftAndClubs, DraftSummary, _summarise)
