//! Games that were left before their end. A file is a line of JSON, and then a replay of the game so far.

use std::{collections::BTreeMap, io};

use serde::{Deserialize, Serialize};

use super::{
    challenge::Terms,
    kept::{Kept, Unreadable},
    party::Party,
    records::{Initials, Run, RunId},
    storage,
};
use crate::{
    replay::{MAX_FILE_BYTES, Recording, Replay},
    sim::{Difficulty, Handicap, Outcome, SeatId, StageFormats},
};

const FORMAT: u32 = 1;
/// A byte takes up to four characters, and the line must keep within the limit for text.
const MAX_GHOST_BYTES: usize = storage::MAX_TEXT_BYTES as usize / 8;

/// Whether a launch returns to a game by itself. Of several, it takes the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resume {
    /// A short game that was left for another.
    OnRequest,
    /// One that a flag started, which does not displace the game that was kept before.
    IfNoOther,
    AtLaunch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedLevel {
    BuiltIn(String),
    /// Only its title: the replay holds the level itself.
    File(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedEntrant {
    pub name: Option<Initials>,
    pub handicap: Handicap,
    pub options: BTreeMap<String, String>,
    pub has_auto_throttle: bool,
}

/// Who was playing, if they came from the lobby.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedRoster {
    pub entrants: Vec<SavedEntrant>,
    pub seats: Option<usize>,
    pub turn: usize,
}

/// What the player asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPlan {
    pub way: String,
    pub level: Option<SavedLevel>,
    pub difficulty: Difficulty,
    pub people: usize,
    pub start_at: u32,
    pub date: String,
    pub rounds: Vec<Vec<SeatId>>,
    #[serde(default)]
    pub options: BTreeMap<String, String>,
    #[serde(default)]
    pub roster: SavedRoster,
    #[serde(default)]
    pub party: Option<Party>,
    /// The Journey's, by its word.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mission: Option<String>,
    /// Of a game against a replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenge: Option<Terms>,
}

/// All that is kept beside the replay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub id: RunId,
    /// The same for two games that the same choices lead to.
    pub slot: String,
    pub outcome: Outcome,
    /// In milliseconds since the epoch.
    pub played: u64,
    pub resume: Resume,
    pub plan: SavedPlan,
    pub run: Run,
}

impl Bookmark {
    /// Of several games, a launch returns to the one for which this is greatest.
    pub fn precedence(&self) -> (Resume, u64) {
        (self.resume, self.played)
    }
}

#[derive(Clone)]
pub struct SavedGame {
    pub bookmark: Bookmark,
    pub recording: Recording,
    /// The replay whose lap is the target.
    pub ghost: Option<Recording>,
}

#[derive(Serialize, Deserialize)]
struct Head {
    format: u32,
    game: Bookmark,
    /// The bytes of a replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ghost: Option<Vec<u8>>,
}

impl Kept for SavedGame {
    const EXTENSION: &str = "game";
    const MAX_BYTES: u64 = MAX_FILE_BYTES + storage::MAX_TEXT_BYTES;

    fn id(&self) -> RunId {
        self.bookmark.id
    }

    fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let ghost = self.ghost.as_ref().and_then(|ghost| ghost.replay().ok()).map(Replay::to_bytes);
        let ghost = ghost.filter(|bytes| bytes.len() <= MAX_GHOST_BYTES);
        let head =
            serde_json::to_vec(&Head { format: FORMAT, game: self.bookmark.clone(), ghost })?;
        let replay = self.recording.replay().map_err(io::Error::other)?;
        Ok([head, vec![b'\n'], replay.to_bytes()].concat())
    }

    fn from_bytes(bytes: &[u8], _: &StageFormats) -> Result<Self, Unreadable> {
        let end = bytes.iter().position(|&byte| byte == b'\n').unwrap_or(bytes.len());
        let (head, replay) = (&bytes[..end], bytes.get(end + 1..).unwrap_or_default().to_vec());
        if storage::is_newer(head, FORMAT) || Replay::is_from_newer_release(&replay) {
            return Err(Unreadable::FromNewerRelease);
        }
        let Head { game, ghost, .. } = serde_json::from_slice(head).or(Err(Unreadable::Damaged))?;
        let read = |bytes: Vec<u8>| Recording::new(move || Replay::from_bytes(&bytes));
        Ok(Self { bookmark: game, recording: read(replay), ghost: ghost.map(read) })
    }
}
