//! How positions and tiles are written in JSON: `[x, y]`, and a string of `#` and `.` for each row.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Tile, Tiles, geometry::Pos};

impl<'de> Deserialize<'de> for Pos {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[i32; 2]>::deserialize(deserializer).map(|[x, y]| Self::new(x, y))
    }
}

impl Tile {
    pub(crate) fn symbol(self) -> u8 {
        match self {
            Self::Wall => b'#',
            Self::Floor => b'.',
        }
    }
}

impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text =
            |row: &[Tile]| row.iter().map(|tile| char::from(tile.symbol())).collect::<String>();
        serializer.collect_seq(self.rows().map(text))
    }
}

impl<'de> Deserialize<'de> for Tiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, String::len);
        if width == 0 || rows.iter().any(|row| row.len() != width) {
            return Err(D::Error::custom("the rows of tiles are not all equally long"));
        }
        let tile = |symbol| if symbol == Tile::Wall.symbol() { Tile::Wall } else { Tile::Floor };
        let values = rows.iter().flat_map(|row| row.bytes().map(tile)).collect();
        Ok(Self { width: width as i32, height: rows.len() as i32, values })
    }
}
