"""A record may carry keys that mean nothing, but not a house rule that would go unplayed."""

import re
from collections.abc import Iterable
from typing import Any, Final, get_type_hints

from msgspec import ValidationError
from rapidfuzz.distance import OSA

from engine.core.game import Game
from engine.games import GAME_KEYS, game_named

_RECORD_KEYS: Final = {"format", "game", "options", "away", "home", "seed", "date", "steps"}


def refuse_misplaced_rules(record: dict[str, Any], game: Game[Any]) -> None:
    """Raises `ValidationError` at a house rule that is misspelt, misplaced or another game's."""
    parts = get_type_hints(game.setup_type)
    of_team, of_options = _rule_keys(game, "away"), _rule_keys(game, "options")
    for key in record.keys() - _RECORD_KEYS:
        if _nearest(key, ["options"]):
            raise ValidationError(f"`{key}` should be written `options`")
        if _nearest(key, of_options):
            raise ValidationError(f"`{key}` belongs in `options`")
        if _nearest(key, of_team):
            raise ValidationError(f"`{key}` belongs in `away` or `home`")
    for side in ("away", "home"):
        for key in record.get(side, {}).keys() - parts[side].__struct_fields__:
            if meant := _nearest(key, of_team):
                raise ValidationError(f"`{side}.{key}` should be written `{meant}`")
            if _nearest(key, of_options):
                raise ValidationError(f"`{side}.{key}` belongs in `options`")
            if any(_nearest(key, _rule_keys(game_named(other), side)) for other in GAME_KEYS):
                raise ValidationError(f"`{side}.{key}` is not a house rule of {game.title}")


def _rule_keys(game: Game[Any], part: str) -> list[str]:
    return [rule.key for rule in get_type_hints(game.setup_type)[part].house_rules]


def _nearest(written: str, keys: Iterable[str]) -> str | None:
    """The key that was probably meant. A longer one may have more slips in it."""
    letters = re.sub("[-_ ]", "", written.casefold())
    for key in keys:
        slips = min(len(key) // 5, 2)
        if OSA.distance(letters, key.replace("_", ""), score_cutoff=slips) <= slips:
            return key
    return None
