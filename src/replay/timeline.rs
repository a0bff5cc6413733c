//! A game through time: every input, and a copy of the game every few seconds to start from.

use std::sync::Arc;

use crate::sim::{Inputs, Rules, Ticks};

/// Replays keep a checksum this often, so changing it changes their format.
const CHECKSUM_TICKS: usize = 600;

#[derive(Clone, Debug)]
struct Stretch<R> {
    keyframe: R,
    inputs: Vec<Inputs>,
}

/// Its stretches are shared, so even an hour of it is cheap to hand to the background.
#[derive(Clone, Debug)]
pub struct Timeline<R>(Vec<Arc<Stretch<R>>>);

impl<R: Rules> Timeline<R> {
    const KEYFRAMES_TO_A_CHECKSUM: usize = {
        assert!(CHECKSUM_TICKS.is_multiple_of(R::KEYFRAME_TICKS));
        CHECKSUM_TICKS / R::KEYFRAME_TICKS
    };

    pub fn new(start: R) -> Self {
        Self(vec![Arc::new(Stretch { keyframe: start, inputs: Vec::new() })])
    }

    /// Plays `inputs` through. It stops, saying when, at the first checksum that `accepts` does not.
    pub fn played(
        mut game: R,
        inputs: &[Inputs],
        accepts: impl Fn(usize, &R) -> bool,
    ) -> Result<Self, Ticks> {
        let mut timeline = Self::new(game.clone());
        for stretch in inputs.chunks(R::KEYFRAME_TICKS) {
            stretch.iter().for_each(|inputs| game.step(inputs, &mut |_| ()));
            timeline.extend(stretch, &game);
            let ticks = timeline.length().0 as usize;
            if ticks.is_multiple_of(CHECKSUM_TICKS) && !accepts(ticks / CHECKSUM_TICKS, &game) {
                return Err(timeline.length());
            }
        }
        Ok(timeline)
    }

    pub fn length(&self) -> Ticks {
        let whole = self.0.len() - 1;
        Ticks((whole * R::KEYFRAME_TICKS + self.0[whole].inputs.len()) as u32)
    }

    /// Adds one tick, given the game that it led to.
    pub fn push(&mut self, inputs: Inputs, after: &R) {
        self.extend(&[inputs], after);
    }

    fn extend(&mut self, inputs: &[Inputs], after: &R) {
        let last = self.last_inputs();
        last.extend(inputs);
        if last.len() == R::KEYFRAME_TICKS {
            last.shrink_to_fit();
            self.0.push(Arc::new(Stretch { keyframe: after.clone(), inputs: Vec::new() }));
        }
    }

    fn last_inputs(&mut self) -> &mut Vec<Inputs> {
        &mut Arc::make_mut(self.0.last_mut().expect("there is always a stretch")).inputs
    }

    /// A moment's stretch, and how far into it the moment is.
    fn locate(&self, moment: Ticks) -> (usize, usize) {
        let moment = moment.min(self.length()).0 as usize;
        (moment / R::KEYFRAME_TICKS, moment % R::KEYFRAME_TICKS)
    }

    /// Forgets all that came after `moment`.
    pub fn truncate(&mut self, moment: Ticks) {
        let (stretch, offset) = self.locate(moment);
        self.0.truncate(stretch + 1);
        self.last_inputs().truncate(offset);
    }

    pub fn inputs_from(&self, moment: Ticks) -> impl Iterator<Item = Inputs> {
        let (stretch, offset) = self.locate(moment);
        self.0[stretch..].iter().flat_map(|stretch| &stretch.inputs).skip(offset).copied()
    }

    pub fn game_at(&self, moment: Ticks) -> R {
        let (stretch, offset) = self.locate(moment);
        let Stretch { keyframe, inputs } = &*self.0[stretch];
        let mut game = keyframe.clone();
        inputs[..offset].iter().for_each(|inputs| game.step(inputs, &mut |_| ()));
        game
    }

    /// At the start, after every `CHECKSUM_TICKS`, and at the end.
    pub fn checksums(&self) -> Vec<u32> {
        let stretches = self.0.iter().step_by(Self::KEYFRAMES_TO_A_CHECKSUM);
        let so_far = stretches.map(|stretch| stretch.keyframe.checksum());
        so_far.chain([self.game_at(self.length()).checksum()]).collect()
    }
}
