//! A file in `biomes/`: a look, and the name under which rooms and monsters live there.
//! `docs/biomes.md` explains each key.

use strum::{EnumIter, EnumString, IntoStaticStr, VariantNames};

use super::{attack::Attack, biome_maze::BiomeMaze, biome_mine::BiomeMine, reader::Reader};
use crate::levels::{furniture::CaveDressing, id::Id};

#[derive(Clone)]
pub(crate) struct Biome {
    pub(crate) id: Id,
    pub(crate) name: String,
    /// Another biome, whose rooms and monsters this one has as well as its own.
    family: Option<Id>,
    /// How often a run's map draws it for an act.
    pub(super) weight: u32,
    /// The act that its monsters are written for, from 1 to 3.
    pub(super) act: f32,
    pub(crate) sheet: Id,
    /// Whether the biome's levels are drawn without bedrock behind the walls, and without decor.
    pub(crate) is_plain: bool,
    /// Whether each floor of a run recolours its tiles by the next row of `palettes.png`.
    pub(crate) has_floor_palettes: bool,
    pub(crate) music: MusicTrack,
    pub(crate) light: Light,
    pub(crate) air: Air,
    pub(crate) caves: CaveDressing,
    pub(crate) mine: BiomeMine,
    pub(crate) maze: BiomeMaze,
    /// What falls round the hero when a plain room's second wave comes.
    pub(crate) cave_in: Option<Attack>,
}

/// Each track is a file in `assets/music/`.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum MusicTrack {
    Title,
    Cellars,
    Hedges,
    Mines,
    Boss,
}

/// A biome's lighting. Colours are sRGB bytes.
#[derive(Clone, Copy)]
pub(crate) struct Light {
    pub(crate) ambient: [u8; 3],
    pub(crate) hero: [u8; 3],
    pub(crate) torch: [u8; 3],
    /// The brightness of what is in sight and far from any flame.
    pub(crate) brightness: f32,
    /// The brightness of the rock behind a wall that has been seen.
    pub(crate) rock: f32,
}

/// What drifts through a biome's air. Speeds are in tiles a second.
#[derive(Clone, Copy)]
pub(crate) struct Air {
    /// The number of specks to a hundred tiles.
    pub(crate) motes: f32,
    pub(crate) wind: f32,
    pub(crate) rise: f32,
}

/// How often a thing is drawn beside its peers, and where.
#[derive(Clone)]
pub(crate) struct Habitat {
    pub(crate) weight: u32,
    /// The biomes in which the thing is found. `None` is everywhere.
    pub(super) biomes: Option<Vec<Id>>,
}

impl Habitat {
    /// Whether it lists this very biome, and not only its family.
    pub(super) fn names(&self, biome: &Biome) -> bool {
        self.biomes.as_ref().is_some_and(|listed| listed.contains(&biome.id))
    }

    pub(crate) fn weight_in(&self, biome: &Biome) -> u32 {
        let is_it = |id: &Id| *id == biome.id || Some(id) == biome.family.as_ref();
        if self.biomes.as_ref().is_none_or(|listed| listed.iter().any(is_it)) {
            self.weight
        } else {
            0
        }
    }
}

impl Biome {
    /// The keys that stay with a biome's id, so that `like` does not pass them on.
    pub(super) const KEYS_NOT_INHERITED: [&str; 3] = ["plain", "floor_palettes", "weight"];

    pub(super) fn read(id: Id, keys: &mut Reader) -> Self {
        Self {
            id,
            name: keys.name(),
            family: keys.biomes("family").and_then(|ids| ids.into_iter().next()),
            weight: keys.whole("weight", 0..=1000, Some(1)) as u32,
            act: keys.number("act", 1.0..=3.0, Some(2.0)),
            sheet: keys.biome_sheet().unwrap_or_default(),
            is_plain: keys.switch("plain", false),
            has_floor_palettes: keys.switch("floor_palettes", false),
            music: keys.choice("music", "cellars"),
            light: keys.optional_section("light", |keys| Light {
                ambient: keys.colour("ambient", [0xbb, 0xc8, 0xff]),
                hero: keys.colour("hero", [0xff, 0xcd, 0x7d]),
                torch: keys.colour("torch", [0xff, 0x91, 0x33]),
                brightness: keys.number("brightness", 0.1..=1.0, Some(0.3)),
                rock: keys.number("rock", 0.0..=1.5, Some(0.0)),
            }),
            air: keys.optional_section("air", |keys| Air {
                motes: keys.number("motes", 0.0..=50.0, Some(0.0)),
                wind: keys.number("wind", -8.0..=8.0, Some(0.0)),
                rise: keys.number("rise", -8.0..=8.0, Some(0.0)),
            }),
            mine: keys.optional_section("mine", BiomeMine::read),
            maze: keys.optional_section("maze", BiomeMaze::read),
            cave_in: keys.section_if_given("cave_in", Attack::read_falling),
            caves: keys.optional_section("caves", |keys| {
                let [pits, water, grass, pillars, barrels, pots, lamps] =
                    ["pits", "water", "grass", "pillars", "barrels", "pots", "lamps"]
                        .map(|key| keys.number(key, 0.0..=0.5, Some(0.0)));
                CaveDressing { pits, water, grass, pillars, barrels, pots, lamps }
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::content::Content;

    #[test]
    fn the_plain_look_stays_with_its_id_and_any_biome_can_ask_for_it() {
        for classic in ["name = 'Mine'", "like = 'mines'"] {
            let content = Content::with_mods(&[
                ("biomes/classic.toml", classic),
                ("biomes/heir.toml", "like = 'classic'"),
                ("biomes/bare.toml", "like = 'cellars'\nplain = true"),
            ]);
            let biomes = &content.unwrap().biomes;
            let look = |id| (biomes[id].is_plain, biomes[id].has_floor_palettes);
            assert_eq!(
                ["classic", "heir", "bare"].map(look),
                [(true, true), (false, false), (true, false)]
            );
        }
    }
}
