//! Showing a scene between two levels, until it ends or is skipped.

use std::time::Duration;

use super::{
    context::Context,
    menus::results::Results,
    screen::{Layer, Request, Screen, Transition},
};
use crate::{
    audio::Ambience,
    games::Interlude,
    gfx::Canvas,
    ui::{
        input::{Command, InputMode, Intent, Steering},
        sounds::MenuSound,
    },
};

/// A press in the first this many seconds was meant for the game.
const GRACE: f32 = 0.5;

pub struct InterludeScreen {
    interlude: Interlude,
    /// What a finale leads to.
    ending: Option<Results>,
    seconds: f32,
}

impl InterludeScreen {
    pub fn new(interlude: Interlude, ending: Option<Results>) -> Self {
        Self { interlude, ending, seconds: 0.0 }
    }

    fn end(&mut self, context: &mut Context) -> Transition {
        self.seconds = self.interlude.length;
        let Some(ending) = self.ending.clone() else { return Transition::Ask(Request::CarryOn) };
        context.sound(MenuSound::Fanfare);
        Transition::open(ending, context)
    }
}

impl Screen for InterludeScreen {
    fn layer(&self) -> Layer {
        Layer::Scene
    }

    /// As in play, so that an arrow that is still held does not repeat and skip it.
    fn input_mode(&self) -> InputMode {
        InputMode::Play(Steering::Compass)
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Transition {
        let skips = match intent {
            Intent::Command(
                Command::Switch | Command::Mute | Command::Fullscreen | Command::Help,
            ) => false,
            Intent::Command(_) | Intent::Arrow(_) | Intent::AnyKey | Intent::PointerDown(..) => {
                true
            }
            _ => false,
        };
        if skips && self.seconds >= GRACE { self.end(context) } else { Transition::Stay }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        let passed = self.seconds..self.seconds + elapsed.as_secs_f32();
        let due = self.interlude.cues.iter().filter(|(at, _)| passed.contains(at));
        context.output.cues.extend(due.map(|&(_, cue)| cue));
        self.seconds = passed.end;
        if self.seconds >= self.interlude.length { self.end(context) } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        (self.interlude.draw)(canvas, self.seconds, &context.text);
    }

    fn ambience(&self, _: &Context) -> Ambience {
        self.interlude.ambience
    }

    fn settling(&self, _: &Context) -> Option<Duration> {
        None
    }
}
