"""The sounds of attacks, and of what happens in a fight."""

import numpy as np
from waves import (
    PLATE,
    WOOD,
    Clip,
    Wave,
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


def thud(pitch: float, seconds: float) -> Wave:
    """The octave and the puff of noise carry it on speakers too small for the pitch itself."""
    return mix(
        tone([pitch, pitch * 0.55, pitch * 0.4], seconds),
        0.45 * tone([pitch * 2.2, pitch], seconds * 0.7),
        0.4 * air([pitch * 5, pitch * 2], seconds * 0.6),
    )


def horn(pitch: float, seconds: float) -> Wave:
    return throat([pitch], seconds, [[pitch], [900, 1500, 1200, 800]], 0.02, 0.02, 0.9)


def flute(pitch: float) -> Wave:
    return mix(
        tone([pitch * 0.98, pitch, pitch, pitch], 0.12, 0.015, 0.6),
        0.2 * tone([pitch * 3], 0.1, 0.015),
        0.2 * air([pitch * 2], 0.1, 5, 0.01),
    )


def events() -> dict[str, Clip]:
    clang = mix(struck(540, 0.34, PLATE), 0.4 * struck(557, 0.25, PLATE), 0.5 * air([3000], 0.025))
    crash = mix(thud(120, 0.24), air([1500, 300], 0.2), 0.5 * after(0.07, grit(9, 0.26, 600, 2200)))
    ignite = mix(
        air([180, 900, 600, 350], 0.36, 1.2, 0.07), 0.6 * after(0.06, grit(8, 0.3, 2500, 6000))
    )
    zap = mix(
        flutter(throat([190, 95, 160, 80], 0.2, [[3800, 1400], [700]], 1, 0.002), [48], 0.7),
        0.5 * tone([4200, 900, 400], 0.07),
    )
    freeze = mix(
        run([3520, 2960, 2637, 2217, 1976], 0.04, lambda pitch: struck(pitch, 0.2)),
        0.6 * air([7000, 3500], 0.34, 3, 0.05),
        0.7 * after(0.2, grit(5, 0.1, 3000, 6000)),
    )
    stun = mix(
        struck(310, 0.08, WOOD), 0.5 * after(0.04, tone([1150, 1550] * 4, 0.34, 0.03, fall=1))
    )
    mend = run(
        [523, 659, 880], 0.06, lambda f: mix(tone([f], 0.26, 0.04), tone([f + 4], 0.2, 0.04))
    )
    summon = mix(
        flutter(mix(*(tone([f, f * 1.1, f * 2], 0.5, 0.34, 1) for f in (147, 208, 311))), [9, 26]),
        air([300, 2400], 0.5, 5, 0.38, 1),
    )
    steal = mix(
        run([2349, 1976, 1568], 0.04, lambda pitch: struck(pitch, 0.1)),
        0.7 * after(0.12, tone([500, 700, 2100], 0.11, 0.04, 1)),
    )
    trample = mix(
        series([0, 0.035], lambda i: struck(880 - 330 * i, 0.05, WOOD)),
        0.6 * after(0.04, thud(130, 0.1)),
        0.7 * after(0.04, grit(10, 0.13, 1200, 3500)),
    )
    ward = mix(
        tone([330, 1500], 0.045, fall=1),
        0.2 * after(0.035, run([2093, 3136, 2637], 0.02, lambda pitch: tone([pitch], 0.16))),
    )
    roar = mix(
        flutter(
            throat([70, 125, 118, 100, 58], 1.0, [[350, 780, 700, 320], [900, 1250, 750]], 1, 0.1),
            [34, 22],
            0.45,
        ),
        0.45 * air([500, 1700, 1200, 400], 1.05, 1.5, 0.15, 1),
        0.25 * tone([55, 62, 40], 1.1, 0.1, 1),
    )
    triumph = mix(
        run([294, 440, 392, 494], 0.12, lambda pitch: horn(pitch, 0.15)),
        0.6 * after(0.52, mix(*(horn(pitch, 0.8) for pitch in (294, 370, 440, 587)))),
        0.6 * after(0.52, mix(thud(110, 0.3), 0.4 * air([6500, 5000], 0.7))),
    )
    relay = mix(
        0.8 * flutter(air([110, 240, 170], 0.7, 2, 0.15, 0.5), [13, 20], 0.5),
        0.3 * series([0.08 * i for i in range(1, 8)], lambda i: struck(260 + 22 * i, 0.06, WOOD)),
        after(0.65, mix(0.7 * thud(105, 0.24), 0.3 * struck(392, 0.25))),
    )
    parry = mix(
        0.6 * air([2500, 7000], 0.07, 4),
        after(0.012, mix(struck(1760, 0.32, (1, 1.5, 2.76)), 0.4 * struck(1772, 0.3))),
    )
    revive = mix(
        0.8 * thud(100, 0.16),
        after(0.1, run([330, 494, 659, 831, 988], 0.1, lambda f: 0.5 * tone([f], 0.6, 0.08))),
        0.3 * after(0.55, flutter(tone([1319], 0.55, 0.05), [11], 0.5)),
        0.15 * air([600, 6000], 0.9, 3, 0.55),
    )
    return {
        "clang": (clang, -15),
        "crash": (crash, -12),
        "ignite": (ignite, -17),
        "zap": (zap, -18),
        "freeze": (freeze, -20),
        "stun": (stun, -19),
        "mend": (mend, -18),
        "summon": (summon, -16),
        "steal": (steal, -18),
        "trample": (trample, -18),
        "ward": (ward, -17),
        "ready": (struck(1480, 0.045, (1, 2)), -30),
        "heartbeat": (mix(thud(78, 0.15), 0.7 * after(0.19, thud(92, 0.13))), -14),
        "roar": (np.tanh(1.3 * roar), -10),
        "triumph": (triumph, -13),
        "relay": (relay, -14),
        "parry": (parry, -17),
        "revive": (revive, -14),
    }


def attacks() -> dict[str, Clip]:
    thrust = mix(air([900, 4200], 0.1, 4, 0.055, 1), 0.4 * after(0.07, struck(1150, 0.05, WOOD)))
    smash = mix(
        0.5 * air([700, 250], 0.08, 2, 0.05, 1),
        after(
            0.06, mix(thud(95, 0.3), 0.7 * air([2400, 500], 0.09), 0.3 * struck(233, 0.2, PLATE))
        ),
    )
    sling = mix(
        throat([260, 190, 180], 0.1, [[1400, 400]], attack=0.002, fall=2),
        0.5 * after(0.03, air([3400, 1700], 0.14, 9, 0.02)),
    )
    lob = mix(tone([150, 340, 380], 0.09), 0.35 * after(0.04, tone([480, 820, 760], 0.22, 0.08)))
    gust = mix(air([350, 950, 450], 0.39, 2, 0.13, 1), 0.5 * air([900, 1800, 1100], 0.36, 12, 0.16))
    bite = mix(
        0.35 * throat([170, 230], 0.07, [[800, 400], [1700]], 1),
        after(0.055, series([0, 0.016], lambda i: struck(1350 - 600 * i, 0.035, WOOD))),
        0.6 * after(0.07, air([1800, 600], 0.07, 2)),
    )
    burrow = mix(
        series([0, 0.08, 0.15, 0.23], lambda i: air([1000 - 190 * i, 200], 0.13, 2, 0.02) * 0.8**i),
        0.3 * tone([130, 60], 0.36, 0.04, 1),
    )
    bash = mix(struck(205, 0.17, WOOD), 0.5 * thud(150, 0.1), 0.5 * air([1300, 700], 0.04))
    return {
        "thrust": (thrust, -22),
        "smash": (smash, -12),
        "sling": (sling, -20),
        "lob": (lob, -18),
        "gust": (gust, -19),
        "bite": (bite, -20),
        "pipe": (echo(run([740, 880, 831, 622, 740], 0.085, flute), 0.06), -18),
        "burrow": (burrow, -18),
        "bash": (bash, -14),
    }


def clips() -> dict[str, Clip]:
    return {**events(), **attacks()}
