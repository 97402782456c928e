"""The cry of each monster as it notices the hero."""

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


def cellars() -> dict[str, Clip]:
    squeaks = run([1900, 2250], 0.09, lambda f: throat([f, f * 1.3, f], 0.075, [[2600]], 0.3))
    puffed_hum = mix(
        throat([260, 230, 390], 0.17, [[300, 620, 350]]), 0.3 * after(0.13, air([1500, 700], 0.15))
    )
    wing_cases = mix(
        run([1250, 1050, 1250], 0.035, lambda pitch: struck(pitch, 0.03, WOOD)),
        0.6 * after(0.1, throat([105, 135, 125], 0.17, [[500], [1900]], 0.2)),
    )
    gurgle = mix(
        run([170, 260, 140, 320, 210], 0.055, lambda f: tone([f, f * 2.4], 0.08, 0.008, 1)),
        0.25 * air([350, 900, 300], 0.3, 5, 0.04),
    )
    chirps = series([0, 0.06, 0.105, 0.14], lambda i: tone([5200, 2700 + 150 * i], 0.035, 0.005, 1))
    oi_and_keys = mix(
        throat([115, 150, 95], 0.28, [[480, 560, 320], [800, 950, 2000]], 0.35),
        0.2 * after(0.17, run([2700, 3300, 2950], 0.045, lambda pitch: struck(pitch, 0.09))),
    )
    whistle = mix(
        tone([880, 900, 1320], 0.11, 0.02, 0.6),
        after(0.12, tone([1175, 1400] * 3, 0.17, 0.02, 0.8)),
        0.2 * air([2400], 0.28, 3, 0.03),
    )
    creak_and_snap = mix(
        0.7 * throat([38, 60, 130], 0.26, [[600, 1100], [1700, 2500]], 0.4, 0.05, 0.4),
        after(0.26, struck(190, 0.12, WOOD)),
    )
    screech = mix(
        flutter(throat([620, 1150, 1000, 520], 0.6, [[1300, 2300, 1200]], 0.8), [30, 18], 0.6),
        0.6 * throat([110, 150, 85], 0.65, [[500, 700, 400]], 1, 0.05),
    )
    return {
        "rat": (squeaks, -22),
        "toadstool": (puffed_hum, -19),
        "beetle": (wing_cases, -21),
        "ooze": (gurgle, -18),
        "bat": (chirps, -24),
        "gaoler": (oi_and_keys, -17),
        "piper": (whistle, -20),
        "mimic": (creak_and_snap, -17),
        "brood-mother": (screech, -14),
    }


def hedges() -> dict[str, Clip]:
    hiss = flutter(air([4200, 6200, 5600], 0.36, 3, 0.08, 0.8), [24], 0.3)
    twisting_wood = mix(
        throat([75, 48, 30], 0.28, [[950, 620]], 0.6), 0.6 * grit(7, 0.27, 1800, 4200)
    )
    scissors = run([2200, 2800], 0.12, lambda f: flutter(air([f, f * 1.7], 0.1, 8, 0.06, 1), [95]))
    chatter = run(
        [640, 700, 680, 590],
        0.07,
        lambda f: throat([f, f * 0.8], 0.055, [[1700], [3100]], 1, 0.004),
    )
    wingbeats = flutter(
        mix(air([500, 900], 0.34, 2, 0.1, 1), 0.4 * tone([990, 1245, 1175], 0.34, 0.14, 1)),
        [21, 30],
    )
    leafy_woof = mix(
        throat([150, 210, 110], 0.17, [[320, 620, 300]], 0.5),
        0.4 * flutter(air([3500, 5000], 0.32, 1, 0.07), [17], 0.7),
    )
    bugle = mix(
        throat([170, 330, 500, 520, 490, 210], 0.62, [[450, 1000, 1050, 500], [1800]], 0.15, 0.06),
        0.4 * throat([90, 115, 80], 0.66, [[380]], 0.8, 0.05),
    )
    return {
        "adder": (hiss, -23),
        "briar": (twisting_wood, -21),
        "mantis": (scissors, -23),
        "magpie": (chatter, -21),
        "moth": (wingbeats, -22),
        "topiary": (leafy_woof, -18),
        "thornhart": (echo(bugle, 0.08), -14),
    }


