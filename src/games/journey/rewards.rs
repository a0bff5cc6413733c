//! What stars and medals unlock.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::{JourneyMsg, Mission, Progress, named};
use crate::{
    games::{self, Feature, Levels, Lineup, Plan, Resources, Selection, Way, car, maze, outfit},
    gfx::{Canvas, Look, Particles, Rect, View},
    profile::{
        Profile,
        settings::{Costume, Livery, Outfit, Settings, Trail},
    },
    sim::Ticks,
    ui::Picture,
};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Reward {
    Livery(Livery),
    Trail(Trail),
    Costume(Costume),
}

/// Each with the points that unlock it. The stars alone are enough for all. No price may rise,
/// since what is unlocked is worked out afresh each time.
pub const REWARDS: [(usize, Reward); 18] = [
    (0, Reward::Livery(Livery::Plain)),
    (0, Reward::Costume(Costume::Plain)),
    (0, Reward::Trail(Trail::Plain)),
    (1, Reward::Livery(Livery::Flames)),
    (5, Reward::Costume(Costume::Cap)),
    (10, Reward::Trail(Trail::Sparks)),
    (17, Reward::Livery(Livery::Checkers)),
    (25, Reward::Costume(Costume::Shades)),
    (35, Reward::Trail(Trail::Bubbles)),
    (45, Reward::Livery(Livery::Tiger)),
    (55, Reward::Costume(Costume::Ninja)),
    (66, Reward::Trail(Trail::Fire)),
    (77, Reward::Livery(Livery::Prism)),
    (89, Reward::Costume(Costume::Wizard)),
    (102, Reward::Trail(Trail::Confetti)),
    (115, Reward::Livery(Livery::Starry)),
    (129, Reward::Trail(Trail::Rainbow)),
    (144, Reward::Costume(Costume::Crown)),
];

/// What each duel's first star unlocks: its rival's own look, which no points buy, and one of the others early.
pub const PRIZES: [(&str, [Reward; 2]); 6] = [
    ("ruby", [Reward::Livery(Livery::Jewel), Reward::Livery(Livery::Tiger)]),
    ("ember", [Reward::Costume(Costume::Horns), Reward::Trail(Trail::Fire)]),
    ("cobalt", [Reward::Livery(Livery::Glacier), Reward::Livery(Livery::Prism)]),
    ("petal", [Reward::Costume(Costume::Blossom), Reward::Trail(Trail::Confetti)]),
    ("glint", [Reward::Costume(Costume::Visor), Reward::Livery(Livery::Starry)]),
    ("violet", [Reward::Livery(Livery::Laurel), Reward::Trail(Trail::Rainbow)]),
];

/// The one that only this mission gives.
pub fn prize_of(mission: &Mission) -> Option<Reward> {
    PRIZES.iter().find(|&&(word, _)| word == mission.word).map(|&(_, [prize, _])| prize)
}

/// All that rewards follow from.
#[derive(Clone, Hash)]
pub struct Earnings {
    /// One for each star, and one for each medal or trophy.
    pub points: usize,
    pub progress: Progress,
}

#[derive(Clone)]
pub struct NextReward {
    pub reward: Reward,
    /// From the price of the one before to its own.
    pub points: Range<usize>,
}

impl Earnings {
    pub fn of(resources: Resources<'_>) -> Self {
        let (records, progress) =
            (&resources.profile.records, Progress::of(&resources.profile.records));
        let kept = records.podiums().filter(|board| !Progress::is_kept_on(board)).count();
        let earned: usize = games::ways().map(|way| medals_for_bests(way, resources)).sum();
        Self { points: progress.total() + kept + earned, progress }
    }

    pub fn has(&self, reward: Reward) -> bool {
        REWARDS.iter().any(|&(price, sold)| sold == reward && price <= self.points)
            || reward.duel().is_some_and(|duel| self.progress.stars(duel) > 0)
    }

    /// What a mission's latest stars have unlocked, its own prize first.
    pub fn unlocked_by(&self, mission: &Mission, stars: &Range<usize>) -> Vec<Reward> {
        let progress = self.progress.clone().with_stars(mission, stars.start);
        let before = Self { points: self.points - stars.len(), progress };
        let all = prize_of(mission).into_iter().chain(REWARDS.map(|(_, reward)| reward));
        all.filter(|&reward| self.has(reward) && !before.has(reward)).collect()
    }

    pub fn next(&self) -> Option<NextReward> {
        let &(price, reward) = REWARDS.iter().find(|&&(_, reward)| !self.has(reward))?;
        let &(paid, _) = REWARDS.iter().rfind(|&&(price, _)| price <= self.points)?;
        Some(NextReward { reward, points: paid..price })
    }
}

