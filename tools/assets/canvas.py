"""Small helpers for drawing pixel by pixel."""

import zlib

from PIL import Image

from palette import INK

CLEAR = (0, 0, 0, 0)


def chance(*key):
    """A number from 0 to 1 that depends only on the key."""
    n = zlib.crc32(repr(key).encode()) * 0x9E3779B1 & 0xFFFFFFFF
    return ((n ^ n >> 15) * 0x85EBCA6B & 0xFFFFFFFF) / 2**32


def paint(colour_at, size=16):
    image = Image.new("RGBA", (size, size))
    image.putdata([colour_at(x, y) or CLEAR for y in range(size) for x in range(size)])
    return image


def outlined(image):
    def solid(x, y):
        return 0 <= x < image.width and 0 <= y < image.height and image.getpixel((x, y))[3] == 255

    def colour_at(x, y):
        touches = solid(x - 1, y) or solid(x + 1, y) or solid(x, y - 1) or solid(x, y + 1)
        return INK["k"] if touches and not solid(x, y) else image.getpixel((x, y))

    return paint(colour_at, image.width)


def drawn(text, size=16, top=None, outline=True, **swap):
    """A drawing in palette letters, centred. `swap` gives letters other letters' colours."""
    rows = text.split()
    left = (size - max(map(len, rows))) // 2
    top = (size - len(rows)) // 2 if top is None else top
    image = Image.new("RGBA", (size, size))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                image.putpixel((left + x, top + y), INK[swap.get(letter, letter)])
    return outlined(image) if outline else image


def mirrored(text):
    """A whole drawing from its left half."""
    return " ".join(row + row[::-1] for row in text.split())


def over(*layers):
    image = layers[0].copy()
    for layer in layers[1:]:
        image.alpha_composite(layer)
    return image
