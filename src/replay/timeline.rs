//! A game through time: every input, and a copy of the game every few seconds to start from.

use crate::sim::{Game, Inputs, Ticks};

/// Reaching any moment costs at most this many steps. Replays keep a checksum this often, so
/// changing it changes their format.
const KEYFRAME_TICKS: usize = 600;

#[derive(Clone, Debug)]
pub struct Timeline {
    keyframes: Vec<Game>,
    inputs: Vec<Inputs>,
}

impl Timeline {
    pub fn new(start: Game) -> Self {
        Self { keyframes: vec![start], inputs: Vec::new() }
    }

    /// Plays `inputs` through. It stops, saying when, at the first keyframe that `accepts` does not.
    pub fn played(
        mut game: Game,
        inputs: &[Inputs],
        accepts: impl Fn(usize, &Game) -> bool,
    ) -> Result<Self, Ticks> {
        let mut timeline = Self::new(game.clone());
        for inputs in inputs {
            game.step(inputs, &mut |_| ());
            timeline.push(*inputs, &game);
            if timeline.inputs.len().is_multiple_of(KEYFRAME_TICKS)
                && !accepts(timeline.keyframes.len() - 1, &game)
            {
                return Err(timeline.length());
            }
        }
        Ok(timeline)
    }

    pub fn length(&self) -> Ticks {
        Ticks(self.inputs.len() as u32)
    }

    /// Adds one tick, given the game that it led to.
    pub fn push(&mut self, inputs: Inputs, after: &Game) {
        self.inputs.push(inputs);
        if self.inputs.len().is_multiple_of(KEYFRAME_TICKS) {
            self.keyframes.push(after.clone());
        }
    }

    /// Forgets all that came after `moment`.
    pub fn truncate(&mut self, moment: Ticks) {
        self.inputs.truncate(moment.0 as usize);
        self.keyframes.truncate(self.inputs.len() / KEYFRAME_TICKS + 1);
    }

    pub fn inputs_from(&self, moment: Ticks) -> &[Inputs] {
        &self.inputs[moment.min(self.length()).0 as usize..]
    }

    pub fn game_at(&self, moment: Ticks) -> Game {
        let moment = moment.min(self.length()).0 as usize;
        let mut game = self.keyframes[moment / KEYFRAME_TICKS].clone();
        self.inputs[moment - moment % KEYFRAME_TICKS..moment]
            .iter()
            .for_each(|inputs| game.step(inputs, &mut |_| ()));
        game
    }

    /// Of each keyframe, and then of the end.
    pub fn checksums(&self) -> Vec<u32> {
        self.keyframes.iter().chain([&self.game_at(self.length())]).map(Game::checksum).collect()
    }
}
