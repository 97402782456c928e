"""Water and pits: hollows in the ground with a bank round them."""

from collections.abc import Callable
from dataclasses import dataclass

from biomes.brush import Colour, Materials, Picture, Ramp, Shader, faded, over, ramp, tone
from biomes.patterns import noise
from biomes.shapes import Shape, series

ABYSS = ramp("07060b")[0]
# The rows of a pit's inner wall that show before the dark takes over.
PIT_WALL = 7


@dataclass(frozen=True)
class Bank:
    """The edge of a hollow. `lip` colours it, given the pixel and its distance from the hollow."""

    lip: Callable[[int, int, float], Colour | None]
    radius: float = 6
    width: float = 2
    roughness: float = 0

    def inside(self, shape: Shape, x: int, y: int) -> float:
        """Pixels into the hollow; negative on the bank."""
        wobble = self.roughness * (noise("bank", x, y, 4) - 0.5)
        return shape.inset(x, y, self.radius) - self.width + wobble

    def colour(self, shape: Shape, x: int, y: int) -> Colour | None:
        outside = -self.inside(shape, x, y)
        return self.lip(x, y, outside) if outside < self.width else None

    def drop(self, shape: Shape, x: int, y: int) -> int | None:
        """Rows between a pixel and the bank straight above it, if that is in this tile."""
        return next((up for up in range(y) if self.inside(shape, x, y - up - 1) < 0), None)


def water(bank: Bank, blues: Ramp, side: Colour) -> list[Picture]:
    def shader(shape: Shape, x: int, y: int) -> Colour | None:
        inside, drop = bank.inside(shape, x, y), bank.drop(shape, x, y)
        if inside < 0:
            return bank.colour(shape, x, y)
        if drop is not None and drop < 3:
            return (side, blues[0], blues[1])[drop]
        if inside < 1:
            return blues[3]
        crest = (x + 8 * (y // 8) + 2) % 16
        is_wave = (y % 8 == 3 and crest in (2, 3, 4)) or (y % 8 == 4 and crest in (0, 1, 5, 6))
        return blues[2] if inside < 2.2 + 1.5 * noise("shoal", x, y, 4) or is_wave else blues[1]

    return series(shader)


def pit(bank: Bank, wall: Ramp, relief: Callable[[int, int], float]) -> list[Picture]:
    """`relief` lightens or darkens the inner wall, given the column and the row below the lip."""

    def shader(shape: Shape, x: int, y: int) -> Colour | None:
        inside, drop = bank.inside(shape, x, y), bank.drop(shape, x, y)
        if inside < 0:
            return bank.colour(shape, x, y)
        if drop is not None and drop < PIT_WALL:
            return tone([ABYSS, *wall], len(wall) * (1 - drop / PIT_WALL) + relief(x, drop))
        return wall[0] if inside < 1 else ABYSS

    return series(shader)


def courses(x: int, drop: int) -> float:
    """The relief of a pit lined with masonry."""
    return -1.2 if drop % 3 == 2 or (x + drop // 3 * 4) % 8 == 0 else 0


def fissures(x: int, drop: int) -> float:
    """The relief of a pit in earth or rock."""
    return 2.2 * noise("fissure", x, drop / 3, 2) - 1.3


def kerb(blocks: Shader, joint: Colour) -> Callable[[int, int, float], Colour | None]:
    """A lip of cut stones."""
    return lambda x, y, _: joint if x % 8 == 7 or y % 8 == 7 else blocks(x, y)


def soft_lip(edge: Colour, damp: Colour) -> Callable[[int, int, float], Colour | None]:
    """A lip that blends into whatever ground it lies on."""
    return lambda _x, _y, outside: edge if outside < 1 else faded(damp, 130)


def ripples(materials: Materials) -> list[Picture]:
    glints = ["W", "WXW", "W.XX.W", "V....V"]
    return [
        over(
            materials.draw(glints[frame], 6, 7 - len(glints[frame]) // 2),
            materials.draw(glints[(frame + 2) % 4][:3], 10, 8),
        )
        for frame in range(4)
    ]
