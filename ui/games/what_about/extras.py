"""What About Baseball's optional rule, on the competition screens."""

from engine.core.house_rules import switch
from ui.screens.competitions.extras import Extras


class WhatAboutExtras(Extras):
    """Sending the runner is the published game's, so it is no house rule; but it is a choice."""

    optional_rules = (
        switch("send_runner", "Send the runner", "After a hit, he may try for an extra base."),
    )
