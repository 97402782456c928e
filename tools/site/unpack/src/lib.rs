//! Unpacks xz, which browsers cannot, and which makes the game 30% smaller than gzip does.
//! `web/start.js` gives it the bytes and takes the result.

use std::io::{self, BufReader, Read, Write};

use lzma_rust2::XzReader;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Returns how many bytes it gave.
    fn give(into: *mut u8, most: usize) -> usize;
    fn take(from: *const u8, length: usize);
}

struct Page;

impl Read for Page {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the page writes no more than the buffer holds.
        Ok(unsafe { give(buffer.as_mut_ptr(), buffer.len()) })
    }
}

impl Write for Page {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the page only copies them.
        unsafe { take(bytes.as_ptr(), bytes.len()) };
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// False if the bytes are damaged or cut short.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> bool {
    io::copy(&mut XzReader::new(BufReader::new(Page), false), &mut Page).is_ok()
}
