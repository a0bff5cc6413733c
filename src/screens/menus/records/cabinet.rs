//! One game's slots, as they stand on the shelves, and which of them to try next.

use std::{collections::BTreeSet, sync::Arc};

use super::slot::{Boards, Slot};
use crate::{
    games::{self, Feature, Game, Levels, Plan, Way},
    profile::levels::{Entry, LevelFile},
    screens::context::Context,
};

/// How many medals or trophies fill a shelf.
pub const SHELF_LENGTH: usize = 12;
pub const SHELVES_A_SHEET: usize = 5;
/// A way that has only one slot takes more room, for its name.
const LONE_WIDTH: usize = 2;

/// Where a slot stands. Shelves count on from sheet to sheet.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub shelf: usize,
    pub column: usize,
    pub width: usize,
}

impl Spot {
    pub fn sheet(self) -> usize {
        self.shelf / SHELVES_A_SHEET
    }
}

pub struct Cabinet {
    pub slots: Vec<(Slot, Spot)>,
}

impl Cabinet {
    /// The ways for one person come first. The dailies have the calendar instead.
    pub fn of(game: &Game, context: &Context) -> Self {
        let boards = Boards::of(&context.profile.records);
        let mut ways: Vec<_> =
            games::ways().filter(|way| way.game == game && !way.has(Feature::Daily)).collect();
        ways.sort_by_key(|way| (way.people.fewest, way.has(Feature::Contest)));
        // How much of each shelf is taken.
        let (mut slots, mut taken) = (Vec::new(), vec![0]);
        for way in ways {
            let mut plans = plans_of(way, &boards, context);
            plans.retain(|plan| (way.board)(plan).is_some());
            let width = if plans.len() == 1 { LONE_WIDTH } else { 1 };
            let mut shelf = first_shelf(&taken, plans.len() * width);
            for plan in plans {
                shelf += usize::from(taken.get(shelf) == Some(&SHELF_LENGTH));
                taken.resize(taken.len().max(shelf + 1), 0);
                slots.push((
                    Slot::of(plan, &boards, context),
                    Spot { shelf, column: taken[shelf], width },
                ));
                taken[shelf] += width;
            }
        }
        slots.sort_by_key(|(_, spot)| (spot.shelf, spot.column));
        Self { slots }
    }

    pub fn sheets(&self) -> usize {
        self.slots.last().map_or(1, |(_, spot)| spot.sheet() + 1)
    }

    pub fn of_way(&self, way: &Way) -> impl Iterator<Item = &Slot> {
        self.slots.iter().map(|(slot, _)| slot).filter(move |slot| slot.plan.way == way)
    }

    /// The best award that is one step away, and something untried in the way that has been played least.
    pub fn advice(&self) -> Vec<&Slot> {
        let slots = || {
            self.slots.iter().map(|(slot, _)| slot).filter(|slot| slot.plan.way.people.fewest == 1)
        };
        let begun = slots().filter(|slot| !slot.records.is_empty() && slot.next().is_some());
        let nearest = begun.min_by_key(|slot| slot.next().map(|&(medal, _)| medal));
        let played = |slot: &&Slot| {
            self.of_way(slot.plan.way).filter(|slot| !slot.records.is_empty()).count()
        };
        let mut untried: Vec<_> = slots().filter(|slot| slot.records.is_empty()).collect();
        untried.dedup_by_key(|slot| slot.plan.way);
        untried.sort_by_key(played);
        nearest.into_iter().chain(untried).collect()
    }
}

/// Where a way of this length starts: in the widest gap if it is a lone slot, or else after the
/// rest. It keeps to one shelf, and to one sheet, where it can.
fn first_shelf(taken: &[usize], length: usize) -> usize {
    let last = taken.len() - 1;
    let gaps = if length == LONE_WIDTH { 0..=last } else { last..=last };
    let gap = gaps
        .min_by_key(|&shelf| taken[shelf])
        .filter(|&shelf| taken[shelf] + length <= SHELF_LENGTH);
    let fresh = last + usize::from(taken[last] > 0);
    let is_split = fresh % SHELVES_A_SHEET + length.div_ceil(SHELF_LENGTH) > SHELVES_A_SHEET;
    gap.unwrap_or(if is_split { fresh.next_multiple_of(SHELVES_A_SHEET) } else { fresh })
}

/// The player's own levels that have a record.
pub fn own_levels<'a>(boards: &Boards<'_>, context: &'a Context) -> Vec<&'a Arc<LevelFile>> {
    let named: BTreeSet<_> = boards.parts().collect();
    let is_named = |print: u32| named.contains(format!("{print:08x}").as_str());
    let own = context.profile.library.own.iter().flatten();
    own.filter(|file| file.fingerprint.is_some_and(is_named)).collect()
}

/// On the levels that it is listed with, and on any other where it has a record.
fn plans_of(way: &'static Way, boards: &Boards<'_>, context: &Context) -> Vec<Plan> {
    let (plan, library) = (context.plan(way, context.lineup()), &context.profile.library);
    let kind = way.kind.format.kind;
    let built_in = || library.built_in(kind).map(|file| file.build());
    let named =
        |words: &[&str]| Vec::from_iter(words.iter().filter_map(|word| library.named(word)));
    let on = |entry: &Entry| plan.clone().on(entry);
    let listed = match way.levels {
        Levels::Own(_) => return vec![plan],
        Levels::Listed(words) => return named(words).into_iter().map(on).collect(),
        Levels::Featured(words) => named(words),
        Levels::Any => built_in().collect(),
    };
    let own = own_levels(boards, context).into_iter().filter(|file| file.kind == kind);
    let is_new = |entry: &&Entry| listed.iter().all(|other| other.origin != entry.origin);
    let others = built_in().filter(is_new).chain(own.filter_map(|file| file.ready())).map(on);
    let mut others: Vec<_> = others.filter(|plan| boards.has(plan)).collect();
    // Two copies of a level share their records.
    others.sort_by_key(Plan::record_name);
    others.dedup_by_key(|plan| plan.record_name());
    listed.iter().copied().map(on).chain(others).collect()
}
