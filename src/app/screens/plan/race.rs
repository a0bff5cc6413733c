//! The car's ways to play.

use strum::VariantArray;

use crate::{
    app::messages::Msg,
    sim::{
        Seed,
        driving::{
            Difficulty, Race,
            cup::{ROUNDS, Standings},
            race::Options,
            track::Theme,
        },
    },
    store::levels::{Entry, Library},
};

/// A cup is named for the country that its tracks run through.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cup(pub Theme);

impl Cup {
    pub fn all() -> impl Iterator<Item = Self> {
        Theme::VARIANTS.iter().copied().map(Self)
    }

    pub fn name(self) -> Msg {
        [Msg::MeadowCup, Msg::DunesCup, Msg::FrostCup, Msg::NeonCup][self.0 as usize]
    }

    pub fn tracks(self, library: &Library) -> impl Iterator<Item = &Entry> {
        library.built_in.iter().filter(move |entry| {
            entry.stage.track().is_some_and(|track| track.design.theme == self.0)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    Race,
    Trial,
    /// With the standings before this race.
    Cup {
        cup: Cup,
        standings: Standings,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lineup {
    pub difficulty: Difficulty,
    /// None in the demo.
    pub people: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RacePlan {
    /// It holds a track.
    pub track: Entry,
    pub contest: Contest,
    pub lineup: Lineup,
}

impl RacePlan {
    pub fn new(track: &Entry, contest: Contest, lineup: Lineup) -> Self {
        let people = if contest == Contest::Trial { 1 } else { lineup.people };
        Self { track: track.clone(), contest, lineup: Lineup { people, ..lineup } }
    }

    pub fn cup(cup: Cup, lineup: Lineup, library: &Library) -> Self {
        let first = cup.tracks(library).next().expect("every cup has tracks");
        Self::new(first, Contest::Cup { cup, standings: Standings::default() }, lineup)
    }

    pub fn race(&self, seed: Seed) -> Race {
        let track = self.track.stage.track().expect("a race is planned on a track");
        let options = match self.contest {
            Contest::Trial => Options::time_trial(track),
            _ => Options::full_grid(track, self.lineup.people, seed),
        };
        Race::new(track.clone(), options)
    }

    /// What comes after `race`: the cup's next round, or the next built-in track.
    pub fn following(&self, race: &Race, library: &Library) -> Option<Self> {
        let (track, contest) = match self.contest {
            Contest::Cup { cup, standings } => {
                let standings = standings.after(race);
                (
                    cup.tracks(library).take(ROUNDS).nth(standings.rounds_run)?,
                    Contest::Cup { cup, standings },
                )
            }
            contest => {
                let tracks: Vec<&Entry> = Cup::all().flat_map(|cup| cup.tracks(library)).collect();
                let index = tracks.iter().position(|entry| entry.origin == self.track.origin)?;
                (tracks[(index + 1) % tracks.len()], contest)
            }
        };
        Some(Self::new(track, contest, self.lineup))
    }

    pub(super) fn board_name(&self) -> String {
        let (track, difficulty) = (self.track.record_name(), self.lineup.difficulty);
        match self.contest {
            Contest::Race => format!("car/race/{track}/{difficulty}"),
            Contest::Trial => format!("car/trial/{track}"),
            Contest::Cup { cup, .. } => format!("car/cup/{}/{difficulty}", cup.0),
        }
    }
}
