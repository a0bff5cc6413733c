//! What the player asked for: a way, a level and who takes part.

use std::sync::Arc;

use jiff::civil::Date;

use super::{
    Challenge, Feature, Headcount, Lesson, Levels, Roster, Selection, Session, Target, Way,
    journey, journey::Mission,
};
use crate::{
    profile::{
        levels::{Entry, Library, Origin},
        party::Party,
        records::Board,
        settings::GameSpeed,
    },
    replay::Label,
    sim::{Difficulty, Handicap, Seat, SeatId, Seed, Stage},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, strum::VariantArray)]
pub enum GhostChoice {
    #[default]
    OwnBest,
    Gold,
    Nobody,
}

/// The choices that stay from one game to the next. A way heeds those that it has a use for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Lineup {
    pub difficulty: Difficulty,
    /// None in a demo.
    pub people: usize,
    pub ghost: GhostChoice,
}

/// Changes to a way's usual game that no menu offers. A way heeds those that it has a use for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Twist {
    /// The rival or the ghosts, by name.
    pub opponents: Option<Vec<String>>,
    pub lives: Option<u8>,
    pub is_all_chase: bool,
}

#[derive(Clone)]
pub struct Plan {
    pub way: &'static Way,
    /// None for a way that has levels of its own.
    pub level: Option<Entry>,
    pub lineup: Lineup,
    /// Those of its way's options that are not as usual.
    pub options: Selection,
    /// A field of this many equal bots, in place of the usual one.
    pub even_field: Option<usize>,
    pub roster: Roster,
    /// The level number to begin at, from 1.
    pub start_at: u32,
    pub date: Date,
    /// The finishing order of each earlier round of a series.
    pub rounds: Vec<Vec<SeatId>>,
    /// The party that it is the next game of.
    pub party: Option<Arc<Party>>,
    pub challenge: Option<Arc<Challenge>>,
    /// What it is played for, if it is part of the Journey.
    pub mission: Option<&'static Mission>,
}

impl Plan {
    /// With no level yet.
    pub(super) fn bare(way: &'static Way, lineup: Lineup, date: Date) -> Self {
        let Headcount { fewest, most } = way.people;
        let people = if lineup.people == 0 { 0 } else { lineup.people.clamp(fewest, most) };
        let lineup = Lineup { people, ..lineup };
        Self {
            way,
            level: None,
            lineup,
            options: Selection::default(),
            even_field: None,
            roster: Roster::default(),
            start_at: 1,
            date,
            rounds: Vec::new(),
            party: None,
            challenge: None,
            mission: None,
        }
    }

    /// On the first level of its kind, if it takes one.
    pub fn new(way: &'static Way, lineup: Lineup, library: &Library, today: Date) -> Self {
        let first =
            || library.built_in(way.kind.format.kind).next().map(|file| file.build().clone());
        let level = match way.levels {
            Levels::Own(_) => None,
            Levels::Any | Levels::Listed(_) => first(),
            Levels::Featured(words) => library.named(words[0]).cloned(),
        };
        Self { level, ..Self::bare(way, lineup, today) }
    }

    /// As far as a replay's label tells. Its level comes with the game inside.
    pub fn recorded(way: &'static Way, label: &Label) -> Self {
        let people = label.seats.iter().filter(|&&seat| seat == Seat::Person).count();
        let date = label.level.split_once(' ').and_then(|(_, date)| date.parse().ok());
        Self::bare(way, Lineup { people, ..Lineup::default() }, date.unwrap_or_default())
    }

    /// The same choices in another way.
    pub fn as_way(&self, way: &'static Way) -> Self {
        Self {
            level: self.level.clone(),
            roster: self.roster.clone(),
            ..Self::bare(way, self.lineup, self.date)
        }
        .with_options(&self.options)
    }

    pub fn with_options(self, options: &Selection) -> Self {
        Self { options: options.only(self.way.options), ..self }
    }

    pub fn on(self, level: &Entry) -> Self {
        Self { level: Some(level.clone()), ..self }
    }

    pub fn begin(self, seed: Seed) -> Box<dyn Session> {
        let seed = self.mission.map_or(seed, |mission| mission.seed);
        let seed = self.challenge.as_ref().map_or(seed, |challenge| challenge.terms.seed);
        (self.way.start)(self, seed)
    }

    /// Its way's features, as a mission changes them.
    pub fn has(&self, feature: Feature) -> bool {
        match (self.mission, feature) {
            (Some(_), Feature::QuickRetry) => true,
            (Some(_), Feature::Aids | Feature::Contest | Feature::Rewind) => false,
            (Some(mission), Feature::Camera) if mission.is_close() => false,
            _ => self.way.has(feature),
        }
    }

    pub fn twist(&self) -> Twist {
        self.mission.map(Mission::twist).unwrap_or_default()
    }

    pub fn teaches(&self, lesson: Lesson) -> bool {
        self.mission.is_some_and(|mission| mission.lessons.contains(&lesson))
    }

