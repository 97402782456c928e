"""The sprites that are saved as strips of their own, gathered from the files that draw them."""

import board_monsters
import bosses
import cellar_monsters
import effects
import explosion
import hedge_monsters
import hero_poses
import interface
import large_poses
import mechanisms
import mine_monsters
import monsters
import projectiles
import relic_icons
import relics
import shop
import small_poses
import stalker
from PIL import Image


def pictures() -> dict[str, list[Image.Image]]:
    return {
        **hero_poses.pictures(),
        **monsters.pictures(),
        **cellar_monsters.pictures(),
        **hedge_monsters.pictures(),
        **mine_monsters.pictures(),
        **board_monsters.pictures(),
        "stalker": stalker.frames(),
        **small_poses.pictures(),
        **bosses.pictures(),
        **large_poses.pictures(),
        **projectiles.pictures(),
        **shop.pictures(),
        **mechanisms.pictures(),
        **relics.pictures(),
        **explosion.pictures(),
        **effects.pictures(),
        **relic_icons.pictures(),
        **interface.pictures(),
    }
