"""How a game declares something that players keep, such as a deck. `saves.documents` stores it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeVar, runtime_checkable


class Named(Protocol):
    """Anything that has a name to be listed under."""

    @property
    def name(self) -> str: ...


@runtime_checkable
class HasTeams(Protocol):
    """A body with people in it. The store remembers who they are, and reads them by that."""

    @property
    def teams(self) -> Sequence[Any]: ...

    def with_teams(self, teams: Sequence[Any]) -> Self:
        """With each of `teams` in place of the one that it was made from."""


Body = TypeVar("Body", bound=Named)
Summary = TypeVar("Summary")
Item = TypeVar("Item")


@dataclass(frozen=True)
class DocumentKind(Generic[Body, Summary]):
    """One kind of document: what it holds, and the little that a list of them shows."""

    key: str  # stored with each, so it never changes
    noun: str  # as in "That deck has been deleted."
    body_type: type[Body]
    summary_type: type[Summary]
    summarise: Callable[[Body], Summary]


@dataclass(frozen=True)
class ItemKind(Generic[Item]):
    """One kind of thing that is kept by the thousand, and that `saves.items` stores."""

    key: str  # stored with each, so it never changes
    item_type: Any  # a union of structs is no `type`
