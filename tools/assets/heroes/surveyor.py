"""The Surveyor is lanky, with a tricorn, a monocle and a measuring pole. He takes long strides."""

from posing import Frame, bare

from heroes import poses
from heroes.puppet import (
    EAST,
    FIERCE,
    NORTH,
    SOUTH,
    Costume,
    Flow,
    Point,
    Stance,
    centred,
    drawings,
    dressed,
    hanging,
    line,
)

TRICORNS = drawings("""
    y...bbBB...y ....byyB.... .y..bbBB....
    ByybbBBBByyB y..yyBByy..y .ByybBBBB.yy
    .BByyBByyBB. ByyBBBBBByyB .BBByyyyyyB.
    ...BByyBB... ..BBBBBBBB.. ..BBBBBBBB..
    """)
FACES = drawings("""
    m31ssYYm mmwmmmma mmmssYY.
    m42sYckY mwmmmmaa mmasYckY
    .sssSYY. .mmmmaa. .massYYs
    .smwwms. ..sRRs.. R.Sssmww
    ..S55S.. ...ma... m..SS5..
    """)
TORSOS = drawings("""
    .bBwwBB. .bbbbBB. ..bbBw..
    .bBwwBB. .bBBBBB. ..BBBBw.
    .bBByBB. .bBBBBB. ..BBBBy.
    .bBBBBB. .byBByB. ..BBBBb.
    .bBByBB. .bBbBBB. .bBBBBy.
    bbB..BBB bbBbBBBB .bBBBB..
    bB....BB bBB..BBB bbBB....
    """)
# The tails of the coat for each flow, from the side and from the front or the back.
TAILS = drawings("""
    ....bBB ...bbBB ....bBB bbb....
    ...bBB. .bbBBB. ..bbBB. .BBbbbB
    ...bB.. ....... ..bB... ...BBBB
    """)
HEMS = drawings("""
    ...b......B... ..bb......B... ...b......BB.. bb..........BB
    ...b......B... .bbb.......... ..........BBB. .bbb......BBB.
    """)


def pole(foot: Point, tip: Point) -> Frame:
    """A pole in red and white stripes, with a brass cap."""
    rows = line("w", foot, tip)
    striped = [it._replace(text=("rR", "wm")[n // 2 % 2]) for n, it in enumerate(rows)]
    return [*striped, bare("yY", *tip)]


def pole_and_tails(facing: int, flow: Flow) -> Frame:
    sway = (0, -1, 1, 1)[flow]
    if facing == EAST:
        tip = (-11, 7) if flow == Flow.FLYING else (-8 + max(sway, 0), 11)
        return [*pole((-3, -4), tip), hanging(TAILS[flow], -8, -4)]
    hem = hanging(HEMS[flow], -7, -5)
    if facing == NORTH:
        return [hem, *pole((2, -5), (-8 + sway, 10))]
    return [hem, *pole((2, -5), (7 + sway, 10))]


def small_pole(facing: int, flow: Flow) -> Frame:
    top = 8 - int(flow == Flow.LEFT)
    return pole((3, -4), (5, top)) if facing == SOUTH else pole((-4, -4), (-7, top))


COSTUME = Costume(
    hats=TRICORNS,
    hair="..mwmm.. .mwmmma.",
    faces=FACES,
    torsos=TORSOS,
    gear=pole_and_tails,
    legs=3,
    shoulders=3,
    hips=1,
    sleeves="bB",
    hands="s",
    legwear="un",
    chin=1,
)
SMALL = COSTUME._replace(
    torsos=[" ".join(it.split()[:1] + it.split()[3:6]) for it in TORSOS], gear=small_pole, legs=2
)


def stride() -> list[Frame]:
    """One huge step, like a pair of compasses."""
    front = Stance(((-4, 3), (4, -2)), ((-3, 0), (3, 5)), (0, 0), (0, -1), 1, FIERCE, Flow.FLYING)
    side = Stance(((-4, -1), (7, 0)), ((-7, 3), (7, 2)), (1, 0), (3, -1), 0, FIERCE, Flow.FLYING)
    return [
        dressed(COSTUME, SOUTH, front),
        dressed(COSTUME, NORTH, front),
        dressed(COSTUME, EAST, side),
    ]


def death() -> list[Frame]:
    """His pole stays upright, and catches his hat."""
    hat = TRICORNS[SOUTH]
    standing = [pole((6, 0), (6 + lean, 12)) for lean in (3, -2, 1, -1, 0)]
    path = [(7, 20), (6, 16), (7, 11), (6, 12), (7, 11)]
    caught = [[centred(hat, x, lift, True)] for x, lift in path]
    hats = [*poses.flying_hat(hat, 17, 7)[:3], *caught]
    return poses.together([[], [], [], *standing], poses.fall(COSTUME), hats)


HERO = poses.Hero(
    costume=COSTUME,
    small=SMALL,
    walk=poses.walk(stride=4, bounce=1),
    dash=poses.dash(COSTUME, stride()),
    hold=poses.hold(COSTUME, reach=7, spread=4, sink=2),
    death=death(),
)