    /// What is left free above the game, for a goal.
    pub fn headroom(&self) -> f32 {
        self.mission.map_or(0.0, |_| journey::BAR_HEIGHT)
    }

    pub fn target(&self) -> Option<Target> {
        self.challenge.as_ref().map(|challenge| challenge.terms.target)
    }

    pub fn is_demo(&self) -> bool {
        self.lineup.people == 0
    }

    /// Whether it is one of the games that the lobby leads to.
    pub fn is_together(&self) -> bool {
        self.lineup.people > 1 || !self.roster.entrants.is_empty() || self.has(Feature::Contest)
    }

    pub fn seats(&self) -> usize {
        let Headcount { fewest, most } = self.way.seats;
        let chosen =
            self.roster.seats.map(|seats| seats.max(self.lineup.people).clamp(fewest, most));
        self.even_field.or(chosen).unwrap_or(most)
    }

    /// Whether it names each of the seats once.
    pub fn is_an_order(&self, order: &[SeatId]) -> bool {
        order.len() == self.seats() && (0..order.len()).all(|seat| order.contains(&SeatId(seat)))
    }

    /// Whether it follows earlier games of a cup or a party, whose results would be lost with it.
    pub fn is_mid_series(&self) -> bool {
        !self.rounds.is_empty() || self.party.as_ref().is_some_and(|party| !party.orders.is_empty())
    }

    /// One for each seat.
    pub fn handicaps(&self) -> Vec<Handicap> {
        let of = |seat: usize| self.roster.entrants.get(seat).map(|entrant| entrant.handicap);
        (0..self.seats()).map(|seat| of(seat).unwrap_or_default()).collect()
    }

    /// The game's options, with a person's own choices over them.
    pub fn options_of(&self, SeatId(seat): SeatId) -> Selection {
        let own = self.roster.entrants.get(seat).map(|entrant| entrant.options.0.clone());
        Selection(self.options.0.clone().into_iter().chain(own.unwrap_or_default()).collect())
    }

    /// How far the starting places are rotated. Bots have no lobby, so theirs follows the seed.
    pub fn turn(&self, seed: Seed) -> usize {
        if self.is_demo() {
            (seed.0 % self.seats() as u64) as usize
        } else {
            self.roster.turn % self.seats()
        }
    }

    pub fn stage<T: Stage>(&self) -> Arc<T> {
        let stage = self.level.as_ref().and_then(|entry| entry.stage.downcast());
        stage.expect("a way is planned on a level of its own game")
    }

    /// What its level's records are kept under.
    pub fn record_name(&self) -> String {
        self.level.as_ref().map(Entry::record_name).unwrap_or_default()
    }

    /// A place in a smaller field than usual is worth less, so it is kept apart.
    fn field_suffix(&self) -> String {
        let is_smaller = self.roster.seats.is_some() && self.seats() < self.way.seats.most;
        if is_smaller { format!(" of {}", self.seats()) } else { String::new() }
    }

    pub fn board(&self, speed: GameSpeed) -> Option<Board> {
        let name = (self.way.board)(self).filter(|_| self.mission.is_none())?;
        Some(Board::at_speed(name + &self.field_suffix(), speed))
    }

    /// Whether what happens in it can enter the records.
    pub fn is_ranked(&self) -> bool {
        (self.way.board)(self).is_some()
            && self.mission.is_none()
            && self.start_at == 1
            && !self.is_demo()
            && self.is_standard()
            && !self.challenge.as_ref().is_some_and(|challenge| challenge.terms.is_late)
    }

    pub fn is_standard(&self) -> bool {
        self.challenge.as_ref().is_none_or(|challenge| challenge.terms.is_standard)
    }

    /// The same for two plans that the same choices lead to, and for every round of a series.
    pub fn slot(&self) -> String {
        if let Some(mission) = self.mission {
            return format!("journey {}", mission.word);
        }
        let mut place = (self.way.board)(self).unwrap_or_else(|| self.record_name());
        if let Some(party) = &self.party {
            place += &party.slot_suffix();
        }
        let who =
            format!("{}{}{}", self.lineup.people, self.field_suffix(), self.roster.slot_suffix());
        format!("{} {place} from {} for {who}", self.way.name, self.start_at)
    }

    /// What reports call its level. A file's folder is left out, since replays get passed on.
    pub fn level_name(&self) -> String {
        match (self.way.levels, self.level.as_ref().map(|entry| &entry.origin)) {
            (Levels::Own(name), _) if self.way.has(Feature::Daily) => {
                format!("{name} {}", self.date)
            }
            (Levels::Own(name), _) | (_, Some(&Origin::BuiltIn(name))) => name.to_owned(),
            (_, Some(Origin::File(path))) => {
                let name = path.file_name().unwrap_or_default().display().to_string();
                if super::is_reserved(&name) { format!("./{name}") } else { name }
            }
            (_, None) => String::new(),
        }
    }
}
