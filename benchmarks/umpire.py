"""Whether a speech recogniser makes out the umpire's calls, with the crowd behind them."""

import re
from importlib.util import find_spec
from itertools import product
from typing import Final

import numpy as np
from numpy.typing import NDArray

from ui.sound.clips import RATE, files_of
from ui.sound.cues import Air, Cue, Levels, Spectators, Umpire
from ui.sound.tape import Tape

MODEL, MODEL_RATE = "openai/whisper-base", 16_000
SECONDS: Final = 2
SPELLINGS: Final = {"1": "one", "2": "two", "3": "three", "4": "four", "fowl": "foul"}
REACTIONS: Final = Spectators.CHEER, Spectators.GROAN, Spectators.APPLAUSE


def mix_of(call: Cue, reaction: Spectators, seed: int) -> NDArray[np.float32]:
    """In a tense moment, with the crowd reacting as the call begins. In mono, for the model."""
    tape = Tape(seed)
    tape.send(Levels(), Air.TENSE)
    tape.skip(1)
    tape.run(0.3)
    tape.send(Levels(), call, Cue(reaction))
    tape.run(SECONDS - 0.3)
    spectrum = np.fft.rfft(tape.samples.mean(axis=1) / 32_767)
    return (np.fft.irfft(spectrum, SECONDS * MODEL_RATE) * MODEL_RATE / RATE).astype(np.float32)


def is_right(call: Umpire, transcript: str) -> bool:
    words = (SPELLINGS.get(word, word) for word in re.findall(r"[a-z]+|\d", transcript.lower()))
    return f" {call.replace('_', ' ')} " in f" {' '.join(words)} "


def main() -> None:
    if not find_spec("transformers"):
        print("Not run. It needs: uv run --with torch --with transformers -m benchmarks umpire")
        return
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    processor = WhisperProcessor.from_pretrained(MODEL)
    model = WhisperForConditionalGeneration.from_pretrained(MODEL)
    clips = [(call, variant) for call in Umpire for variant in range(len(files_of(call)))]
    trials, right = list(product(clips, REACTIONS)), 0
    for seed, ((call, variant), reaction) in enumerate(trials):
        mix = mix_of(Cue(call, variant=variant), reaction, seed)
        heard = processor(mix, sampling_rate=MODEL_RATE, return_tensors="pt").input_features
        tokens = model.generate(heard, language="en", max_new_tokens=8)
        transcript = processor.batch_decode(tokens, skip_special_tokens=True)[0]
        right += is_right(call, transcript)
        if not is_right(call, transcript):
            print(f"  {call} {variant + 1}, over {reaction}, was heard as{transcript}", flush=True)
    print(f"{MODEL}, with no prompt, got {right} of {len(trials)} calls")
