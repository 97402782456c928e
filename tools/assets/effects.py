"""The pictures of a fight and its icons, gathered from the files that draw them."""

import board_marks
import chord_effects
import debris
import effect_blows
import effect_bursts
import effect_ground
import effect_icons
import effect_marks
import effect_shots
import floor_marks
import impacts
import maze_marks
import mine_effects
import regalia
from PIL import Image


def pictures() -> dict[str, list[Image.Image]]:
    return {
        **effect_blows.pictures(),
        **effect_bursts.pictures(),
        **effect_shots.pictures(),
        **effect_ground.pictures(),
        **effect_marks.pictures(),
        **effect_icons.pictures(),
        **board_marks.pictures(),
        **maze_marks.pictures(),
        **mine_effects.pictures(),
        **debris.pictures(),
        **chord_effects.pictures(),
        **impacts.pictures(),
        **floor_marks.pictures(),
        **regalia.pictures(),
    }
