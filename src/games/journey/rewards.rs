//! What stars and medals unlock.

use glam::{Vec2, vec2};

use super::{JourneyMsg, Mission, Progress, missions};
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

/// Each with the points that unlock it. The stars alone are enough for all.
pub const REWARDS: [(usize, Reward, JourneyMsg); 18] = [
    (0, Reward::Livery(Livery::Plain), JourneyMsg::PlainOutfit),
    (0, Reward::Costume(Costume::Plain), JourneyMsg::PlainOutfit),
    (0, Reward::Trail(Trail::Plain), JourneyMsg::PlainOutfit),
    (4, Reward::Livery(Livery::Flames), JourneyMsg::FlamesLivery),
    (9, Reward::Costume(Costume::Cap), JourneyMsg::CapCostume),
    (15, Reward::Trail(Trail::Sparks), JourneyMsg::SparksTrail),
    (22, Reward::Livery(Livery::Checkers), JourneyMsg::CheckersLivery),
    (30, Reward::Costume(Costume::Shades), JourneyMsg::ShadesCostume),
    (38, Reward::Trail(Trail::Bubbles), JourneyMsg::BubblesTrail),
    (47, Reward::Livery(Livery::Tiger), JourneyMsg::TigerLivery),
    (56, Reward::Costume(Costume::Ninja), JourneyMsg::NinjaCostume),
    (66, Reward::Trail(Trail::Fire), JourneyMsg::FireTrail),
    (77, Reward::Livery(Livery::Prism), JourneyMsg::PrismLivery),
    (89, Reward::Costume(Costume::Wizard), JourneyMsg::WizardCostume),
    (102, Reward::Trail(Trail::Confetti), JourneyMsg::ConfettiTrail),
    (115, Reward::Livery(Livery::Starry), JourneyMsg::StarryLivery),
    (129, Reward::Trail(Trail::Rainbow), JourneyMsg::RainbowTrail),
    (144, Reward::Costume(Costume::Crown), JourneyMsg::CrownCostume),
];

/// What a duel's first star unlocks at once, whatever the points.
const PRIZES: [(&str, Reward); 6] = [
    ("ruby", Reward::Livery(Livery::Tiger)),
    ("ember", Reward::Trail(Trail::Fire)),
    ("cobalt", Reward::Livery(Livery::Prism)),
    ("petal", Reward::Trail(Trail::Confetti)),
    ("glint", Reward::Livery(Livery::Starry)),
    ("violet", Reward::Trail(Trail::Rainbow)),
];

pub fn prize_of(mission: &Mission) -> Option<Reward> {
    PRIZES.iter().find(|&&(word, _)| word == mission.word).map(|&(_, prize)| prize)
}

/// One for each star, and one for each medal or trophy.
pub fn points(resources: Resources<'_>) -> usize {
    let records = &resources.profile.records;
    let kept = records.podiums().filter(|board| !Progress::is_kept_on(board)).count();
    let earned: usize = games::ways().map(|way| medals_for_bests(way, resources)).sum();
    Progress::of(records).total() + kept + earned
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
        missions().iter().find(|mission| prize_of(mission) == Some(self))
    }

    pub fn is_won_in_duel(self, progress: &Progress) -> bool {
        self.duel().is_some_and(|duel| progress.stars(duel) > 0)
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
