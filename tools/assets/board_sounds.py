"""The sounds of fights on boards and in mazes."""

import numpy as np
from fight_sounds import horn, thud
from waves import (
    PLATE,
    WOOD,
    Clip,
    after,
    air,
    echo,
    flutter,
    grit,
    mix,
    run,
    series,
    struck,
    throat,
    tone,
)


def boards() -> dict[str, Clip]:
    rising_chord = run(
        [294, 440, 740], 0.06, lambda f: mix(tone([f], 0.31, 0.004, 1.2), 0.4 * struck(2 * f, 0.25))
    )
    chord = mix(1.3 * thud(88, 0.3), 0.6 * air([2600, 500], 0.06), 0.5 * after(0.04, rising_chord))
    snarl = mix(
        flutter(throat([115, 190, 150], 0.25, [[450, 850, 700], [1500, 2100]], 1), [38, 30], 0.6),
        0.35 * air([1400, 3000], 0.24, 2, 0.06, 1),
    )
    catch = mix(0.5 * tone([520, 1050], 0.04), after(0.03, struck(1568, 0.1, (1, 2, 3))))
    war_horn = mix(
        throat([131, 147, 147], 0.14, [[300, 520], [900]], 0.08, 0.03, 0.3),
        after(0.12, throat([196, 220, 221, 220, 212], 0.35, [[440, 660, 480], [1100]], 0.08, 0.03)),
    )
    fanfare = mix(
        run([440, 587, 740], 0.075, lambda pitch: horn(pitch, 0.09)),
        0.55 * after(0.23, mix(*(horn(pitch, 0.35) for pitch in (587, 740, 880)))),
        0.25 * after(0.23, struck(2349, 0.33)),
    )
    slowing = mix(
        air([2600, 700, 260], 0.28, 3, 0.05, 1),
        0.5 * flutter(tone([620, 260, 150], 0.28, 0.04, 1), [30, 8], 0.5),
    )
    splat = mix(
        air([2400, 450], 0.1, 2),
        0.8 * tone([320, 90], 0.07),
        0.35 * after(0.06, run([420, 300], 0.04, lambda f: tone([f, 2 * f], 0.045))),
    )
    yank_and_snicker = mix(
        tone([200, 320, 1100], 0.07, 0.03, 0.5),
        0.5 * air([600, 2500], 0.07, 2, 0.03),
        0.8
        * after(
            0.1, run([900, 820, 730], 0.055, lambda f: throat([f, f * 0.9], 0.045, [[2400]], 0.5))
        ),
    )
    eruption = mix(
        0.8 * thud(115, 0.16),
        series([0, 0.03, 0.07, 0.12], lambda i: 0.7 * struck(260 + 110 * i, 0.07, WOOD)),
        0.6 * throat([45, 120], 0.24, [[600, 1300]], 0.7),
        0.6 * after(0.04, grit(11, 0.19, 1500, 4200)),
    )
    crack = mix(
        air([6000, 2000], 0.04, 0.7),
        0.8
        * flutter(throat([120, 240, 100], 0.22, [[4200, 1800], [900]], 1, 0.002, 1.2), [70, 35]),
        0.5 * tone([5200, 700, 160], 0.06),
        0.6 * grit(13, 0.2, 3500, 8000),
    )
    return {
        "chord": (np.tanh(chord), -11),
        "enrage": (snarl, -17),
        "flag_back": (catch, -19),
        "wave": (war_horn, -15),
        "flawless": (fanfare, -15),
        "focus": (slowing, -22),
        "ink": (splat, -18),
        "pull_flag": (yank_and_snicker, -18),
        "mine-thorns": (np.tanh(eruption), -13),
        "mine-sparks": (np.tanh(2 * crack), -14),
    }


def mazes() -> dict[str, Clip]:
    chop = mix(
        struck(290, 0.09, WOOD),
        0.7 * thud(140, 0.09),
        0.7 * air([3200, 900], 0.04),
        0.4 * after(0.03, grit(5, 0.08, 1000, 3000)),
    )
    howl_pitch = [200, 340, 392, 400, 388, 350, 250]
    howl = mix(
        throat(howl_pitch, 0.69, [[330, 620, 560, 320]], 0.06, 0.14, 0.6),
        0.25 * throat([pitch / 2 for pitch in howl_pitch], 0.69, [[300]], 0.5, 0.14),
    )
    jaws = mix(
        0.4 * struck(2100, 0.025),
        after(0.03, mix(struck(410, 0.18, PLATE), 0.7 * thud(150, 0.09), air([4200, 1800], 0.04))),
        0.4 * after(0.075, struck(655, 0.12, PLATE)),
    )
    hop = mix(0.7 * tone([240, 520, 300], 0.16), 0.6 * air([900, 2200, 700], 0.18, 2, 0.05))
    return {
        "chop": (chop, -16),
        "hop": (hop, -21),
        "howl": (echo(howl, 0.075), -19),
        "snare": (np.tanh(jaws), -14),
    }


def clips() -> dict[str, Clip]:
    return {**boards(), **mazes()}
