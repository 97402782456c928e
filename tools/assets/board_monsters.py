"""The monsters that meddle with boards and walls: two steps each, a wind-up, then stunned."""

from figures import Piece, figure, flipped, mark, upturned
from PIL import Image
from sketch import recoloured

FILCHER_HEAD = """
    hn.hn.....
    ihhhhh....
    hdddddh...
    ddwyddhhhi
    .hhhwkwww.
    ..wwww....
    """
FILCHER_HEAD_STUNNED = """
    hn.hhhh...
    .ddwdwdh..
    hhddwddhhi
    .hdwdwwww.
    ..wwwwr...
    ......r...
    """
FILCHER_BODY = "...hww ..hhww .hhnw. hhnnw. nnnn.."
FILCHER_LEGS = ["nN..nN. Nss.Nss", ".nNnN. ..Nss."]
FILCHER_TAILS = ["w.. ww. hh. hn. hn. hn. .nn", ".ww hw. hh. hn. hn. .nn"]
FILCHER_ARMS = ["h....... nh..sss. .nhssS.s ....s.s.", "h....... nhhssss. ...sS.Ss ...s.s.."]
FILCHER_HAND_RAISED = "s.s.s s.s.s .sss. ..sS. ..hn. ..hn. .hn.. hn..."

BLOT = """
    ...bbbb.....
    .bbccbbbB...
    bbcbbPbbbB..
    bbbbbbbkkkB.
    BbPbbbwwkyB.
    BbbbPbwwkyB.
    .BbbbbbwwbB.
    ..BBbbbbbBB.
    """
BLOT_SWOLLEN = """
    ...pppppp...
    .ppwwppppP..
    ppwppPppppP.
    ppppppppkkpP
    pPppppPwyykk
    ppppppPwykyw
    PppPppppyyyP
    PPppppppppPP
    .PPppppppPP.
    ..PPPPPPPP..
    """
BLOT_FLAT = """
    ...bbbbb....
    .bbccbkbkB..
    bbbbPbbkbBB.
    BbPbbbkbkBBB
    .BBBbbbbBBB.
    """
BLOT_FIN = "p... pp.. ipp. pPP. P..."
BLOT_SIPHON = "..ii bbik BBik ..ii"
BLOT_TENTACLES = [
    "..BbbBbbBbB.. b.bB.bB.bB..c cbB..cb..bbb.",
    "..BbbBbbBbB.. ..bB.bB..bB.. cbB.cB...bbc.",
]
BLOT_TENTACLES_LIMP = "..bbBbbBbbBb.. cbB.cb..bc.Bbc"

HOPPER = """
    ......gg.gg.
    ..mwmgykgyk.
    .mwmaMgggggg
    mmaMmMgggggl
    aaMaaMGkkkkk
    MMDMMDGllll.
    .GGGGGlll...
    """
HOPPER_GAPING = """
    .....gg.gg.
    ....grwgrwg
    ..mwgggggggl
    .mwmMgkwkwk.
    mmaMMgvrr...
    aaMaMgvrrii.
    MMDMDGlllll.
    .GGGGlllll..
    ..GGGllll...
    """
HOPPER_LEG_FOLDED = """
    lg.....
    lgg....
    gGgg...
    gG.gg..
    gG.Ggg.
    gG..GG.
    gG.....
    glll.l.
    """
HOPPER_LEG_STRETCHED = """
    ...lgg
    ..lggG
    ..gG..
    ..lg..
    .lg...
    lg....
    l.l...
    """
HOPPER_ARM = "g.. g.. gll"
HOPPER_ARM_STRAIGHT = "g.. g.. g.. gll"

FIREBUG_SHELL = """
    ..orrrr..
    .oyordrr.
    rorrrrrdR
    rrdrrdrRR
    RRRRRRRRR
    """
