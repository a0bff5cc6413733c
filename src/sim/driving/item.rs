//! The items, and the odds of each.

use serde::{Deserialize, Serialize};

use crate::sim::{Ticks, digest::digest_as};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Turbo,
    /// A shot that flies over barriers and round the screen, where it can meet its owner.
    Bolt,
    Mine,
    /// It takes one blow.
    Shield,
    /// It follows the road to the leader, and hangs there before it strikes. A boost outruns it.
    Comet,
    /// It charges the edges of the screen against everyone else. A boost breaks through.
    Fence,
}

digest_as!(Item, |&item| match item {
    Item::Turbo => 0,
    Item::Bolt => 1,
    Item::Mine => 2,
    Item::Shield => 3,
    Item::Comet => 4,
    Item::Fence => 5,
});

/// Speeds are in px a tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemTuning {
    /// There is a row of boxes for about this much of the lap.
    pub row_spacing: f64,
    pub box_return: Ticks,
    /// An item can be used this long after its box was taken.
    pub unwrapping: Ticks,
    /// Each item's weight for the leader, and then for equal shares of the rest of the field.
    pub odds: Vec<(Item, [u32; 4])>,
    /// No comet is dealt for this long after the start, or after the last. The same goes for a fence.
    pub comet_rest: Ticks,
    pub fence_rest: Ticks,
    pub turbo: Ticks,
    pub shield: Ticks,
    pub bolt_speed: f64,
    pub bolt_life: Ticks,
    /// Degrees a tick by which a bolt turns to a car that is nearly ahead of it.
    pub bolt_homing: f64,
    pub mine_life: Ticks,
    pub comet_speed: f64,
    pub comet_warning: Ticks,
    pub fence_warning: Ticks,
    pub fence_life: Ticks,
}

impl Default for ItemTuning {
    fn default() -> Self {
        Self {
            row_spacing: 1900.0,
            box_return: Ticks(30),
            unwrapping: Ticks(30),
            odds: vec![
                (Item::Turbo, [0, 26, 39, 56]),
                (Item::Bolt, [30, 38, 25, 10]),
                (Item::Mine, [50, 12, 5, 0]),
                (Item::Shield, [20, 10, 5, 0]),
                (Item::Comet, [0, 4, 12, 18]),
                (Item::Fence, [0, 10, 14, 16]),
            ],
            comet_rest: Ticks::seconds(9),
            fence_rest: Ticks::seconds(12),
            turbo: Ticks(80),
            shield: Ticks(300),
            bolt_speed: 10.0,
            bolt_life: Ticks(160),
            bolt_homing: 1.5,
            mine_life: Ticks::seconds(16),
            comet_speed: 12.0,
            comet_warning: Ticks(55),
            fence_warning: Ticks(50),
            fence_life: Ticks(140),
        }
    }
}
