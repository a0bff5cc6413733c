//! The cars in a race, and what is shown on and round each.

use glam::{Vec2, vec2};
use strum::VariantArray;

use super::effects::RaceEffects;
use crate::{
    games::{
        Hud,
        car::{
            cars,
            cars::{CAR_SIZE, Pose, wrapped},
            items::{BOX, Face, ICON_SIZE},
            palette::{CHARGE_COLORS, livery},
            sprites,
        },
    },
    gfx::{
        Canvas, Color, LAYOUT, Sprite, ease_out, grown, icons,
        palette::{GROUND, INK},
        pop, spent, towards,
    },
    sim::{
        Ticks,
        driving::{
            Item, Race,
            car::REACH,
            race::{Cause, Mishap, Racer},
            torus,
            track::{SPACING, Span},
        },
    },
};

/// How much larger a car looks at the top of a jump, and how far it stands from its shadow.
const JUMP_SWELL: f32 = 0.45;
const JUMP_LIFT: Vec2 = vec2(-5.0, -14.0);
/// A car that falls tips this far beyond the lip.
pub const FALL_SLIDE: f32 = 30.0;
const METER_RADIUS: f32 = 24.0;
/// The twin is announced from this far beyond what can be seen.
const TWIN_NOTICE: f32 = 130.0;
/// It is announced only if this much of the road ahead crosses an edge.
const ROAD_AHEAD: f64 = 260.0;

/// One car in one frame.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub race: &'a Race,
    pub racer: &'a Racer,
    pub pose: Pose,
    pub blend: f32,
    /// For flourishes.
    pub time: f32,
    /// How much larger than life it is drawn.
    pub size: f32,
}

impl<'a> Figure<'a> {
    /// Every car, by seat.
    pub fn all(before: &Race, race: &'a Race, size: f32, hud: &Hud<'_>) -> Vec<Self> {
        let (blend, time) = (hud.blend, hud.flourish_time(race.tick));
        let figure = |(was, racer): (&Racer, &'a Racer)| {
            let pose = Pose::between(&was.car, &racer.car, blend);
            Self { race, racer, pose, blend, time, size }
        };
        before.racers().iter().zip(race.racers()).map(figure).collect()
    }

    fn color(self, canvas: &Canvas) -> Color {
        livery(canvas.look, self.race, self.racer.id)
    }

    /// A car that has retired or dropped out is gone. One that ran out of time stays where it stood.
    pub fn is_shown(self) -> bool {
        self.racer.exit.is_none_or(|exit| exit.cause == Cause::TimedOut)
    }

    /// From 0 on the ground to 1 at the top of a jump.
    fn height(self) -> f32 {
        let (course, place) = (&self.race.track.course, self.racer.place);
        if self.racer.span != Span::Jump || matches!(self.racer.mishap, Some(Mishap::Fall { .. })) {
            return 0.0;
        }
        let [start, end] =
            course.span_ends(place.station).map(|station| course.stations[station].along);
        let share = ((course.gain(start, course.along(place)) + SPACING / 2.0)
            / (course.gain(start, end) + SPACING))
            .clamp(0.0, 1.0) as f32;
        4.0 * share * (1.0 - share)
    }

