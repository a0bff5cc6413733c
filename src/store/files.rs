//! Reading and writing whole files.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// The most that any text file may hold.
pub const MAX_TEXT_BYTES: u64 = 1 << 20;

/// Reads a file, refusing one over `limit` bytes without reading the rest.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("larger than the limit of {} MiB", limit >> 20),
        ));
    }
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> io::Result<String> {
    match encoding_rs::UTF_8.decode(&read_bytes(path, MAX_TEXT_BYTES)?) {
        (text, _, false) => Ok(text.into_owned()),
        (_, encoding, true) => Err(io::Error::new(
            io::ErrorKind::InvalidData,
            format!("not valid {} text", encoding.name()),
        )),
    }
}
