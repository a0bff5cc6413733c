//! The badges over players. They fan out round a pack, so that none hides another.

use glam::Vec2;

use super::contest::{Contestant, badge};
use crate::gfx::{Canvas, Particles, Placer, Sprite, View, palette::GROUND};

/// A world is shown small, so a badge is drawn large.
const SCALE: f32 = 1.3;
/// From a player's centre: to its badge, and to the tip of the pointer.
const DISTANCE: f32 = 52.0;
const TIP: f32 = 17.0;
/// A badge leans away from the other players within this range, and from the top of the picture.
const CROWDING: f32 = 110.0;
/// Between the centres of two badges.
const LEAST_GAP: f32 = 44.0;
const ITEM_SIZE: f32 = 28.0;

pub struct Tag {
    pub who: Contestant,
    /// The centre of what they steer.
    pub at: Vec2,
    /// What their action key would use.
    pub holding: Option<Sprite>,
}

/// The shape of what the players move in.
#[derive(Clone, Copy)]
pub struct World {
    /// The shortest way from one place to another.
    pub between: fn(Vec2, Vec2) -> Vec2,
    pub place: Placer,
    /// Above this a badge would be out of sight.
    pub top: f32,
}

impl World {
    /// One that shows each player once, in all that is visible.
    pub fn flat(canvas: &Canvas) -> Self {
        Self { between: |from, to| to - from, place: Particles::IN_PLACE, top: canvas.visible().y }
    }
}

/// From each player to their badge.
fn offsets(players: &[Vec2], World { between, top, .. }: World) -> Vec<Vec2> {
    let lean = |&player: &Vec2| {
        let gaps = players.iter().map(|&other| between(other, player));
        let push = |gap: Vec2| gap.normalize_or_zero() * (1.0 - gap.length() / CROWDING).max(0.0);
        let from_top = Vec2::Y * (1.0 - (player.y - top) / CROWDING).max(0.0);
        let away = gaps.map(push).sum::<Vec2>() + from_top;
        // With something straight above, it goes round by the side and not over that.
        let aside = Vec2::X * away.y.max(0.0) * (1.0 + 8.0 * away.x).clamp(-1.0, 1.0);
        (Vec2::NEG_Y + 2.0 * away + aside).normalize_or(Vec2::NEG_Y) * DISTANCE
    };
    let mut offsets: Vec<Vec2> = players.iter().map(lean).collect();
    let pairs =
        || (0..players.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    // Parting one pair can crowd another, so it takes a few rounds.
    for (first, second) in (0..6).flat_map(|_| pairs()) {
        let gap = between(players[first] + offsets[first], players[second] + offsets[second]);
        let push = gap.normalize_or(Vec2::X) * (LEAST_GAP - gap.length()).max(0.0) / 2.0;
        offsets[first] -= push;
        offsets[second] += push;
    }
    offsets
}

pub fn draw(canvas: &mut Canvas, tags: &[Tag], world: World) {
    let offsets = offsets(&Vec::from_iter(tags.iter().map(|tag| tag.at)), world);
    // People come first, and so are on top.
    for layer in [draw_pointer, draw_badge] {
        for (tag, &offset) in tags.iter().zip(&offsets).rev() {
            (world.place)(canvas, tag.at, TIP, &mut |canvas, at| {
                layer(canvas, tag, at + offset, offset)
            });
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
        let beyond = Vec2::Y * ITEM_SIZE.copysign(offset.y);
        canvas.stamp(at + beyond, sprite.sized(ITEM_SIZE));
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;
    use crate::sim::{Rng, Seed};

    const FLAT: World =
        World { between: |from, to| to - from, place: Particles::IN_PLACE, top: 0.0 };

    #[test]
    fn near_the_top_a_badge_stays_in_sight_and_off_its_own_player() {
        for depth in 10..200 {
            let player = vec2(500.0, depth as f32);
            let offset = offsets(&[player], FLAT)[0];
            assert!((player + offset).y > LEAST_GAP / 2.0, "{depth}");
            assert!(offset.length() > 0.99 * DISTANCE, "{depth}");
        }
    }

    #[test]
    fn a_badge_keeps_off_a_car_straight_above_its_own() {
        for gap in 20..120 {
            let cars = [vec2(500.0, 300.0), vec2(500.0, 300.0 - gap as f32)];
            assert!((cars[0] + offsets(&cars, FLAT)[0]).distance(cars[1]) > 28.0, "{gap}");
        }
    }

    #[test]
    fn four_badges_stay_apart_in_any_pack() {
        let mut rng = Rng::new(Seed(1));
        for spread in [0.0, 10.0, 40.0, 90.0].repeat(250) {
            let mut near = || rng.between(-spread, spread) as f32;
            let cars: [Vec2; 4] = std::array::from_fn(|_| vec2(near(), 200.0 + near()));
            let badges =
                Vec::from_iter(cars.iter().zip(offsets(&cars, FLAT)).map(|(&car, by)| car + by));
            for (index, &badge) in badges.iter().enumerate() {
                let is_clear = |&other: &Vec2| badge.distance(other) > 0.8 * LEAST_GAP;
                assert!(badges[..index].iter().all(is_clear), "{cars:?}");
            }
        }
    }
}
