"""The biome sheets: a module for each, and the shapes and drawings that they share."""

from biomes import classic
from biomes.brush import Pictures


def pictures() -> dict[str, Pictures]:
    return {"classic": classic.pictures()}
