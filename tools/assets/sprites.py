"""The sprites that are saved as strips of their own, gathered from the files that draw them."""

import explosion
import monsters
import projectiles
import relics
import shop
from PIL import Image


def pictures() -> dict[str, list[Image.Image]]:
    return {
        **monsters.pictures(),
        **projectiles.pictures(),
        **shop.pictures(),
        **relics.pictures(),
        **explosion.pictures(),
    }
