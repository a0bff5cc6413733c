//! The marks that tyres leave.

use glam::{DVec2, Vec2};

use super::{cars::wrapped, sprites};
use crate::{
    gfx::{Canvas, Color, spent},
    sim::{
        MAX_SEATS, Ticks,
        driving::{Car, torus},
    },
};

const LIFE: Ticks = Ticks(200);
pub const USUAL_MARKS: usize = 60;
const MARK_LENGTH: f64 = 14.0;
const RUBBER: Color = Color::hex(0x03050f);

#[derive(Clone, Copy, Debug)]
struct Axle {
    at: DVec2,
    across: Vec2,
}

#[derive(Clone, Copy, Debug)]
struct Mark {
    ends: [Axle; 2],
    strength: f32,
    age: Ticks,
}

#[derive(Debug, Default)]
pub struct TyreMarks {
    /// Oldest first.
    marks: Vec<Mark>,
    /// Where each car's last mark ended.
    axles: [Option<Axle>; MAX_SEATS],
}

impl TyreMarks {
    pub fn tick(&mut self, most: usize) {
        // In a crowd the oldest marks fade faster, which bounds the cost without a visible pop.
        let excess = self.marks.len().saturating_sub(most);
        for (index, mark) in self.marks.iter_mut().enumerate() {
            mark.age += Ticks(if index < excess { 12 } else { 1 });
        }
        self.marks.retain(|mark| mark.age < LIFE);
    }

    /// Continues a car's tyre marks, or breaks them off if `strength` is zero.
    pub fn lay(&mut self, index: usize, car: &Car, strength: f32) {
        let axle = Axle {
            at: torus::shift(car.position, car.forward() * -8.0),
            across: car.forward().perp().as_vec2(),
        };
        match self.axles[index] {
            _ if strength == 0.0 => self.axles[index] = None,
            Some(last) if torus::distance(last.at, axle.at) < MARK_LENGTH => {}
            last => {
                let last =
                    last.filter(|last| torus::distance(last.at, axle.at) < 2.0 * MARK_LENGTH);
                self.marks.extend(last.map(|last| Mark {
                    ends: [last, axle],
                    strength,
                    age: Ticks::ZERO,
                }));
                self.axles[index] = Some(axle);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, opacity: f32, blend: f32) {
        for mark in &self.marks {
            let [from, to] = mark.ends;
            let along = torus::between(from.at, to.at).as_vec2();
            let color =
                RUBBER.faded(opacity * mark.strength * (1.0 - spent(mark.age, LIFE, blend)));
            wrapped(canvas, from.at.as_vec2(), 38.0, |canvas, at| {
                let (start, end) = (from.across * 11.0, to.across * 11.0);
                canvas.smear(
                    [at - start, at + start, at + along + end, at + along - end],
                    sprites::TYRES.sized(22.0).tinted(color),
                );
            });
        }
    }
}
