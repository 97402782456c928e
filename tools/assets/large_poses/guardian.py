"""The Guardian marches, flings its cape wide, punches, and clatters down as empty armour."""

from canvas import mirrored
from figures import flipped
from posing import Frame, Part, Strips, bare, leaned, moved, remains, resized, spray, strips
from sketch import recoloured

from .motion import dust, smear, streaks
from .rig import at, fused, lying, swung, tinted

HELM: str = mirrored("""
    w...........
    ww..........
    mww....MMMMM
    .mww.MMmmmmm
    ..mwwMmmmmmm
    ...mMMmMMMMm
    ....MMkkkkMm
    ....MMkrrkkm
    ....MMMkkkMm
    ....dMMMMMMm
    .....dMdMdMd
    """)
HELM_ROARING: str = mirrored("""
    w...........
    ww..........
    mww....MMMMM
    .mww.MMmmmmm
    ..mwwMkkmmmm
    ...mMMkykkMm
    ....MMkywykm
    ....MMMkkkMm
    ....dMMMMMMm
    .....dMkMkMk
    .....Mkroyyy
    .....MMkMkMk
    ......dMMMMM
    """)
HELM_CHARGING = """
    ....MMMMMM...........
    ..MMmmmmmmMM.....mmww
    .MmmmmmmmmmmMmmmmmm..
    .MmmMMmmmmmmmMM......
    MMmMwwwwwwwwwwwwwww..
    MMMMmmwwwwwwmMM......
    MMMMMMMkkkkkkMk......
    dMMMMMMkywykmky......
    .dMMMMMMkkkMmM.......
    ..ddMMMMMMMMmM.......
    ....dMdMdMdMd........
    """
BREASTPLATE: str = mirrored("ddddddd MMMmmmm MMmmmmY MMmmmYr MMMmmYr dMMMmmY ddMMMMM NNNNNYy")
PAULDRON = "..YYY.. .YyyyY. YyywyyY YyyyyYY .YYYYY."
ARM = ".MMMd .MmMd .MmMd .MMMd YYYYY MmmmM MmmmM MMMMM .MMM."
PUNCH = """
    .......YMMMMM.
    MMMMMMMYmwwmmM
    MmmmmmMYmmmMMM
    MMMMMMMYmmmmmM
    dddddddYMmmMMM
    .......YMMMMd.
    """
LEG = ".MMMM. .MmMM. .MmMM. .MMMM. MmmMM. MMMMMM"
CAPE: str = mirrored("RRRRRRRRR " * 7 + "RRRRRRRrr " * 3 + ".R.....RR")
CAPE_SPREAD: str = mirrored("""
    r..................
    rr.................
    rrrr...............
    rrRrrrr............
    .rRRrrrrrRRRRRRRRRR
    .rrRRrrrRRRRRRRRRRR
    .rrRRRrrRRRRRRRRRRR
    ..rrRRrRRRRRRRRRRRR
    ..rRRRrRRRRRRRRRRRR
    ..rR.RrrRRRRRRRRRRR
    ..r...rRRRRRRRRRRRR
    ......rR.RRRRRRRRrr
    ......r...RRRRRRRrr
    ..........R.....Rrr
    """)
CAPE_TRAILING = """
    rr....rrrr......
    .rrrrrrRRrrrrrrr
    ..RrrRRRRRRRRRRR
    rrrRRRRrrrRRRRRR
    .RRRrrrRRRRRRRRR
    ...RRRRRRRRRRRRR
    ..rrRRR..RRRRRRR
    .RR.........RRRR
    """
CAPE_FALLEN = """
    ......rrrrRRrrrrRRrrr.......
    ..rrrrRRRRRRRRRRRRRRRrrrr...
    rrRRRRRvvRRRRRvvRRRRRRvRRRrr
    """
HELM_FALLEN = """
    ...........ww.
    .........wwm..
    ...MMMMMmwm...
    .MMmmmmMMM....
    MmmmmmMMkkMd..
    MmmMMMMMkkMMd.
    MMMMMMMMMMdMd.
    .dMMMMMMMdMd..
    """
GHOST = "..r.. .ro.. .oyr. roywr royor .ror."
SPARKS = ["y", "w", "yw", "w", "y"]


def arms(degrees: int, swing: int = 0) -> Frame:
    """Both arms, raised sideways by `degrees`, with the left one `swing` pixels higher."""
    return [
        *swung([Part(ARM, 2, 3 + swing)], degrees, (4, 13)),
        *swung([Part(flipped(ARM), 25, 3 - swing)], -degrees, (27, 13)),
    ]


def shoulders(helm: str = HELM, helm_lift: int = 14) -> Frame:
    return [
        Part(BREASTPLATE, 9, 6),
        Part(helm, 4, helm_lift),
        Part(PAULDRON, 2, 12),
        Part(flipped(PAULDRON), 23, 12),
    ]


def legs(apart: int = 0, left: int = 0, right: int = 0) -> Frame:
    return [Part(LEG, 8 - apart, left), Part(flipped(LEG), 18 + apart, right)]


