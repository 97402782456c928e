"""The beetle paws the ground, charges horn first on open wings, and dies on its back."""

from figures import tilted
from posing import Frame, Part, Strips, bare, moved, remains, spray, strips, turned
from sketch import recoloured

SHELL = """
    ...GGGG..
    ..GggggG.
    .GgwwgggG
    GggwggggG
    GgggggggG
    GGggggGGG
    GGGGGGGGG
    .dddddddd
    """
SHELL_RAISED = """
    ..GGGG....
    .GggggGG..
    GgwwggggG.
    GgwgggggGG
    GGgggggggG
    .GGGgggGGG
    .ddGGGGGGG
    ...ddddddd
    """
SHELL_UPTURNED = """
    .DxDxDxD.
    GGGGGGGGG
    GgggggGGG
    GgwwgggGG
    GgwggggGG
    .GggggGG.
    ..GGGGG..
    """
WING_CASE = """
    .GGGGG....
    GgwwggGG..
    GggwggggG.
    .GGggggggG
    ...GGGGGGG
    """
ABDOMEN = ".DxDxDxDD DdDdDdDdd .dddddddd"
# The wings are a blur without an outline, so that they are not taken for a second horn.
WINGS = [
    ".cc..... c.ccc... .t.tccc. cc..ttcc .tcccctt",
    "........ ..tccccc cccc.ttt ...tccc. .ccc....",
]
HEAD = """
    ...w.
    ...w.
    ..ww.
    ..wm.
    Gdwm.
    dddd.
    ddrd.
    dddd.
    .dd..
    """
HEAD_REARED = """
    .w...
    .ww..
    ..ww.
    ..wm.
    .dwm.
    ddddd
    ddrdd
    dddd.
    """
HEAD_DIPPED = """
    .......w
    ......ww
    .....ww.
    .dddwwm.
    ddddwm..
    ddrdd...
    .ddd....
    """
HEAD_LEVELLED = """
    .ddd.......w
    dddddwwwwww.
    ddrddwmmm...
    .dddd.......
    """
HEAD_LOLLING = ".ddd..... dMdMd...w ddMddwwww dMdMdwmm. .ddd....."
LEGS = [
    ".D..D..D.. D..D..D...",
    ".D..D..D.. .D...D.D..",
    "..D..D..D. ...D..D..D",
    "..D.D...D. ..D.D...D.",
]
LEGS_PAWING = "DD........ ..DD.D..D. .....D...D"
LEGS_BRACED = "...D..D..D. ..D..D...D. DD..DD....D"
LEGS_RUNNING = ["..DD.DD..DD DD..D......D", "...D..DD.D. ..DD....DD."]
LEGS_KICKING = [
    "M...M...M. .M..M..M.. .D..D..D..",
    "..M..M.M.. .M..M...M. .D..D..D..",
    ".MM.MM.MM. .D..D...D.",
]
SHELL_SPLIT = """
    ..MM.MM.MM..
    ..dxdxdxdxd.
    GGGGGGkGGGGG
    GgggGkGgggGG
    .GGGGGkGGGG.
    """
HORN_FALLEN = "ddd.... dddwwmw"
CHIPS = ["gG", "g", "wg G.", "G", "gg"]
DUST = [".uu. uuuU .UU.", "u..u. ..... .U..U"]


def heated(text: str) -> str:
    return recoloured(text, g="o", G="r", r="y")


def standing(legs: str, nod: int, head: str = HEAD) -> Frame:
    return [Part(legs, 1), Part(SHELL, 1, 2), Part(head, 10, 2 + nod), bare(SHELL, 1, 2)]


def charging(step: int) -> Frame:
    return [
        Part(LEGS_RUNNING[step], 0),
        Part(ABDOMEN, 1, 2),
        bare(WINGS[step], -5, 5 - step),
        Part(heated(WING_CASE), 1, 6),
        Part(heated(HEAD_LEVELLED), 9, 2),
        bare(DUST[step], -6),
    ]


def on_its_back(legs: str, rock: int) -> Frame:
    return [
        Part(legs, 2 + rock, 7),
        Part(HEAD_LOLLING, 10, 1 + max(-rock, 0)),
        Part(SHELL_UPTURNED, 1 + rock),
    ]


def pictures() -> Strips:
    jolted = [
        Part(LEGS[2], 1),
        Part(recoloured(HEAD_REARED, r="w"), 9, 5),
        Part(tilted(SHELL, 2), 0, 2),
    ]
    return strips(
        "beetle",
        16,
        walk=[standing(legs, nod) for legs, nod in zip(LEGS, (0, 1, 0, -1), strict=True)],
        windup=[
            [Part(LEGS[2], 1), Part(heated(HEAD_REARED), 9, 4), Part(SHELL, 0, 2)],
            [
                Part(LEGS_PAWING, -1),
                Part(heated(HEAD_DIPPED), 9, 1),
                Part(recoloured(SHELL_RAISED, g="y", G="o"), 0, 2),
                bare(DUST[0], -4),
            ],
            [
                Part(LEGS_BRACED, -1),
                Part(heated(HEAD_DIPPED), 8),
                Part(heated(SHELL_RAISED), -1, 2),
                bare(DUST[1], -4, 2),
            ],
            [
                Part(LEGS_BRACED, -2),
                Part(ABDOMEN, -1, 3),
                Part(heated(WING_CASE), -2, 6),
                Part(heated(HEAD_LEVELLED), 7, 1),
            ],
        ],
        strike=[charging(0), charging(1), moved(charging(0), 1, 1)],
        hurt=[jolted, standing(LEGS[0], -1, recoloured(HEAD, r="w"))],
        death=[
            [*jolted, *spray(CHIPS, 7, 9, 10, 0.15)],
            [
                Part(turned(LEGS[0], -90), 11, 4),
                Part(turned(recoloured(HEAD, r="w"), -90), 2, 13),
                Part(turned(SHELL, -90), 3, 4),
                *spray(CHIPS, 7, 9, 10, 0.45),
            ],
            [*moved(on_its_back(LEGS_KICKING[0], 0), 0, 3), *spray(CHIPS, 7, 9, 10, 0.8)],
            on_its_back(LEGS_KICKING[1], -1),
            on_its_back(LEGS_KICKING[0], 1),
            on_its_back(LEGS_KICKING[2], 0),
            [Part(HORN_FALLEN, 12), Part(SHELL_SPLIT, 0)],
            remains([Part(HORN_FALLEN, 12), Part(SHELL_SPLIT, 0)]),
        ],
    )
