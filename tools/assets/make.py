"""Draws every picture, the font, the sounds and the music into assets/, the biome template into docs/, and the site's icon.

    pip install pillow fonttools numpy soundfile
    python3 tools/assets/make.py
"""

from pathlib import Path

import actors
import biomes
import board_sounds
import boss_art
import fight_sounds
import font
import heroes
import icons
import palette
import sheets
import sounds
import sprites
import terrain
import things
import voices
import waves
from biomes import template
from icons import ability_sounds
from music import studio
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"

pictures = {**terrain.pictures(), **things.pictures(), **actors.pictures(), **sprites.pictures(), **icons.pictures(), **heroes.pictures(), **boss_art.pictures()}
sheets.save_all(pictures, ASSETS / "art")
biome_pictures = biomes.pictures()
sheets.save_biomes(biome_pictures, ASSETS / "art")
pictures["treasure"][0].resize((96, 96), Image.Resampling.NEAREST).save(ASSETS.parent / "web/icon.png")
palette.swatches().save(ASSETS / "art/palettes.png")
font.sheet().save(ASSETS / "art/font.png")
font.truetype().save(ASSETS / "art/font.ttf")
sounds.write_all(ASSETS / "sounds")
waves.write_all({**fight_sounds.clips(), **board_sounds.clips(), **voices.clips(), **boss_art.clips(), **ability_sounds.clips()}, ASSETS / "sounds")
studio.write_all(ASSETS / "music")
places = sheets.read_places(ASSETS / "art")["biome"]
template.draw(places, biome_pictures["cellars"], ASSETS / "art/font.ttf").save(ASSETS.parent / "docs/images/biome-template.png")
