"""The poses of the smaller monsters, with one module for each."""

from posing import Strips

from . import rat

MONSTERS = [rat]


def pictures() -> Strips:
    return {name: frames for monster in MONSTERS for name, frames in monster.pictures().items()}
