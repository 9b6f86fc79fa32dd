"""What the crowd, the organ and the umpire make of a step's events, once they are known."""

from collections.abc import Collection
from typing import Final

from engine.ai.stakes import Stakes
from engine.core.events import HIT_BASES, Events, GameOver, HalfOver, Pitch, Play, PlayKind
from engine.core.teams import Side
from ui.sound.cues import Cue, Music, Noise, Spectators, Umpire

_STRETCH_IN: Final = 7  # the inning
_AFTER_THE_CALL: Final = 0.6  # seconds that the organ waits for the umpire
_MISHAPS: Final = (PlayKind.ERROR, PlayKind.HIT_BY_PITCH, PlayKind.WILD_PITCH, PlayKind.BALK)
_RARE_FEATS: Final = (PlayKind.TRIPLE, PlayKind.DOUBLE_PLAY)


def reaction_to(
    events: Events, batting: Side, favourites: Collection[Side], stakes: Stakes
) -> list[Cue]:
    """The crowd cheers for its favourites, and more so the more that was at stake."""
    plays = [event for event in events if isinstance(event, Play)]
    if not plays:
        pitches = [event for event in events if isinstance(event, Pitch)]
        return _to_pitch(pitches[-1], batting, favourites) if pitches and stakes else []
    runs, kinds = sum(play.runs for play in plays), {play.kind for play in plays}
    gainer = batting if runs or not any(play.outs for play in plays) else batting.other
    gasps = [Cue(Spectators.GASP, 0.8)] if kinds.intersection(_MISHAPS) else []
    if gainer not in favourites:
        polite = [Cue(Spectators.APPLAUSE, 0.35, delay=0.7)] if runs else []
        return [*(gasps or [Cue(Spectators.GROAN, 1 if runs or stakes else 0.45)]), *polite]
    if PlayKind.HOME_RUN in kinds:
        return [Cue(Spectators.ROAR), Cue(Music.HOME_RUN, delay=_AFTER_THE_CALL)]
    if runs > 1 or (runs and stakes) or stakes is Stakes.HUGE:
        return [Cue(Spectators.ROAR, 0.9)]
    if runs or stakes or kinds.intersection(_RARE_FEATS):
        return [*gasps, Cue(Spectators.CHEER, 1 if runs else 0.7)]
    return gasps or [Cue(Spectators.APPLAUSE, 1 if kinds.intersection(HIT_BASES) else 0.5)]


def _to_pitch(pitch: Pitch, batting: Side, favourites: Collection[Side]) -> list[Cue]:
    if pitch.call in ("foul", "contact"):
        return [Cue(Spectators.GASP, 0.8)]
    gainer = batting if pitch.call == "ball" else batting.other
    return [Cue(Spectators.APPLAUSE if gainer in favourites else Spectators.GROAN, 0.55)]


def ending_of(events: Events, favourites: Collection[Side]) -> list[Cue]:
    """For the end of a half or of the game, if the step brought one."""
    for event in reversed(events):
        match event:
            case GameOver(how="conceded"):
                return [Cue(Spectators.APPLAUSE, 0.6)]
            case GameOver(winner=winner) if winner is None or winner in favourites:
                return [Cue(Spectators.ROAR, 0.8), Cue(Music.WINNING, delay=_AFTER_THE_CALL)]
            case GameOver():
                return [Cue(Spectators.APPLAUSE, 0.7, delay=1), Cue(Music.LOSING, delay=1)]
            case HalfOver(inning, batting):
                stretches = inning == _STRETCH_IN and batting is Side.AWAY
                tune = Music.STRETCH if stretches else Music.BETWEEN_INNINGS
                return [Cue(tune, delay=_AFTER_THE_CALL)]
    return []


def call_of(events: Events) -> list[Cue]:
    """The umpire's, for a step whose own was skipped or was never planned."""
    for event in reversed(events):
        match event:
            case Play(kind=PlayKind.STRIKEOUT):
                return [Cue(Umpire.STRIKE_THREE)]
            case Play(kind=PlayKind.WALK):
                return [Cue(Umpire.BALL_FOUR)]
            case Play() if event.outs:
                return [Cue(Umpire.OUT)]
            case Play(kind=PlayKind.STOLEN_BASE):
                return [Cue(Umpire.SAFE)]
            case Play():
                return []
            case Pitch(call="ball"):
                return [Cue(Umpire.ball(event.balls))]
            case Pitch(call="strike"):
                return [Cue(Umpire.strike(event.strikes))]
            case Pitch(call="foul"):
                return [Cue(Umpire.FOUL_BALL)]
    return []


def noises_of(events: Events) -> list[Cue]:
    """They sum up a step that is not acted out."""
    noises = []
    for event in events:
        match event:
            case Pitch():
                noises.append(Noise.BAT if event.call in ("contact", "foul") else Noise.GLOVE)
            case Play():
                if event.kind in HIT_BASES:
                    noises.append(Noise.HARD_BAT if HIT_BASES[event.kind] > 1 else Noise.BAT)
                if event.outs:
                    noises.append(Noise.GLOVE)
                if event.runs:
                    noises.append(Noise.RUN)
    return [Cue(noise) for noise in dict.fromkeys(noises)]
