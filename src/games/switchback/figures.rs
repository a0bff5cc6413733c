//! The player and the ghosts. The car is two shells and four tyres that close round the muncher,
//! who stays in sight at the wheel, and when it hunts the shells are its jaws.

use glam::{Vec2, vec2};

use super::{
    palette::{BOOST, CRUISER, SHADOW},
    sprites,
};
use crate::{
    games::{
        car::sprites::{BEAM, FLAME},
        maze::{
            actors,
            palette::{FLASHING, FRIGHTENED, ghost_color},
            sprites::{SCARED, SPARKLE},
        },
        outfit,
    },
    gfx::{
        Canvas, Color, Look, icons,
        palette::{AMBER, BLUE, INK, PINK},
        towards,
    },
    sim::{
        Direction,
        switchback::{Ghost, Role},
    },
};

const CAR_SIZE: f32 = 62.0;
const TYRE_SIZE: f32 = 17.0;
/// From the middle, with the car facing east.
const AXLES: [Vec2; 2] = [vec2(15.0, 16.0), vec2(-15.0, 17.5)];
const HINGE: f32 = -22.0;
/// How far out the parts start from.
const SCATTER: f32 = 44.0;
pub const MUNCHER_RADIUS: f32 = 20.0;
/// Of the dark disc that sets it off from any ground.
const RIM: f32 = 4.0;
const DRIVER_RADIUS: f32 = 10.0;
const GHOST_SIZE: f32 = 54.0;

#[derive(Clone, Copy)]
pub struct Pose {
    pub color: Color,
    /// The car's heading.
    pub forward: Vec2,
    /// The muncher's.
    pub facing: Direction,
    /// From 0 for the muncher alone to 1 for the whole car.
    pub assembly: f32,
    /// Half-angles in degrees.
    pub mouth: f32,
    pub jaws: f32,
    /// The length of the boost's flames, from 0.
    pub flame: f32,
    pub scale: f32,
}

impl Pose {
    pub fn muncher(color: Color, facing: Direction) -> Self {
        let forward = facing.unit().as_vec2();
        Self {
            color,
            forward,
            facing,
            assembly: 0.0,
            mouth: 32.0,
            jaws: 0.0,
            flame: 0.0,
            scale: 1.0,
        }
    }

    pub fn car(color: Color, facing: Direction) -> Self {
        Self { assembly: 1.0, ..Self::muncher(color, facing) }
    }

    pub fn draw(self, canvas: &mut Canvas, at: Vec2) {
        let radius = MUNCHER_RADIUS + (DRIVER_RADIUS - MUNCHER_RADIUS) * self.assembly;
        canvas.faded(3.0 * self.assembly, |canvas| self.draw_car(canvas, at));
        if self.mouth < 177.0 {
            let seat = at - self.forward * 4.0 * self.assembly * self.scale;
            let rim = icons::DISC.sized(2.0 * MUNCHER_RADIUS).tinted(SHADOW.faded(0.8));
            canvas.stamp(seat, rim.scaled((radius + RIM) * self.scale / MUNCHER_RADIUS));
            actors::chomper(canvas, seat, radius * self.scale, self.facing, self.mouth, self.color);
        }
    }

    pub fn draw_headlights(self, canvas: &mut Canvas, at: Vec2) {
        let beam = BEAM.sized(68.0).pointing(self.forward);
        canvas.faded(self.assembly, |canvas| canvas.stamp(at + self.forward * 58.0, beam));
    }

    fn draw_car(self, canvas: &mut Canvas, at: Vec2) {
        let Self { forward, scale, .. } = self;
        let (apart, place) =
            (1.0 - self.assembly, |offset: Vec2| at + forward.rotate(offset) * scale);
        for side in [-1.0, 1.0] {
            if self.flame > 0.0 {
                let flame = FLAME.sized(36.0).painted(BOOST).pointing(forward).scaled(scale);
                let middle = place(vec2(-26.0 - 18.0 * self.flame, 8.0 * side));
                canvas.stamp(middle, flame.stretched(vec2(0.9, self.flame)));
            }
            // The tyres spiral in.
            let swirl = towards(200.0 * apart);
            for axle in AXLES.map(|axle| axle * vec2(1.0, side)) {
                let offset = swirl.rotate(axle + axle.normalize() * SCATTER * apart);
                let tyre = sprites::TYRE.sized(TYRE_SIZE).pointing(swirl.rotate(forward));
                canvas.stamp(place(offset), tyre.scaled(scale * (1.0 + 0.5 * apart)));
            }
        }
        for side in [-1.0, 1.0] {
            let swing = towards(side * (self.jaws + 60.0 * apart));
            let offset = vec2(HINGE, 0.0) - swing * HINGE + Vec2::Y * side * 0.5 * SCATTER * apart;
            let teeth = (self.jaws > 0.0).then_some(sprites::TEETH);
            for part in teeth.into_iter().chain([sprites::SHELL]) {
                let stamp =
                    part.sized(CAR_SIZE).painted(self.color).pointing(swing.rotate(forward));
                let stamp = outfit::dressed(stamp, self.color, canvas.look);
                canvas.stamp(place(offset), stamp.stretched(vec2(-side, 1.0) * scale));
            }
        }
    }
}