    pub fn draw_car(self, canvas: &mut Canvas, effects: &RaceEffects) {
        let Self { race, racer, pose, blend, time, .. } = self;
        let (stunts, height) = (race.options.tuning.stunts, self.height());
        let through =
            |left: Ticks, length: Ticks| spent(length.since(left), length, blend).min(1.0);
        let (turn, shrink) = match racer.mishap {
            Some(Mishap::Spin { left }) => {
                (720.0 * (1.0 - (1.0 - through(left, stunts.spin)).powi(2)), 0.0)
            }
            Some(Mishap::Fall { left }) => {
                (200.0 * through(left, stunts.fall), through(left, stunts.fall).powi(2))
            }
            None => (0.0, 0.0),
        };
        let (squash, kick) =
            if canvas.look.is_calm { Default::default() } else { effects.recoil(racer.id, blend) };
        let tumble = racer.car.velocity.normalize_or_zero().as_vec2()
            * FALL_SLIDE
            * ease_out(3.0 * shrink.sqrt());
        let (at, forward) =
            (pose.at + kick + tumble + JUMP_LIFT * height, pose.forward.rotate(towards(turn)));
        let car = cars::stamp(canvas.look, race, racer.id, CAR_SIZE).pointing(forward);
        let opacity = match racer.lap.finished {
            Some(_) if !race.is_person(racer.id) => 0.45,
            _ if !racer.grace_left.is_zero() => 0.75 + 0.2 * (time * 18.0).sin(),
            _ => 1.0,
        };
        canvas.faded(opacity, |canvas| {
            if height > 0.0 {
                wrapped(canvas, pose.at, REACH.x as f32, |canvas, at| {
                    canvas.stamp(at, car.tinted(Color::BLACK.faded(0.4)))
                });
            }
            let scale = self.size * (1.0 + JUMP_SWELL * height) * (1.0 - shrink);
            self.draw_flame(canvas, at, scale);
            let body = car.stretched(vec2(1.0 + squash, 1.0 - squash) * scale);
            wrapped(canvas, at, 1.5 * REACH.x as f32, |canvas, at| {
                if race.is_person(racer.id) {
                    canvas.stamp(at, body.tinted(Color::BLACK).stretched(vec2(1.3, 1.16)));
                }
                canvas.stamp(at, body);
            });
        });
        self.draw_shield(canvas, at);
        self.draw_stars(canvas);
    }

    fn draw_flame(self, canvas: &mut Canvas, at: Vec2, scale: f32) {
        if !self.racer.is_boosting() {
            return;
        }
        let flicker = 1.0 + 0.15 * (self.time * 40.0).sin();
        let (length, forward) =
            ((self.racer.drift.boost_left.0 as f32 / 8.0).min(1.0) * flicker, self.pose.forward);
        let flame = sprites::FLAME
            .sized(26.0)
            .painted(Color::hex(0xff9a3c))
            .pointing(forward)
            .stretched(vec2(1.0, length));
        wrapped(canvas, at - forward * (14.0 * scale + 12.0 * length), 20.0, |canvas, at| {
            canvas.stamp(at, flame)
        });
    }

    fn draw_shield(self, canvas: &mut Canvas, at: Vec2) {
        let (left, whole) = (self.racer.shield_left, self.race.options.tuning.items.shield);
        if left.is_zero() {
            return;
        }
        let color = Face::of(Item::Shield).color.faded(0.3 + left.as_seconds() as f32);
        let bubble = sprites::BUBBLE
            .sized(50.0)
            .tinted(color)
            .scaled(pop(whole.since(left).0 as f32 / 12.0));
        wrapped(canvas, at, 30.0, |canvas, at| canvas.stamp(at, bubble));
    }

    fn draw_stars(self, canvas: &mut Canvas) {
        if let Some(Mishap::Spin { .. }) = self.racer.mishap {
            for star in [0.0, 120.0, 240.0] {
                let at = self.pose.at + towards(star - self.time * 420.0) * vec2(20.0, 11.0)
                    - Vec2::Y * 14.0;
                wrapped(canvas, at, 8.0, |canvas, at| {
                    canvas.stamp(at, sprites::SPARKLE.sized(14.0).tinted(INK))
                });
            }
        }
    }

