"""The Moth flutters, gathers moonlight, claps it forward, and crumbles to dust as it falls."""

from figures import flipped
from hedge_monsters import FEELERS, MOTH_BODY, MOTH_SPREAD, MOTH_WINGS, SPARKLE
from posing import Frame, Part, Strips, moved, remains, resized, spray, strips
from sketch import recoloured

from .motion import broken, burst, ring, scattered, smear
from .rig import at, tinted

WING_UP = """
    .pp...
    pwwp..
    pwwwp.
    lwywwp
    lwYkwp
    .lwwwl
    .clwwl
    ..clll
    ...ccc
    ...wwl
    ..wyll
    ..lwlc
    ...lc.
    ...lc.
    ...ic.
    """
WING_DOWN = """
    ....ppp
    ..ppwwl
    .pwwwll
    pwyYwlc
    pwYkllc
    pwwlcwl
    pllcwyl
    .cc.llc
    ....lc.
    ....ic.
    """
WING_CRUMPLED = """
    ..pp....
    .pwwp.p.
    .lwwwpwp
    ..lyYwwl
    .lwYkwl.
    ..clwllc
    ...cc.cc
    ....wwl.
    ...wyll.
    ....llc.
    ...lc...
    ..ic....
    """
WINGS_CLAPPED = """
    ....iiiii...
    ..iiwwwwwii.
    .iwwwyyywwwi
    iwwwwywywwl.
    wwwwwyyywl..
    wwwwwwwll...
    lllllll.....
    wwwwwwww....
    lwwwyywwl...
    .llwyywwwl..
    ...llllwwwii
    """
WING_FALLEN = "...ppww... .pwwYkwll. lwwlllcllc"
BODY_FALLEN = "......ww.Y muwwuwwkY. .mmmmwww.."
BODY_DAZED = MOTH_BODY.replace("wkwk", "kkwk").replace("wwww", "wwkw")
GLINT = "..l.. ..w.. lwwwl ..w.. ..l.."
SCALES = ["ww", "l", "p p", "w", "cc", "l l", "w", "pp", "l"]
MIDDLE = (11.5, 12)


def wings(wing: str, top: int) -> Frame:
    """Both wings, with their highest row at `top`."""
    rows = wing.split()
    lift = top + 1 - len(rows)
    return [Part(wing, 11 - len(rows[0]), lift), Part(flipped(recoloured(wing, c="t")), 13, lift)]


def flying(wing: str, top: int, lift: int, body: str = MOTH_BODY) -> Frame:
    return [*wings(wing, top), Part(FEELERS, 8, lift + 9), Part(body, 10, lift)]


def motes(radius: int, turn: int, mote: str) -> Frame:
    """Six lights in a ring around it."""
    return ring([mote] * 6, (11.5, 14), radius, turn)


def pictures() -> Strips:
    near, far, *body = flying(WING_CRUMPLED, 18, 8, BODY_DAZED)
    flinch = moved([*moved([near], 0, -2), *moved([far], 0, 2), *body], -2)
    scraps = burst(
        [bit for wing in wings(WING_CRUMPLED, 16) for bit in broken(wing, 5)], MIDDLE, 1.3
    )
    dead = [Part(WING_FALLEN, 0), Part(flipped(WING_FALLEN), 14), Part(BODY_FALLEN, 7)]
    clapped = [Part(FEELERS, 5, 17), Part(WINGS_CLAPPED, 11, 7), Part(MOTH_BODY, 8, 8)]
    return strips(
        "moth",
        24,
        walk=[
            flying(WING_UP, 19, 6),
            flying(MOTH_WINGS[0], 17, 7),
            flying(MOTH_WINGS[1], 17, 8),
            flying(WING_DOWN, 15, 9),
            flying(MOTH_WINGS[1], 18, 9),
            flying(MOTH_WINGS[0], 18, 7),
        ],
        windup=[
            [*flying(WING_DOWN, 13, 6), *motes(12, 30, "l")],
            [*flying(WING_UP, 20, 7), *motes(12, 50, SPARKLE)],
            [*flying(resized(MOTH_SPREAD, 8, 18), 21, 8), *motes(13, 70, SPARKLE)],
            [*flying(resized(MOTH_SPREAD, 12, 20), 24, 9), *motes(15, 90, GLINT)],
        ],
        strike=[
            [smear((13, 12), 14, 10, 170, 3, "wl"), *clapped, at(GLINT, 24, 12, outline=False)],
            [
                *moved(flying(WING_DOWN, 16, 9), -2),
                smear((14, 12), 16, 45, 135, 1, "lc"),
                *spray(SCALES, 22, 11, 8, 0.45),
            ],
            [*moved(flying(MOTH_WINGS[1], 17, 8), -1), *spray(SCALES, 22, 11, 8, 0.8)],
        ],
        hurt=[[*ring(SCALES, (10, 12), 11), *flinch], flying(WING_CRUMPLED, 16, 6, BODY_DAZED)],
        death=[
            flinch,
            [*flying(WING_CRUMPLED, 20, 9, BODY_DAZED), *ring(SCALES, MIDDLE, 11)],
            [*scraps, Part(FEELERS, 8, 17), Part(BODY_DAZED, 10, 8), *ring(SCALES, MIDDLE, 13)],
            [
                *scattered(scraps, 12, 0.45, 1.2, 2),
                at(BODY_DAZED, 12, 8, 45),
                *ring(SCALES, (12, 10), 14),
            ],
            [*scattered(scraps, 12, 0.75, 1.2, 2), Part(BODY_FALLEN, 7, 1)],
            [*dead, *spray(SCALES, 12, 8, 12, 0.6)],
            [*dead, *spray(SCALES[:5], 12, 8, 12, 0.85)],
            remains(tinted(dead, l="u", c="m")),
        ],
    )
