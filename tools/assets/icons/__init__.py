"""Icons of relics, abilities, challenges and the descent, and small sprites that go with them."""

from PIL import Image

from icons import hedges, moving


def pictures() -> dict[str, list[Image.Image]]:
    return hedges.pictures() | moving.pictures()
