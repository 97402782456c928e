"""The biome sheets: a module for each, and the shapes and drawings that they share."""

from biomes import cellars, classic, hedges, mines
from biomes.brush import Pictures


def pictures() -> dict[str, Pictures]:
    return {
        "classic": classic.pictures(),
        "cellars": cellars.pictures(),
        "hedges": hedges.pictures(),
        "mines": mines.pictures(),
    }
