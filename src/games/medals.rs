//! What a way to play awards, and how medals look, in any game.

use strum::VariantArray;

use super::{Plan, Resources};
use crate::{
    gfx::{Color, Sprite, Stamp, icons},
    profile::records::Board,
    sim::Medal,
    ui::{Award, messages::RecordMsg},
};

const UNWON: Color = Color::hex(0x475284);

pub fn metal(medal: Medal) -> Color {
    Color::hex(match medal {
        Medal::Gold => 0xffc93c,
        Medal::Silver => 0xcfd8ee,
        Medal::Bronze => 0xe0935a,
    })
}

/// A medal, or the empty place that waits for it.
pub fn medal_stamp(medal: Medal, is_won: bool, size: f32) -> Stamp {
    let stamp = icons::MEDAL.sized(size).painted(metal(medal));
    if is_won { stamp } else { stamp.tinted(UNWON) }
}

/// The bronze, silver and gold that one plan can win.
#[derive(Clone, Debug)]
pub struct Awards {
    pub sprite: Sprite,
    pub held: Option<Medal>,
    /// The next one up, and what it takes in a few words.
    pub next: Option<(Medal, String)>,
    /// Where they are kept, if they do not follow from the way's own records.
    pub board: Option<Board>,
}

impl Awards {
    pub fn medals(held: Option<Medal>, goal: impl FnOnce(Medal) -> String) -> Self {
        let is_better = |&medal: &Medal| held.is_none_or(|held| medal < held);
        let next = Medal::VARIANTS.iter().copied().rfind(is_better);
        let next = next.map(|medal| (medal, goal(medal)));
        Self { sprite: icons::MEDAL, held, next, board: None }
    }

    /// Those that are won with `Milestone::Medal` on the plan's level.
    pub fn of_level(
        plan: &Plan,
        resources: Resources<'_>,
        goal: impl FnOnce(Medal) -> String,
    ) -> Option<Self> {
        let stage = &*plan.level.as_ref()?.stage;
        let board = Board::of_medal(stage.fingerprint(), resources.profile.settings().game_speed);
        Some(Self { board: Some(board), ..Self::medals(resources.medal(stage), goal) })
    }

    /// A trophy for each of the first three places.
    pub fn trophies(plan: &Plan, resources: Resources<'_>) -> Option<Self> {
        let place = resources.profile.records.medal(&resources.board(plan)?);
        let goal = |medal: Medal| {
            let place = resources.text.place(medal as usize);
            resources.text.fill(RecordMsg::GoalPlace, [("place", place.into())])
        };
        Some(Self { sprite: icons::TROPHY, ..Self::medals(place, goal) })
    }

    /// The one that is held, as a card shows it.
    pub fn best(self) -> Option<Award> {
        self.held.map(|medal| Award { sprite: self.sprite, color: metal(medal) })
    }
}
