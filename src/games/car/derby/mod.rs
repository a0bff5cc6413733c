//! Tag and flags, as the screens get them.

mod callout;
mod effects;
mod flags;
mod panels;
mod scene;
mod sounds;
mod strips;
mod ways;

use std::sync::OnceLock;

use callout::Callout;
use effects::DerbyEffects;
use glam::Vec2;
use panels::DerbyAreas;
pub use ways::{FLAGS, TAG};

use super::{
    arena::{ArenaMsg, ground},
    cars,
    landmarks::Site,
    world_view,
};
use crate::{
    audio::Ambience,
    games::{
        Feat, Feedback, HintKind, Hud, Milestone, Plan, Presenter, ResultsPage, Tick,
        contest::{self, Contestant, Verdict},
        wrapping::dim_strips,
    },
    gfx::{Canvas, LAYOUT, View, grown},
    profile::settings::{Assists, Settings},
    sim::{
        Direction, Input, SeatId,
        driving::{Derby, DerbyEvent, derby::Vehicle},
    },
    ui::messages::Message,
};

#[derive(Default)]
pub struct DerbyPresenter {
    effects: DerbyEffects,
    site: OnceLock<Site>,
}

/// From the world to the layout.
fn view() -> View {
    View::fitting(grown(LAYOUT, strips::WIDTH), DerbyAreas::default().field)
}

fn look(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
    world_view::look(canvas, view(), DerbyAreas::default().field, draw);
}

impl Presenter for DerbyPresenter {
    type Rules = Derby;

    fn follow(&mut self, tick: &Tick<'_, Derby>, feedback: &mut Feedback) {
        let people = tick.plan.lineup.people;
        self.effects.follow(tick);
        feedback
            .cues
            .extend(tick.events.iter().filter_map(|&event| sounds::cue(event, tick.now, people)));
        if tick.events.contains(&DerbyEvent::Ended) {
            let derby = tick.now;
            let has_finished =
                |seat: &SeatId| seat.0 < people && derby.vehicles[seat.0].retired.is_none();
            let place = derby.standings().iter().position(has_finished);
            // A draw is no win.
            let first_open = usize::from(derby.leader().is_none());
            feedback.milestones.extend(place.map(|place| Milestone::Place(place.max(first_open))));
        }
    }

    fn clear_effects(&mut self) {
        self.effects = DerbyEffects::default();
    }

    fn draw(&self, canvas: &mut Canvas, before: &Derby, now: &Derby, plan: &Plan, hud: &Hud<'_>) {
        let (design, key) = (&now.arena.design, ground::key(&now.arena));
        let contestants = Contestant::all(plan, hud.resources, &now.handicaps());
        let active = Vec::from_iter(now.active().map(|vehicle| vehicle.seat.0));
        canvas.backdrop((&key, &contestants, active), |canvas| {
            world_view::fill_window(canvas, view(), DerbyAreas::default().field, &|canvas| {
                canvas.tiled(&key, LAYOUT.size(), |canvas| ground::draw(canvas, design))
            });
            look(canvas, |canvas| dim_strips(canvas, LAYOUT, strips::DIMMING));
            panels::draw_names(canvas, now, &contestants);
        });
        look(canvas, |canvas| {
            let site = self.site.get_or_init(|| ground::site(design));
            let seconds = if now.has_started() { hud.seconds(before.time()) } else { 0.0 };
            ground::draw_moving(canvas, design, site, seconds.into(), hud.flourish_time(now.tick));
            scene::draw(canvas, [before, now], &self.effects, &contestants, hud);
        });
        panels::draw(canvas, now, plan, &contestants, hud);
        if !canvas.look.is_calm && !hud.is_held {
            canvas.shake(self.effects.shake(hud.blend));
        }
    }

    fn ambience(derby: &Derby) -> Ambience {
        sounds::ambience(derby)
    }

    fn hints(_: &Derby, _: &Plan) -> Vec<HintKind> {
        vec![HintKind::Menu]
    }

    fn people(&self, derby: &Derby, _: &Settings) -> Vec<Vec2> {
        derby.active().map(|vehicle| view().apply(vehicle.car.position.as_vec2())).collect()
    }

    fn assist(derby: &Derby, seat: SeatId, input: Input, assists: Assists) -> Input {
        let input = cars::with_throttle(input, assists);
        let is_driving_on = input.axis(Direction::North) > 0 && input.axis(Direction::East) == 0;
        let away = (assists.steer_off_walls && is_driving_on).then(|| way_off_wall(derby, seat));
        away.flatten().map_or(input, |side| input.and_holding(side))
    }

    fn results(&self, derby: &Derby, plan: &Plan) -> Option<ResultsPage> {
        Some(contest::results(
            plan,
            Verdict {
                order: derby.standings(),
                winner: derby.leader(),
                handicaps: derby.handicaps(),
                figures: Self::figures(derby),
            },
        ))
    }

    fn pace(&self) -> f64 {
        self.effects.callout.map_or(1.0, Callout::pace)
    }

    fn figures(derby: &Derby) -> Vec<String> {
        derby.vehicles.iter().map(|vehicle| vehicle.points.to_string()).collect()
    }

    fn feats(derby: &Derby) -> Vec<Feat> {
        let of = |&Vehicle { seat, tally, .. }: &Vehicle| {
            let counts: [(&'static dyn Message, u32); 5] = [
                (&ArenaMsg::MostRams, tally.rams),
                (&ArenaMsg::MostTags, tally.tags),
                (&ArenaMsg::MostDaring, tally.dares),
                (&ArenaMsg::MostFlagsStolen, tally.steals),
                (&ArenaMsg::MostFullLoads, tally.full_loads),
            ];
            counts.map(|(title, count)| Feat { seat, title, count })
        };
        derby.vehicles.iter().flat_map(of).filter(|feat| feat.count > 0).collect()
    }
}

/// The way to steer, for a car that is pushing against something solid.
fn way_off_wall(derby: &Derby, seat: SeatId) -> Option<Direction> {
    /// From the car's centre.
    const NEAR: f64 = 14.0;
    let car = &derby.vehicles[seat.0].car;
    let mut solids = derby.arena.solids.iter().filter(|solid| !solid.is_open(derby.time()));
    let away = solids.find(|solid| solid.gap(car.position) < NEAR)?.away(car.position);
    let side = if car.forward().perp_dot(away) > 0.0 { Direction::East } else { Direction::West };
    (car.forward().dot(away) < 0.0).then_some(side)
}
