//! Items in a race: taking a box, using what was in it, and all that is then out on the track.

mod boxes;
mod weapons;

use std::sync::Arc;

use boxes::MOST_BOXES;
use glam::DVec2;
pub use weapons::{Bolt, Comet, Fence, Mine};

use super::{CarId, RaceEvent, Racer, Tuning};
use crate::sim::{
    Button, Rng, Seed, Ticks,
    digest::digest_fields,
    driving::{
        Item, torus,
        track::{Course, Span},
    },
};

/// From a car's centre.
const BOX_REACH: f64 = 19.0;
/// How far from its car's centre a bolt or a mine appears.
const OUTSIDE_THE_CAR: f64 = 24.0;
/// Of bolts, and of mines. Beyond this the oldest goes, whatever a replay's tuning says.
const MOST_OUT: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Held {
    pub item: Item,
    /// It can be used once this has run out.
    pub unwrapping: Ticks,
}

digest_fields!(Held { item, unwrapping });

#[derive(Clone, Debug, PartialEq)]
pub struct Items {
    pub bolts: Vec<Bolt>,
    pub mines: Vec<Mine>,
    pub comet: Option<Comet>,
    pub fence: Option<Fence>,
    boxes: Arc<[DVec2]>,
    /// How long until each box is back.
    gone_for: [Ticks; MOST_BOXES],
    comet_rest: Ticks,
    fence_rest: Ticks,
    has_seams: bool,
    rng: Rng,
}

digest_fields!(Items { bolts, mines, comet, fence, gone_for, comet_rest, fence_rest, rng } except { boxes, has_seams });

impl Items {
    pub(super) fn new(course: &Course, tuning: &Tuning, seed: Seed) -> Self {
        Self {
            bolts: Vec::new(),
            mines: Vec::new(),
            comet: None,
            fence: None,
            boxes: boxes::places(course, tuning.items.row_spacing).into(),
            gone_for: Default::default(),
            comet_rest: tuning.items.comet_rest,
            fence_rest: tuning.items.fence_rest,
            has_seams: course.seam_crossings() != [0, 0],
            rng: Rng::new(Rng::new(seed).seed()),
        }
    }

    /// Each box's place, and how long until it is back.
    pub fn boxes(&self) -> impl Iterator<Item = (DVec2, Ticks)> {
        self.boxes.iter().copied().zip(self.gone_for)
    }

    /// `order` has the cars that are not out, the leader first, and `were_at` each car's position a tick ago.
    pub(super) fn step(
        &mut self,
        racers: &mut [Racer],
        order: &[CarId],
        were_at: &[DVec2],
        course: &Course,
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) {
        let rests = [&mut self.comet_rest, &mut self.fence_rest];
        self.gone_for.iter_mut().chain(rests).for_each(|ticks| _ = ticks.count_down());
        for (place, &id) in order.iter().enumerate() {
            self.take_box(racers, id, odds_column(place, order.len()), tuning, report);
        }

        self.bolts.retain_mut(|bolt| bolt.step(racers, tuning, report));
        self.mines.retain_mut(|mine| {
            let bolt = self.bolts.iter().position(|bolt| bolt.meets(mine));
            if let Some(bolt) = bolt {
                self.bolts.remove(bolt);
                report(RaceEvent::Detonated { at: mine.at });
            }
            bolt.is_none() && mine.step(racers, tuning, report)
        });
        self.comet.take_if(|comet| {
            let is_racing = |id: &CarId| *id != comet.owner && racers[id.0].lap.finished.is_none();
            let leader = order.iter().copied().find(is_racing);
            !leader.is_some_and(|leader| comet.step(leader, racers, course, tuning, report))
        });
        self.fence.take_if(|fence| !fence.step(were_at, racers, tuning, report));
    }

