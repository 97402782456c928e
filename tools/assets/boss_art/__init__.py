"""The bosses that are posed from one jointed figure each, with their bolts, marks and cries."""

from posing import Strips

from . import bolts, bramble_heart, bramble_queen, burrowing, rock_wyrm, tallyman, warren_king
from .cries import clips

__all__ = ["clips", "pictures"]

MODULES = [bolts, bramble_heart, bramble_queen, burrowing, rock_wyrm, tallyman, warren_king]


def pictures() -> Strips:
    return {name: frames for module in MODULES for name, frames in module.pictures().items()}
