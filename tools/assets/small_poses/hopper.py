"""The hopper hops, puffs out its throat, pounces at full stretch, and loses its plate in death."""

from board_monsters import (
    HOPPER,
    HOPPER_ARM,
    HOPPER_ARM_STRAIGHT,
    HOPPER_GAPING,
    HOPPER_LEG_FOLDED,
    HOPPER_LEG_STRETCHED,
)
from figures import upturned
from posing import Frame, Part, Strips, bare, moved, remains, strips, turned
from sketch import recoloured

LEG_PUSHING = "....lgg ...lggG ..lgGG. ..gG... ...gG.. ..lg... glll..."
LEG_TRAILING = "l....lggg .llgggGGG l..GG...."
LEG_TUCKED = "lgg... gGggg. gG.GG. .glll."
LEG_COILED = "lgg..... gGggg... gG.Gggg. gG...GG. gllll.l."
ARM_REACHING = "...l gggl ...l"
ARM_DOWN = "g.. .g. .gl .l."
NOSING_DOWN = """
    ..mwm.......
    .mwmaM.gg.gg
    mmaMmMgykgyk
    aaMaaMgggggg
    MMDMMDgggggl
    .GGGGGGkkkkk
    ...GGGlllll.
    """
GLARING = """
    ..mwm.gG.Gg.
    .mwmaMrwgrwg
    mmaMmMgggggg
    aaMaaMgggggl
    MMDMMDGkkkkk
    .GGGGGGllll.
    """
THROATS = [
    ".llll. lwllll llllll .llll.",
    "..llll.. .lwwlll. lwwlllll lwllllll llllllll .lllllg. ..lggg..",
]
POUNCING = """
    .........gg.gg.
    ...mwm..grwgrwg
    ..mwmaMgggggggl
    .mmaMmMggkwkwk.
    .aaMaaMgvrr....
    GMMDMMDgvrriiii
    GGGGGGGGllll..i
    ..GGGllllllll..
    """
WINCING = """
    ......gg.gg..
    .....gkkgkkg.
    ..mwmggggggg.
    .mwmaMgkkkk..
    mmaMmMgvrr...
    aaMaaMGlllll.
    MMDMMDGlll...
    .GGGGGll.....
    """
BELLY_UP = """
    ...lllll......
    ..lwwlllll.ll.
    .glllllllglkkr
    GgggllgggggggG
    .GGGGGGGkgkgG.
    .........kgG..
    """
DEFLATED = """
    ....lllll..ll...
    ..ggllllgggkkrr.
    gGGGGGGGGkGGG.r.
    """
LEG_KICKING = ["l.l.. .lg.. .gG.. ..lg. ..gGg ...gG", "..ll.l ..gG.. lgG... gG.... .gGg.."]
LEG_LIMP = "l..lgg.. lllG.Ggg"
PLATE = "..mwm. .mwmaM mmaMmM aaMaaM MMDMMD"
PLATE_FALLEN = ".mmaM. MaMMDD"


def sitting(body: str = HOPPER) -> Frame:
    return [Part(body, 3, 2), Part(HOPPER_LEG_FOLDED, 1), Part(HOPPER_ARM, 10)]


def belly_up(kick: int) -> Frame:
    return [Part(LEG_KICKING[kick], 0, 4), Part("l.l .g. .g.", 8, 5 + kick), Part(BELLY_UP, 2)]


def pictures() -> Strips:
    jolted = [Part(WINCING, 2, 4), Part(LEG_PUSHING, 1), Part(ARM_REACHING, 10, 3)]
    flat = [Part(PLATE_FALLEN, -2, 2), Part(LEG_LIMP, -3), Part(DEFLATED, 2)]
    return strips(
        "hopper",
        16,
        walk=[
            sitting(),
            [Part(HOPPER, 3, 5), Part(LEG_PUSHING, 0), Part(HOPPER_ARM, 10, 3)],
            [Part(HOPPER, 3, 8), Part(HOPPER_LEG_STRETCHED, 0, 2), Part("g.. .gl", 11, 6)],
            [Part(HOPPER, 3, 7), Part(LEG_TRAILING, -2, 6), Part(ARM_DOWN, 11, 4)],
            [Part(NOSING_DOWN, 3, 3), Part(LEG_TUCKED, 1, 3), Part(HOPPER_ARM_STRAIGHT, 10)],
        ],
        windup=[
            [Part(HOPPER_GAPING, 3, 4), Part(HOPPER_LEG_FOLDED, 1), Part(HOPPER_ARM_STRAIGHT, 10)],
            [Part(HOPPER_ARM, 8), Part(THROATS[0], 9, 1), Part(GLARING, 2, 4), Part(LEG_COILED, 0)],
            [Part(THROATS[1], 8), Part(GLARING, 0, 5), Part(LEG_COILED, -1), Part("gll", 7)],
        ],
        strike=[
            [Part(HOPPER_GAPING, 5, 5), Part(HOPPER_LEG_STRETCHED, 1), Part(ARM_REACHING, 13, 4)],
            [
                Part(POUNCING, 3, 6),
                Part(LEG_TRAILING, -3, 5),
                Part(ARM_REACHING, 13, 3),
                bare("www... ...... ..wwww", -4, 11),
            ],
            [Part(POUNCING, 3, 3), Part(LEG_TRAILING, -3, 4), Part(ARM_DOWN, 12)],
        ],
        hurt=[jolted, sitting(recoloured(HOPPER, y="k"))],
        death=[
            jolted,
            [Part(turned(PLATE, -90), -1, 12), *moved(belly_up(1), 0, 6)],
            [Part(upturned(PLATE), -2, 15), *moved(belly_up(0), 0, 3)],
            [Part(turned(PLATE, 90), -3, 10), *belly_up(1), bare("uu", 17)],
            [Part(PLATE, -3, 1), *belly_up(0)],
            [Part(PLATE_FALLEN, -2, 2), Part(LEG_LIMP, -3), Part(BELLY_UP, 2)],
            flat,
            remains(flat),
        ],
    )
