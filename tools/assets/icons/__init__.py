"""Icons of relics, abilities, challenges and the descent, and small sprites that go with them."""

from PIL import Image
from sketch import centred

from icons import (
    abilities,
    challenges,
    chord_relics,
    coin_relics,
    element_relics,
    flag_relics,
    hedges,
    map_nodes,
    moving,
    wall_relics,
    ways,
)

DRAWINGS = {
    **flag_relics.DRAWINGS,
    **chord_relics.DRAWINGS,
    **wall_relics.DRAWINGS,
    **element_relics.DRAWINGS,
    **coin_relics.DRAWINGS,
    **abilities.DRAWINGS,
    **challenges.DRAWINGS,
    **ways.DRAWINGS,
    **map_nodes.DRAWINGS,
}


def pictures() -> dict[str, list[Image.Image]]:
    return {
        **hedges.pictures(),
        **moving.pictures(),
        **{name: [centred(drawing)] for name, drawing in DRAWINGS.items()},
        "way-campfire": [moving.campfire(0)],
    }
