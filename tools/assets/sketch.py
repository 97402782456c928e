"""Turns drawings in palette letters into sprites, whole or from parts laid over each other."""

from canvas import outlined, over
from palette import INK, ramp
from PIL import Image

# The palette, with the ends of the ramps that it lacks: lime, deep green, teal, pink and wine.
COLOURS = INK | dict(zip("letiv", ramp("cdf08a 1f5240 3aa6b9 ff9aa8 561c34"), strict=True))


def part(text: str, left: int, top: int, size: int = 16, outline: bool = True) -> Image.Image:
    """A drawing at a place in its frame. Its own outline sets it off from the parts beneath."""
    image = Image.new("RGBA", (size, size))
    for y, row in enumerate(text.split()):
        for x, letter in enumerate(row):
            if letter != ".":
                image.putpixel((left + x, top + y), COLOURS[letter])
    if outline:
        image = outlined(image)
    return image


def centred(text: str) -> Image.Image:
    rows = text.split()
    return part(text, (16 - max(map(len, rows))) // 2, (16 - len(rows)) // 2)


def standing(text: str, size: int = 16, lift: int = 0) -> Image.Image:
    """A drawing whose outline is `lift` pixels above the bottom of its frame."""
    rows = text.split()
    return part(text, (size - max(map(len, rows))) // 2, size - 1 - lift - len(rows), size)


def layered(*parts: Image.Image) -> Image.Image:
    """`canvas.over`, with a type."""
    image: Image.Image = over(*parts)
    return image


def recoloured(text: str, **swap: str) -> str:
    return "".join(swap.get(letter, letter) for letter in text)
