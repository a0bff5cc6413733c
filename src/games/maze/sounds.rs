//! What the maze sounds like: which cue each event calls for and where, the siren, and the tunes.

use crate::{
    audio::{Ambience, Cue, Drone, Mood, Tune, Waveform},
    games::SoundBank,
    sim::{
        Score, Ticks,
        maze::{
            Ghost, MazeEvent, MazeGame, Phase, Playfield, Position, Theme, ground::GroundEvent,
            is_fright_ending,
        },
    },
};

const FANFARE: Tune = Tune(include_str!("../../../assets/sound/maze-fanfare.toml"));
const TIPTOE: Tune = Tune(include_str!("../../../assets/sound/tiptoe-tune.toml"));
const SUGAR: Tune = Tune(include_str!("../../../assets/sound/sugar-tune.toml"));
const GLASS: Tune = Tune(include_str!("../../../assets/sound/glass-tune.toml"));
const COALS: Tune = Tune(include_str!("../../../assets/sound/coals-tune.toml"));
pub const BANK: SoundBank = SoundBank {
    effects: include_str!("../../../assets/sound/maze-effects.toml"),
    tunes: &[FANFARE, TIPTOE, SUGAR, GLASS, COALS],
};

/// Every tune has 120 to a minute, counted from the game's first tick.
const BEAT: Ticks = Ticks(30);
/// The tune takes over in the fanfare's last beat, and so begins as that ends.
const FANFARE_ENDS: Ticks = Ticks(7 * BEAT.0 + BEAT.0 / 2);
/// The pan of the maze's right edge.
const WIDTH: f32 = 0.75;

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
pub enum Sound {
    Boing,
    Bonk,
    Crash,
    Dizzy,
    Question,
    Shutter,
    Snore,
    Tumble,
    Whoosh,
    ChompHigh,
    ChompLow,
    Energizer,
    FirstGhost,
    SecondGhost,
    ThirdGhost,
    FourthGhost,
    BonusShown,
    Bonus,
    BonusWanders,
    Gate,
    OneWay,
    Conveyor,
    Portal,
    GhostPortal,
    ExtraLife,
    Death,
    Downed,
    Help,
    HelpNow,
    Revived,
    Ready,
    Cleared,
    Bronze,
    Silver,
    Gold,
    GameOver,
}

pub fn cue(event: MazeEvent, game: &MazeGame) -> Cue {
    let (sound, place) = match event {
        MazeEvent::DotEaten if game.food_left.is_multiple_of(2) => (Sound::ChompHigh, eater(game)),
        MazeEvent::DotEaten => (Sound::ChompLow, eater(game)),
        MazeEvent::EnergizerEaten { at } => (Sound::Energizer, Some(at)),
        MazeEvent::GhostEaten { at, score, .. } => (ghost_sound(score), Some(at)),
        MazeEvent::BonusShown { at } if game.bonus_route.is_some() => {
            (Sound::BonusWanders, Some(at))
        }
        MazeEvent::BonusShown { at } => (Sound::BonusShown, Some(at)),
        MazeEvent::BonusEaten { at, .. } => (Sound::Bonus, Some(at)),
        MazeEvent::Ground(event) => ground_sound(event),
        MazeEvent::ExtraLife => (Sound::ExtraLife, None),
        MazeEvent::Caught => (Sound::Death, victim(game)),
        MazeEvent::Downed { seat } => (Sound::Downed, Some(game.players()[seat].pacman.position)),
        MazeEvent::Revived { seat } => (Sound::Revived, Some(game.players()[seat].pacman.position)),
        MazeEvent::LevelCleared => (Sound::Cleared, None),
        MazeEvent::Ready => (Sound::Ready, None),
        MazeEvent::GameOver => (Sound::GameOver, None),
    };
    place.map_or(Cue::of(sound), |at| cue_at(sound, at, game))
}

pub fn cue_at(sound: Sound, at: Position, game: &MazeGame) -> Cue {
    Cue { pan: pan(at, game), ..Cue::of(sound) }
}

fn ground_sound(event: GroundEvent) -> (Sound, Option<Position>) {
    let (sound, tile) = match event {
        GroundEvent::GateSwung(gate) => (Sound::Gate, gate.tile),
        GroundEvent::OneWayPassed(tile) => (Sound::OneWay, tile),
        GroundEvent::ConveyorBoarded(tile) => (Sound::Conveyor, tile),
        GroundEvent::PlayerWarped(portal) => (Sound::Portal, portal.partner),
        GroundEvent::GhostWarped(portal) => (Sound::GhostPortal, portal.partner),
    };
    (sound, Some(tile.centre()))
}

fn ghost_sound(score: Score) -> Sound {
    match score {
        Score(..=200) => Sound::FirstGhost,
        Score(..=400) => Sound::SecondGhost,
        Score(..=800) => Sound::ThirdGhost,
        Score(_) => Sound::FourthGhost,
    }
}

fn eater(game: &MazeGame) -> Option<Position> {
    game.players().iter().max_by_key(|player| player.chewing).map(|player| player.pacman.position)
}