FIREBUG_HEAD = "..m. ...m DDMm DyD. DDDm"
FIREBUG_LEGS = [".M..M..M. a..a....a", ".M..M..M. ..a..a.a."]
FIREBUG_FUSE = "..h .u. h.. u.. h.. .u."
FIREBUG_FUSE_RAISED = "..uhu .h... u.... h.... u.... .h..."
FIREBUG_FLAMES = ["..o.. y.yo. .ywy. oywyo .oy..", ".o..y .yo.. oywy. .ywyo ..y.."]
FIREBUG_FLARE = "...o... y.oyo.y .oywyo. oywwwyo .oywyo. y.oyo.y"

BORER_BODIES = [
    """
    ..ww........
    .wwsS.......
    nwsSS.......
    wnnSS.......
    wwsnn.......
    wssSnwn.....
    nnnnwwnwwnw.
    .wsnwsnwsnsS
    .sSnsSnsSnS.
    ..S.SS.SS...
    """,
    """
    ............
    ..ww........
    .wwsS.......
    nwsSS.......
    wnnSS.......
    wwsnnwnww...
    wssnwwnwsnw.
    nnnnwsnsSnsS
    .wsnsSn...SS
    .sS.SS......
    """,
]
BORER_HEAD = """
    .ooo.
    oyooo
    owwko
    owkko
    roooR
    .rrR.
    """
BORER_HEAD_STUNNED = """
    .ooo.
    okoko
    ookoo
    okoko
    roooR
    .rrR.
    """
BORER_BODY_LIMP = "..wwnw wnwsns snsSnS .nSSn."
BORER_DRILLS = [
    "wD.... wDww.. DmmDww DmaDaM aaDM.. MM....",
    "ww.... wwDw.. mDmmDw aDaaDM DaMD.. DM....",
]
BORER_DRILL_BENT = "wD... wDw.. DmmDw DaDmm aM.aM ....m"


def filcher_sneaking(step: int) -> Image.Image:
    return figure(
        16,
        Piece(FILCHER_TAILS[step], 1, 5 + step),
        Piece(FILCHER_LEGS[step], 3, 13),
        Piece(FILCHER_BODY, 3, 8),
        Piece(FILCHER_HEAD, 5, 1 + step),
        mark("hww", 6, 7 + step),
        Piece(FILCHER_ARMS[step], 7, 9 + step),
    )


def filcher_snatching() -> Image.Image:
    return figure(
        16,
        Piece(FILCHER_HAND_RAISED, 10, 1),
        Piece(flipped(FILCHER_HAND_RAISED), 1, 1),
        Piece(FILCHER_LEGS[0], 4, 13),
        Piece(FILCHER_BODY, 4, 9),
        Piece(recoloured(FILCHER_HEAD, y="r"), 5, 5),
    )


def filcher_stunned() -> Image.Image:
    return figure(
        16,
        Piece("w.. wh. .hn", 1, 11),
        Piece(FILCHER_BODY, 3, 10),
        Piece(FILCHER_HEAD_STUNNED, 5, 6),
        Piece("h....s. nhhssss", 7, 13),
    )


def blot_crawling(step: int) -> Image.Image:
    return figure(
        16,
        Piece(BLOT_FIN, 1, 2 + step),
        Piece(BLOT_TENTACLES[step], 1, 12),
        Piece(BLOT, 1, 3 + step),
        Piece(BLOT_SIPHON, 11, 8 + step),
    )


def blot_swollen() -> Image.Image:
    return figure(
        16,
        Piece(recoloured(BLOT_TENTACLES[0], b="p", B="P", c="i"), 1, 12),
        Piece(BLOT_SWOLLEN, 1, 1),
        Piece("..ii ppik PPik ..ik ..ii", 11, 7),
    )


def blot_stunned() -> Image.Image:
    return figure(
        16,
        Piece("pp. ipP", 1, 7),
        Piece(BLOT_TENTACLES_LIMP, 1, 13),
        Piece(BLOT_FLAT, 1, 8),
        Piece("ii ik .P", 13, 11),
    )


