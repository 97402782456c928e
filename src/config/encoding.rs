//! Reads text in whichever encoding an editor saved it, and writes it the same way again.

use super::ConfigError;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// One byte for each letter, in an unknown code page. Only comments may have letters outside ASCII.
    Legacy,
}

/// How a file was saved, so that it can be saved the same way again.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TextFormat {
    encoding: Encoding,
    has_byte_order_mark: bool,
    line_end: &'static str,
}

/// Returns a file's text and its format. The text has no byte-order mark, and its lines end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<(String, TextFormat), ConfigError> {
    let (text, encoding) = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => {
            (decode_utf16(bytes, u16::from_le_bytes)?, Encoding::Utf16 { big_endian: false })
        }
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => {
            (decode_utf16(bytes, u16::from_be_bytes)?, Encoding::Utf16 { big_endian: true })
        }
        _ => match str::from_utf8(bytes) {
            Ok(text) => (text.to_owned(), Encoding::Utf8),
            Err(_) => (bytes.iter().copied().map(char::from).collect(), Encoding::Legacy),
        },
    };
    let line_end = ["\r\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let format =
        TextFormat { encoding, has_byte_order_mark: text.starts_with('\u{feff}'), line_end };
    Ok((text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"), format))
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, ConfigError> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<_> = pairs.iter().copied().map(unit).collect();
    let text =
        String::from_utf16(&units).ok().filter(|text| odd_byte.is_empty() && !text.contains('\0'));
    text.ok_or_else(|| {
        ConfigError::new("the file is neither UTF-8 nor UTF-16 text", "save it as UTF-8")
    })
}

impl TextFormat {
    /// Whether the file is in an unknown code page, so that its letters outside ASCII may be misread.
    pub(crate) fn is_legacy(self) -> bool {
        self.encoding == Encoding::Legacy
    }

    pub(super) fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.has_byte_order_mark { "\u{feff}" } else { "" }.to_owned()
            + &text.replace('\n', self.line_end);
        match self.encoding {
            Encoding::Utf16 { big_endian: true } => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Encoding::Utf16 { big_endian: false } => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Encoding::Legacy => text
                .chars()
                .map(u8::try_from)
                .collect::<Result<_, _>>()
                .unwrap_or_else(|_| text.into_bytes()),
            Encoding::Utf8 => text.into_bytes(),
        }
    }
}