fn victim(game: &MazeGame) -> Option<Position> {
    let Phase::Dying(seat) = game.phase else { return None };
    Some(game.players()[seat].pacman.position)
}

pub fn pan(at: Position, game: &impl Playfield) -> f32 {
    // Tiles are counted from inside the border.
    let across = (at.in_tiles().x as f32 + 1.0) / (game.maze().grid().size().x - 1).max(1) as f32;
    WIDTH * (2.0 * across - 1.0)
}

pub fn ambience(game: &MazeGame) -> Ambience {
    let mut ambience = Ambience {
        tune: tune(game),
        mood: mood(game),
        next_beat: next_beat(game.tick),
        ..Ambience::default()
    };
    let [own_siren, ..] = &mut ambience.drones;
    if game.phase == Phase::Playing {
        *own_siren = siren(game);
    }
    ambience
}

/// In seconds. The first tune does not wait, though the game may be a tick or two old when it is
/// first heard.
pub fn next_beat(now: Ticks) -> Option<f32> {
    let to_beat = Ticks(now.0.next_multiple_of(BEAT.0)).since(now);
    (now >= BEAT).then(|| to_beat.as_seconds() as f32)
}

/// The fanfare plays on into the game, so nobody has to wait for it.
fn tune(game: &MazeGame) -> Option<Tune> {
    match game.phase {
        Phase::Ready | Phase::Playing | Phase::Eating(_) if game.tick < FANFARE_ENDS => {
            Some(FANFARE)
        }
        Phase::Playing | Phase::Eating(_) => Some(tune_of(game.maze.design.theme)),
        Phase::Ready | Phase::Dying(_) | Phase::Cleared | Phase::Over => None,
    }
}

pub fn tune_of(theme: Theme) -> Tune {
    match theme {
        Theme::Blue | Theme::Green | Theme::Orchid => TIPTOE,
        Theme::Rose | Theme::Lime => SUGAR,
        Theme::Teal | Theme::Ice | Theme::Violet => GLASS,
        Theme::Amber | Theme::Ember => COALS,
    }
}

fn share_eaten(game: &MazeGame) -> f32 {
    1.0 - game.food_left as f32 / game.maze.food.count() as f32
}

fn mood(game: &MazeGame) -> Mood {
    let is_frantic = game.ghosts.iter().any(|ghost| ghost.is_frightened);
    if is_frantic { Mood::Frantic } else { mood_at(share_eaten(game)) }
}

/// `progress` is from 0 to 1.
pub fn mood_at(progress: f32) -> Mood {
    match progress {
        ..0.25 => Mood::Calm,
        ..0.5 => Mood::Lively,
        ..0.75 => Mood::Driving,
        _ => Mood::Climax,
    }
}

/// It stays above the bass and below the chomp.
fn siren(game: &MazeGame) -> Drone {
    let eaten = share_eaten(game);
    let (hertz, warble) = if game.ghosts.iter().any(|ghost| ghost.is_eaten()) {
        (494.0, (7.0, 0.12))
    } else if game.ghosts.iter().any(|ghost| ghost.is_frightened) {
        (if is_fright_ending(game.modes.fright_left) { 392.0 } else { 294.0 }, (9.0, 0.2))
    } else {
        (262.0 * eaten.exp2(), (0.9 + 1.6 * eaten, 0.08))
    };
    // It comes from all the ghosts, and most from the nearest, so it warns of where they are.
    let (mut total, mut pans) = (0.0, 0.0);
    for ghost in &game.ghosts {
        let nearness = nearness(ghost, game);
        total += nearness;
        pans += nearness * pan(ghost.position(), game);
    }
    Drone {
        wave: Waveform::Triangle,
        hertz,
        loudness: 0.016 + 0.03 * total.min(1.0),
        pan: pans / total.max(f32::EPSILON),
        warble,
    }
}