    /// Under a person's car: a ring in their colour, which a drift fills towards each size of boost.
    pub fn draw_ring(self, canvas: &mut Canvas) {
        if matches!(self.racer.mishap, Some(Mishap::Fall { .. })) {
            return;
        }
        let (tuning, drift) = (self.race.tuning_of(self.racer.id), self.racer.drift);
        let halo = sprites::HALO.sized(50.0).tinted(self.color(canvas));
        wrapped(canvas, self.pose.at, 32.0, |canvas, at| {
            if !drift.is_drifting(tuning) {
                return canvas.stamp(at, halo);
            }
            let (behind, full) = (
                (-self.pose.forward).to_angle().to_degrees(),
                tuning.charges[tuning.charges.len() - 1].0,
            );
            let sweep = |held: Ticks| 360.0 * held.min(full).0 as f32 / full.0.max(1) as f32;
            let around = |sweep: f32| [behind - sweep / 2.0, sweep];
            let color = drift
                .charge(tuning)
                .checked_sub(1)
                .map_or(INK.faded(0.7), |size| CHARGE_COLORS[size]);
            canvas.stamp(at, halo.tinted(GROUND.faded(0.7)).scaled(1.06));
            canvas.arc(
                at,
                METER_RADIUS,
                around(sweep(drift.turn_held)),
                3.0 + 1.5 * drift.charge(tuning) as f32,
                color,
            );
        });
    }

    /// The picture of what it holds.
    pub fn item(self, is_calm: bool) -> Option<Sprite> {
        let held = self.racer.held?;
        // While it is being unwrapped, it could be any of them.
        let any = Item::VARIANTS[(held.unwrapping.0 as usize / 4) % Item::VARIANTS.len()];
        Some(match held.unwrapping.is_zero() {
            true => Face::of(held.item).sprite,
            false if is_calm => BOX,
            false => Face::of(any).sprite,
        })
    }

    /// Over the car of someone who races alone: a pointer, and their item.
    pub fn draw_marks(self, canvas: &mut Canvas) {
        let Self { race, pose, time, .. } = self;
        let (color, item) = (self.color(canvas), self.item(canvas.look.is_calm));
        let bounce = if race.has_started() { 0.0 } else { 4.0 * (time * 8.0).sin().abs() };
        wrapped(canvas, pose.at - Vec2::Y * bounce, 80.0, |canvas, at| {
            let top = at - Vec2::Y * 36.0;
            for (scale, color) in [(1.35, GROUND), (1.0, color)] {
                canvas.stamp(
                    top,
                    icons::ARROW.sized(19.0).tinted(color).pointing(Vec2::Y).scaled(scale),
                );
            }
            item.into_iter()
                .for_each(|sprite| canvas.stamp(top - Vec2::Y * 22.0, sprite.sized(ICON_SIZE)));
        });
    }

    /// Where a person who is heading for an edge will come in, before their twin is in sight.
    pub fn draw_arrival(self, canvas: &mut Canvas) {
        let (course, along) =
            (&self.race.track.course, self.race.track.course.along(self.racer.place));
        let is_on_shortcut = !course.main.contains(&self.racer.place.station);
        if !is_on_shortcut
            && !torus::is_across_seam(
                course.station_at(along).at,
                course.station_at(along + ROAD_AHEAD).at,
            )
        {
            return;
        }
        let (seen, velocity, color) =
            (grown(canvas.visible(), -14.0), self.racer.car.velocity.as_vec2(), self.color(canvas));
        wrapped(canvas, self.pose.at, TWIN_NOTICE, |canvas, twin| {
            let at = twin.clamp(seen.point(), seen.point() + seen.size());
            let inward = (twin.clamp(Vec2::ZERO, LAYOUT.size()) - twin).normalize_or_zero();
            let nearness = (1.0 - at.distance(twin) / TWIN_NOTICE).min(at.distance(twin) / 12.0);
            canvas.faded(2.0 * nearness * (velocity.dot(inward) - 1.0).clamp(0.0, 1.0), |canvas| {
                canvas.stamp(at, sprites::HALO.sized(50.0).tinted(color).scaled(0.8));
                canvas
                    .stamp(at, icons::ARROW.sized(19.0).tinted(color).pointing(self.pose.forward));
            });
        });
    }
}
