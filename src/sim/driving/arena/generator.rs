//! New arenas from a seed. Each is the same after a half turn, so that opposite starts are alike.

use std::sync::Arc;

use glam::{DVec2, dvec2};
use strum::VariantArray;

use super::{Arena, Design, Island};
use crate::sim::{
    Rng, Seed,
    driving::{
        torus::{self, WORLD},
        track::{Hazard, Patch, Surface, Theme, Wall},
    },
};

const PAIRS: usize = 5;
const TRIES: usize = 200;
/// Between the middles of any two pieces, starts among them.
const SPACING: f64 = 170.0;

pub fn generate(seed: Seed) -> Arc<Arena> {
    let mut rng = Rng::new(seed);
    loop {
        if let Ok(arena) = Arena::new(Design { name: format!("Arena {seed}"), ..attempt(&mut rng) })
        {
            return arena;
        }
    }
}

fn attempt(rng: &mut Rng) -> Design {
    let middle = WORLD / 2.0;
    let mut design = Design {
        theme: Some(rng.pick(Theme::VARIANTS)),
        islands: vec![Island { from: middle, to: middle, radius: rng.pick(&[80.0, 90.0, 100.0]) }],
        ..Design::default()
    };
    let mut taken = [&design.starts[..], &[middle]].concat();
    for _ in 0..PAIRS {
        let mut places =
            (0..TRIES).map(|_| dvec2(rng.below(64) as f64, rng.below(72) as f64) * 10.0);
        let has_room = |&at: &DVec2| {
            taken.iter().chain([&(WORLD - at)]).all(|&other| torus::distance(at, other) >= SPACING)
        };
        let Some(at) = places.find(has_room) else { break };
        let half = rng.pick(&[dvec2(60.0, 0.0), dvec2(0.0, 60.0), dvec2(40.0, 40.0)]);
        let piece = rng.pick(Piece::VARIANTS);
        for (at, half) in [(at, half), (WORLD - at, -half)] {
            piece.add(&mut design, at, half);
            taken.push(at);
        }
    }
    design
}

#[derive(Clone, Copy, VariantArray)]
enum Piece {
    Island,
    Bumper,
    Wall,
    Hazard,
    Boost,
    Ice,
}

impl Piece {
    /// A long one reaches `half` to each side of `at`.
    fn add(self, design: &mut Design, at: DVec2, half: DVec2) {
        let (from, to) = (at - half, at + half);
        match self {
            Self::Island => design.islands.push(Island { from: at, to: at, radius: 50.0 }),
            Self::Bumper => design.bumpers.push(at),
            Self::Wall => design.walls.push(Wall { from, to, gate: None }),
            Self::Hazard => {
                let seconds = Hazard::usual_seconds();
                design.hazards.push(Hazard { from, to, seconds, delay: 0.0 })
            }
            Self::Boost => design.patches.push(Patch { surface: Surface::Boost, at, radius: 24.0 }),
            Self::Ice => design.patches.push(Patch { surface: Surface::Ice, at, radius: 80.0 }),
        }
    }
}
