"""Who goes where and when in a play: a pure function of its events, with no Qt and no drawing."""
