//! Best scores, laps and places. Saving merges with whatever is on disk, so two running copies lose nothing.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    io,
    path::Path,
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{Notice, files};
use crate::sim::{Score, driving::race::Splits, maze::Level};

const FORMAT: u32 = 1;
const MAX_BYTES: u64 = 64 << 20;
pub const TABLE_LENGTH: usize = 10;

/// The name of one table of records, such as `maze/tour`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Board(pub String);

/// Tells one game from every other, so that its entry can be updated while it is played.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct RunId(pub u64);

/// Hands out ids that rise, even if the clock is set back. They follow the clock, so that two
/// running copies do not hand out the same one.
pub struct RunIds {
    last: RunId,
    /// How far they run ahead of the clock.
    lead: u64,
}

impl RunIds {
    pub fn after(last: RunId) -> Self {
        Self { last, lead: 0 }
    }

    pub fn take(&mut self) -> RunId {
        /// Two copies that both start from the same id still differ by their clocks' last digits.
        const SPREAD: u64 = 1_000_000_000;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
        if now.saturating_add(self.lead) <= self.last.0 {
            self.lead = (self.last.0 - now).saturating_add(1 + now % SPREAD);
        }
        self.last = RunId(now.saturating_add(self.lead));
        self.last
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Initials(pub [char; 3]);

impl Initials {
    /// On a game that was left before its end, or that asks for none.
    pub const UNSIGNED: Self = Self(['-'; 3]);
}

impl From<Initials> for String {
    fn from(initials: Initials) -> Self {
        Self::from_iter(initials.0)
    }
}

impl TryFrom<String> for Initials {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.chars()
            .collect::<Vec<_>>()
            .try_into()
            .map(Self)
            .map_err(|_| "initials are three characters")
    }
}

impl Default for Initials {
    fn default() -> Self {
        Self(['A'; 3])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HighScore {
    pub run: RunId,
    /// Of two entries for one run, the later revision is the true one.
    pub revision: u32,
    pub score: Score,
    /// The level reached, or the flags taken.
    pub reached: u32,
    pub initials: Initials,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    format: CurrentFormat,
    /// The highest level reached in the classic maze.
    pub classic_level: Level,
    scores: BTreeMap<Board, Vec<HighScore>>,
    laps: BTreeMap<Board, Splits>,
    /// The best finish in each race and cup, from 0.
    places: BTreeMap<Board, usize>,
    /// Runs that were taken back, whose entries a merge must not bring in again.
    #[serde(skip)]
    withdrawn: BTreeSet<RunId>,
}

/// Whatever format was read, this release's is written.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
struct CurrentFormat;

impl From<u32> for CurrentFormat {
    fn from(_: u32) -> Self {
        Self
    }
}

impl From<CurrentFormat> for u32 {
    fn from(_: CurrentFormat) -> Self {
        FORMAT
    }
}

impl Default for Records {
    fn default() -> Self {
        Self {
            format: CurrentFormat,
            classic_level: Level::FIRST,
            scores: BTreeMap::new(),
            laps: BTreeMap::new(),
            places: BTreeMap::new(),
            withdrawn: BTreeSet::new(),
        }
    }
}

impl Records {
    /// Best first.
    pub fn table(&self, board: &Board) -> &[HighScore] {
        self.scores.get(board).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, board: &Board) -> Option<Score> {
        self.table(board).first().map(|entry| entry.score)
    }

    pub fn last_run(&self) -> RunId {
        self.scores.values().flatten().map(|entry| entry.run).max().unwrap_or_default()
    }

    /// The initials on the newest signed entry, to offer for the next.
    pub fn last_initials(&self) -> Initials {
        self.scores
            .values()
            .flatten()
            .filter(|entry| entry.initials != Initials::UNSIGNED)
            .max_by_key(|entry| entry.run)
            .map(|entry| entry.initials)
            .unwrap_or_default()
    }

    /// Puts a run in its table, or updates it there, if it is good enough.
    pub fn enter(&mut self, board: &Board, entry: HighScore) {
        if self.withdrawn.contains(&entry.run) {
            return;
        }
        let table = self.scores.entry(board.clone()).or_default();
        match table.iter_mut().find(|kept| kept.run == entry.run) {
            Some(kept) if kept.revision < entry.revision => *kept = entry,
            Some(_) => {}
            None => table.push(entry),
        }
        table.sort_by_key(|entry| (Reverse(entry.score), entry.run));
        table.truncate(TABLE_LENGTH);
    }

    /// Takes a run's entry out for good.
    pub fn withdraw(&mut self, run: RunId) {
        self.withdrawn.insert(run);
        self.scores.values_mut().for_each(|table| table.retain(|entry| entry.run != run));
        self.scores.retain(|_, table| !table.is_empty());
    }

    pub fn lap(&self, board: &Board) -> Option<Splits> {
        self.laps.get(board).copied()
    }

    pub fn enter_lap(&mut self, board: Board, lap: Splits) {
        let best = self.laps.entry(board).or_insert(lap);
        *best = std::cmp::min_by_key(*best, lap, |splits| splits.lap());
    }

    pub fn place(&self, board: &Board) -> Option<usize> {
        self.places.get(board).copied()
    }

    pub fn enter_place(&mut self, board: Board, place: usize) {
        self.places.entry(board).and_modify(|best| *best = place.min(*best)).or_insert(place);
    }

    pub fn merge(&mut self, other: &Self) {
        other.withdrawn.iter().for_each(|&run| self.withdraw(run));
        other.laps.iter().for_each(|(board, &lap)| self.enter_lap(board.clone(), lap));
        other.places.iter().for_each(|(board, &place)| self.enter_place(board.clone(), place));
        self.classic_level = self.classic_level.max(other.classic_level);
        for (board, table) in &other.scores {
            table.iter().for_each(|entry| self.enter(board, entry.clone()));
        }
    }
}

enum Reading {
    Sound(Records),
    Missing,
    Damaged,
}

fn read(path: &Path) -> Result<Reading, Notice> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let text = match files::read_text_within(path, MAX_BYTES) {
        Ok(text) => text,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Reading::Missing),
        Err(error) if error.kind() == io::ErrorKind::InvalidData => return Ok(Reading::Damaged),
        Err(error) => {
            return Err(Notice::CannotRead { path: path.to_owned(), cause: error.to_string() });
        }
    };
    if serde_json::from_str(&text).is_ok_and(|version: Version| version.format > FORMAT) {
        return Err(Notice::FromNewerRelease(path.to_owned()));
    }
    Ok(serde_json::from_str(&text).map_or(Reading::Damaged, Reading::Sound))
}

pub(super) fn load(path: &Path, notify: &mut dyn FnMut(Notice)) -> Records {
    let loaded = read(path).and_then(|reading| match reading {
        Reading::Sound(records) => Ok(records),
        Reading::Missing => Ok(Records::default()),
        Reading::Damaged => save(path, &Records::default(), &Records::default(), notify),
    });
    loaded.map_err(notify).unwrap_or_default()
}

/// Adds `own` to what is on disk, or to `known` if that has gone, and returns the sum.
pub(super) fn save(
    path: &Path,
    own: &Records,
    known: &Records,
    notify: &mut dyn FnMut(Notice),
) -> Result<Records, Notice> {
    let cannot_save = Notice::cannot_save(path);
    let _lock = files::lock(path).map_err(cannot_save)?;
    let mut records = match read(path)? {
        Reading::Sound(records) => records,
        Reading::Missing => known.clone(),
        Reading::Damaged => {
            notify(Notice::SetAside(files::set_aside(path).map_err(cannot_save)?));
            known.clone()
        }
    };
    records.merge(own);
    let json = serde_json::to_vec_pretty(&records).map_err(|error| cannot_save(error.into()))?;
    files::write(path, &json).map_err(cannot_save)?;
    Ok(records)
}
