//! What can be typed.

use std::{path::PathBuf, str::FromStr};

use clap::{
    Args, Parser, Subcommand, ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use strum::VariantNames;

use crate::{
    games,
    games::{GAMES, Game, Way},
    profile::settings::WindowSize,
    replay::MAX_LENGTH,
    sim::{Difficulty, Seed, StageFormat, Ticks},
};

const EXAMPLES: &str = "\
Examples:
  wraparound                                     drive; Tab is the maze, Enter the races
  wraparound --level helix                       race on a built-in track
  wraparound --way trial --level helix           the same track, against the clock
  wraparound --mode maze --demo                  watch the bot
  wraparound generate maze --seed 7 > mine.toml  make a level
  wraparound edit mine.toml                      change it
  wraparound bot mine.toml --record run.replay   let the bot try it
  wraparound replay run.replay --gif run.gif     film the first 15 seconds";

/// Arcade games in one window. Arrows play, Tab switches.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    pub play: PlayArguments,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Args)]
pub struct PlayArguments {
    /// The game to start in
    #[arg(long, value_name = "GAME", value_parser = game())]
    pub mode: Option<&'static Game>,
    /// Start this way to play at once; `wraparound ways` lists them
    #[arg(long, value_name = "NAME", value_parser = way(), hide_possible_values = true)]
    pub way: Option<&'static Way>,
    /// Start this level at once: a built-in name or a file
    #[arg(long)]
    pub level: Option<PathBuf>,
    /// Start a time trial against the best lap in a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "way", "demo"])]
    pub ghost: Option<PathBuf>,
    /// Make everything left to chance repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    /// Let the bot play
    #[arg(long)]
    pub demo: bool,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH")]
    pub window: Option<WindowSize>,
    /// Start in full screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
}

/// One of an enum's words. The rules know nothing of the command line, so they do not derive this.
fn word<T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static>()
-> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS).try_map(|word| word.parse())
}

/// One of some things, by its name.
fn named<T: Clone + Send + Sync + 'static>(
    things: Vec<(&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(things.iter().map(|&(name, _)| name)).try_map(move |typed| {
        things
            .iter()
            .find(|(name, _)| *name == typed)
            .map(|(_, thing)| thing.clone())
            .ok_or("no such name")
    })
}

fn game() -> impl TypedValueParser<Value = &'static Game> {
    named(GAMES.iter().map(|&game| (game.name, game)).collect())
}

fn way() -> impl TypedValueParser<Value = &'static Way> {
    named(games::ways().map(|way| (way.name, way)).collect())
}

fn level_format() -> impl TypedValueParser<Value = &'static StageFormat> {
    named(games::level_kinds().map(|kind| (kind.format.kind.0, kind.format)).collect())
}

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in levels and those in your levels folder
    Levels,
    /// List the ways to play
    Ways,
    /// Validate level files
    Check {
        /// Each a built-in name or a file
        #[arg(required = true, value_name = "LEVEL")]
        files: Vec<PathBuf>,
    },
    /// Print a new level file
    Generate {
        #[arg(value_parser = level_format())]
        kind: &'static StageFormat,
        /// The same seed always gives the same level
        #[arg(long, value_name = "N")]
        seed: Seed,
        /// Give a maze gates, one-way doors, conveyors, portals and a wandering bonus
        #[arg(long)]
        ground: bool,
    },
    /// Let the bot play with no window, and print one JSON object a game
    Bot(BotArguments),
    /// Watch a replay, verify it, or film it
    Replay(ReplayArguments),
    /// Open the level editor, on a file or on a new level
    Edit { file: Option<PathBuf> },
    /// Run one movement module on a key script and print its state after each step
    Trace {
        module: Module,
        /// A file of `COUNT KEYS` lines, where KEYS is any of U D L R, or -
        script: PathBuf,
    },
    /// Measure how fast the rules and the bots run
    Bench,
}

#[derive(Args)]
pub struct BotArguments {
    /// A built-in name or a file
    pub level: PathBuf,
    /// How to play it [default: the level's usual way]
    #[arg(long, value_name = "NAME", value_parser = way(), hide_possible_values = true)]
    pub way: Option<&'static Way>,
    /// Make the field this many equally skilled bots
    #[arg(long, value_name = "N")]
    pub seats: Option<usize>,
    /// The first game's seed; each further game adds one
    #[arg(long, value_name = "N", default_value = "1")]
    pub seed: Seed,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub games: u32,
    /// Stop a game of mazes or towns once it has cleared this many levels
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..))]
    pub max_levels: u32,
    /// How well the bots play a race, a contest or Blitz
    #[arg(long, default_value_t, value_parser = word::<Difficulty>())]
    pub difficulty: Difficulty,
    /// Write the game to this replay file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct ReplayArguments {
    /// A replay, as `bot --record` or the game writes it
    pub file: PathBuf,
    /// Run it again with no window, and print its result
    #[arg(long, conflicts_with = "gif")]
    pub verify: bool,
    /// Run it again with no window, and print the order of the seats each second
    #[arg(long, conflicts_with_all = ["gif", "verify"])]
    pub log: bool,
    /// Write a stretch of it as a looping GIF (this needs a display)
    #[arg(long, value_name = "OUT")]
    pub gif: Option<PathBuf>,
    /// Where the GIF starts [default: 0]
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = seconds)]
    pub from: Option<Ticks>,
    /// Where the GIF ends [default: 15 s later]
    #[arg(long, value_name = "SECONDS", requires = "gif", value_parser = seconds)]
    pub to: Option<Ticks>,
    /// The GIF's width in pixels
    #[arg(long, value_name = "N", requires = "gif", default_value_t = 800, value_parser = value_parser!(u16).range(160..=1920))]
    pub width: u16,
}

fn seconds(text: &str) -> Result<Ticks, &'static str> {
    let seconds =
        text.parse().ok().filter(|seconds| (0.0..=MAX_LENGTH.as_seconds()).contains(seconds));
    seconds.map(Ticks::from_seconds).ok_or("expected a number of seconds, from 0 to 43200")
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Module {
    Car,
    Pacman,
}
