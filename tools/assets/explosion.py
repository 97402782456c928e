"""An explosion: a spiked flash, then billows that burn, cool to soot and hollow out."""

from billows import Puff, billows, puff_at, puff_ring
from flares import broken_ring, embers, spiky_star
from PIL import Image
from polar import haloed, sheer, spokes
from sketch import layered

SIZE = 64
# For each frame, how far the fireball has spread and the age of its outer puffs.
SPREAD = (0.2, 0.5, 0.74, 0.88, 0.95, 0.99, 1.01, 1.02, 1.03, 1.04, 1.05, 1.06)
AGES = (0, 0.14, 0.23, 0.3, 0.38, 0.46, 0.54, 0.62, 0.7, 0.78, 0.86, 0.93)


def streamers(spread: float, age: float) -> list[Puff]:
    """Trails of ever smaller puffs behind the burning scraps that the blast throws."""
    return [
        puff_at(SIZE, (angle + 2 * step, spread * distance), spread * radius, age - 0.05 * step)
        for angle in spokes(7, 2)
        for step, distance, radius in ((2, 28, 1.7), (1, 26, 2.8), (0, 23, 4))
    ]


def fireball(frame: int) -> Image.Image:
    spread, age = SPREAD[frame], AGES[frame]
    # The core burns longest, and is then the first to go.
    opening, rise = max(0, frame - 4), 0.25 * frame
    return billows(
        SIZE,
        [
            *streamers(spread, age + 0.08),
            *puff_ring(SIZE, 13, 21 * spread + 0.1 * opening, 9 * spread - 0.35 * opening, age),
            *puff_ring(
                SIZE, 7, 12 * spread + 1.3 * opening, 10 * spread - opening, age - 0.11, rise
            ),
            *puff_ring(
                SIZE, 3, 4.5 * spread + 2 * opening, 8 * spread - 2 * opening, age - 0.23, rise
            ),
        ],
    )


def explosion(frame: int) -> Image.Image:
    if frame == 0:
        return layered(
            embers(SIZE, 14, 31, 7, "wy"),
            haloed(spiky_star(SIZE, 12, 28, "yyoor"), "R"),
            spiky_star(SIZE, 8, 17, "wwwy", waist=0.22),
        )
    layers = [sheer(fireball(frame), min(1, 2.6 - 0.18 * frame))]
    if frame == 1:
        layers.insert(0, broken_ring(SIZE, 25, 2.5, "wy", 6, 0.15))
        layers.insert(1, haloed(spiky_star(SIZE, 14, 32, "wwyyoo", waist=0.42), "r"))
        layers.append(spiky_star(SIZE, 4, 12, "w", waist=0.2))
    elif frame == 2:
        layers.insert(0, broken_ring(SIZE, 30, 2, "wy", 6, 0.3))
        layers.insert(1, haloed(spiky_star(SIZE, 14, 33, "wyoo", waist=0.55, hole=14), "r"))
    elif frame == 3:
        layers.insert(0, sheer(broken_ring(SIZE, 31.5, 1, "y", 6, 0.55), 0.7))
    inks = "wy" if frame < 4 else "yo" if frame < 9 else "or"
    layers.append(embers(SIZE, 14, min(31, 24 + 2 * frame), max(0, 5 - 0.6 * frame), inks))
    if frame > 5:
        layers.append(embers(SIZE, 14 - frame, 2 * frame - 2, 0, inks))
    return layered(*layers)


def pictures() -> dict[str, list[Image.Image]]:
    return {"explosion": [*map(explosion, range(len(AGES)))]}
