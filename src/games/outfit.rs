//! How liveries, trails and costumes look, in any game.

use glam::{Vec2, vec2};

use crate::{
    gfx::{
        Canvas, Color, Look, Particle, Particles, Shape, Sprite, Stamp, palette::CONFETTI, towards,
    },
    profile::settings::{Costume, Livery, Trail},
    sim::{Direction, Ticks},
};

mod sprites {
    crate::gfx::sprites! {
        FLAMES "outfit/flames",
        CHECKERS "outfit/checkers",
        TIGER "outfit/tiger",
        PRISM "outfit/prism",
        STARRY "outfit/starry",
        JEWEL "outfit/jewel",
        GLACIER "outfit/glacier",
        LAUREL "outfit/laurel",
        HORNS "outfit/horns",
        BLOSSOM "outfit/blossom",
        VISOR "outfit/visor",
        CAP "outfit/cap",
        SHADES "outfit/shades",
        NINJA "outfit/ninja",
        WIZARD "outfit/wizard",
        CROWN "outfit/crown",
    }
}

/// A costume's sprite is this many of the muncher's radii wide.
const COSTUME_SIZE: f32 = 4.0;
const RAINBOW: [u32; 6] = [0xff5a6e, 0xffa23c, 0xffe45c, 0x5ce68a, 0x5cb8ff, 0xb98cff];
const FIRE: [u32; 3] = [0xff5a3c, 0xff9a3c, 0xffd84d];
/// In units a tick: anything slower leaves no trail, and anything faster was put somewhere else.
const TRAIL_SPEEDS: std::ops::Range<f32> = 0.5..20.0;

pub fn pattern(livery: Livery) -> Option<Sprite> {
    Some(match livery {
        Livery::Plain => return None,
        Livery::Flames => sprites::FLAMES,
        Livery::Checkers => sprites::CHECKERS,
        Livery::Tiger => sprites::TIGER,
        Livery::Prism => sprites::PRISM,
        Livery::Starry => sprites::STARRY,
        Livery::Jewel => sprites::JEWEL,
        Livery::Glacier => sprites::GLACIER,
        Livery::Laurel => sprites::LAUREL,
    })
}

/// A car in the first player's colour has their livery.
pub fn dressed(car: Stamp, paint: Color, look: Look) -> Stamp {
    car.patterned(pattern(look.outfit.livery).filter(|_| paint == look.player(0)))
}

/// Over a muncher of this radius.
pub fn draw_costume(
    canvas: &mut Canvas,
    costume: Costume,
    at: Vec2,
    radius: f32,
    facing: Direction,
) {
    let sprite = match costume {
        Costume::Plain => return,
        Costume::Cap => sprites::CAP,
        Costume::Shades => sprites::SHADES,
        Costume::Ninja => sprites::NINJA,
        Costume::Wizard => sprites::WIZARD,
        Costume::Crown => sprites::CROWN,
        Costume::Horns => sprites::HORNS,
        Costume::Blossom => sprites::BLOSSOM,
        Costume::Visor => sprites::VISOR,
    };
    // It is drawn facing east, and like the eye it is never upside down.
    let stamp = sprite.sized(COSTUME_SIZE * radius);
    canvas.stamp(
        at,
        match facing {
            Direction::West => stamp.stretched(vec2(-1.0, 1.0)),
            _ => stamp.pointing(-facing.unit().as_vec2().perp()),
        },
    );
}

/// One tick of the trail behind something that has moved between two places.
pub fn lay_trail(
    particles: &mut Particles,
    trail: Trail,
    [from, at]: [Vec2; 2],
    Ticks(tick): Ticks,
) {
    if !TRAIL_SPEEDS.contains(&from.distance(at)) {
        return;
    }
    let (turn, back) = (tick as usize, (from - at).normalize());
    let (shape, every, size, life, spread, color) = match trail {
        Trail::Plain => return,
        Trail::Sparks => (Shape::Streak, 1, 13.0, 20, 1.6, Color::hex(0xfff0a8)),
        Trail::Bubbles => (Shape::Ripple, 4, 11.0, 40, 0.7, Color::hex(0x9fe8ff)),
        Trail::Fire => (Shape::Spark, 1, 14.0, 18, 0.6, Color::hex(FIRE[turn % FIRE.len()])),
        Trail::Confetti => (Shape::Spark, 1, 6.0, 34, 1.4, CONFETTI[turn % CONFETTI.len()]),
        Trail::Rainbow => {
            (Shape::Spark, 1, 13.0, 30, 0.0, Color::hex(RAINBOW[turn / 4 % RAINBOW.len()]))
        }
    };
    if tick.is_multiple_of(every) {
        let velocity = towards(particles.vary(0.0, 360.0)) * spread;
        let (at, life) = (at + back * 16.0, Ticks(life));
        particles.add(Particle { shape, at, velocity, size, color, life, is_essential: false });
    }
}
