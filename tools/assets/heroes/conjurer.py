"""The Conjurer has a hare in a top hat, a flaring cape and white gloves, and dashes as a hat."""

from posing import Frame, bare, moved

from heroes import poses
from heroes.puppet import (
    EAST,
    GLAD,
    NORTH,
    SOUTH,
    Costume,
    Flow,
    Stance,
    centred,
    drawings,
    dressed,
    hanging,
    joined,
    tumbled,
)

TOP_HAT = "..amaMMD.. ..MaMDDD.. ..MaMDDD.. ..rrrrRR.. aaaMMMMMDD"
LOW_HAT = "..amaMMD.. ..MaMDDD.. ..rrrrRR.. aaaMMMMMDD"
FACES = drawings("""
    HssssssH HxxHHxHH HHHssss.
    s31ss13S sHxHHHHS HHSs31s.
    s42ss24S .HHHHHH. HHSs42ss
    .ss55sS. ..SSSS.. ..Ssss5.
    """)
TORSOS = drawings("""
    PwrrwP PPPPPP .PPwr.
    PPwwPP PPPPPP .PPPww
    PPwwPP PPPPPP .PPPPw
    DrrrRD DDDDDD .DrrR.
    """)
# The hare's ears, and the cape from each side, for each flow.
EARS = drawings("""
    .ww..ww. ww...ww. .ww..... ........
    .wi..iw. wwi..iw. .wi..www ww....ww
    .wi..iw. .wi..iw. .wi..iww wwi..iww
    ..w..w.. ..w..w.. ..w..w.. ..w..w..
    """)
CAPES_FRONT = drawings("""
    ....p..........p.... ....p..........p.... ....p..........p.... p...p..........p...p
    ....pp........pp.... ....pp........pp.... ....pp........pp.... ppp.pp........pp.ppp
    .....pppppppppp..... .....pppppppppp..... .....pppppppppp..... pPpppppppppppppppppp
    ....ppPPPPPPPPpp.... ...pppPPPPPPPPp..... .....pPPPPPPPPppp... .pPPPPPPPPPPPPPPPPp.
    ....pPPPPPPPPPPp.... .pppPPPPPPPPPPpp.... ....ppPPPPPPPPPPppp. .pPPPPPPPPPPPPPPPPp.
    ...ppPPPPPPPPPPpp... ..pPPPPPPPPPPPPp.... ....pPPPPPPPPPPPPp.. ..pP.PPPPPPPPPP.Pp..
    ..ppPPPPPPPPPPPPpp.. ...pp.PPPPPPPPPpp... ...ppPPPPPPPPP.pp... ..p...PP....PP...p..
    """)
CAPES_BEHIND = drawings("""
    ....p..........P.... ....p..........P.... ....p..........P.... p...p..........P...P
    ....ppp......PPP.... ....ppp......PPP.... ....ppp......PPP.... ppp.ppp......PPP.PPP
    ......yyyyyyYY...... ......yyyyyyYY...... ......yyyyyyYY...... ppppppyyyyyyYYppppPP
    .....ppppppppPP..... ....pppppppppP...... ......ppppppppPP.... .ppPppppppppppppPpP.
    ....pppPppppPpPP.... .ppppPppppPppPP..... .....pppPppppPppPPP. .pPpppPppppppPppPPP.
    ...pppPpppppPpPPP... ..ppPppppPpppPPP.... ....ppppPpppppPpPP.. ..pP.pPppppppPP.PP..
    ..pppPppppppPppPPP.. ...pp.ppPppppPPPP... ...pppppPppppP.PP... ..p...pP....PP...P..
    """)
CAPES_SIDE = drawings("""
    ......p.... ......p.... ......p.... pp.........
    ......pp... ......pp... ......pp... .pppp..pp..
    .......pppp .p...pppppp ......ppppp ..ppppppppp
    ......pppPP .ppppppppPP ....pppppPP ppppPPpppPP
    .....pppPPP ..ppPPPPPPP .ppppppPPPP .PPPPPPPPP.
    ....pppPPPP ...PPP.PPP. ..ppPPPPPP. ...PP..P...
    ..ppppPPPP. ........... ....PP..... ...........
    """)
