"""The gaoler marches, coils behind its shield, rams it forward, and topples under it in death."""

from cellar_monsters import GAOLER_BODY, GAOLER_HEAD, GAOLER_LEGS, GAOLER_LUNGE, KEYS, TOWER_SHIELD
from figures import tilted
from posing import Frame, Part, Strips, bare, leaned, remains, resized, strips, turned
from sketch import recoloured

HELMET = " ".join(GAOLER_HEAD.split()[:5])
HEAD_GLARING = GAOLER_HEAD.replace("wk", "rk")
HEAD_SHOUTING = f"""{HELMET}
    .SSkkSSkk.
    .Ssrkssrk.
    .NssssSSs.
    .NNsNwwwN.
    ..NNNkvkN.
    ..NNNkrkN.
    ...NNNNN..
    """
HEAD_BARE = """
    ...ssss...
    ..swsssS..
    .NsssssSS.
    .NSkssskS.
    .SsskskssS
    .NskssSkS.
    .NNsNNNNN.
    ..NNNkkNN.
    ..NNNkvNN.
    ...NNNNN..
    """
HEAD_LYING = "...sS.NN. .ssssNkNN sskskNkNN sssksNNNN SskskNNN. .SSSNNN.."
SHIELD_HOT = recoloured(TOWER_SHIELD, b="r", B="R", m="w", a="w", M="m")
SHIELD_FLAT = """
    ..mmmmmmmmmmmmma..
    .mbwbbbyyyybbbwBM.
    mbbbbbykkkkYbbBBBM
    aaMMMMMMMMMMMMMMDD
    """
# The body without the hanging arm, which is drawn apart when it swings.
TRUNK = """
    ...RRRRRRRRR..
    .mmaRrrrrrrRR.
    mwmaMrrrrrrrRR
    maaMMrrrrrrrRR
    .MMDrrrrrrrrRR
    ..vRrrrrrrrRRR
    ..vRRrrrrrRRRR
    ..vNNNNNNyyNNN
    ..vRRRRRRYYRRv
    ...vvRRRRRRvv.
    """
ARM_BACK = "..ssS .ssS. nnN.. ssS.. SSS.."
ARM_FORWARD = "ssS... ssSnss .SSNsS"
ARM_RAMMING = "sssssSnnss SSSSSSNNsS"
ARM_FLUNG = "ss... sSn.. .nNs. ..ssS ...sS"
BODY_LYING = """
    ......rrrr.......nn
    .mma.rrrrrNyR....nN
    mwaMrrrrrrNyRRDDnnN
    aMMDRRRRRRNRRvDDnNN
    .ssSnssRRRNRvv.....
    """
LEGS = [
    GAOLER_LEGS[0],
    GAOLER_LEGS[1],
    "..DDD..DDD. NND.....nnN NN......nnnN",
    "...DDD.DDD. ..nnnN.NNN. .......NNNN",
]
LEGS_BRACED = ".nDDD....DDDn. nnnN......nnnN"
LEGS_KNEELING = "nN..DDD..DDD. nNnDDDD..nnnN"
IMPACT = """
    w....
    .w...
    .ww..
    ..w..
    ..ww.
    ..ww.
    ..www
    ..www
    ..www
    ..www
    ..ww.
    ..ww.
    ..w..
    .ww..
    .w...
    w....
    """
STREAKS = "..wwww.www .......... wwww......"


def marching(step: int) -> Frame:
    bob = step % 2
    arm = {0: [Part(ARM_BACK, 0, 4)], 2: [Part(ARM_FORWARD, 3, 5)]}.get(step, [])
    return [
        Part(LEGS[step], 4),
        Part(TRUNK if arm else GAOLER_BODY, 2, 3 - bob),
        Part(GAOLER_HEAD, 5, 11 - bob),
        bare(KEYS, 7 + (step == 2), 4 - bob),
        *arm,
        Part(TOWER_SHIELD, 15, bob),
    ]


