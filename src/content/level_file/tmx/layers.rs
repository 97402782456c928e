//! Unpacks a Tiled layer, in any of the encodings that Tiled can save.

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use roxmltree::Node;
use ruzstd::decoding::StreamingDecoder;

use super::{number, offset_of};
use crate::{
    config::{ConfigError, shortened},
    levels::{drawn::LARGEST_SIDE, grid::Area},
};

/// The top four bits of a tile's number say how it is flipped and turned.
const WITHOUT_FLIPS: u32 = u32::MAX >> 4;

/// A rectangle of a layer's tiles. A finite map's layer is one chunk.
pub(super) struct Chunk<'a, 'input> {
    pub(super) area: Area,
    data: Node<'a, 'input>,
    /// The element whose text or children are the tiles.
    holder: Node<'a, 'input>,
}

pub(super) fn chunks_of<'a, 'input>(
    layer: Node<'a, 'input>,
    tile_size: [f64; 2],
) -> Result<Vec<Chunk<'a, 'input>>, ConfigError> {
    let Some(data) = layer.children().find(|it| it.has_tag_name("data")) else {
        return Ok(Vec::new());
    };
    let offset = offset_of(layer)?;
    let [right, down] = [0, 1].map(|axis| (offset[axis] / tile_size[axis]).round());
    let chunk = |sized: Node, holder| {
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|name| number(sized, name, 0.0));
        let area = Area {
            x: (x? + right) as i32,
            y: (y? + down) as i32,
            width: width?.max(0.0) as i32,
            height: height?.max(0.0) as i32,
        };
        check_size(area).map(|()| Chunk { area, data, holder })
    };
    match layer.document().root_element().attribute("infinite") {
        Some("1") => {
            data.children().filter(|it| it.has_tag_name("chunk")).map(|it| chunk(it, it)).collect()
        }
        _ => Ok(vec![chunk(layer, data)?]),
    }
}

/// An infinite map is saved in chunks of 16 tiles, which may reach past the level on each side.
pub(super) fn check_size(Area { width, height, .. }: Area) -> Result<(), ConfigError> {
    if width.max(height) <= LARGEST_SIDE + 31 {
        return Ok(());
    }
    Err(ConfigError::new(
        format!("the map is {width}×{height} tiles"),
        format!("a level file has at most {LARGEST_SIDE} a side"),
    ))
}

impl Chunk<'_, '_> {
    /// The number of each tile, row by row. It is 0 where there is none.
    pub(super) fn tiles(&self) -> Result<Vec<u32>, ConfigError> {
        let name = self.data.parent().and_then(|layer| layer.attribute("name")).unwrap_or_default();
        let refuse = |cause: String| {
            ConfigError::new(
                format!("the layer `{}` {cause}", shortened(name)),
                "save the map from Tiled again",
            )
        };
        let tiles = self.decode().map_err(|cause| refuse(format!("cannot be read: {cause}")))?;
        if tiles.len() != self.area.size() {
            return Err(refuse(format!(
                "does not hold {}×{} tiles",
                self.area.width, self.area.height
            )));
        }
        Ok(tiles.into_iter().map(|tile| tile & WITHOUT_FLIPS).collect())
    }

    fn decode(&self) -> Result<Vec<u32>, Box<dyn std::error::Error>> {
        let text = self.holder.text().unwrap_or_default();
        match self.data.attribute("encoding") {
            None => {
                let tiles = self.holder.children().filter(|it| it.has_tag_name("tile"));
                Ok(tiles
                    .map(|tile| tile.attribute("gid").unwrap_or("0").parse())
                    .collect::<Result<_, _>>()?)
            }
            Some("csv") => Ok(text
                .trim()
                .trim_end_matches(',')
                .split(',')
                .map(|tile| tile.trim().parse())
                .collect::<Result<_, _>>()?),
            Some("base64") => {
                let packed = BASE64_STANDARD.decode(text.split_whitespace().collect::<String>())?;
                let reader: Box<dyn Read> =
                    match self.data.attribute("compression").unwrap_or_default() {
                        "" => Box::new(&packed[..]),
                        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
                        "gzip" => Box::new(GzDecoder::new(&packed[..])),
                        "zstd" => Box::new(StreamingDecoder::new(&packed[..])?),
                        other => {
                            return Err(
                                format!("there is no compression `{}`", shortened(other)).into()
                            );
                        }
                    };
                // One tile too many is enough to tell that the layer is wrong.
                let mut bytes = Vec::new();
                reader.take(4 * (self.area.size() as u64 + 1)).read_to_end(&mut bytes)?;
                Ok(bytes.as_chunks().0.iter().map(|&tile| u32::from_le_bytes(tile)).collect())
            }
            Some(other) => Err(format!("there is no encoding `{}`", shortened(other)).into()),
        }
    }
}
