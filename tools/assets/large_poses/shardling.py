"""The Shardling waddles, grows long spikes, flings them forward, and cracks and shatters."""

from monsters import SHARDLING, SHARDLING_BRISTLING, SHARDLING_FEET
from posing import Frame, Part, Strips, bare, leaned, remains, spray, strips

from .motion import burst, ring, scattered

HUNCHED = """
    ......w.......
    ..w..wwt...w..
    .wwc.wctt.wct.
    .wctwccttBwctB
    .BwcccccctttB.
    .wckkccccckkB.
    .wcckrkcckrtB.
    ..ccttttttttB.
    ..ctB....ctB..
    """
OVERGROWN = """
    .........w........
    .........w........
    .w......wwc......w
    .ww.....wwc.....wc
    ..wwc...wwc...wwc.
    ..wwwc.wwwcc.wwcc.
    ...wwwtwwwcctwcc..
    ....wtwwwwwcctc...
    wwwcwwwwwwwwccccww
    .wwccwkwwwwwkcccc.
    ....twwkkwkkcct...
    ...wwwwrrwrrccc...
    ..wwcwwwwwcccccw..
    .wwc.cckkkktt.ccw.
    ww...ctB..ctB...cw
    ....ct......tB....
    """
FLINGING = """
    ...........cw.....
    ........cwwwc.....
    ..cc..cwwwct....cw
    ..wctwwcctt..cwwc.
    ...twccccttBwwct..
    ..Bwcckcccccktt...
    .wwccccckkckkB....
    ..wcccckrckrtBcwww
    ..ccttckkkktB.tt..
    .cttttttttB.......
    ctB....ctB........
    t.......tB........
    """
BLUNT = """
    ......ct......
    ..ct.wctt..ct.
    ..ctwccttBct..
    ..BwcccccttB..
    ..wcccccccttB.
    ..wckkcckktB..
    ..cccrckcrtB..
    ...cttttttB...
    """
CRACKED = """
    ......w.......
    .....wwt......
    .w...wkt....w.
    .wc.wwkct..wc.
    .wctwcckkBwct.
    ..ctwckttBct..
    ..BkkckccttB..
    ..wcckcccckB..
    ..wkkcckkctB..
    ..cccckcckkB..
    ...cttkttt.B..
    """
# The pieces that it splits into, each where it sits in the whole.
SHARDS = [
    Part("..w. .wwt .wct wwct .ct.", 5, 8),
    Part("w.. wc. wct .ct", 2, 7),
    Part("..w .wc wct ct.", 11, 7),
    Part("Bwc wcc wc. c..", 3, 3),
    Part("cttB .ctB ..tB", 9, 4),
    Part(".c. ckr ctt", 6, 2),
    Part("ctB t..", 4),
    Part("ctB ..t", 9),
]
DARTS = [Part("..cw cww. tc..", 17, 12), Part("tcwww", 17, 6), Part("tcw. ..ww", 17, 1)]
SPLINTERS = "...w.........c..... c.wct..w....wt...w. tBcttB.ct.wcttB.ctB"
# Flat and without points, so that it is not taken for a trap.
GRIT = "....cct.....ct..... .ct..ttB.cct...cct. ..tB....cttB.t..tB. ......tB..........."
GLINT = "..w.. ..w.. wwwww ..w.. ..w.."
CHIPS = ["w", "c", "wc", "t", "w", "ct", "w"]


def waddling(lean: int, feet: str, lift: int) -> Frame:
    """The feet are part of the crystal, so they share its outline."""
    body = leaned(SHARDLING, lean).split()
    legs = ["." * max(-lean, 0) + row for row in feet.split()]
    return [Part(" ".join(body + legs), 1 + min(lean, 0), lift)]


def pictures() -> Strips:
    cracked = CRACKED + SHARDLING_FEET[0]
    flinch = [Part(leaned(cracked, -2), -1, 1), *ring(CHIPS, (7, 7), 9)]
    flung = burst(SHARDS, (7.5, 4), 1.7)
    return strips(
        "shardling",
        16,
        walk=[
            waddling(-1, "...ctB..ctB... ...t..........", 0),
            waddling(0, SHARDLING_FEET[1], 1),
            waddling(1, "...ctB..ctB... ..........t...", 0),
            waddling(0, SHARDLING_FEET[0], 0),
        ],
        windup=[
            [Part(HUNCHED, 1)],
            [Part(SHARDLING_BRISTLING, 1), bare("w", 7, 16)],
            [Part(OVERGROWN, -1)],
            [Part(leaned(OVERGROWN, -2), -3), bare(GLINT, 4, 15), bare(GLINT, 13, 11)],
        ],
        strike=[
            [Part(FLINGING, 0)],
            [Part(leaned(BLUNT + SHARDLING_FEET[0], 2), 0), *DARTS],
            [Part(BLUNT + SHARDLING_FEET[0], 0), *spray(CHIPS[:3], 15, 7, 4, 0.7)],
        ],
        hurt=[flinch, [Part(cracked, 1), *spray(CHIPS, 9, 10, 9, 0.7)]],
        death=[
            flinch,
            [Part(cracked.replace("c", "w").replace("k", "t"), 1), bare(GLINT, 10, 10)],
            [*burst(SHARDS, (7.5, 4), 1.35), bare(GLINT, 5, 4)],
            [*scattered(flung, 8, 0.25, 1.2, 3), *spray(CHIPS, 8, 8, 14, 0.35)],
            [*scattered(flung, 8, 0.6, 1.2, 3), *spray(CHIPS, 8, 8, 14, 0.6)],
            [*scattered(flung, 8, 0.9, 1.2, 3), *spray(CHIPS, 8, 8, 14, 0.85)],
            [Part(SPLINTERS, -1), *spray(CHIPS, 8, 2, 8, 0.5)],
            remains([bare(GRIT, -1, -1)]),
        ],
    )
