"""Draws every picture, the font and the sounds into assets/.

    pip install pillow fonttools
    python3 tools/assets/make.py
"""

from pathlib import Path

import actors
import biomes
import font
import palette
import sheets
import sounds
import terrain
import things

ASSETS = Path(__file__).resolve().parents[2] / "assets"

sheets.save_all({**terrain.pictures(), **things.pictures(), **actors.pictures()}, ASSETS / "art")
sheets.save_biomes(biomes.pictures(), ASSETS / "art")
palette.swatches().save(ASSETS / "art/palettes.png")
font.sheet().save(ASSETS / "art/font.png")
font.truetype().save(ASSETS / "art/font.ttf")
sounds.write_all(ASSETS / "sounds")
