"""The poses of the bosses and of the monsters built from jointed parts, with a module for each."""

from posing import Strips

from . import (
    blot,
    borer,
    briar,
    brood_mother,
    colossus,
    delver,
    filcher,
    guardian,
    magpie,
    mantis,
    mole,
    moth,
    piper,
    shardling,
    stalker,
    thornhart,
    topiary,
)

MONSTERS = [
    blot,
    borer,
    briar,
    brood_mother,
    colossus,
    delver,
    filcher,
    guardian,
    magpie,
    mantis,
    mole,
    moth,
    piper,
    shardling,
    stalker,
    thornhart,
    topiary,
]


def pictures() -> Strips:
    return {name: frames for monster in MONSTERS for name, frames in monster.pictures().items()}
