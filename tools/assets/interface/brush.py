"""The interface's colours, and drawing in palette letters on pictures that need not be square."""

from collections.abc import Callable

from figures import TONES
from palette import INK, WALL, faded, ramp
from PIL import Image
from polar import haloed

# The digits 0 to 5 are stone from dark to light. Then come pale gold, amber, dark brass, the
# middle of a panel, the middle of a focused button, and the sheer middle of a label.
INKS = (
    TONES
    | dict(zip("012345", WALL, strict=True))
    | dict(zip("LAOKF", ramp("fff3b0 f7b23e 84561f 14111f 4a3f63"), strict=True))
    | {"T": faded(ramp("14111f")[0], 251), ".": faded(INK["k"], 0)}
)


def painted(width: int, height: int, ink_at: Callable[[int, int], str]) -> Image.Image:
    """`ink_at` gives the letter of each pixel, or a full stop for a clear one."""
    image = Image.new("RGBA", (width, height))
    image.putdata([INKS[ink_at(x, y)] for y in range(height) for x in range(width)])
    return image


def drawing(text: str) -> Image.Image:
    """A picture just as large as its letters."""
    rows = text.split()
    width = max(map(len, rows))
    return painted(width, len(rows), lambda x, y: rows[y].ljust(width, ".")[x])


def lay(image: Image.Image, text: str, left: int, top: int, outline: bool = True) -> None:
    """Lays a drawing on `image`. Whatever falls outside is cut off."""
    layer = Image.new("RGBA", image.size)
    layer.paste(drawing(text), (left, top))
    image.alpha_composite(haloed(layer, "k") if outline else layer)


def centred(text: str, side: int) -> Image.Image:
    """An outlined drawing in the middle of a frame."""
    width, height = drawing(text).size
    image = Image.new("RGBA", (side, side))
    lay(image, text, (side - width) // 2, (side - height) // 2)
    return image


def squares(image: Image.Image) -> list[Image.Image]:
    """A wide picture cut into the square frames in which it is stored."""
    side = image.height
    return [image.crop((left, 0, left + side, side)) for left in range(0, image.width, side)]
