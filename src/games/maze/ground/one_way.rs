//! A one-way door: two flaps that meet in an arrowhead, and part for whoever goes its way.

use glam::Vec2;

use super::{HALF_WIDTH, Passer, centre, pushed_open, unit};
use crate::{
    games::maze::{board::TILE, sprites},
    gfx::{Canvas, Color, icons, palette::INK},
    sim::{Direction, maze::Tile},
};

pub const COLOR: Color = Color::hex(0x7ef0a8);
/// How far the flaps' tips are ahead of their hinges when shut.
const RAKE: f32 = 0.72 * TILE;

pub fn draw(canvas: &mut Canvas, tile: Tile, way: Direction, passers: &[Passer], time: f32) {
    let (at, ahead) = (centre(tile), unit(way));
    let going_its_way = passers.iter().filter(|(_, heading)| *heading == way);
    let open = going_its_way.map(|&passer| pushed_open(at, passer)).fold(0.0, f32::max);
    let march = (1.5 * time + 0.5).fract();
    let arrow = sprites::CHEVRON.sized(20.0).pointing(ahead);
    let brightness = 1.0 - (2.0 * march - 1.0).powi(2);
    canvas.stamp(at + ahead * (march - 1.2) * 0.5 * TILE, arrow.tinted(COLOR.faded(brightness)));
    for across in [ahead.perp(), -ahead.perp()] {
        let hinge = at + across * HALF_WIDTH - ahead * 0.6 * RAKE;
        let shut = ahead * RAKE - across * HALF_WIDTH;
        let flap = Vec2::from_angle(shut.angle_between(ahead) * open).rotate(shut);
        canvas.line(hinge, hinge + flap, 5.0, COLOR);
        canvas.stamp(hinge, icons::DISC.sized(8.0).tinted(INK));
    }
}
