//! Medals. Clearing a town wins bronze, and the scores for the others follow from what it holds.

use strum::VariantArray;

use super::{
    DOTS_TO_A_RALLY, FLAGS_TO_A_RALLY, Itinerary, Switchback, Town,
    play::{DOT_SCORE, FLAG_SCORE},
    town::Plot,
};
use crate::sim::{Medal, Score};

/// In percent of a fine game's score.
const SILVER: u64 = 45;
const GOLD: u64 = 82;
/// What a fine game makes of each ghost in each hunt and of each sleeper, before the multiplier.
const GHOST_IN_A_HUNT: u64 = 100;
const SLEEPER: u64 = 45;
/// And of the time and the lives that it has left.
const BONUSES: u64 = 3000;
const ROUNDING: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Targets {
    /// The score of a game that misses no flag, and hunts well.
    fine: u64,
}

impl Targets {
    pub fn of(town: &Town) -> Self {
        let flags_by = |dot: u32| u64::from((dot / DOTS_TO_A_RALLY + 1) * FLAGS_TO_A_RALLY);
        let food = town.food.count();
        let mean_multiplier = (0..food).map(|dot| 1 + flags_by(dot)).sum::<u64>() / u64::from(food);
        let count = |plot| town.plan().tiles_of(plot).count() as u64;
        let (hunts, ghosts) =
            (count(Plot::Energizer) + 1, count(Plot::Ghost) + count(Plot::Cruiser));
        let points = DOT_SCORE * u64::from(food)
            + SLEEPER * count(Plot::Sleeper)
            + GHOST_IN_A_HUNT * hunts * ghosts;
        Self { fine: points * mean_multiplier + FLAG_SCORE * flags_by(food - 1) + BONUSES }
    }

    /// Only one player in one town plays for medals.
    pub fn in_game(game: &Switchback) -> Option<Self> {
        let is_alone = matches!(game.itinerary, Itinerary::One(_)) && game.players.len() == 1;
        is_alone.then(|| Self::of(&game.town))
    }

    pub fn score(self, medal: Medal) -> Score {
        let percent = match medal {
            Medal::Gold => GOLD,
            Medal::Silver => SILVER,
            Medal::Bronze => 0,
        };
        Score((self.fine * percent / 100).next_multiple_of(ROUNDING))
    }

    /// For a town that is cleared with this score.
    pub fn earned_by(self, score: Score) -> Medal {
        let mut medals = Medal::VARIANTS.iter().copied();
        medals.find(|&medal| score >= self.score(medal)).unwrap_or(Medal::Bronze)
    }

    /// The least that this score falls short of.
    pub fn next_after(self, score: Score) -> Option<Medal> {
        Medal::VARIANTS.iter().copied().rfind(|&medal| score < self.score(medal))
    }
}

impl Switchback {
    /// The one that it has won, once it has.
    pub fn medal(&self) -> Option<Medal> {
        Some(Targets::in_game(self).filter(|_| self.is_won())?.earned_by(self.score))
    }
}
