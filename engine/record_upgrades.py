"""The steps of older records, in today's words."""

from typing import Final

OLD_HOLD: Final = "infield:hold"
_HOLD, _FREE, _NORMAL = "runner:hold", "runner:free", "infield:normal"


class DraftSteps:
    """Reads one game of Draft League, a step at a time and in order.

    In 1.0, holding the runner was a way of playing the infield: it put the infield back to
    normal, and the next infield setting ended it.
    """

    def __init__(self) -> None:
        self._infield, self._runner = [_NORMAL, _NORMAL], [_FREE, _FREE]
        self._in_old_hold = [False, False]

    def upgraded(self, fielding: int, answer: str) -> list[str]:
        """The answers that mean what this one did."""
        infield, runner = self._infield[fielding], self._runner[fielding]
        if answer == OLD_HOLD:
            wanted = _NORMAL, _HOLD
        elif answer.startswith("infield:"):
            wanted = answer, _FREE if self._in_old_hold[fielding] else runner
        elif answer in (_HOLD, _FREE):
            wanted = infield, answer
        else:
            return [answer]
        self._infield[fielding], self._runner[fielding] = wanted
        self._in_old_hold[fielding] = answer == OLD_HOLD
        changes = [call for call in wanted if call not in (infield, runner)]
        # A setting that changes nothing is for the rules to refuse, but the old hold never was.
        return changes or ([] if answer == OLD_HOLD else [answer])