pub fn color_of(look: Look, role: Role) -> Color {
    match role {
        Role::Hunter(name) => ghost_color(look, name),
        Role::Cruiser => CRUISER,
    }
}

/// A ghost outside a game.
pub fn portrait(canvas: &mut Canvas, at: Vec2, role: Role, looking: Direction) {
    body(canvas, at, role, color_of(canvas.look, role), Vec2::NEG_Y, Vec2::ONE);
    actors::eyes(canvas, face(at, role), GHOST_SIZE, looking);
}

pub fn scared(
    canvas: &mut Canvas,
    at: Vec2,
    role: Role,
    is_flashing: bool,
    up: Vec2,
    stretch: Vec2,
) {
    let (cloth, features) =
        if is_flashing { (FLASHING, PINK) } else { (FRIGHTENED.mix(BLUE, 0.65), INK) };
    body(canvas, at, role, cloth, up, stretch);
    let features = SCARED.sized(GHOST_SIZE).painted(features).pointing(up);
    canvas.stamp(face(at, role), features.scaled(stretch.y));
}

fn body(canvas: &mut Canvas, at: Vec2, role: Role, color: Color, up: Vec2, stretch: Vec2) {
    let sprite = match role {
        Role::Hunter(name) => actors::body(name),
        Role::Cruiser => sprites::CRUISER,
    };
    let stamp = sprite.sized(GHOST_SIZE).painted(color).rimmed();
    canvas.stamp(at, stamp.pointing(up).stretched(stretch));
}

/// A cruiser's is under its cap.
fn face(at: Vec2, role: Role) -> Vec2 {
    at + Vec2::Y * if role == Role::Cruiser { 5.0 } else { 0.0 }
}

/// `spin` is in degrees, for one that has been thrown.
pub fn ghost(
    canvas: &mut Canvas,
    at: Vec2,
    ghost: &Ghost,
    is_flashing: bool,
    spin: f32,
    time: f32,
) {
    let (role, beat) = (ghost.role, 7.0 * time + ghost.home.0.x as f32 * 1.7);
    // Mirroring the lopsided hem makes it ripple.
    let ripple = vec2(if beat.fract() < 0.5 { 1.0 } else { -1.0 }, 1.0 + 0.03 * (2.0 * beat).sin());
    if ghost.is_frightened {
        return scared(canvas, at, role, is_flashing, Vec2::NEG_Y, ripple);
    }
    let color = color_of(canvas.look, role);
    if !ghost.daze_left.is_zero() {
        body(canvas, at, role, color.mix(SHADOW, 0.45), towards(spin - 60.0), vec2(0.95, 0.8));
        for star in [0.0, 120.0, 240.0] {
            let orbit = towards(star + 300.0 * time) * vec2(18.0, 7.0) - Vec2::Y * 18.0;
            canvas.stamp(at + orbit, SPARKLE.sized(14.0).tinted(AMBER));
        }
        return;
    }
    if role == Role::Cruiser && ghost.is_out() {
        let lamp = if (2.5 * time).fract() < 0.5 { PINK } else { BLUE };
        canvas.stamp(at - Vec2::Y * 25.0, icons::GLOW.sized(34.0).tinted(lamp).scaled(0.7));
        canvas.stamp(at - Vec2::Y * 26.0, icons::DISC.sized(8.0).tinted(lamp.mix(INK, 0.4)));
    }
    body(canvas, at, role, color, Vec2::NEG_Y, ripple);
    actors::eyes(canvas, face(at, role), GHOST_SIZE, ghost.pacman.prev_direct);
}
