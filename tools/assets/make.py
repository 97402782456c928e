"""Draws every picture, the font and the sounds into assets/.

    pip install pillow fonttools
    python3 tools/assets/make.py

The places on each sheet are those that src/art/picture.rs names.
"""

from pathlib import Path

import actors
import font
import palette
import sounds
import terrain
import things
from canvas import sheet

ASSETS = Path(__file__).resolve().parents[2] / "assets"

sheet({**terrain.pictures(), **things.pictures()}, 16, 16, 16).save(ASSETS / "art/tiles.png")
sheet(actors.small(), 16, 4, 6).save(ASSETS / "art/actors.png")
sheet(actors.large(), 32, 4, 2).save(ASSETS / "art/large.png")
palette.swatches().save(ASSETS / "art/palettes.png")
font.sheet().save(ASSETS / "art/font.png")
font.truetype().save(ASSETS / "art/font.ttf")
sounds.write_all(ASSETS / "sounds")
