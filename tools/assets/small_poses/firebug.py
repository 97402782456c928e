"""The firebug arches its burning tail, whips it forward, and burns down like a fuse in death."""

from board_monsters import (
    FIREBUG_FLAMES,
    FIREBUG_FLARE,
    FIREBUG_FUSE,
    FIREBUG_FUSE_RAISED,
    FIREBUG_HEAD,
    FIREBUG_LEGS,
    FIREBUG_SHELL,
)
from figures import tilted, upturned
from posing import Frame, Part, Strips, bare, remains, spray, strips, turned
from sketch import recoloured

LEGS = [FIREBUG_LEGS[0], ".M..M..M. .a..a..a.", FIREBUG_LEGS[1], ".M..M..M. a....a.a."]
LEGS_BRACED = "aM..M...Ma"
LEGS_CURLED = "aM.aM.Ma .M..M.M."
FUSES = [FIREBUG_FUSE, ".h. u.. h.. u.. h.. .u."]
FUSE_DRAWN_BACK = "..hu.. .u.... h..... u..... h..... .u.... ..hu.. ....hu"
FUSE_WHIPPING = """
    ....uhuhu.....
    ..uh.....huh..
    .h..........uh
    u.............
    h.............
    u.............
    .h............
    """
FUSE_LASHED = """
    ...uhuhuhuh......
    .uh........uhu...
    h.............hu.
    u...............h
    .h...............
    """
FUSE_KINKED = "h... .uh. ...u .uh. h... .u.."
SHELL_TIPPED = """
    .orrr....
    oyordrr..
    rorrrrrd.
    rrdrrdrrR
    RRRrrrrRR
    ...RRRRRR
    """
HEAD_BITING = "..mm. DDM.m DwD.. DDD.m ..mm."
BLAZE = """
    ....o....
    .y.oyo.y.
    ..oywyo..
    .oywwwyo.
    oywwwwwyo
    .oywwwyo.
    ..oywyo..
    .y.oyo.y.
    ....o....
    """
SWEEP = "rooyyy..... ....ooyyy.. .......oyyw"
POP = """
    ..o...y...o..
    ...y.ywy.y...
    o..oywwwyo..o
    .yoywwwwwyoy.
    ..oyywwwyyo..
    """
HUSK = "..M.M..M...... .dRdRRdRd.DD.m RRRRRdRRRkDDDm"
SMOKE = [".UU. UuuU .UuU ..U. .x..", "U.U. .U.x x... ..x."]
SPARKS = ["o", "y", "y o", "w", "o", "y", "r"]


def heated(shell: str) -> str:
    return recoloured(shell, r="o", o="y", y="w", R="r", d="R")


def scuttling(step: int) -> Frame:
    sway, nod = step // 2, step in (1, 2)
    return [
        Part(LEGS[step], 3),
        Part(FUSES[sway], 1, 5 - nod),
        Part(FIREBUG_SHELL, 3, 2),
        Part(FIREBUG_HEAD, 11, 3 - nod),
        bare(FIREBUG_FLAMES[step % 2], 2 - sway, 10 - nod),
    ]


def on_its_back(legs: str, shell: str = FIREBUG_SHELL) -> Frame:
    head = upturned(recoloured(FIREBUG_HEAD, y="M"))
    return [Part(legs, 3, 6), Part(upturned(shell), 3), Part(head, 11)]


def pictures() -> Strips:
    glaring = recoloured(FIREBUG_HEAD, y="w")
    jolted = [
        Part(LEGS[3], 2),
        Part(FUSE_KINKED, -1, 4),
        Part(tilted(FIREBUG_SHELL, 2), 2, 2),
        Part(glaring, 10, 5),
        bare("y.o .w. o.y", -2, 10),
    ]
    kicking = upturned(LEGS[0])
    return strips(
        "firebug",
        16,
        walk=[scuttling(step) for step in range(4)],
        windup=[
            [
                Part(LEGS[0], 3),
                Part(FIREBUG_FUSE_RAISED, 1, 6),
                Part(FIREBUG_SHELL, 2, 2),
                Part(glaring, 11, 1),
                bare(FIREBUG_FLAMES[0], 5, 10),
            ],
            [
                Part(LEGS[0], 2),
                Part(FUSES[0], 0, 7),
                Part(heated(SHELL_TIPPED), 2, 2),
                Part(glaring, 10, 1),
                bare(FIREBUG_FLARE, 0, 12),
            ],
            [
                Part(LEGS_BRACED, 1),
                Part(FUSE_DRAWN_BACK, -3, 5),
                Part(heated(SHELL_TIPPED), 1, 1),
                Part(HEAD_BITING, 9),
                bare(BLAZE, -3, 11),
            ],
        ],
        strike=[
            [
                Part(LEGS[2], 3),
                Part(FUSE_WHIPPING, 2, 7),
                Part(heated(SHELL_TIPPED), 3, 2),
                Part(HEAD_BITING, 11),
                bare(SWEEP, 5, 14),
                bare(FIREBUG_FLARE, 13, 8),
            ],
            [
                Part(LEGS_BRACED, 3),
                Part(FUSE_LASHED, 2, 6),
                Part(heated(SHELL_TIPPED), 3, 1),
                Part(HEAD_BITING, 11),
                bare(BLAZE, 15, 1),
            ],
            [
                Part(LEGS[0], 3),
                Part(FIREBUG_FUSE_RAISED, 1, 5),
                Part(FIREBUG_SHELL, 3, 2),
                Part(FIREBUG_HEAD, 11, 2),
                bare("o. yo", 6, 10),
                *spray(SPARKS, 18, 3, 5, 0.5),
            ],
        ],
        hurt=[jolted],
        death=[
            jolted,
            [
                Part(turned(LEGS[0], -90), 10, 4),
                Part("hu.... ..h..u ...uh.", -1, 2),
                Part(turned(FIREBUG_SHELL, -90), 5, 4),
                Part(turned(glaring, -90), 4, 13),
                bare(FIREBUG_FLAMES[1], -4, 4),
            ],
            [Part("uhuh", -1, 2), *on_its_back(kicking), bare(FIREBUG_FLAMES[0], -4, 2)],
            [*on_its_back(upturned(LEGS[2]), heated(FIREBUG_SHELL)), bare(FIREBUG_FLAMES[1], 0, 2)],
            [*on_its_back(kicking, heated(FIREBUG_SHELL)), bare(POP, 1, 3)],
            [
                *on_its_back(LEGS_CURLED, recoloured(FIREBUG_SHELL, r="d", o="R", y="r", R="x")),
                bare(SMOKE[0], 5, 9),
                *spray(SPARKS, 8, 6, 10, 0.5),
            ],
            [Part(HUSK, 2), bare(SMOKE[1], 6, 9), *spray(SPARKS, 8, 6, 10, 0.9)],
            remains([Part(HUSK, 2)]),
        ],
    )
