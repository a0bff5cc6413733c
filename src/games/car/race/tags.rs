//! The badges over cars. They fan out round a pack, so that none hides another.

use glam::Vec2;

use crate::{
    games::{
        car::{cars::wrapped, items::ICON_SIZE},
        contest::{Contestant, badge},
    },
    gfx::{Canvas, Sprite, View, palette::GROUND},
    sim::driving::torus,
};

/// The world is shown small, so a badge is drawn large.
const SCALE: f32 = 1.3;
/// From a car's centre: to its badge, and to the tip of the pointer.
const DISTANCE: f32 = 52.0;
const TIP: f32 = 17.0;
/// A badge leans away from the other cars within this range.
const CROWDING: f32 = 110.0;
/// Between the centres of two badges.
const LEAST_GAP: f32 = 44.0;

pub struct Tag {
    pub who: Contestant,
    /// The centre of what they steer.
    pub at: Vec2,
    /// What their action key would use.
    pub holding: Option<Sprite>,
}

fn between(from: Vec2, to: Vec2) -> Vec2 {
    torus::between(torus::wrap(from.as_dvec2()), torus::wrap(to.as_dvec2())).as_vec2()
}

/// From each car to its badge.
fn offsets(cars: &[Vec2]) -> Vec<Vec2> {
    let lean = |&car: &Vec2| {
        let gaps = cars.iter().map(|&other| between(other, car));
        let push = |gap: Vec2| gap.normalize_or_zero() * (1.0 - gap.length() / CROWDING).max(0.0);
        let away: Vec2 = gaps.map(push).sum();
        // With a car straight above, it goes round by the side and not over that car.
        let aside = Vec2::X * away.y.max(0.0) * (1.0 + 8.0 * away.x).clamp(-1.0, 1.0);
        (Vec2::NEG_Y + 2.0 * away + aside).normalize_or(Vec2::NEG_Y) * DISTANCE
    };
    let mut offsets: Vec<Vec2> = cars.iter().map(lean).collect();
    let pairs = || (0..cars.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    // Parting one pair can crowd another, so it takes a few rounds.
    for (first, second) in (0..6).flat_map(|_| pairs()) {
        let gap = between(cars[first] + offsets[first], cars[second] + offsets[second]);
        let push = gap.normalize_or(Vec2::X) * (LEAST_GAP - gap.length()).max(0.0) / 2.0;
        offsets[first] -= push;
        offsets[second] += push;
    }
    offsets
}

pub fn draw(canvas: &mut Canvas, tags: &[Tag]) {
    let offsets = offsets(&Vec::from_iter(tags.iter().map(|tag| tag.at)));
    // People come first, and so are on top.
    for layer in [draw_pointer, draw_badge] {
        for (tag, &offset) in tags.iter().zip(&offsets).rev() {
            wrapped(canvas, tag.at + offset, 80.0, |canvas, at| layer(canvas, tag, at, offset));
        }
    }
}

fn draw_pointer(canvas: &mut Canvas, tag: &Tag, at: Vec2, offset: Vec2) {
    let outward = offset.normalize_or(Vec2::NEG_Y);
    for (margin, color) in [(4.0, GROUND), (0.0, tag.who.color(canvas))] {
        let (tip, side) =
            (at - offset + outward * (TIP - margin), outward.perp() * (11.0 + margin));
        canvas.polygon(&[tip, at - side, at + side], color);
    }
}

fn draw_badge(canvas: &mut Canvas, tag: &Tag, at: Vec2, offset: Vec2) {
    canvas.viewed(View { origin: at, scale: SCALE }, |canvas| badge(canvas, Vec2::ZERO, &tag.who));
    if let Some(sprite) = tag.holding {
        // Above or below, since a handicap's bars are at the side.
        let beyond = Vec2::Y * ICON_SIZE.copysign(offset.y);
        canvas.stamp(at + beyond, sprite.sized(ICON_SIZE));
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::sim::{Rng, Seed};

    #[test]
    fn a_badge_keeps_off_a_car_straight_above_its_own() {
        for gap in 20..120 {
            let cars = [vec2(500.0, 300.0), vec2(500.0, 300.0 - gap as f32)];
            assert!((cars[0] + offsets(&cars)[0]).distance(cars[1]) > 28.0, "{gap}");
        }
    }

    #[test]
    fn four_badges_stay_apart_in_any_pack_even_on_a_corner_of_the_world() {
        let mut rng = Rng::new(Seed(1));
        for spread in [0.0, 10.0, 40.0, 90.0].repeat(250) {
            let mut near = || rng.between(-spread, spread) as f32;
            let cars: [Vec2; 4] = std::array::from_fn(|_| vec2(near(), near()));
            let badges = Vec::from_iter(cars.iter().zip(offsets(&cars)).map(|(&car, by)| car + by));
            for (index, &badge) in badges.iter().enumerate() {
                let is_clear = |&other: &Vec2| between(badge, other).length() > 0.8 * LEAST_GAP;
                assert!(badges[..index].iter().all(is_clear), "{cars:?}");
            }
        }
    }
}
