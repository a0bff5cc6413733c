//! `wraparound bot`: whole games with no window.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::arguments::BotArguments;
use crate::{
    sim::{
        Input, Stage, Ticks,
        maze::{Bot, Course, MazeGame, Options, Phase},
    },
    store::levels,
};

/// A maze can be built in which the bot can neither win nor lose.
const PATIENCE: Ticks = Ticks::seconds(3600);

pub fn run(arguments: &BotArguments, out: &mut impl Write) -> Result<()> {
    let entry = levels::find(&arguments.level)?;
    for seed in (0..arguments.games).map(|game| arguments.seed.plus(game.into())) {
        let Stage::Maze(maze) = &entry.stage;
        let (mut game, mut bot) =
            (MazeGame::new(Course::single(maze.clone()), Options::solo(seed)), Bot::new(seed));
        while game.phase != Phase::Over
            && game.levels_cleared < arguments.max_levels
            && game.phase_age() < PATIENCE
        {
            game.step([bot.input(&game), Input::NONE], &mut |_| ());
        }
        let level = entry.origin.to_string();
        writeln!(
            out,
            "{}",
            json!({"level": level, "seed": seed, "score": game.score, "levels_cleared": game.levels_cleared, "ticks": game.tick})
        )?;
        out.flush()?;
    }
    Ok(())
}