/// To the nearest player: 1 on the same tile, and a half at four tiles.
fn nearness(ghost: &Ghost, game: &MazeGame) -> f32 {
    let at = ghost.position().in_tiles();
    let places = game.players().iter().map(|player| player.pacman.position.in_tiles());
    places.map(|place| 16.0 / (16.0 + place.distance_squared(at) as f32)).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use strum::{VariantArray, VariantNames};

    use super::*;
    use crate::{
        audio::{meter, testing::*},
        sim::{
            Seed,
            maze::{Bot, MazeSequence, Options, Tile, classic, testing::built_in},
        },
    };

    const TUNES: [Tune; 4] = [TIPTOE, SUGAR, GLASS, COALS];

    fn playing_with(food_left: u32) -> MazeGame {
        let mut game = MazeGame::new(MazeSequence::single(classic()), Options::solo(Seed(1)));
        (game.phase, game.food_left) = (Phase::Playing, food_left);
        game
    }

    fn siren_alone(game: &MazeGame) -> Ambience {
        Ambience { tune: None, ..ambience(game) }
    }

    /// The bot's first level, on the first maze that has this tune.
    fn level_with(tune: Tune) -> Vec<Moment> {
        let maze = built_in().find(|maze| tune_of(maze.design.theme) == tune).unwrap();
        let mut game = MazeGame::new(MazeSequence::single(maze), Options::solo(Seed(1)));
        let (mut bot, mut moments) = (Bot::new(Seed(1)), Vec::new());
        while !matches!(game.phase, Phase::Cleared | Phase::Over) {
            let (inputs, mut events) = ([bot.input(&game)], Vec::new());
            game.step(&inputs, &mut |event| events.push(event));
            let cues = events.into_iter().map(|event| cue(event, &game));
            moments.push((ambience(&game), cues.collect()));
        }
        moments
    }

    #[test]
    fn each_sound_is_in_the_bank() {
        assert_holds_exactly(&BANK, Sound::VARIANTS);
    }

    #[test]
    fn the_siren_rises_an_octave_as_the_maze_empties() {
        let with_food = |food_left| pitch(siren_alone(&playing_with(food_left)));
        assert!(with_food(244).abs_diff(262) < 8 && with_food(1).abs_diff(523) < 12);
    }

    #[test]
    fn a_level_to_each_tune_opens_with_the_fanfare_passes_through_every_mood_and_is_well_mixed() {
        for tune in TUNES {
            let moments = level_with(tune);
            let mut tunes = Vec::from_iter(moments.iter().filter_map(|(heard, _)| heard.tune));
            tunes.dedup();
            assert!(tunes == [FANFARE, tune]);
            let is_reached = |&mood: &Mood| moments.iter().any(|(heard, _)| heard.mood == mood);
            assert!(Mood::VARIANTS.iter().all(is_reached));
            assert_well_mixed(tune.0.split('"').nth(1).unwrap(), &[BANK], &moments);
        }
    }

    #[test]
    fn each_tune_keeps_the_beat_gains_parts_as_it_builds_and_swaps_some_in_a_fright() {
        for score in TUNES.map(Tune::score) {
            assert_eq!((score.quantize, score.lift.tempo), (Some(0.5), 1.0));
            let parts = |mood| score.parts.iter().filter(move |part| part.is_heard_in(mood));
            let build = [Mood::Calm, Mood::Lively, Mood::Driving, Mood::Climax];
            assert!(build.map(|mood| parts(mood).count()).is_sorted_by(|a, b| a < b));
            let is_own = |mood| parts(Mood::Frantic).any(|part| !part.is_heard_in(mood));
            assert!(build.into_iter().all(is_own));
        }
    }

    #[test]
    fn the_bass_the_siren_and_the_chomp_each_keep_to_their_own_band() {
        let assert_within = |band: Range<f32>, samples: &[f32]| {
            let share = meter::share_in(band.clone(), samples);
            assert!(share > 0.9, "{share} in {band:?}");
        };
        for part in TUNES.into_iter().flat_map(|tune| tune.score().parts) {
            if part.notes().iter().any(|note| note.hertz < 130.0) {
                assert_within(20.0..220.0, &render_part(&part));
            }
        }
        let mut frightened = playing_with(100);
        frightened.ghosts[0].is_frightened = true;
        frightened.modes.fright_left = Ticks::seconds(6);
        let mut going_home = playing_with(100);
        going_home.ghosts[0].be_eaten(&classic());
        for game in [playing_with(244), playing_with(1), frightened, going_home] {
            let mut mixer = mixer_with(&BANK, siren_alone(&game));
            assert_within(220.0..600.0, &render(&mut mixer, 90 * TICK));
        }
        for chomp in [Sound::ChompHigh, Sound::ChompLow] {
            let mut mixer = mixer_with(&BANK, Ambience::default());
            let silence = render(&mut mixer, 10 * TICK);
            mixer.play(Cue::of(chomp));
            assert_within(600.0..1200.0, &[silence, render(&mut mixer, 20 * TICK)].concat());
        }
    }

    #[test]
    fn events_and_the_siren_are_heard_where_they_are() {
        let mut game = playing_with(100);
        let (left, right) = (Tile::new(0, 0), Tile::new(game.maze.grid().size().x - 3, 0));
        let heard_at = |tile: Tile| cue(MazeEvent::EnergizerEaten { at: tile.centre() }, &game).pan;
        assert!(heard_at(left) < -0.6 && (heard_at(left) + heard_at(right)).abs() < 1e-6);
        for ghost in game.ghosts.clone() {
            game.ghosts = vec![ghost];
            assert!((siren(&game).pan - pan(game.ghosts[0].position(), &game)).abs() < 1e-6);
        }
    }

    #[test]
    fn each_ghost_in_a_row_sounds_higher_than_the_last() {
        let (sounds, mut modes) = (BANK.sounds(), playing_with(100).modes);
        let top_notes = [(); 4].map(|()| {
            let parts = &sounds[<&str>::from(ghost_sound(modes.score_ghost()))];
            let tonal = parts.iter().filter(|part| part.wave != Waveform::Noise);
            tonal.flat_map(|part| part.notes()).map(|note| note.hertz).fold(0.0, f32::max)
        });
        assert!(top_notes.is_sorted_by(|a, b| a < b), "{top_notes:?}");
    }
}
