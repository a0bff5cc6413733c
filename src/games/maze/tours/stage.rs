//! What a scene's script is written with: keyframes, the cast and a few effects.
//! A script draws any moment from the time alone, so it keeps no state.

use glam::{Vec2, vec2};

use crate::{
    games::maze::{
        actors,
        palette::{FOOD, FRIGHTENED, ghost_color},
        sprites,
    },
    gfx::{
        Canvas, Sprite, Style, ease_out, icons,
        palette::{AMBER, INK},
        pop, towards,
    },
    sim::{Direction, maze::GhostName},
    ui::layout::font,
};

pub const FLOOR: f32 = 560.0;
/// How tall each of the cast is.
pub const SIZE: f32 = 124.0;
/// Out of sight, at either side.
pub const OFF_LEFT: f32 = -110.0;
pub const OFF_RIGHT: f32 = 1390.0;
/// Half-angles of the muncher's mouth, in degrees.
pub const SHUT: f32 = 4.0;
pub const SMILE: f32 = 24.0;
pub const GAPE: f32 = 58.0;

/// The middle of someone who is this far above the floor.
pub fn at(x: f32, height: f32) -> Vec2 {
    vec2(x, FLOOR - 0.46 * SIZE - height)
}

/// A ghost, as it is to be drawn.
#[derive(Clone, Copy)]
pub struct Pose {
    pub name: GhostName,
    pub at: Vec2,
    pub gaze: Vec2,
    /// Clockwise, in degrees.
    pub lean: f32,
    /// From 0 for its own shape towards 1 for flat. Below 0 it is stretched tall.
    pub squash: f32,
    pub is_scared: bool,
}

impl Pose {
    pub fn new(name: GhostName, at: Vec2, gaze: Vec2) -> Self {
        Self { name, at, gaze, lean: 0.0, squash: 0.0, is_scared: false }
    }
}

pub struct Stage<'a> {
    pub canvas: &'a mut Canvas,
    /// Seconds since the scene began.
    pub now: f32,
}

impl Stage<'_> {
    pub fn is_between(&self, from: f32, to: f32) -> bool {
        (from..to).contains(&self.now)
    }

    /// From 0 to 1 between two times.
    pub fn progress(&self, from: f32, to: f32) -> f32 {
        ((self.now - from) / (to - from)).clamp(0.0, 1.0)
    }

    /// A value that runs straight from each of its `(time, value)` keyframes to the next.
    pub fn track(&self, keys: &[(f32, f32)]) -> f32 {
        let change =
            |pair: &[(f32, f32)]| (pair[1].1 - pair[0].1) * self.progress(pair[0].0, pair[1].0);
        keys[0].1 + keys.windows(2).map(change).sum::<f32>()
    }

    /// A value that is `first`, and then jumps to each of `changes` at its time.
    pub fn latest<T: Copy>(&self, first: T, changes: &[(f32, T)]) -> T {
        changes.iter().rfind(|&&(time, _)| time <= self.now).map_or(first, |&(_, value)| value)
    }

    /// The height of a jump between two times.
    pub fn hop(&self, from: f32, to: f32, height: f32) -> f32 {
        let share = self.progress(from, to);
        4.0 * height * share * (1.0 - share)
    }

    /// Swings from 1 about 0, and dies away, after something is struck.
    pub fn wobble(&self, struck: f32) -> f32 {
        let age = self.now - struck;
        if age < 0.0 { 0.0 } else { (age * 22.0).cos() * (-5.0 * age).exp() }
    }

    /// The mouth of a muncher on the move.
    pub fn chomp(&self) -> f32 {
        SHUT + 42.0 * (self.now * 13.0).sin().abs()
    }

    pub fn muncher(&mut self, at: Vec2, facing: Direction, mouth: f32) {
        let color = self.canvas.look.player(0);
        actors::chomper(self.canvas, at, 0.45 * SIZE, facing, mouth, color);
    }

    pub fn ghost(&mut self, Pose { name, at, gaze, lean, squash, is_scared }: Pose) {
        let breath = 0.02 * (self.now * 9.0 + name as usize as f32 * 1.7).sin();
        let stretch = vec2(1.0 + 0.7 * squash, 1.0 - squash + breath);
        // Its hem stays where it was.
        let at = at + Vec2::Y * squash * 0.46 * SIZE;
        let posed =
            |sprite: Sprite| sprite.sized(SIZE).stretched(stretch).pointing(towards(lean - 90.0));
        if is_scared {
            self.canvas.stamp(at, posed(actors::body(name)).painted(FRIGHTENED));
            self.canvas.stamp(at, posed(sprites::SCARED).painted(FOOD));
        } else {
            let (color, gaze) = (ghost_color(self.canvas.look, name), gaze * stretch * SIZE);
            self.canvas.stamp(at, posed(actors::body(name)).painted(color));
            self.canvas.stamp(at + gaze * 0.045, posed(sprites::EYES));
            self.canvas.stamp(at + gaze * 0.11, posed(sprites::PUPILS));
        }
    }

    pub fn dot(&mut self, at: Vec2) {
        self.canvas.disc(at, 9.0, FOOD);
    }

    pub fn energizer(&mut self, at: Vec2) {
        self.canvas.glow(at, 52.0, FOOD.faded(0.5));
        self.canvas.disc(at, 22.0, FOOD);
    }

    /// A "?" or a "!" over someone's head, between two times.
    pub fn remark(&mut self, mark: &str, who: Vec2, from: f32, to: f32) {
        if self.is_between(from, to) {
            let style =
                Style::display(font::HERO, INK).centred().scaled(pop((self.now - from) * 5.0));
            self.canvas.text(mark, who - Vec2::Y * 0.85 * SIZE, style);
        }
    }

    /// Stars that go round someone's head from a time on.
    pub fn stars(&mut self, who: Vec2, from: f32) {
        for angle in [0.0, 120.0, 240.0].into_iter().filter(|_| self.now >= from) {
            let orbit = towards(angle + 300.0 * self.now) * vec2(0.45, 0.12) - Vec2::Y * 0.62;
            self.canvas.stamp(who + orbit * SIZE, sprites::SPARKLE.sized(30.0).painted(AMBER));
        }
    }

    /// Dust that rolls out along the floor, where something has landed.
    pub fn dust(&mut self, x: f32, landed: f32) {
        let spent = ease_out(self.progress(landed, landed + 0.6));
        for reach in
            [-1.0, -0.75, -0.5, 0.5, 0.75, 1.0].into_iter().filter(|_| spent > 0.0 && spent < 1.0)
        {
            let puff = vec2(
                x + reach * (70.0 + 90.0 * spent),
                FLOOR - 12.0 - 36.0 * spent * (1.2 - f32::abs(reach)),
            );
            let stamp = icons::DISC.sized(40.0).scaled(0.5 + 0.6 * spent);
            self.canvas.stamp(puff, stamp.tinted(INK.faded(0.6 * (1.0 - spent))));
        }
    }
}
