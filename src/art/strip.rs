//! One picture: its square frames side by side.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, RgbaImage};

use crate::{config::ConfigError, platform::assets::AssetFile};

/// A frame's side is a multiple of this many pixels, up to four tiles.
const SIDE_STEP: u32 = 8;
const LONGEST_SIDE: u32 = 64;
const MOST_FRAMES: u32 = 16;

#[derive(Clone)]
pub(crate) struct Strip {
    pub(crate) image: RgbaImage,
    /// The file that the picture was read from. It is `None` if the picture was cut from a sheet.
    pub(crate) file: Option<AssetFile>,
}

impl Strip {
    /// Decodes a PNG, which must have `size` if that is given, and else any size that a strip may
    /// have.
    pub(super) fn decode(file: &AssetFile, size: Option<(u32, u32)>) -> Result<Self, ConfigError> {
        let nearest = |width: u32, height: u32| {
            let side = ((height.min(LONGEST_SIDE) + SIDE_STEP / 2) / SIDE_STEP).max(1) * SIDE_STEP;
            let frames = (width.saturating_add(height / 2) / height.max(1)).clamp(1, MOST_FRAMES);
            size.unwrap_or((frames * side, side))
        };
        Ok(Self { image: decode_png(file, nearest)?, file: Some(file.clone()) })
    }

    /// The side of one frame, in pixels.
    pub(crate) fn side(&self) -> u32 {
        self.image.height()
    }

    pub(crate) fn frames(&self) -> u32 {
        self.image.width() / self.side()
    }
}

/// Decodes a PNG, and refuses one of the wrong size. `nearest` returns the accepted size that is
/// closest to a given width and height. The size is checked before the pixels are unpacked, because
/// a small file can hold a huge picture.
pub(super) fn decode_png(
    file: &AssetFile,
    nearest: impl Fn(u32, u32) -> (u32, u32),
) -> Result<RgbaImage, ConfigError> {
    let reader = || ImageReader::with_format(Cursor::new(&file.bytes), ImageFormat::Png);
    let damaged = |error| {
        ConfigError::new(format!("the picture cannot be read: {error}"), "save it as a PNG")
            .at(&file.path)
    };
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    let wanted = nearest(width, height);
    if (width, height) != wanted {
        let cause = format!("the picture is {width}×{height} pixels, which is the wrong size");
        let help = format!("make it {}×{} pixels", wanted.0, wanted.1);
        return Err(ConfigError::new(cause, help).at(&file.path));
    }
    Ok(reader().decode().map_err(damaged)?.into_rgba8())
}