def ramming(reach: int, lean: int, head: str) -> Frame:
    return [
        Part(GAOLER_LUNGE, reach - 1),
        Part(leaned(TRUNK, 2), reach, 3),
        Part(head, reach + 6, 9),
        Part(leaned(SHIELD_HOT, lean), reach + 17, 1),
        Part(ARM_RAMMING, reach + 6, 6),
    ]


def reeling(helmet_lift: int) -> Frame:
    return [
        Part(LEGS[3], 4),
        Part(ARM_FLUNG, -2, 11),
        Part(leaned(TRUNK, -2), 0, 3),
        Part(HEAD_BARE, 2, 11),
        Part(tilted(HELMET, 1), 1, helmet_lift),
        Part(leaned(TOWER_SHIELD, -2), 14, 1),
    ]


def pictures() -> Strips:
    lying = [Part(BODY_LYING, 5), Part(HEAD_LYING, -3)]
    buried = [*lying, Part(SHIELD_FLAT, 5, 2)]
    return strips(
        "gaoler",
        24,
        walk=[marching(step) for step in range(4)],
        windup=[
            [
                Part(LEGS[3], 3),
                Part(GAOLER_BODY, 1, 3),
                Part(HEAD_GLARING, 4, 11),
                Part(TOWER_SHIELD, 14, 4),
            ],
            [
                Part(GAOLER_LUNGE, 1),
                Part(leaned(TRUNK, -1), 0, 2),
                Part(HEAD_GLARING, 2, 9),
                Part(ARM_BACK, -2, 4),
                Part(leaned(SHIELD_HOT, -1), 11, 1),
            ],
            [
                Part(LEGS_BRACED, 0),
                Part(leaned(TRUNK, -2), -2, 1),
                Part(HEAD_SHOUTING, -1, 6),
                Part(ARM_FORWARD, 1, 3),
                Part(leaned(SHIELD_HOT, -3), 8),
                bare("..w.. ..w.. wwwww ..w.. ..w..", 13, 15),
            ],
        ],
        strike=[
            [*ramming(2, 2, HEAD_SHOUTING), bare(STREAKS, -2, 13), bare(IMPACT, 27, 2)],
            [*ramming(3, 3, HEAD_SHOUTING), bare("uu.U ..UU", -3)],
            [
                Part(GAOLER_LUNGE, 2),
                Part(GAOLER_BODY, 3, 2),
                Part(GAOLER_HEAD, 7, 8),
                Part(leaned(TOWER_SHIELD, 2), 17),
            ],
        ],
        hurt=[
            reeling(18),
            [
                Part(LEGS[0], 4),
                Part(GAOLER_BODY, 1, 2),
                Part(HEAD_BARE, 4, 9),
                Part(HELMET, 4, 14),
                Part(TOWER_SHIELD, 14),
            ],
        ],
        death=[
            reeling(20),
            [
                Part(LEGS_KNEELING, 2),
                Part(GAOLER_BODY, 2, 1),
                Part(HEAD_BARE, 4, 9),
                Part(tilted(HELMET, 2), -2, 21),
                Part(TOWER_SHIELD, 16),
            ],
            [
                Part(LEGS_KNEELING, 5),
                Part(ARM_FLUNG, -2, 5),
                Part(leaned(TRUNK, -5), 1, 1),
                Part(HEAD_BARE, 0, 7),
                Part(turned(HELMET, -90), -5, 18),
                Part(TOWER_SHIELD, 17),
            ],
            [
                *lying,
                Part(turned(HELMET, 180), -7, 10),
                Part(leaned(TOWER_SHIELD, -2), 15),
                bare("uu.U ..UU", -7),
            ],
            [Part(HELMET, -7, 3), *lying, Part(leaned(resized(TOWER_SHIELD, 8, 13), -9), 9, 1)],
            [Part(HELMET, -7, 1), *buried, bare("uU" + "." * 20 + "Uu", 2, 5)],
            [Part(HELMET, -7, 2), *buried],
            remains([Part(HELMET, -7, 2), *buried]),
        ],
    )
