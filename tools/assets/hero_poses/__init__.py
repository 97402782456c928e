"""The hero's poses. Most hold three equal groups of frames, facing south, north and east."""

from PIL import Image

from hero_poses import falling, fighting, walking


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "hero-idle": walking.idle(),
        "hero-walk": walking.walk(),
        "hero-hold": walking.hold(),
        "hero-attack": fighting.attack(),
        "hero-dash": fighting.dash(),
        "hero-hurt": fighting.hurt(),
        "hero-death": falling.death(),
    }
