"""More relics' icons, gathered by theme. Each is a different object, as in relics.py."""

import relic_icons_elements
import relic_icons_gear
from PIL import Image
from sketch import centred


def pictures() -> dict[str, list[Image.Image]]:
    drawings = relic_icons_elements.DRAWINGS | relic_icons_gear.DRAWINGS
    return {f"relic-{name}": [centred(drawing)] for name, drawing in drawings.items()}
