"""The Magpie hops and flaps, mantles its wings, dives for coins, and drops in loose feathers."""

from hedge_monsters import MAGPIE
from posing import Frame, Part, Strips, bare, remains, strips

from .motion import ring, streaks

STANDING, HOPPING, MANTLING = MAGPIE
CROUCHED = """
    t..............
    bt.......DDD...
    .Bt.....DMDDD..
    ..BtDwwwDDykdmm
    ...BDbbwwDddd..
    ....BBbbBwwd...
    .....ddwwwwm...
    ......YwwYm....
    ......YYYYY....
    """
FLAPPING = """
    ...D.D........
    ...DwwD..DDD..
    ...DwwwDDMDDD.
    ....bwwwDDykmm
    ....Bbbwdddd..
    ttbBBBbbwddd..
    BB..BBBBBwww..
    .....ddwwwwm..
    ......wwmm....
    ........Y.Y...
    .........Y.Y..
    """
POISED = """
    .D.D.D...........
    .DwDwwD..........
    ..DwwwwD.........
    t.DwwwwD.........
    btBbwwwwD........
    .BtBbwwwD........
    ..BtBbbwD.DDD....
    ...BBBbbDDMDDDmmm
    ....BBBddDDrkdk..
    .....ddwwDddddmm.
    ......wwwwwdd....
    ......Ywwmm......
    .....YY.YYY......
    """
DIVING = """
    ...D.D..............
    ....DwwD............
    t....DwwwD..........
    bttB..bwwwwD.DDD..mm
    .BbbBBBbbwwDDMDDDmm.
    ...BBBBBbbBDDDrkdk..
    .......ddwwwDddddmm.
    ........wwwwwmd....m
    .....YYY.wmm........
    """
GRABBING = """
    ..D.D.D.........
    ..DwDwwD..DDD...
    ...DwwwwDDMDDD..
    ...DwwwwDDDrkdmm
    ....bwwwbDdddd..
    .....Bbbbdddd...
    ......BBwwwwd..Y
    ....tBddwwwwmYY.
    ..tbBB.wwmm..Y.Y
    tbB.......YYY...
    ............Y.Y.
    """
GLIDING = """
    ............DDD...
    ttt...DwwwwDMDDD..
    .bbBBDbbwwwDDykdmm
    ..BBBBBbbbwDdddd..
    .....DwwbbBwwwd...
    ....DwwwBwwwwm....
    ...D.DwD.YY.......
    """
SQUAWKING = """
    ..........mm..
    .....DDDDmm...
    ....DMMDDrr...
    D.D.DmmDDdmmm.
    DwwDDDDddd....
    .Dwwwdddd.wwwD
    ..bwbwdddwwD..
    t..BbBwwwbB...
    .tbBdwwwwm....
    tbB..wwmm.....
    .....Y..YY....
    ....YY........
    """
PLUMMETING = """
    ...t.t.......
    ...btb..Y.Y..
    ....BB..Y.Y..
    D.D.Bdwwwm...
    DwwDBwwwwwm..
    .Dwwbbwwwww..
    ..DwbBddddD..
    ....BDDDDDD..
    .....DDmmDD..
    ......DMDD...
    ........mm...
    """
ON_ITS_BACK = """
    ......Y.Y.Y.Y.....
    .......Y...Y......
    ......mwwwwmm..m..
    t....dwwwwwwdDDmm.
    bttBBBbbwwbddDDDD.
    .BBBDwwbbbBdDmmDD.
    ...DwDwwD...DDMD..
    """
LIMP = """
    .......Y..Y.......
    ......mwwwmm.DDD..
    ttbBBBbbwwbdDkDDmm
    ..BDwDwwbbBdDDkD..
    """
FEATHERS = ["w. ww .m", "bb. .Bb", ".w ww m.", "D. DM", ".tb bB.", "ww. .wm"]


def feathers(radius: int, height: int) -> Frame:
    return ring(FEATHERS, (8, height), radius, 25 + 4 * radius)


def pictures() -> Strips:
    dead = [Part(LIMP, -1)]
    return strips(
        "magpie",
        16,
        walk=[
            [Part(CROUCHED, 0)],
            [Part(HOPPING, 1, 2)],
            [Part(FLAPPING, 1, 3)],
            [Part(STANDING, 1, 1)],
        ],
        windup=[[Part(CROUCHED.replace("y", "r"), 0)], [Part(MANTLING, 1, 1)], [Part(POISED, -2)]],
        strike=[
            [*streaks(-7, [2, 12], 7), Part(DIVING, -2, 2)],
            [Part(GRABBING, 2, 1), bare("w.. ... .ww ... w..", 19, 1)],
            [*streaks(-7, [3, 10], 6), Part(GLIDING, 0, 2)],
        ],
        hurt=[[*feathers(10, 9), Part(SQUAWKING, 0, 2)], [Part(SQUAWKING, 1)]],
        death=[
            [*feathers(8, 10), Part(SQUAWKING, 1, 3)],
            [*feathers(11, 13), Part(SQUAWKING, 0, 7)],
            [*feathers(12, 13), Part(PLUMMETING, 1, 6)],
            [*feathers(13, 11), Part(PLUMMETING, 2)],
            [*feathers(12, 7), Part(ON_ITS_BACK, -1, 2)],
            [*feathers(11, 4), Part(ON_ITS_BACK, -1)],
            [*dead, bare(FEATHERS[0], 9, 7)],
            remains(dead),
        ],
    )
