"""The poses of the smaller monsters, with one module for each."""

from posing import Strips

from . import (
    adder,
    bat,
    beetle,
    ember,
    firebug,
    gaoler,
    hopper,
    mimic,
    mite,
    ooze,
    oozeling,
    rat,
    sapper,
    toadstool,
)

MONSTERS = [
    adder,
    bat,
    beetle,
    ember,
    firebug,
    gaoler,
    hopper,
    mimic,
    mite,
    ooze,
    oozeling,
    rat,
    sapper,
    toadstool,
]


def pictures() -> Strips:
    return {name: frames for monster in MONSTERS for name, frames in monster.pictures().items()}