def marching(step: int) -> Frame:
    lifts, swing = [0, 0, 0, 0, 2, 3], [0, 1, 2, 0, -1, -2][step]
    sway, bob = int(-swing / 2), [-1, 0, 1][step % 3]
    cape = Part(leaned(CAPE, 1), 6 + (step > 2), 2)
    upper = moved([*arms(0, swing), *shoulders()], sway, bob)
    return [fused([cape, *legs(0, lifts[step], lifts[step - 3]), *upper])]


def flaring(degrees: int, width: int, rise: int, helm: str) -> Frame:
    cape = at(resized(CAPE_SPREAD, width, 14 + rise), 16, 9 + rise)
    upper = [*arms(degrees), *tinted(shoulders(helm, 25 - len(helm.split())), r="y")]
    return [cape, *legs(2), *moved(upper, 0, rise)]


def lunging(right: int, drop: int, reach: int, cape: str) -> Frame:
    return [
        Part(cape, right - 9, 8 - drop),
        lying(LEG, 7 + right, 50, 1),
        Part(flipped(LEG), 18 + right),
        at(ARM, 7 + right, 9 - drop, 60),
        Part(leaned(recoloured(BREASTPLATE, r="y"), 3), 8 + right, 6 - drop),
        Part(PAULDRON, 8 + right, 12 - drop),
        Part(PUNCH, 15 + right + reach, 7 - drop),
        Part(HELM_CHARGING, 14 + right, 13 - drop),
    ]


def rattled(gap: int) -> Frame:
    """Its plates jolted `gap` pixels apart."""
    plate, _, *pauldrons = shoulders()
    return [
        Part(CAPE, 6, 2),
        *legs(0, 0, gap // 2),
        *moved([*arms(7 * gap), plate], -1),
        *moved(pauldrons, -1, gap // 2),
        at(recoloured(HELM, r="w"), 15 - gap // 2, 19 + gap, -4 * gap),
    ]


def death() -> list[Frame]:
    helm, plate = recoloured(HELM, r="k"), recoloured(BREASTPLATE, r="k")
    heap = [
        Part(resized(CAPE_FALLEN, 36, 5), -2),
        lying(ARM, -1, 90),
        lying(resized(plate, 14, 6), 11, 0, 1),
        lying(LEG, 34, -90),
        Part(resized(PAULDRON, 7, 3), 5),
    ]
    return [
        [*rattled(3), *spray(SPARKS, 16, 14, 16, 0.25)],
        [
            *flaring(70, 34, 0, HELM)[:-3],
            bare(resized(GHOST, 9, 11), 11, 14),
            at(PAULDRON, 2, 20, -40),
            at(PAULDRON, 30, 20, 40),
            at(HELM_ROARING, 16, 30),
        ],
        [
            Part(resized(CAPE_SPREAD, 28, 9), 2),
            *legs(1),
            at(ARM, 1, 8, 120),
            at(ARM, 31, 9, -40),
            at(plate, 15, 9, -15),
            at(PAULDRON, 0, 19, -90),
            at(PAULDRON, 32, 20, 90),
            bare(GHOST, 12, 18),
            at(helm, 19, 29, 15),
        ],
        [
            *heap[:2],
            lying(LEG, 26, 50),
            lying(plate, 12, -20),
            at(PAULDRON, 3, 9, 180),
            at(PAULDRON, 33, 10, 180),
            bare(GHOST, 8, 26),
            at(helm, 22, 19, 30),
            *dust(1, 0, 30),
        ],
        [*heap, lying(helm, 21), bare("r.. ... .o. ..r", 9, 32), *spray(SPARKS, 21, 3, 14, 0.4)],
        [*heap, lying(helm, 22, 14, 2), *dust(2, 0, 33)],
        [*heap, Part(HELM_FALLEN, 16)],
        remains([*heap, Part(HELM_FALLEN, 16)]),
    ]


def pictures() -> Strips:
    crossed = [at(ARM, 11, 8, -70), at(flipped(ARM), 21, 7, 70)]
    glint = bare("...w... ...y... ..ywy.. wywwwyw ..ywy.. ...y... ...w...", 12, 9)
    return strips(
        "guardian",
        32,
        walk=[marching(step) for step in range(6)],
        windup=[
            [Part(CAPE, 7), *legs(1), *moved(shoulders(HELM, 13), 0, -2), *crossed],
            flaring(50, 30, -1, HELM),
            flaring(125, 38, 1, HELM_ROARING),
            [*flaring(160, 44, 2, HELM_ROARING), glint],
        ],
        strike=[
            [smear((20, 14), 18, -30, 120, 5, "wy"), *lunging(0, 0, 2, CAPE_TRAILING)],
            [
                *lunging(2, 2, 5, leaned(CAPE_TRAILING, 2)),
                bare("y.. .w. ... ... ww. ... ... .w. y..", 37, 4),
                *dust(1, 2),
            ],
            [*streaks(-7, [3, 17, 21], 10), *lunging(2, 1, 0, leaned(CAPE_TRAILING, -2))],
        ],
        hurt=[[*rattled(3), *spray(SPARKS, 18, 14, 12, 0.3)], rattled(1)],
        death=death(),
    )
