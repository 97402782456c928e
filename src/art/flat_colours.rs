//! One colour for each terrain, for a level that is drawn too small for its pictures.

use crate::levels::terrain::Terrain;

/// The colour of a wall, as sRGB.
pub(crate) const FLAT_WALL: [u8; 3] = [0x15, 0x12, 0x1f];

/// The one colour that stands for a terrain, as sRGB.
pub(crate) fn flat_colour(terrain: Terrain) -> Option<[u8; 3]> {
    Some(match terrain {
        Terrain::Wall => return None,
        Terrain::Floor => [0xa9, 0xad, 0xc4],
        Terrain::Pillar => [0x40, 0x3c, 0x59],
        Terrain::Pit => [0, 0, 0],
        Terrain::Water => [0x58, 0x8c, 0xd8],
        Terrain::Grass => [0x56, 0x96, 0x52],
        Terrain::Spikes => [0xd8, 0x84, 0x74],
        Terrain::Crack => [0xbd, 0x7a, 0xe8],
    })
}
