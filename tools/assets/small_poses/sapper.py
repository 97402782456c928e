"""The sapper trots under its sack, lights a bomb and hurls it, and is flattened by its own load."""

from figures import flipped, tilted
from mine_monsters import (
    BOMB,
    BOMB_LIT,
    FLARE,
    SACK,
    SAPPER_ARM,
    SAPPER_BODY,
    SAPPER_HEAD,
    SAPPER_LEGS,
    SPARKS,
)
from posing import Frame, Part, Strips, bare, remains, spray, strips, turned
from sketch import recoloured

TORSO = recoloured(SAPPER_BODY, g=".", l=".", G=".")
HEAD_CACKLING = """
    .....rrrrR...
    ....rirrrrR..
    l..RRRRRRRRR.
    glggglkkggk..
    .GGgggyrgyrG.
    ....ggggggglg
    ....GgkwkwkGG
    ....Ggkvrvk..
    .....Ggwkwg..
    ......GGGG...
    """
HEAD_WINCING = """
    l....gggG....
    gl..glgggG...
    .glggkgggkG..
    ..GgggkgkgGlg
    ....gkgggkggG
    ....GggkkkG..
    ....GgkvrkG..
    .....GGGGG...
    """
HEAD_FACE_DOWN = """
    ..l..........
    ..gl.glgg....
    ...gglgggG...
    ...GgkgkggGlg
    ...GGgkgwGGGG
    """
CAP = "..rrrrR.. .rirrrrR. RRRRRRRRR"
LEGS = [
    "..gG.gG... .gG...gG.. nnN...nnN.",
    SAPPER_LEGS[1],
    "..Gg.gG... NGg....g.. N......nnN",
    "..gGgG.. .nnNgG.. ....NNN.",
]
LEGS_LUNGING = "...gG..ggG. .ggG.....G. nnN......nnN"
ARM_REACHING = "lg.... gG.... .lg... ..lggG"
ARM_COCKED = "lg....... ggG...... .lG...... .lgG..... ..lggG... ....lggG. ......ggG"
ARM_THROWING = """
    .......l.l
    .......lgg
    ......lgG.
    .....lgG..
    ....lgG...
    ..llgG....
    lggG......
    """
ARM_FOLLOWING = "lggg..... .GGggg... ....Gggll ......gG."
ARM_FLAILING = "l.l.. .lg.. ..lg. ...gG"
LYING = "nN......hNnnnN. nNgggGNNnnNnnNg .N.GG.NNNNyNNlg"
SACK_SQUASHED = """
    ...uuuuuuU...
    .uwwuuuuuuUU.
    uwuuuRuRuuuUU
    uuuuuuRuuuUUx
    .UUUURURUUxx.
    """
SACK_EMPTY = "...uuuU.uU... .uuuURuRuUUU. uUUUUURUUUxxx"
FIZZLE = ".U.uu. UuuyuU uuywou .UuouU U.UU.."
SWEEP = "....wwwww.. ..wwm...... .wm........ w.........."


def load(left: int, lift: int, jolt: int = 0) -> Frame:
    """The sack, with the bombs in it thrown up by `jolt`."""
    bombs = [Part(BOMB, left, lift + 8 + jolt), Part(BOMB, left + 4, lift + 9 + jolt // 2)]
    return [*bombs, Part(SACK, left, lift)]


def trotting(step: int) -> Frame:
    bob = step % 2
    return [
        *load(2, 3 + bob, jolt=int(step == 2)),
        Part(LEGS[step], 10),
        Part(SAPPER_BODY, 10, 3),
        Part(SAPPER_HEAD, 9, 8 - bob),
    ]


def pictures() -> Strips:
    jolted = [
        *load(1, 3, jolt=3),
        Part(LEGS[3], 10),
        Part(TORSO, 9, 3),
        Part(HEAD_WINCING, 7, 8),
        Part(flipped(ARM_FLAILING), 16, 5),
        Part(tilted(CAP, 1), 9, 17),
    ]
    body = [Part(LYING, 0), Part(HEAD_FACE_DOWN, 11)]
    return strips(
        "sapper",
        24,
        walk=[trotting(step) for step in range(4)],
        windup=[
            [
                *load(2, 1),
                Part(SAPPER_LEGS[0], 10),
                Part(TORSO, 10, 2),
                Part(SAPPER_HEAD, 9, 7),
                Part(ARM_REACHING, 7, 6),
                bare(SPARKS[0], 7, 15),
            ],
            [
                *load(1, 0),
                Part(SAPPER_LEGS[0], 11),
                Part(TORSO, 11, 2),
                Part(SAPPER_HEAD, 9, 6),
                Part(BOMB_LIT, 7, 14),
                Part(SAPPER_ARM, 7, 5),
                bare(SPARKS[1], 13, 22),
            ],
            [
                *load(0, 0),
                Part(LEGS_LUNGING, 8),
                Part(TORSO, 9, 2),
                Part(HEAD_CACKLING, 7, 6),
                Part(BOMB_LIT, -1, 12),
                Part(ARM_COCKED, 2, 5),
                bare(FLARE, 4, 19),
            ],
        ],
        strike=[
            [
                *load(2, 1, jolt=1),
                Part(LEGS_LUNGING, 9),
                Part(ARM_THROWING, 17, 11),
                Part(TORSO, 11, 3),
                Part(HEAD_CACKLING, 9, 6),
                bare(SWEEP, 12, 18),
            ],
            [
                *load(4, 4, jolt=2),
                Part(LEGS[2], 10),
                Part(TORSO, 12, 3),
                Part(HEAD_CACKLING, 12, 5),
                Part(ARM_FOLLOWING, 15, 1),
            ],
            [*load(2, 2), Part(LEGS[0], 10), Part(SAPPER_BODY, 10, 3), Part(HEAD_CACKLING, 9, 7)],
        ],
        hurt=[jolted, [*trotting(0)[:-1], Part(HEAD_WINCING, 8, 7), Part(CAP, 11, 13)]],
        death=[
            jolted,
            [
                *load(1, 9, jolt=5),
                Part(LEGS[2], 7, 3),
                Part(TORSO, 10, 5),
                Part(ARM_FLAILING, 7, 8),
                Part(HEAD_WINCING, 11, 8),
                Part(turned(CAP, 30), 16, 19),
            ],
            [
                Part(BOMB, -2, 20),
                Part(BOMB, 11, 24),
                Part(SACK, 3, 14),
                Part(LYING, 0, 2),
                Part(HEAD_WINCING, 12, 2),
                Part(turned(CAP, 90), 22, 16),
            ],
            [
                Part(BOMB, -3, 12),
                *body,
                Part(SACK, 4, 7),
                Part(turned(CAP, 180), 18, 13),
                bare(FIZZLE, 11, 21),
            ],
            [
                bare(FIZZLE, -3, 4),
                *body,
                Part(SACK_SQUASHED, 3, 2),
                Part(turned(CAP, -30), 17, 7),
                *spray(["dD", "x", "Dd", "x", "dd"], 9, 6, 11, 0.4),
            ],
            [*body, Part(SACK_SQUASHED, 3, 3), Part(CAP, 15, 4), bare("uu" + "." * 26 + "uu", -3)],
            [*body, Part(SACK_EMPTY, 3, 2), Part(CAP, 14, 2)],
            remains([*body, Part(SACK_EMPTY, 3, 2), Part(CAP, 14, 2)]),
        ],
    )
