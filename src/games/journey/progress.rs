//! The stars that have been won, and how far they open the road.

use strum::VariantArray;

use super::{JourneyMsg, Mission, missions, seconds};
use crate::{
    profile::records::{Board, Records},
    sim::{Medal, STARS, Ticks},
    ui::messages::Messages,
};

/// The road is open as far as this many missions that have no star, so that none can bar the way.
const OPEN_AT_ONCE: usize = 3;

const BOARDS: &str = "journey/";

/// The stars of each mission, in the map's order.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Progress(Vec<usize>);

/// A mission's record. A count stops at the third star, so from then on it is the time that took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Best {
    Count(i64),
    Time(Ticks),
}

impl Best {
    /// It is kept as a place, in which less is better and nothing is negative.
    const ZERO_PLACE: i64 = 1 << 30;

    /// The boards of the count and of the time, and the sign that makes a better count less.
    fn boards(mission: &Mission) -> ([Board; 2], i64) {
        let boards =
            ["count", "time"].map(|part| Board(format!("{BOARDS}{}/{part}", mission.id())));
        (boards, if mission.goal.is_less_better() { 1 } else { -1 })
    }

    pub fn of(records: &Records, mission: &Mission) -> Option<Self> {
        let (boards, sign) = Self::boards(mission);
        let [count, time] = boards.map(|board| records.place(&board).map(|place| place as u32));
        let count = count.map(|place| Self::Count(sign * (i64::from(place) - Self::ZERO_PLACE)));
        time.map(|ticks| Self::Time(Ticks(ticks))).or(count)
    }

    pub fn enter(self, records: &mut Records, mission: &Mission) {
        let ([count, time], sign) = Self::boards(mission);
        match self {
            Self::Count(value) => {
                records.enter_place(count, (Self::ZERO_PLACE + sign * value) as usize)
            }
            Self::Time(Ticks(ticks)) => records.enter_place(time, ticks as usize),
        }
    }

    pub fn describe(self, mission: &Mission, text: &Messages) -> String {
        match self {
            Self::Count(value) => mission.figure(value, text),
            Self::Time(Ticks(ticks)) => seconds(ticks.into(), true, text),
        }
    }
}

impl Progress {
    /// Stars are kept as a medal, with three for gold, so any release reads the file and keeps them.
    pub fn board(mission: &Mission) -> Board {
        Board(format!("{BOARDS}{}", mission.word))
    }

    pub fn of(records: &Records) -> Self {
        let stars = |mission| {
            records.medal(&Self::board(mission)).map_or(0, |medal| STARS - medal as usize)
        };
        Self(missions().iter().map(stars).collect())
    }

    pub fn enter(records: &mut Records, mission: &Mission, stars: usize) {
        if let Some(&medal) = Medal::VARIANTS.get(STARS - stars) {
            records.enter_medal(Self::board(mission), medal);
        }
    }

    pub fn is_kept_on(Board(name): &Board) -> bool {
        name.starts_with(BOARDS)
    }

    /// Whether any mission has been played to its end, or to a star. It reads none of their files.
    pub fn is_begun(records: &Records) -> bool {
        records.boards().any(Self::is_kept_on)
    }

    /// As it was when a mission had only these stars.
    pub fn with_stars(mut self, mission: &Mission, stars: usize) -> Self {
        self.0[mission.index] = stars;
        self
    }

    pub fn stars(&self, mission: &Mission) -> usize {
        self.0[mission.index]
    }

    pub fn total(&self) -> usize {
        self.0.iter().sum()
    }

    pub fn most(&self) -> usize {
        STARS * self.0.len()
    }

    /// A star there opens more of the road.
    pub fn first_unwon(&self) -> &'static Mission {
        &missions()[self.unwon().next().unwrap_or(0)]
    }

    /// What to do about a mission that is not open.
    pub fn lock_words(&self, text: &Messages) -> String {
        let first = self.first_unwon();
        let values = [("number", (first.index + 1).into()), ("name", first.name(text).into())];
        text.fill(JourneyMsg::AboutLocked, values)
    }

    fn unwon(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&index| self.0[index] == 0)
    }

    /// One that has a star stays open, even if a later release puts new ones before it.
    pub fn is_open(&self, mission: &Mission) -> bool {
        self.stars(mission) > 0
            || self.unwon().take_while(|&index| index < mission.index).count() < OPEN_AT_ONCE
    }

    /// The index of the furthest that has a star.
    pub fn furthest(&self) -> Option<usize> {
        self.0.iter().rposition(|&stars| stars > 0)
    }

    /// The one to offer: the next along the road, or else the first with the fewest stars.
    pub fn next(&self) -> &'static Mission {
        let onward = missions().get(self.furthest().map_or(0, |index| index + 1));
        let weakest = missions().iter().min_by_key(|mission| self.stars(mission));
        onward.filter(|mission| self.is_open(mission)).or(weakest).expect("the map is not empty")
    }
}
