//! `wraparound trace`: one movement module alone, driven by a script.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};

use super::arguments::Module;
use crate::{
    host::Disk,
    profile::Storage,
    sim::{
        driving::{Car, Handling, Torus, torus},
        maze::{self, Pacman},
        script::Script,
    },
};

pub fn run(module: Module, path: &Path, out: &mut impl Write) -> Result<()> {
    let read = || anyhow::Ok(Script::parse(&<dyn Storage>::read_text(&Disk, path)?)?);
    let script = read().with_context(|| path.display().to_string())?;
    match module {
        Module::Car => trace_car(&script, out),
        Module::Pacman => trace_pacman(&script, out),
    }
}

fn trace_car(script: &Script, out: &mut impl Write) -> Result<()> {
    let mut car = Car::default();
    for input in script.inputs() {
        car.step(input, &Handling::CLASSIC, Torus::STANDARD);
        // Rounded before it is wrapped, so that a hair short of the seam prints as 0.000.
        let shown = torus::wrap((car.position * 1000.0).round() / 1000.0);
        writeln!(out, "{:.3} {:.3} {}", shown.x, shown.y, car.heading().get())?;
    }
    Ok(())
}

fn trace_pacman(script: &Script, out: &mut impl Write) -> Result<()> {
    let maze = maze::classic();
    let mut pacman = Pacman::at_home(&maze);
    for input in script.inputs() {
        pacman.next_direct = input.latest().unwrap_or(pacman.next_direct);
        pacman.step(&maze);
        let at = pacman.position.in_tiles();
        let direct = pacman.direct.map_or("none", Into::into);
        writeln!(
            out,
            "{:.1} {:.1} {direct} {} {}",
            at.x, at.y, pacman.next_direct, pacman.prev_direct
        )?;
    }
    Ok(())
}
