//! `wraparound bot`: whole games with no window.

use std::io::Write;

use anyhow::{Result, ensure};

use super::{
    arguments::BotArguments,
    output::{FileKind, OutputFile, print},
};
use crate::{
    replay::{Replay, Report, Setup},
    sim::{Bots, Game, Inputs, Ticks},
    store::levels,
};

/// A maze can be built in which the bot can neither win nor lose.
const PATIENCE: Ticks = Ticks::seconds(3600);

pub fn run(arguments: &BotArguments, out: &mut impl Write) -> Result<()> {
    ensure!(
        arguments.record.is_none() || arguments.games == 1,
        "--record writes one game; leave out --games"
    );
    let entry = levels::find(&arguments.level)?;
    let level = entry.origin.to_string();
    let record = arguments.record.as_deref().map(|path| OutputFile::check(path, FileKind::Replay));
    let record = record.transpose()?;
    let is_enough = |game: &Game| matches!(game, Game::Maze(game) if game.levels_cleared >= arguments.max_levels || game.phase_age() >= PATIENCE);
    for seed in (0..arguments.games).map(|game| arguments.seed.plus(game.into())) {
        let (mut game, mut bots, mut tape) = (
            Game::for_bots(&entry.stage, seed),
            Bots::new(arguments.difficulty, seed, true),
            Vec::new(),
        );
        while !game.is_over() && !is_enough(&game) {
            let mut inputs = Inputs::default();
            bots.fill(&game, &mut inputs);
            game.step(&inputs, &mut |_| ());
            tape.extend(arguments.record.as_ref().map(|_| inputs));
        }
        if let Some((file, setup)) = record.as_ref().zip(Setup::of(&game)) {
            file.write(&Replay::record(&level, setup, tape)?.to_bytes())?;
        }
        print(out, serde_json::to_string(&Report::of(&level, &game))?)?;
        out.flush()?;
    }
    Ok(())
}
