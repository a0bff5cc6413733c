//! `wraparound bot`: whole games with no window.

use std::io::Write;

use anyhow::Result;
use serde_json::json;

use super::arguments::BotArguments;
use crate::{
    sim::{
        Input, Inputs, Stage, Ticks,
        driving::{Race, Rivals, race},
        maze::{Bot, Course, MazeGame, Options, Phase},
    },
    store::levels,
};

/// A maze can be built in which the bot can neither win nor lose.
const PATIENCE: Ticks = Ticks::seconds(3600);

pub fn run(arguments: &BotArguments, out: &mut impl Write) -> Result<()> {
    let entry = levels::find(&arguments.level)?;
    for seed in (0..arguments.games).map(|game| arguments.seed.plus(game.into())) {
        let level = entry.origin.to_string();
        let summary = match &entry.stage {
            Stage::Maze(maze) => {
                let (mut game, mut bot) = (
                    MazeGame::new(Course::single(maze.clone()), Options::solo(seed)),
                    Bot::new(seed),
                );
                while game.phase != Phase::Over
                    && game.levels_cleared < arguments.max_levels
                    && game.phase_age() < PATIENCE
                {
                    game.step([bot.input(&game), Input::NONE], &mut |_| ());
                }
                json!({"level": level, "seed": seed, "score": game.score, "levels_cleared": game.levels_cleared, "ticks": game.tick})
            }
            Stage::Track(track) => {
                let mut race = Race::new(track.clone(), race::Options::full_grid(track, 0, seed));
                let (mut rivals, mut inputs) =
                    (Rivals::new(arguments.difficulty, seed), Inputs::default());
                while !race.is_over() {
                    rivals.drive(&race, &mut inputs);
                    race.step(&inputs, &mut |_| ());
                }
                let finished =
                    race.racers().iter().filter(|racer| racer.lap.finished.is_some()).count();
                let best = race
                    .racers()
                    .iter()
                    .filter_map(|racer| racer.lap.best)
                    .map(|best| best.lap())
                    .min();
                json!({"level": level, "seed": seed, "cars": race.options.cars, "finished": finished, "best_lap_ticks": best, "ticks": race.tick})
            }
        };
        writeln!(out, "{summary}")?;
        out.flush()?;
    }
    Ok(())
}
