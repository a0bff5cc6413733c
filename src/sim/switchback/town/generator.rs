//! New towns from a seed: a grid of streets, and in each block a small maze of alleys.

use std::sync::Arc;

use glam::IVec2;
use strum::VariantArray;

use super::{Design, Mover, Plan, Plot, Theme, Town};
use crate::sim::{Direction, Rng, Seed, maze::Tile};

const SIZE: IVec2 = IVec2::new(30, 16);
const STREET_WIDTH: i32 = 2;
/// The blocks along each axis. They are odd, so that alleys and houses can take turns.
const WIDTHS: [&[i32]; 3] = [&[13, 13], &[11, 15], &[9, 17]];
const HEIGHTS: [&[i32]; 2] = [&[7, 5], &[5, 7]];
/// The side of the landmark's lot, in a block's corner.
const LOT: i32 = 4;
const TREES: f64 = 0.3;
const DOTS_TO_A_SLEEPER: i32 = 3;
const ENERGIZERS: usize = 3;
const GHOSTS: usize = 3;
const CRUISERS: usize = 3;
/// No ghost lives nearer the start than this many tiles.
const CLEAR_OF_START: u16 = 8;

const FIRST_NAMES: [&str; 12] =
    ["Ash", "Bell", "Cinder", "Elm", "Fox", "Gull", "Kiln", "Lark", "Mill", "Moth", "Plum", "Rook"];
const LAST_NAMES: [&str; 8] = ["bridge", "bury", "cross", "ford", "gate", "haven", "stead", "wick"];

/// The houses and alleys between four streets.
#[derive(Clone, Copy)]
struct Block {
    corner: IVec2,
    size: IVec2,
}

impl Block {
    fn tiles(self) -> impl Iterator<Item = Tile> {
        (0..self.size.y)
            .flat_map(move |y| (0..self.size.x).map(move |x| Tile(self.corner + IVec2::new(x, y))))
    }

    /// Where alleys can meet.
    fn junctions(self) -> impl Iterator<Item = Tile> {
        self.tiles().filter(move |tile| (tile.0 - self.corner) % 2 == IVec2::ONE)
    }
}

pub fn generate(seed: Seed) -> Arc<Town> {
    let mut rng = Rng::new(seed);
    // A draft fails only when chance shuts an alley off, which is rare.
    std::iter::repeat_with(|| Town::new(draft(&mut rng))).flatten().next().expect("it never stops")
}

fn draft(rng: &mut Rng) -> Design {
    let (mut plan, theme) = (Plan::filled(SIZE, Plot::Street), rng.pick(Theme::VARIANTS));
    let blocks = blocks(rng);
    blocks.iter().flat_map(|block| block.tiles()).for_each(|tile| plan.set(tile, Plot::House));
    place_landmark(&mut plan, &blocks, rng);
    blocks.iter().for_each(|&block| dig_alleys(&mut plan, block, rng));

    let start = plan.wrap(Tile(blocks[0].corner + IVec2::new(1, -1)));
    plan.set(start, Plot::Start);
    furnish(&mut plan, theme, &blocks, rng);
    for (on, plot, count) in [
        (Plot::Dot, Plot::Energizer, ENERGIZERS),
        (Plot::Dot, Plot::Ghost, GHOSTS),
        (Plot::Street, Plot::Cruiser, CRUISERS),
    ] {
        (0..count).for_each(|_| scatter(&mut plan, on, plot, start, rng));
    }
    let name = format!("{}{}", rng.pick(&FIRST_NAMES), rng.pick(&LAST_NAMES));
    plant(&mut plan, rng);
    let beds =
        plan.tiles_of(Plot::Dot).filter(|tile| tile.0.element_sum() % DOTS_TO_A_SLEEPER == 0);
    Vec::from_iter(beds).into_iter().for_each(|bed| plan.set(bed, Plot::Sleeper));
    Design {
        name,
        about: String::new(),
        theme,
        landmark: None,
        ghost_speed: 85,
        is_lesson: false,
        plan,
    }
}