/// A way's medals that are not kept themselves, but follow from a best lap or score.
fn medals_for_bests(way: &'static Way, resources: Resources<'_>) -> usize {
    let Profile { records, library, .. } = resources.profile;
    let usual = Plan::bare(way, Lineup { people: 1, ..Lineup::default() }, Default::default());
    // A best in any of the cars will do.
    let own = way.game.own_options.iter().flat_map(|option| {
        (option.words)().into_iter().map(|word| Selection([(option.name.into(), word)].into()))
    });
    let choices = Vec::from_iter(own.chain([Selection::default()]));
    let has_medal = |plan: Plan| {
        let has_best = |board| records.lap(&board).is_some() || records.best(&board).is_some();
        resources.board(&plan).is_some_and(has_best)
            && (way.awards)(&plan, resources)
                .is_some_and(|awards| awards.held.is_some() && awards.board.is_none())
    };
    if matches!(way.levels, Levels::Own(_)) || way.has(Feature::Rivals) {
        return 0;
    }
    let levels = library.built_in(way.kind.format.kind).map(|file| usual.clone().on(file.build()));
    levels
        .filter(|plan| choices.iter().any(|options| has_medal(plan.clone().with_options(options))))
        .count()
}

impl Reward {
    /// The one that it is the prize of.
    pub fn duel(self) -> Option<&'static Mission> {
        named(PRIZES.iter().find(|(_, prizes)| prizes.contains(&self))?.0)
    }

    pub fn name(self) -> JourneyMsg {
        match self {
            Self::Livery(Livery::Plain)
            | Self::Trail(Trail::Plain)
            | Self::Costume(Costume::Plain) => JourneyMsg::PlainOutfit,
            Self::Livery(Livery::Flames) => JourneyMsg::FlamesLivery,
            Self::Livery(Livery::Checkers) => JourneyMsg::CheckersLivery,
            Self::Livery(Livery::Tiger) => JourneyMsg::TigerLivery,
            Self::Livery(Livery::Prism) => JourneyMsg::PrismLivery,
            Self::Livery(Livery::Starry) => JourneyMsg::StarryLivery,
            Self::Livery(Livery::Jewel) => JourneyMsg::JewelLivery,
            Self::Livery(Livery::Glacier) => JourneyMsg::GlacierLivery,
            Self::Livery(Livery::Laurel) => JourneyMsg::LaurelLivery,
            Self::Trail(Trail::Sparks) => JourneyMsg::SparksTrail,
            Self::Trail(Trail::Bubbles) => JourneyMsg::BubblesTrail,
            Self::Trail(Trail::Fire) => JourneyMsg::FireTrail,
            Self::Trail(Trail::Confetti) => JourneyMsg::ConfettiTrail,
            Self::Trail(Trail::Rainbow) => JourneyMsg::RainbowTrail,
            Self::Costume(Costume::Cap) => JourneyMsg::CapCostume,
            Self::Costume(Costume::Shades) => JourneyMsg::ShadesCostume,
            Self::Costume(Costume::Ninja) => JourneyMsg::NinjaCostume,
            Self::Costume(Costume::Wizard) => JourneyMsg::WizardCostume,
            Self::Costume(Costume::Crown) => JourneyMsg::CrownCostume,
            Self::Costume(Costume::Horns) => JourneyMsg::HornsCostume,
            Self::Costume(Costume::Blossom) => JourneyMsg::BlossomCostume,
            Self::Costume(Costume::Visor) => JourneyMsg::VisorCostume,
        }
    }

    pub fn kind(self) -> JourneyMsg {
        match self {
            Self::Livery(_) => JourneyMsg::Livery,
            Self::Trail(_) => JourneyMsg::Trail,
            Self::Costume(_) => JourneyMsg::Costume,
        }
    }

    pub fn wear(self, settings: &mut Settings) {
        match self {
            Self::Livery(livery) => settings.livery = livery,
            Self::Trail(trail) => settings.trail = trail,
            Self::Costume(costume) => settings.costume = costume,
        }
    }

    pub fn is_worn(self, Outfit { livery, trail, costume }: Outfit) -> bool {
        [Self::Livery(livery), Self::Trail(trail), Self::Costume(costume)].contains(&self)
    }

    /// Worn alone.
    pub fn picture(self) -> Picture {
        Picture::new(self, move |canvas, area| {
            let (look, mut settings) = (canvas.look, Settings::default());
            self.wear(&mut settings);
            canvas.look = Look { outfit: Look::of(&settings).outfit, is_calm: false, ..look };
            self.draw(canvas, area);
            canvas.look = look;
        })
    }

    fn draw(self, canvas: &mut Canvas, area: Rect) {
        let (color, at) = (canvas.look.player(0), area.center());
        match self {
            Self::Livery(_) => car::GAME.draw_body(canvas, at, 0.95 * area.h, color),
            Self::Costume(_) => {
                maze::GAME.draw_body(canvas, at + Vec2::Y * 0.12 * area.h, 0.66 * area.h, color)
            }
            Self::Trail(trail) => {
                let head = area.center() + Vec2::X * 0.28 * area.w;
                let view = View { origin: head, scale: area.w / 130.0 };
                canvas.viewed(view, |canvas| laid(trail).draw(canvas, 0.0, Particles::IN_PLACE));
                maze::GAME.draw_body(canvas, head, 0.42 * area.h, color);
            }
        }
    }
}

/// The trail of something that has come from the left to the origin.
fn laid(trail: Trail) -> Particles {
    const TICKS: u32 = 28;
    let mut particles = Particles::default();
    let place = |tick: u32| {
        let behind = (TICKS - tick) as f32;
        vec2(-2.8 * behind, 7.0 * (behind / 5.0).sin())
    };
    for tick in 0..TICKS {
        particles.tick();
        outfit::lay_trail(&mut particles, trail, [place(tick), place(tick + 1)], Ticks(tick));
    }
    particles
}
