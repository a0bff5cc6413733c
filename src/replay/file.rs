//! A replay as bytes. `docs/replays.md` gives the layout.

use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{MAX_LENGTH, Replay, ReplayError, Setup, Summary};
use crate::sim::{Input, Inputs};

pub const MAGIC: &[u8] = b"WRAPLAY\0";
const FORMAT: u32 = 1;
pub const MAX_FILE_BYTES: u64 = 8 << 20;
const MAX_UNPACKED_BYTES: usize = 24 << 20;
const MAX_JSON_BYTES: usize = 3 << 20;
/// The summary ends within this many bytes of the start.
pub const HEAD_BYTES: u64 = 8 << 10;

#[derive(Serialize, Deserialize)]
struct Body {
    setup: Setup,
    checksums: Vec<u32>,
}

fn json_line(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("replays hold plain values");
    line.push(b'\n');
    line
}

/// A line of JSON, and the bytes after it.
fn take_line<T: DeserializeOwned>(bytes: &[u8], limit: usize) -> Result<(T, &[u8]), ReplayError> {
    let end = bytes
        .iter()
        .take(limit)
        .position(|&byte| byte == b'\n')
        .ok_or(ReplayError::Damaged("a part is missing or too long".into()))?;
    let value = serde_json::from_slice(&bytes[..end]).map_err(|error| {
        ReplayError::Damaged(error.to_string().escape_debug().take(120).collect())
    })?;
    Ok((value, &bytes[end + 1..]))
}

/// The stated checksum, and the bytes that it covers.
fn open(bytes: &[u8]) -> Result<(u32, &[u8]), ReplayError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)?;
    let word = |bytes| {
        <[u8]>::split_first_chunk(bytes)
            .map(|(word, rest)| (u32::from_le_bytes(*word), rest))
            .ok_or(ReplayError::Altered)
    };
    match word(rest)? {
        (1..=FORMAT, rest) => word(rest),
        (0, _) => Err(ReplayError::Altered),
        (newer, _) => Err(ReplayError::Newer(newer)),
    }
}

impl Summary {
    /// From the first `HEAD_BYTES` of a file, which are not checked against the rest.
    pub fn peek(head: &[u8]) -> Result<Self, ReplayError> {
        Ok(take_line(open(head)?.1, HEAD_BYTES as usize)?.0)
    }
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body =
            json_line(&Body { setup: self.setup.clone(), checksums: self.checksums.clone() });
        // One actor after another, because each one's long runs pack well.
        body.extend(
            (0..self.setup.actors())
                .flat_map(|actor| self.inputs.iter().map(move |inputs| inputs[actor].to_byte())),
        );
        let covered = [json_line(&self.summary), compress_to_vec(&body, 6)].concat();
        [MAGIC, &FORMAT.to_le_bytes(), &crc32fast::hash(&covered).to_le_bytes(), &covered].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (checksum, covered) = open(bytes)?;
        if crc32fast::hash(covered) != checksum {
            return Err(ReplayError::Altered);
        }
        let (summary, packed): (Summary, _) = take_line(covered, HEAD_BYTES as usize)?;
        let body =
            decompress_to_vec_with_limit(packed, MAX_UNPACKED_BYTES).map_err(
                |error| match error.status {
                    TINFLStatus::HasMoreOutput => {
                        ReplayError::TooLarge("it unpacks to more than 24 MiB")
                    }
                    _ => ReplayError::Altered,
                },
            )?;
        let (Body { setup, checksums }, tape) = take_line(&body, MAX_JSON_BYTES)?;
        let length = tape.len() / setup.actors();
        if length > MAX_LENGTH.0 as usize {
            return Err(ReplayError::TooLarge("it is longer than 12 hours"));
        }
        let mut inputs = vec![Inputs::default(); length];
        for (actor, bytes) in tape.chunks_exact(length.max(1)).take(setup.actors()).enumerate() {
            inputs
                .iter_mut()
                .zip(bytes)
                .for_each(|(inputs, &byte)| inputs[actor] = Input::from_byte(byte));
        }
        Ok(Self { summary, setup, inputs, checksums })
    }
}
