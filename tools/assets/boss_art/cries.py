"""The cry of each of these bosses as it notices the hero."""

from waves import PLATE, Clip, after, air, echo, flutter, grit, mix, run, struck, throat, tone


def clips() -> dict[str, Clip]:
    scratches_and_moan = mix(
        0.4 * run([3400, 4100, 3700], 0.06, lambda f: air([f, f * 1.5], 0.05, 5, 0.02, 1)),
        after(0.14, flutter(throat([190, 270, 150], 0.46, [[320, 520, 300]], 0.1, 0.1), [7], 0.4)),
        0.3 * after(0.18, tone([760, 1075, 600], 0.42, 0.12, 1)),
        0.3 * after(0.42, struck(2100, 0.18, PLATE)),
    )
    laugh_and_rustle = mix(
        run(
            [700, 620, 550, 440],
            0.12,
            lambda f: throat([f, f * 1.15, f * 0.9], 0.14, [[850], [1400], [2900]], 0.25),
        ),
        0.3 * flutter(air([3200, 5200], 0.62, 1, 0.15), [19], 0.7),
        0.5 * throat([70, 45, 32], 0.55, [[900, 600]], 0.6),
    )
    grinding_roar = mix(
        flutter(throat([55, 120, 95, 42], 0.75, [[300, 850, 280], [1400]], 1, 0.08), [24, 13], 0.6),
        0.5 * grit(16, 0.7, 400, 2000),
        0.15 * after(0.3, run([2349, 3136, 2794], 0.08, lambda pitch: struck(pitch, 0.25))),
    )
    thumps_and_bellow = mix(
        run([120, 105], 0.11, lambda pitch: tone([pitch, 45], 0.13)),
        after(0.2, throat([85, 147, 140, 70], 0.48, [[450, 780, 420], [1150]], 0.7, 0.04)),
        0.35 * after(0.24, throat([208, 220, 220], 0.4, [[900, 1500]], 0.05, 0.04)),
    )
    return {
        "voice-tallyman": (echo(scratches_and_moan, 0.08), -15),
        "voice-bramble-queen": (echo(laugh_and_rustle, 0.07), -15),
        "voice-rock-wyrm": (grinding_roar, -14),
        "voice-warren-king": (echo(thumps_and_bellow, 0.06), -13),
    }