def hopper() -> list[Image.Image]:
    crouched = figure(
        16, Piece(HOPPER, 3, 6), Piece(HOPPER_LEG_FOLDED, 1, 7), Piece(HOPPER_ARM, 10, 12)
    )
    leaping = figure(
        16, Piece(HOPPER, 3, 1), Piece(HOPPER_LEG_STRETCHED, 1, 7), Piece("g.. .gl", 11, 8)
    )
    gaping = figure(
        16,
        Piece(HOPPER_GAPING, 3, 2),
        Piece(HOPPER_LEG_FOLDED, 1, 7),
        Piece(HOPPER_ARM_STRAIGHT, 10, 11),
    )
    on_its_back = figure(
        16,
        Piece(upturned(HOPPER_LEG_STRETCHED), 1, 2),
        Piece("l.l .g. .g.", 9, 5),
        Piece(upturned(recoloured(HOPPER, y="w")), 3, 8),
    )
    return [crouched, leaping, gaping, on_its_back]


def firebug_walking(step: int) -> Image.Image:
    return figure(
        16,
        Piece(FIREBUG_LEGS[step], 3, 13),
        Piece(FIREBUG_FUSE, 1, 4 + step),
        Piece(FIREBUG_SHELL, 3, 8),
        Piece(FIREBUG_HEAD, 11, 7 + step),
        mark(FIREBUG_FLAMES[step], 3, step),
    )


def firebug_flaring() -> Image.Image:
    return figure(
        16,
        Piece(FIREBUG_LEGS[0], 3, 13),
        Piece(FIREBUG_FUSE_RAISED, 1, 3),
        Piece(recoloured(FIREBUG_SHELL, r="o", o="y", y="w", R="r", d="R"), 2, 8),
        Piece(recoloured(FIREBUG_HEAD, y="w"), 11, 9),
        mark(FIREBUG_FLARE, 6, 0),
    )


def firebug_stunned() -> Image.Image:
    return figure(
        16,
        Piece(upturned(FIREBUG_LEGS[0]), 3, 7),
        Piece("d.. u.. h.. .uh", 1, 10),
        Piece(upturned(FIREBUG_SHELL), 3, 10),
        Piece(upturned(recoloured(FIREBUG_HEAD, y="M")), 11, 10),
        mark(".m .a a. m. .a", 1, 3),
    )


def borer_crawling(step: int) -> Image.Image:
    return figure(
        16,
        Piece(BORER_BODIES[step], 1, 5),
        Piece(BORER_DRILLS[step], 9, 2 + step),
        Piece(BORER_HEAD, 3, 2 + step),
    )


def borer_drilling() -> Image.Image:
    return figure(
        16,
        Piece(BORER_BODIES[0], 1, 5),
        Piece(recoloured(BORER_DRILLS[0], m="y", M="o", a="y", D="r"), 8, 1),
        Piece(recoloured(BORER_HEAD, o="r", r="R", y="i"), 2, 1),
        mark("..y .y. ... w..", 13, 0),
        mark("w... ..y. y..y", 11, 7),
    )


def borer_stunned() -> Image.Image:
    return figure(
        16,
        Piece(BORER_BODY_LIMP, 1, 11),
        Piece(BORER_DRILL_BENT, 10, 8),
        Piece(BORER_HEAD_STUNNED, 5, 8),
    )


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "filcher": [*map(filcher_sneaking, range(2)), filcher_snatching(), filcher_stunned()],
        "blot": [*map(blot_crawling, range(2)), blot_swollen(), blot_stunned()],
        "hopper": hopper(),
        "firebug": [*map(firebug_walking, range(2)), firebug_flaring(), firebug_stunned()],
        "borer": [*map(borer_crawling, range(2)), borer_drilling(), borer_stunned()],
    }