def mines() -> dict[str, Clip]:
    chimes = run([1865, 2794, 2489], 0.05, lambda f: mix(struck(f, 0.22), struck(f + 19, 0.22)))
    sizzle = mix(
        flutter(throat([520, 980], 0.22, [[900, 2000]], 0.5, 0.06), [19], 0.6),
        0.9 * grit(12, 0.27, 3000, 7000),
    )
    huh_and_pick = mix(
        throat([135, 130, 215], 0.19, [[620], [1150]], 0.3),
        0.4 * after(0.2, struck(1400, 0.13, PLATE)),
    )
    snuffle = mix(
        run([1100, 1350, 1600], 0.07, lambda pitch: air([pitch, pitch * 1.4], 0.055, 4, 0.03, 1)),
        0.7 * after(0.21, throat([330, 250], 0.1, [[350], [2200]], 0.4)),
    )
    cackle = run(
        [470, 430, 385, 340], 0.085, lambda f: throat([f * 1.1, f], 0.07, [[560], [2100]], 0.25)
    )
    skitter = series([0.018 * i for i in range(7)], lambda i: tone([2900 + 170 * i, 3900], 0.014))
    groan = mix(
        throat([44, 62, 56, 38], 0.85, [[220, 430, 240], [640, 760, 520]], 0.6, 0.12),
        0.4 * flutter(air([250, 600, 200], 0.85, 2, 0.2, 1), [15, 9], 0.8),
        0.35 * after(0.3, grit(11, 0.55, 500, 1700)),
    )
    return {
        "shardling": (chimes, -21),
        "ember": (sizzle, -21),
        "delver": (huh_and_pick, -18),
        "mole": (snuffle, -20),
        "sapper": (cackle, -20),
        "mite": (skitter, -25),
        "colossus": (groan, -13),
    }


def boards_and_mazes() -> dict[str, Clip]:
    titter = run(
        [980, 1100, 1240, 1470], 0.045, lambda f: throat([f, f * 1.15], 0.04, [[2700]], 0.4, 0.005)
    )
    blub = mix(
        flutter(throat([150, 105, 170], 0.15, [[300, 650, 280]], 0.3), [32], 0.7),
        0.7 * after(0.13, tone([240, 760], 0.06)),
    )
    croak = run(
        [125, 170], 0.1, lambda f: flutter(throat([f, f * 1.3], 0.085, [[650], [1600]], 0.2), [55])
    )
    clicks_and_fizz = mix(
        run([1700, 2000], 0.035, lambda pitch: struck(pitch, 0.025, WOOD)),
        0.6 * after(0.05, flutter(air([3000, 6500], 0.15, 3, 0.04, 1), [60], 0.6)),
    )
    whirr = mix(
        flutter(throat([130, 330, 380], 0.23, [[900, 2300]], 0.15, 0.04), [35, 70], 0.6),
        0.4 * grit(8, 0.21, 900, 2600),
    )
    sniffs_and_growl = mix(
        0.5 * run([1000, 1250], 0.07, lambda f: air([f, f * 1.5], 0.05, 3, 0.03, 1)),
        after(
            0.13, flutter(throat([58, 84, 50], 0.31, [[280, 560, 260], [850]], 1, 0.04), [26], 0.5)
        ),
    )
    return {
        "filcher": (titter, -22),
        "blot": (blub, -19),
        "hopper": (croak, -20),
        "firebug": (clicks_and_fizz, -23),
        "borer": (whirr, -20),
        "stalker": (sniffs_and_growl, -15),
    }


def clips() -> dict[str, Clip]:
    cries = {**cellars(), **hedges(), **mines(), **boards_and_mazes()}
    return {f"voice-{name}": clip for name, clip in cries.items()}
