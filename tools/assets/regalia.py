"""The crown, the plinth that it rests on, and the rays behind a prize that is held up."""

import math

from canvas import drawn
from figures import Piece, figure, mark
from PIL import Image
from polar import tooth
from sketch import COLOURS
from things import PLINTH

# An even width centres on the hero's head, which is ten pixels wide.
CROWN = """
    w...ww...w
    y...yy...y
    yy.yyyy.yY
    yyyyyyyyyY
    ybyyrryybY
    yyyyrRyyyY
    YYYYYYYYYY
    """
TWINKLE = "..w.. ..w.. wwwww ..w.. ..w.."
RAY_PAIRS = 6
RAY_FRAMES = 8


def crown(frame: int) -> Image.Image:
    """A slanted glint crosses the gold, and leaves as a twinkle on the last point."""
    glint = (None, 4, 9, None)[frame]
    rows = (
        "".join(
            "w" if glint is not None and ink == "y" and 0 <= x + y - glint < 2 else ink
            for x, ink in enumerate(row)
        )
        for y, row in enumerate(CROWN.split())
    )
    twinkle = [mark(TWINKLE, 10, 2)] if frame == 3 else []
    return figure(16, Piece(" ".join(rows), 3, 4), *twinkle)


def rays(frame: int) -> Image.Image:
    """Long and short rays alternate, and the frames turn them by one pair, so that they loop."""
    image = Image.new("RGBA", (64, 64))
    turn = 360 / RAY_PAIRS * frame / RAY_FRAMES
    for y in range(64):
        for x in range(64):
            distance = math.hypot(x - 31.5, y - 31.5)
            angle = math.degrees(math.atan2(y - 31.5, x - 31.5))
            index, height = tooth(angle - turn, 2 * RAY_PAIRS)
            reach, edge = ((32, 0.3), (26, 0.55))[index % 2]
            beam = min(1, max(0, height - edge) * 5) * max(0, 1 - (distance / reach) ** 1.8)
            light = max(0.85 * beam, 1.1 * (1 - distance / 17))
            # The light fades in steps, like every other shade in the art.
            alpha = round(min(0.9, light) * 10) * 25
            if alpha > 0:
                is_core = distance < 3 + reach * 0.42 * height**4
                image.putpixel((x, y), (*COLOURS["w" if is_core else "y"][:3], alpha))
    return image


def pictures() -> dict[str, list[Image.Image]]:
    return {
        "crown": [*map(crown, range(4))],
        "plinth": [drawn(PLINTH, top=11)],
        "rays": [*map(rays, range(RAY_FRAMES))],
    }
