"""The Sapper is stocky, with goggles and a quiver of flags. He waddles, and dashes by rolling."""

from figures import flipped
from posing import Frame, Part, bare, moved
from sketch import recoloured

from heroes import poses
from heroes.puppet import (
    EAST,
    NORTH,
    SOUTH,
    Costume,
    Flow,
    centred,
    drawings,
    hanging,
    joined,
    line,
    tumbled,
)

CAPS = drawings("""
    ..nhhnnn.. ..nhhnnn.. ..nhhnn...
    .nHHnnHHN. .nhnnnnnN. .nhnnnnHH.
    NHwcHHwcHN NHHHyYHHHN NHHHHHHwcH
    nHctHHctHN nnnnnnnnNN nnnnnnHctH
    """)
FACES = drawings("""
    ns31ss13sN nnnnnnnnNN NnnNs31ss.
    ns42ii24sN nNNNNNNNNN .nnNs42sii
    .ooo55ooo. .oooooooo. ..NNooo5o.
    ..oyoooo.. .......... ....ooyooo
    """)
TORSOS = drawings("""
    .ttttttee. .ttttttee. ..ttttt...
    ttttttttee ttttttttee .ttttttt..
    ttetttteee ttttttteee .etttttte.
    HHHHyyHHHH HHHHHHHHHH .HHHHHHHy.
    .MMMMMMDD. .MMMMMMDD. ..MMMMMD..
    """)
# A pennant that flies to the right of its stick, for each flow.
PENNANTS = drawings("""
    rr... rrr.. r.... rr.rr
    rrrr. rrRr. rrr.. rrrR.
    RR... R.... RRRr. RR...
    """)
QUIVER = "mmaM RrRv RrRv maaM .vv."
BALL = """
    ....maRrRm.rr.
    ..ttmaRrRmurrr
    .tttttttee.RR.
    .HttttteNnhn..
    MHtttteNnnhhn.
    MHttssoNnnnhn.
    MMHessoosnnnn.
    MMDDooossHHnN.
    .MMDooskHwcH..
    .nnDyooiHctH..
    ..nnn.oo.HH...
    """


def flag(foot: tuple[int, int], tip: tuple[int, int], flow: Flow, is_left: bool) -> Part:
    pennant = flipped(PENNANTS[flow]) if is_left else PENNANTS[flow]
    cloth = hanging(pennant, tip[0] + (-5 if is_left else 1), tip[1])
    return joined([*line("u", foot, tip), cloth])


def quiver(facing: int, flow: Flow) -> Frame:
    sway = (0, -1, 1, 0)[flow]
    if facing == EAST:
        back = -2 if flow == Flow.FLYING else min(sway, 0)
        flags = [
            flag((-5, 0), (-2 + back, 11), flow, True),
            flag((-6, 0), (-5 + back // 2, 7), flow, True),
        ]
        return [*flags, hanging(QUIVER, -7, 1)]
    if facing == NORTH:
        flags = [
            flag((-2, 1), (-4 + sway, 9), flow, True),
            flag((1, 1), (3 + sway, 10), flow, False),
        ]
        return [*flags, hanging(QUIVER, -2, 1, True)]
    flags = [flag((-4, 0), (-4 + sway, 9), flow, True), flag((4, 0), (4 + sway, 8), flow, False)]
    return [*flags, flag((0, 0), (sway - 1, 12), flow, False)]


def small_quiver(facing: int, flow: Flow) -> Frame:
    droop = int(flow == Flow.LEFT)
    left = hanging(".rru rrru .RRu ...u ...u ...u", -7, 8 - droop)
    if facing == EAST:
        return [left, bare("u u u", -5, 2), hanging(QUIVER, -7, 1)]
    right = hanging(flipped(left.text), 3, 8 - int(flow == Flow.RIGHT))
    if facing == SOUTH:
        return [left, right]
    sticks = [*line("u", (-4, 3), (-1, 0)), *line("u", (3, 3), (0, 0))]
    return [left, right, *sticks, hanging(QUIVER, -2, 0, True)]


COSTUME = Costume(
    hats=CAPS,
    hair="...ssss... .oswssssSo",
    faces=FACES,
    torsos=TORSOS,
    gear=quiver,
    legs=2,
    shoulders=5,
    hips=2,
    sleeves="tt",
    hands="s",
    legwear="Mn",
    chin=2,
)
SMALL = COSTUME._replace(gear=small_quiver, torsos=[" ".join(it.split()[1:]) for it in TORSOS])


def roll() -> list[Frame]:
    """Head over heels, curled up into a ball."""
    streaks = [bare("m w w w", x, lift) for x, lift in ((-5, 0), (-1, 2), (3, 0))]
    return [
        [tumbled([centred(BALL)], 90), *moved(streaks, 0, 14)],
        [tumbled([centred(BALL)], -90, 0, 7), *streaks],
        [centred(BALL, 2, 1), bare("mww", -10, 3), bare("mmww", -11, 7)],
    ]


def death() -> list[Frame]:
    """His last flag sticks in the floor, and turns white."""

    def planted(flow: Flow, **colours: str) -> Frame:
        cloth = hanging(recoloured(PENNANTS[flow], **colours), 1, 12)
        return moved([*line("h", (0, 0), (0, 12)), cloth], 2)

    cap = [centred(CAPS[SOUTH], 9, 0, True)]
    thrown = [flag((0, 0), (0, 8), Flow.FLYING, False)]
    flags: list[Frame] = [[], [], [], [tumbled(thrown, 90, 0, 19)], moved(thrown, 2, 12)]
    flags += [planted(Flow.LEFT), planted(Flow.RIGHT, r="i", R="r")]
    flags += [planted(Flow.STILL, r="w", R="m")]
    hats = [*poses.flying_hat(CAPS[SOUTH], 14, 9), cap, cap, cap]
    return poses.together(flags, poses.fall(COSTUME), hats)


HERO = poses.Hero(
    costume=COSTUME,
    small=SMALL,
    walk=poses.walk(stride=2, bounce=1, sway=1),
    dash=poses.dash(COSTUME, roll()),
    hold=poses.hold(COSTUME, reach=6, spread=2),
    death=death(),
)
