"""A barrel's explosion: a flash, then round puffs that burn, cool to smoke and thin away."""

import math

from canvas import CLEAR, chance
from PIL import Image, ImageDraw
from sketch import COLOURS

SIZE = 64
MIDDLE = (SIZE - 1) / 2

# The x and y of its centre, and its radius.
Puff = tuple[float, float, float]


def around(angle: float, distance: float) -> tuple[float, float]:
    return MIDDLE + distance * math.cos(angle), MIDDLE + distance * math.sin(angle)


def disc(image: Image.Image, x: float, y: float, radius: float, colour: tuple[int, ...]) -> None:
    for row in range(SIZE):
        for column in range(SIZE):
            if math.hypot(column - x, row - y) < radius:
                image.putpixel((column, row), colour)


def ring(count: int, distance: float, radius: float) -> list[Puff]:
    """Uneven puffs around the middle, none reaching past `distance + radius`."""
    return [
        (
            *around(
                math.tau * (index + 0.6 * chance("angle", count, index)) / count,
                distance * (1 - 0.1 * chance("distance", count, index)),
            ),
            radius * (1 - 0.4 * chance("size", count, index)),
        )
        for index in range(count)
    ]


def cloud(image: Image.Image, puffs: list[Puff], inks: str) -> None:
    """`inks` run from the rim to the light. Each is laid on every puff in turn, so they merge."""
    for layer, ink in enumerate(inks):
        for x, y, radius in puffs:
            inset = radius * 0.6 * layer / len(inks)
            disc(image, x - inset * 0.4, y - inset * 0.8, radius - inset, COLOURS[ink])


def hollow(image: Image.Image, puffs: list[Puff]) -> None:
    for puff in puffs:
        disc(image, *puff, CLEAR)


def sparks(image: Image.Image, count: int, near: float, far: float, ink: str) -> None:
    for index in range(count):
        angle = math.tau * (index + 0.7 * chance("spark", count, index)) / count
        lag = 4 * chance("lag", count, index)
        ends = [around(angle, near - lag), around(angle, far - lag)]
        ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in ends], COLOURS[ink])


def star(image: Image.Image, radius: float, ink: str) -> None:
    corners = (around(math.tau * i / 16, radius * (1, 0.48, 0.8, 0.48)[i % 4]) for i in range(16))
    ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in corners], COLOURS[ink])


def pictures() -> dict[str, list[Image.Image]]:
    frames = [Image.new("RGBA", (SIZE, SIZE)) for _ in range(5)]
    flash, fire, cooling, smoke, wisps = frames

    for radius, ink in ((28, "o"), (24, "y"), (18, "w")):
        star(flash, radius, ink)
    sparks(flash, 12, 25, 30, "w")

    cloud(fire, ring(17, 23, 8.5) + ring(9, 13, 14), "Rro")
    cloud(fire, ring(11, 15, 7.5) + ring(4, 6, 11), "y")
    cloud(fire, ring(7, 9, 7.5) + ring(3, 3, 8), "w")
    sparks(fire, 14, 27, 31, "y")

    cloud(cooling, ring(17, 24, 7.5) + ring(9, 14, 14), "dvR")
    cloud(cooling, ring(11, 17, 7.5) + ring(4, 6, 12), "ro")
    cloud(cooling, ring(7, 9, 6.5), "ro")
    cloud(cooling, ring(5, 5, 5.5) + ring(13, 17, 2), "oy")
    sparks(cooling, 14, 29, 31, "o")

    cloud(smoke, ring(17, 24, 7.5) + ring(13, 19, 7), "dMM")
    cloud(smoke, ring(9, 22, 5.5), "dMM")
    cloud(smoke, ring(14, 15, 5), "dvR")
    hollow(smoke, ring(7, 8, 7))
    sparks(smoke, 9, 12, 13, "y")

    cloud(wisps, ring(17, 26, 5.5), "M")
    hollow(wisps, ring(17, 23, 6))
    sparks(wisps, 9, 20, 20, "o")
    return {"explosion": frames}
