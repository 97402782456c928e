//! How positions and tiles are written in JSON: `[x, y]`, and a string for each row of a grid.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Grid, Tile, geometry::Pos};

impl<'de> Deserialize<'de> for Pos {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        <[i32; 2]>::deserialize(deserializer).map(|[x, y]| Self::new(x, y))
    }
}

/// A value that is written as one character of ASCII.
pub(crate) trait Symbol: Copy {
    fn symbol(self) -> u8;
    fn from_symbol(symbol: u8) -> Option<Self>;
}

impl Symbol for Tile {
    fn symbol(self) -> u8 {
        match self {
            Self::Wall => b'#',
            Self::Floor => b'.',
        }
    }

    fn from_symbol(symbol: u8) -> Option<Self> {
        [Self::Wall, Self::Floor].into_iter().find(|tile| tile.symbol() == symbol)
    }
}

impl<T: Symbol> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = |row: &[T]| row.iter().map(|it| char::from(it.symbol())).collect::<String>();
        serializer.collect_seq(self.rows().map(text))
    }
}

impl<'de, T: Symbol> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<String>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, String::len);
        if width == 0 || rows.iter().any(|row| row.len() != width) {
            return Err(D::Error::custom("the rows of tiles are not all equally long"));
        }
        let values: Option<_> =
            rows.iter().flat_map(|row| row.bytes().map(T::from_symbol)).collect();
        let values = values.ok_or_else(|| D::Error::custom("a tile is of no known kind"))?;
        Ok(Self { width: width as i32, height: rows.len() as i32, values })
    }
}
