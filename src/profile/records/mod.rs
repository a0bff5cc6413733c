//! Best scores, laps, places and medals.

mod book;
mod run;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

pub use book::RecordBook;
pub(super) use run::RunIds;
pub use run::{Run, RunId};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::settings::GameSpeed;
use crate::sim::{Medal, Score, Splits};

const FORMAT: u32 = 1;
pub const TABLE_LENGTH: usize = 10;

/// The name of one table of records, such as `maze/tour`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Board(pub String);

impl Board {
    /// Each game speed has records of its own.
    pub fn at_speed(name: String, speed: GameSpeed) -> Self {
        Self(if speed == GameSpeed::FULL { name } else { format!("{name} at {speed}") })
    }

    /// For the medal on the level with this fingerprint, whichever way it was won in.
    pub fn of_medal(level: u32, speed: GameSpeed) -> Self {
        Self::at_speed(format!("medal/{level:08x}"), speed)
    }

    /// The table of the runs that have held this board's lap or place. It is kept among the scores,
    /// so a release that knows nothing of it still reads the file, and keeps it.
    fn of_holders(&self) -> Self {
        Self(format!("holders of {}", self.0))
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
    pub classic_level: u32,
    scores: BTreeMap<Board, Vec<HighScore>>,
    laps: BTreeMap<Board, Splits>,
    /// The best finish in each race and cup, from 0. A medal is kept as a place, with gold first,
    /// so a release that knows no medals still reads the file and keeps them.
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
            classic_level: 1,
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

    /// Every board that has a record on it.
    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.scores.keys().chain(self.laps.keys()).chain(self.places.keys())
    }

    /// Every run that is in a table, or has held a lap or a place.
    pub fn runs(&self) -> impl Iterator<Item = RunId> {
        self.scores.values().flatten().map(|entry| entry.run)
    }

    pub fn last_run(&self) -> RunId {
        self.runs().max().unwrap_or_default()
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

    pub fn medal(&self, board: &Board) -> Option<Medal> {
        Medal::VARIANTS.get(self.place(board)?).copied()
    }

    /// Every board that holds a medal, or one of the first three places.
    pub fn podiums(&self) -> impl Iterator<Item = &Board> {
        self.places.keys().filter(|board| self.medal(board).is_some())
    }

    pub fn enter_medal(&mut self, board: Board, medal: Medal) {
        self.enter_place(board, medal as usize);
    }

    /// A board's lap or place as one number, of which less is better.
    fn figure(&self, board: &Board) -> Option<u32> {
        self.lap(board).map(|splits| splits.lap().0).or(self.place(board).map(|place| place as u32))
    }

    /// Notes that this run set the board's lap or place as it now stands.
    pub fn credit(&mut self, board: &Board, run: RunId) {
        let Some(reached) = self.figure(board) else { return };
        let (merit, initials) = (u32::MAX - reached, Initials::UNSIGNED);
        let entry =
            HighScore { run, revision: merit, score: Score(merit.into()), reached, initials };
        self.enter(&board.of_holders(), entry);
    }

    /// The run that set a board's lap, place or medal. Earlier releases noted none.
    pub fn holder(&self, board: &Board) -> Option<RunId> {
        let best = self.table(&board.of_holders()).first()?;
        (self.figure(board) == Some(best.reached)).then_some(best.run)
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
