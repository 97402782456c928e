"""The sounds of abilities, hedges and families. Each lasts 0.18 seconds at most, or 8 KB."""

import numpy as np
from fight_sounds import horn, thud
from waves import WOOD, Clip, after, air, flutter, grit, mix, run, series, struck, tone


def clips() -> dict[str, Clip]:
    leaves = mix(
        flutter(air([900, 2200, 5200], 0.18, 1.5, 0.05, 0.9), [35, 70], 0.6),
        0.45 * tone([170, 300, 760], 0.15, 0.02, 1),
        0.4 * after(0.04, grit(7, 0.11, 2500, 6000)),
    )
    crunch = mix(
        thud(105, 0.16),
        series([0, 0.025, 0.06], lambda i: 0.8 * struck(340 - 70 * i, 0.08, WOOD)),
        0.7 * air([2800, 600], 0.1, 0.8),
        0.7 * grit(12, 0.15, 800, 3200),
    )
    pop = mix(
        0.5 * tone([1100, 260], 0.05, 0.02, 0.5),
        after(0.05, tone([280, 1300], 0.045)),
        0.35 * after(0.08, run([1760, 2637], 0.03, lambda f: struck(f, 0.07, (1, 2)))),
    )
    whoosh = mix(
        air([800, 3000, 6500], 0.18, 2.5, 0.06, 1),
        0.35 * tone([440, 880, 1760], 0.17, 0.04, 1.2),
        0.2 * tone([660, 1320, 2640], 0.17, 0.04, 1.2),
    )
    chime = mix(0.6 * struck(1319, 0.09, (1, 2)), after(0.045, struck(1976, 0.135, (1, 2, 3))))
    fanfare = mix(
        run([523, 659], 0.042, lambda pitch: horn(pitch, 0.045)),
        after(0.084, mix(horn(784, 0.096), 0.4 * horn(523, 0.096), 0.3 * struck(3136, 0.096))),
    )
    return {
        "grow": (leaves, -18),
        "crush": (np.tanh(crunch), -14),
        "swap": (pop, -17),
        "ability": (whoosh, -17),
        "charged": (chime, -22),
        "family": (fanfare, -15),
    }
