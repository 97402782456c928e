//! Writes a picture as a PNG.

use std::io::{self, Write};

use image::{GenericImageView, Rgba};

/// Pixels past which a picture is packed quickly, and not tightly.
const MANY_PIXELS: u32 = 20_000_000;

/// Writes a picture as a PNG, `scale` times as large. It is enlarged a row at a time, so the scale
/// costs no memory.
pub(crate) fn encode(
    image: &impl GenericImageView<Pixel = Rgba<u8>>,
    scale: u32,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut out = ErrorKeepingWriter { out, failure: None };
    let encoded = encode_rows(image, scale, &mut out);
    out.failure.map_or(encoded, Err)
}

fn encode_rows(
    image: &impl GenericImageView<Pixel = Rgba<u8>>,
    scale: u32,
    out: &mut ErrorKeepingWriter,
) -> io::Result<()> {
    let (width, height) = (image.width() * scale, image.height() * scale);
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(if width * height > MANY_PIXELS {
        png::Compression::Fast
    } else {
        png::Compression::Balanced
    });
    let mut writer = encoder.write_header()?;
    let (mut stream, mut row) = (writer.stream_writer()?, vec![[0; 4]; width as usize]);
    for y in 0..image.height() {
        for (x, pixels) in (0..).zip(row.chunks_mut(scale as usize)) {
            pixels.fill(image.get_pixel(x, y).0);
        }
        (0..scale).try_for_each(|_| stream.write_all(row.as_flattened()))?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// A writer that keeps the first error. The encoder hides the kind of an error, by which a closed
/// pipe is known.
struct ErrorKeepingWriter<'a> {
    out: &'a mut dyn Write,
    failure: Option<io::Error>,
}

impl Write for ErrorKeepingWriter<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.failure.is_none() {
            self.failure = self.out.write_all(bytes).err();
        }
        self.failure.as_ref().map_or(Ok(bytes.len()), |error| Err(error.kind().into()))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