    fn take_box(
        &mut self,
        racers: &mut [Racer],
        id: CarId,
        column: usize,
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) {
        let racer = &racers[id.0];
        if racer.held.is_some() || racer.lap.finished.is_some() {
            return;
        }
        let is_touched = |(at, gone_for): (DVec2, Ticks)| {
            gone_for.is_zero()
                && torus::between(at, racer.car.position).length_squared() < BOX_REACH * BOX_REACH
        };
        let Some(index) = self.boxes().position(is_touched) else { return };
        self.gone_for[index] = tuning.items.box_return;
        let item = self.draw(racers, column, tuning);
        match item {
            Item::Comet => self.comet_rest = tuning.items.comet_rest,
            Item::Fence => self.fence_rest = tuning.items.fence_rest,
            _ => {}
        }
        racers[id.0].held = Some(Held { item, unwrapping: tuning.items.unwrapping });
        report(RaceEvent::BoxTaken { car: id, at: self.boxes[index] });
    }

    /// There is only ever one comet and one fence about.
    fn draw(&mut self, racers: &[Racer], column: usize, tuning: &Tuning) -> Item {
        let is_held =
            |item| racers.iter().any(|racer| racer.held.is_some_and(|held| held.item == item));
        let is_available = |item| match item {
            Item::Comet => self.comet_rest.is_zero() && self.comet.is_none() && !is_held(item),
            Item::Fence => {
                self.fence_rest.is_zero()
                    && self.fence.is_none()
                    && !is_held(item)
                    && self.has_seams
            }
            Item::Turbo | Item::Bolt | Item::Mine | Item::Shield => true,
        };
        let odds = tuning.items.odds.iter().filter(|&&(item, _)| is_available(item));
        let odds: Vec<(Item, usize)> =
            odds.map(|&(item, weights)| (item, weights[column] as usize)).collect();
        let mut ticket = self.rng.below(odds.iter().map(|&(_, weight)| weight).sum());
        for (item, weight) in odds {
            match ticket.checked_sub(weight) {
                Some(rest) => ticket = rest,
                None => return item,
            }
        }
        Item::Turbo
    }

    /// Uses a car's item, if its driver holds the action key and it is ready.
    pub(super) fn use_held(
        &mut self,
        racer: &mut Racer,
        course: &Course,
        tuning: &Tuning,
        report: &mut dyn FnMut(RaceEvent),
    ) {
        racer.shield_left.count_down();
        racer.held.iter_mut().for_each(|held| _ = held.unwrapping.count_down());
        racer.held.take_if(|_| racer.lap.finished.is_some());
        let is_wanted = racer.input.has_button(Button::Action) && racer.mishap.is_none();
        let can_use = |held: &mut Held| {
            is_wanted
                && held.unwrapping.is_zero()
                && (held.item, racer.span) != (Item::Mine, Span::Jump)
        };
        let Some(Held { item, .. }) = racer.held.take_if(can_use) else { return };
        let (owner, car, age) = (racer.id, racer.car, Ticks::ZERO);
        let ahead = |distance: f64| torus::shift(car.position, car.forward() * distance);
        match item {
            Item::Turbo => racer.drift.boost(tuning.items.turbo, &mut |_| ()),
            Item::Shield => racer.shield_left = tuning.items.shield,
            Item::Bolt => self.bolts.push(Bolt {
                owner,
                at: ahead(OUTSIDE_THE_CAR),
                heading: car.heading(),
                age,
            }),
            Item::Mine => self.mines.push(Mine {
                owner,
                at: ahead(-OUTSIDE_THE_CAR),
                is_aloft: racer.span.is_aloft(),
                age,
            }),
            Item::Comet => {
                self.comet = Some(Comet {
                    owner,
                    target: owner,
                    along: course.along(racer.place),
                    locked_for: age,
                })
            }
            Item::Fence => self.fence = Some(Fence { owner, age }),
        }
        self.bolts.drain(..self.bolts.len().saturating_sub(MOST_OUT));
        self.mines.drain(..self.mines.len().saturating_sub(MOST_OUT));
        report(RaceEvent::Used { car: owner, item });
    }
}

/// Which of an item's weights applies: the leader's, or that of a third of the rest of the field.
fn odds_column(place: usize, field: usize) -> usize {
    if place == 0 { 0 } else { 1 + (place - 1) * 3 / (field - 1) }
}
