//! A replay as bytes. `docs/replays.md` gives the layout.

use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{MAX_LENGTH, Replay, ReplayError, Summary, migrate};
use crate::sim::{Input, Inputs, MAX_SEATS};

pub const MAGIC: &[u8] = b"WRAPLAY\0";
const FORMAT: u32 = 3;
pub const MAX_FILE_BYTES: u64 = 8 << 20;
const MAX_UNPACKED_BYTES: usize = 48 << 20;
pub(super) const MAX_JSON_BYTES: usize = 3 << 20;
pub(super) const MAX_SUMMARY_BYTES: usize = 8 << 10;
/// The summary ends within this many bytes of the start.
pub const HEAD_BYTES: u64 = (MAGIC.len() + 2 * size_of::<u32>() + MAX_SUMMARY_BYTES) as u64;

#[derive(Serialize, Deserialize)]
struct Body {
    setup: Value,
    checksums: Vec<u32>,
}

fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("replays hold plain values");
    line.push(b'\n');
    line
}

/// A line of JSON, and the bytes after it.
pub(super) fn take_line<T: DeserializeOwned>(
    bytes: &[u8],
    limit: usize,
) -> Result<(T, &[u8]), ReplayError> {
    let end = bytes.iter().take(limit).position(|&byte| byte == b'\n');
    let end = end.ok_or(ReplayError::Damaged("a part is missing or too long".into()))?;
    Ok((serde_json::from_slice(&bytes[..end])?, &bytes[end + 1..]))
}

pub(super) fn unpack(packed: &[u8]) -> Result<Vec<u8>, ReplayError> {
    decompress_to_vec_with_limit(packed, MAX_UNPACKED_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReplayError::TooLarge("it unpacks to more than 48 MiB"),
        _ => ReplayError::Altered,
    })
}

/// Splits a tape into `count` runs of one byte a tick.
pub(super) fn runs_of(tape: &[u8], count: usize) -> Result<Vec<&[u8]>, ReplayError> {
    let length = tape.len() / count;
    if length > MAX_LENGTH.0 as usize {
        return Err(ReplayError::TOO_LONG);
    }
    Ok((0..count).map(|run| &tape[run * length..][..length]).collect())
}

struct Header<'a> {
    format: u32,
    checksum: u32,
    /// All that follows, which the checksum covers.
    contents: &'a [u8],
}

fn header(bytes: &[u8]) -> Result<Header<'_>, ReplayError> {
    fn word(bytes: &[u8]) -> Result<(u32, &[u8]), ReplayError> {
        let (word, rest) = bytes.split_first_chunk().ok_or(ReplayError::Altered)?;
        Ok((u32::from_le_bytes(*word), rest))
    }
    match word(bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)?)? {
        (0, _) => Err(ReplayError::Altered),
        (format @ 1..=FORMAT, rest) => {
            word(rest).map(|(checksum, contents)| Header { format, checksum, contents })
        }
        (newer, _) => Err(ReplayError::Newer(newer)),
    }
}

impl Summary {
    /// From the first `HEAD_BYTES` of a file, which are not checked against the rest.
    pub fn peek(head: &[u8]) -> Result<Self, ReplayError> {
        match header(head)? {
            Header { format, contents, .. } if migrate::is_needed_for(format) => {
                Ok(migrate::read_summary(contents)?.0)
            }
            Header { contents, .. } => Ok(take_line(contents, MAX_SUMMARY_BYTES)?.0),
        }
    }
}

impl Replay {
    pub fn is_from_newer_release(bytes: &[u8]) -> bool {
        matches!(header(bytes), Err(ReplayError::Newer(_)))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body =
            json_line(&Body { setup: self.setup.clone(), checksums: self.checksums.clone() });
        // One seat's arrows, then its buttons, then the next seat's, because long runs pack well.
        for seat in 0..self.summary.label.seats.len() {
            for byte in 0..Input::BYTES {
                body.extend(self.inputs.iter().map(|inputs| inputs[seat].to_bytes()[byte]));
            }
        }
        let contents = [json_line(&self.summary), compress_to_vec(&body, 6)].concat();
        [MAGIC, &FORMAT.to_le_bytes(), &crc32fast::hash(&contents).to_le_bytes(), &contents]
            .concat()
    }

    /// A file of any released format.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let Header { format, checksum, contents } = header(bytes)?;
        if crc32fast::hash(contents) != checksum {
            return Err(ReplayError::Altered);
        }
        if migrate::is_needed_for(format) {
            return migrate::replay(contents);
        }
        let (summary, packed): (Summary, _) = take_line(contents, MAX_SUMMARY_BYTES)?;
        let seats = summary.label.seats.len();
        if !(1..=MAX_SEATS).contains(&seats) {
            return Err(ReplayError::Damaged("the number of seats is out of range".into()));
        }
        let body = unpack(packed)?;
        let (Body { setup, checksums }, tape) = take_line(&body, MAX_JSON_BYTES)?;
        let runs = runs_of(tape, seats * Input::BYTES)?;
        let mut inputs = vec![Inputs::default(); runs[0].len()];
        for (seat, runs) in runs.as_chunks::<{ Input::BYTES }>().0.iter().enumerate() {
            for (tick, inputs) in inputs.iter_mut().enumerate() {
                inputs[seat] = Input::from_bytes(runs.map(|run| run[tick]));
            }
        }
        Ok(Self { summary, setup, inputs, checksums })
    }
}