/// Each row of blocks has streets of its own, so some meet in a T. Seams fall inside blocks.
fn blocks(rng: &mut Rng) -> Vec<Block> {
    let (mut blocks, mut y) = (Vec::new(), 4 + 2 * rng.below(2) as i32);
    let mut x = 4 + 2 * rng.below(4) as i32;
    for &height in rng.pick(&HEIGHTS) {
        for &width in rng.pick(&WIDTHS) {
            blocks.push(Block { corner: IVec2::new(x, y), size: IVec2::new(width, height) });
            x += width + STREET_WIDTH;
        }
        x += rng.pick(&[0, 0, 6]) - SIZE.x;
        y += height + STREET_WIDTH;
    }
    blocks
}

fn place_landmark(plan: &mut Plan, blocks: &[Block], rng: &mut Rng) {
    let size = IVec2::splat(LOT);
    let corners = blocks.iter().flat_map(|block| [block.corner, block.corner + block.size - size]);
    let whole = Vec::from_iter(corners.filter(|&corner| (corner + size).cmple(SIZE).all()));
    let lot = Block { corner: rng.pick(&whole), size };
    lot.tiles().for_each(|tile| plan.set(tile, Plot::Landmark));
}

/// Gives each junction at least two ways on, so that there is no dead end.
fn dig_alleys(plan: &mut Plan, block: Block, rng: &mut Rng) {
    let mut junctions = Vec::from_iter(block.junctions().filter(|&at| plan.at(at) == Plot::House));
    rng.shuffle(&mut junctions);
    junctions.iter().for_each(|&junction| plan.set(junction, Plot::Dot));
    for junction in junctions {
        let beyond = |way: Direction| Tile(junction.0 + 2 * way.unit());
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        // Mostly along the block, which makes long runs of dots and few mouths.
        let is_plain = rng.chance(0.6);
        ways.sort_by_key(|way| is_plain && !way.is_horizontal());
        for way in ways {
            let is_open = |way: &&Direction| plan.at(junction.next(**way)).is_alley();
            let can_dig = plan.at(junction.next(way)) == Plot::House
                && Mover::Walker.can_enter(plan.at(beyond(way)));
            if can_dig && Direction::ALL.iter().filter(is_open).count() < 2 {
                let is_mouth = plan.at(beyond(way)).is_street();
                plan.set(junction.next(way), if is_mouth { Plot::Alley } else { Plot::Dot });
            }
        }
    }
}

/// Lays what suits the theme along the street above some of the blocks.
fn furnish(plan: &mut Plan, theme: Theme, blocks: &[Block], rng: &mut Rng) {
    let (plot, length) = match theme {
        Theme::Brick | Theme::Blossom => return,
        Theme::Bazaar | Theme::Harbour => (Plot::Crate, 2),
        Theme::Snow => (Plot::Ice, 7),
        Theme::Neon => (Plot::Charger, 2),
    };
    for block in &blocks[1..] {
        let along = rng.below((block.size.x - length) as usize) as i32;
        let corner = block.corner + IVec2::new(along, -STREET_WIDTH);
        Block { corner, size: IVec2::new(length, STREET_WIDTH) }
            .tiles()
            .for_each(|tile| plan.set(tile, plot));
    }
}

/// Trees take the place of some of the houses that front no street.
fn plant(plan: &mut Plan, rng: &mut Rng) {
    for tile in plan.tiles() {
        let fronts_street = Direction::ALL.iter().any(|&way| plan.at(tile.next(way)).is_street());
        if plan.at(tile) == Plot::House && !fronts_street && rng.chance(TREES) {
            plan.set(tile, Plot::Trees);
        }
    }
}

/// Puts one `plot` in place of an `on`, away from the start and from the others of its kind.
fn scatter(plan: &mut Plan, on: Plot, plot: Plot, start: Tile, rng: &mut Rng) {
    const TRIES: usize = 12;
    let apart = |a: Tile, b: Tile| {
        let gap = (a.0 - b.0).abs();
        gap.min(SIZE - gap).element_sum() as u16
    };
    let is_free = |&tile: &Tile| apart(tile, start) >= CLEAR_OF_START;
    let (free, others) =
        (Vec::from_iter(plan.tiles_of(on).filter(is_free)), Vec::from_iter(plan.tiles_of(plot)));
    let room = |&tile: &Tile| others.iter().map(|&other| apart(tile, other)).min();
    if let Some(tile) = (0..TRIES).map(|_| rng.pick(&free)).max_by_key(room) {
        plan.set(tile, plot);
    }
}
