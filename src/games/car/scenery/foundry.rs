//! What stands about in a foundry.

use glam::{Vec2, vec2};

use crate::gfx::{Canvas, Color, centred, grown, towards};

const SHADOW: Color = Color::hex(0x0a0508);
const IRON: Color = Color::hex(0x17131a);
const EMBER: Color = Color::hex(0xff7a24);
const CAUTION: Color = Color::hex(0xc9962b);

pub fn tank(canvas: &mut Canvas, at: Vec2, radius: f32, variety: f32, paint: Color) {
    let radius = radius * 0.88;
    canvas.disc(at + radius * 0.14, radius, SHADOW.faded(0.4));
    canvas.disc(at, radius, paint.mix(IRON, 0.4));
    canvas.disc(at, radius - 3.0, paint);
    if !canvas.is_thumbnail() {
        canvas.arc(at, radius * 0.66, [190.0, 75.0], radius * 0.12, paint.mix(Color::WHITE, 0.25));
        let out = towards(360.0 * variety);
        canvas.line(at, at + out * radius, radius * 0.17, paint.mix(IRON, 0.55));
        canvas.disc(at, radius * 0.3, paint.mix(IRON, 0.55));
        canvas.disc(at, radius * 0.18, paint.mix(Color::WHITE, 0.15));
    }
}

/// Three side by side, which come out of the floor and go back into it.
pub fn pipes(canvas: &mut Canvas, at: Vec2, radius: f32, variety: f32) {
    let along = if variety < 0.5 { Vec2::X } else { Vec2::Y };
    for (offset, length, paint) in
        [(-10.0, 0.7, 0x9c5b3a), (0.0, 0.9, 0x69748a), (10.0, 0.8, 0x3f7478)]
    {
        let (paint, middle) = (Color::hex(paint), at + along.perp() * offset);
        let [from, to] = [-1.0, 1.0].map(|end| middle + along * end * length * radius);
        canvas.line(from + 3.0, to + 3.0, 8.0, SHADOW.faded(0.4));
        canvas.line(from, to, 7.5, paint);
        canvas.line(from - 1.2, to - 1.2, 1.8, paint.mix(Color::WHITE, 0.3));
        for share in [0.12, 0.5, 0.88] {
            canvas.turned_rect(from.lerp(to, share), vec2(3.0, 9.5), along, paint.mix(IRON, 0.45));
        }
    }
}

/// A grating over a fire, in a striped frame.
pub fn vent(canvas: &mut Canvas, at: Vec2, radius: f32) {
    let frame = centred(at, vec2(1.6, 1.15) * radius);
    let grate = grown(frame, -5.0);
    canvas.glow(at, radius * 1.9, EMBER.faded(0.3));
    canvas.rect(frame, IRON);
    for step in -3..=3 {
        for y in [frame.y + 2.0, frame.bottom() - 2.0] {
            let corners = [vec2(0.0, -2.0), vec2(3.5, -2.0), vec2(0.0, 2.0), vec2(-3.5, 2.0)];
            let middle = vec2(at.x + step as f32 * frame.w / 7.2, y);
            canvas.polygon(&corners.map(|corner| middle + corner), CAUTION);
        }
    }
    canvas.gradient(grate, EMBER, Color::hex(0xb52f1a));
    for bar in -2..=2 {
        let middle = at + Vec2::X * bar as f32 * grate.w / 5.6;
        canvas.rect(centred(middle, vec2(grate.w / 11.0, grate.h)), IRON);
    }
}
