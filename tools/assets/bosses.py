"""The bosses, facing right. Each has two steps, a wind-up, then a slump that bares a soft spot."""

import brood_mother
import colossus
import thornhart
from PIL import Image


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "brood-mother": brood_mother.frames(),
        "thornhart": thornhart.frames(),
        "colossus": colossus.frames(),
    }