FLYING_HAT = [centred(TOP_HAT), centred(EARS[Flow.FLYING], 0, 5)]
SPARK = ".y. ywy .y."
PUFFS = [
    "...ww..mm... .wwwwwmwwm.. wwwwwwwwwwm. wwwmwwwwwwmm mwwwmmwwwmmm .mwwwwwmmmp. ..pmmppmmp..",
    ".ww......mm. wwwm....wwmp .mp..ww..pp. ....wwmp.... .m...pp...m.",
]
HEAP = "....pppp...... ..pppPppppp... .ppPPpppPpppww ppppppPPPPPPww"
HARE = ".ww..ww. .wi..iw. .wi..iw. ..wwww.. .wkwwkw. .wwiiwm."


def cape(facing: int, flow: Flow) -> Frame:
    if facing == EAST:
        return [hanging(CAPES_SIDE[flow], -10, 2)]
    return [hanging((CAPES_BEHIND if facing == NORTH else CAPES_FRONT)[flow], -10, 2)]


def small_cape(facing: int, flow: Flow) -> Frame:
    """The cape at rest without its outer columns and one row, stirred a little by the flow."""
    rows = cape(facing, Flow.STILL)[0].text.split()
    del rows[3 if flow == Flow.STILL else 4]
    first = 4 if facing == EAST else 3
    return [hanging(" ".join(row[first:17] for row in rows), -7, 2)]


COSTUME = Costume(
    hats=[TOP_HAT] * 3,
    hair="..HxxH.. .HxHHHH.",
    faces=FACES,
    torsos=TORSOS,
    gear=cape,
    legs=2,
    shoulders=3,
    hips=1,
    sleeves="pp",
    hands="w",
    legwear="Da",
    crest=EARS,
)
SMALL = COSTUME._replace(
    hats=[LOW_HAT] * 3,
    crest=[" ".join(it.split()[:2] + it.split()[3:]) for it in EARS],
    torsos=[" ".join(it.split()[:2] + it.split()[3:]) for it in TORSOS],
    faces=[" ".join(it.split()[1:]) for it in FACES],
    gear=small_cape,
    legs=1,
)


def vanish() -> list[Frame]:
    """Only the hat and the cape fly on, with sparks behind them."""
    front = [centred(CAPES_BEHIND[Flow.FLYING], 0, 2), *moved(FLYING_HAT, 0, 7)]
    side = [bare(CAPES_SIDE[Flow.FLYING], -10, 3), tumbled(FLYING_HAT, 90, 5, 2)]
    return [
        [bare(SPARK, -9, 14), bare(SPARK, 6, 17), *front],
        [bare(SPARK, -10, 0), bare(SPARK, 7, 0), *moved(front, 0, 2)],
        [bare(SPARK, -10, 0), bare(SPARK, -6, 12), *side],
    ]


def flourish() -> list[Frame]:
    """He sweeps off his hat, which leaves room for the prize over his head."""
    frames = []
    for up, flow in ((0, Flow.STILL), (1, Flow.FLYING)):
        stance = Stance(((-3, 7 + up), (4, -1)), poses.APART, mood=GLAD, flow=flow)
        hat = [tumbled([centred(LOW_HAT)], 180, 6, 1), centred(EARS[flow], 7, 5)]
        frames.append([*dressed(COSTUME, SOUTH, stance, has_hat=False), joined(hat, outline=True)])
    return frames


def death() -> list[Frame]:
    """He goes up in smoke, and the hare looks out of the hat to see where he went."""
    heap = centred(HEAP, -5)
    bodies = poses.fall(COSTUME)[:3]
    bodies += [[heap, centred(PUFFS[0], -4, 3, True)], [heap, centred(PUFFS[1], -4, 8)]]
    bodies += [[heap]] * 3
    upturned = tumbled([centred(TOP_HAT)], 180, 8)
    hares = [[centred(HARE, 8, lift), upturned] for lift in (1, 3, 5)]
    hats = poses.flying_hat(joined(FLYING_HAT).text, 13, 8)
    return poses.together(bodies, [*hats, *hares])


HERO = poses.Hero(
    costume=COSTUME,
    small=SMALL,
    walk=poses.walk(stride=3, bounce=1, hat=1),
    dash=poses.dash(COSTUME, vanish()),
    hold=flourish(),
    death=death(),
)
