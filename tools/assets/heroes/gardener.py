"""The Gardener has a wide straw hat, a green apron and a long braid. She skips as she walks."""

from figures import flipped
from posing import Frame, Part, bare

from heroes import poses
from heroes.puppet import (
    EAST,
    FIERCE,
    NORTH,
    SOUTH,
    Costume,
    Flow,
    Stance,
    centred,
    drawings,
    dressed,
    hanging,
)

HATS = drawings("""
    ...........lg... ...gl........... ....lg..........
    ......yyyhgG.... ....Ggyyyh...... .....Ggyyh......
    .....ywyyyh..... .....ywyyyh..... .....gywyyh.....
    ...yyGGGGiGyh... ...yyGGGGGGyh... .y..yGGGGiGyy...
    yyyyyyyyyyyyyhhh yyyyyyyyyyyyyhhh .hyyyyyyyyyyyyy.
    """)
SMALL_HATS = drawings("""
    .....yyyhgl... ...lgyyyh..... ...lgyyyh.....
    ....ywyyyh.... ....ywyyyh.... ....gywyyh....
    ..yyGGGGiGyh.. ..yyGGGGGGyh.. y..yGGGGiGyy..
    yyyyyyyyyyyhhh yyyyyyyyyyyhhh hyyyyyyyyyyyyy
    """)
FACES = drawings("""
    rRrssrRR RRRRRRRR RRRrrsss
    r31ss13R RrrRrrRR RrRs31ss
    R42ss24R RRrrrRRR RRsi42ss
    .is55si. .RRrrRR. .RRsss5.
    """)
TORSOS = drawings("""
    ..wgssgu.. ..wgwwgu.. ...wwwg...
    ..wggggu.. ..wwgguu.. ...wwgg...
    ..GGGGGG.. ..GGllGG.. ..lGGGGg..
    .wgglgggu. .wwgwwguu. .uwwwgggg.
    wwgggggGuu wwwwwwuuuu uuwwwgggG.
    """)
# The braid for each flow, as it hangs from the left of the neck and as it hangs down the back.
BRAIDS = drawings("""
    ......rr ......rr ......rr rr......
    .....rR. .....rR. ......rR .ryr..rr
    ....rr.. ...rrR.. .....rr. ...RrrR.
    ....Rr.. ..rR.... .....Rr. ........
    ...rr... .yy..... ....rr.. ........
    ...yy... rr...... ....yy.. ........
    ...rr... r....... ....rr.. ........
    ...r.... ........ .....r.. ........
    """)
BRAIDS_BEHIND = drawings("""
    ....rR.... ....rR.... ....rR.... ....rR....
    ....Rr.... ...Rr..... .....Rr... ....Rr....
    ....rR.... ..rR...... ......rR.. .....rR...
    ....Rr.... .yy....... .......yy. .....Rryrr
    ....yy.... rr........ ........rr ........r.
    ....rr.... .......... .......... ..........
    """)
LEAF = ".lg gG."
FLOWERS = ["l.g .G.", ".i. lG. .Gg .G.", ".iii. iiyii .iii. ..G.. lgG.. ..Ggl ..G.."]


def braid(facing: int, flow: Flow) -> Frame:
    if facing == NORTH:
        return [hanging(BRAIDS_BEHIND[flow], -5, 0)]
    if facing == EAST:
        return [hanging(BRAIDS[flow], -11, 3)]
    return [hanging(flipped(BRAIDS[flow]), 2, 3)]


def small_braid(facing: int, flow: Flow) -> Frame:
    if facing == NORTH:
        return braid(facing, flow)
    text = "..rr .rR. .Rr. rr.. yy.. rr.." if flow == Flow.STILL else "..rr .rR. rR.. yy.. r..."
    return [hanging(text, -7, 3) if facing == EAST else hanging(flipped(text), 3, 3)]


COSTUME = Costume(
    hats=HATS,
    hair="..rorr.. .rorrrR.",
    faces=FACES,
    torsos=TORSOS,
    gear=braid,
    legs=2,
    shoulders=3,
    hips=1,
    sleeves="wu",
    hands="s",
    legwear="Sn",
)


def leap() -> list[Frame]:
    """She leaps, and leaves fly up behind her."""
    front = Stance(((-3, 5), (4, 0)), ((0, 4), (-1, 2)), (0, 2), (0, -1), 0, FIERCE, Flow.FLYING)
    side = Stance(((-4, -1), (5, 1)), ((-5, 4), (5, 3)), (0, 2), (2, -1), 0, FIERCE, Flow.FLYING)
    return [
        [bare(LEAF, -8, 18), bare(LEAF, 6, 19), *dressed(COSTUME, SOUTH, front)],
        [bare(LEAF, -8, 0), bare(LEAF, 5, 1), *dressed(COSTUME, NORTH, front)],
        [bare(LEAF, -11, 3), bare(LEAF, -6, 0), *dressed(COSTUME, EAST, side)],
    ]


def death() -> list[Frame]:
    """Her hat settles on the floor, and a flower grows through it."""
    hat = SMALL_HATS[SOUTH]
    growing: list[Frame] = [[centred(it, 8, 4), Part(hat, 1)] for it in FLOWERS]
    return poses.together(poses.fall(COSTUME), [*poses.flying_hat(hat, 15, 7), *growing])


HERO = poses.Hero(
    costume=COSTUME,
    small=COSTUME._replace(hats=SMALL_HATS, gear=small_braid, legs=1),
    walk=poses.walk(stride=3, bounce=2, hat=1),
    dash=poses.dash(COSTUME, leap()),
    hold=poses.hold(COSTUME, reach=7, spread=4),
    death=death(),
)
