//! The sound device, kept on a thread of its own so that neither finding it nor losing it holds up play.

#[cfg(not(target_os = "linux"))]
mod elsewhere;
#[cfg(target_os = "linux")]
mod linux;

use std::{
    io::{self, Write},
    mem,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
    time::Duration,
};

#[cfg(not(target_os = "linux"))]
use elsewhere::Output;
#[cfg(target_os = "linux")]
use linux::Output;

use crate::{
    audio::{Ambience, Cue, Mixer},
    games,
};

/// Three of these are buffered, which is how late a cue can be heard. cpal keeps its own default.
#[cfg(any(target_os = "linux", test))]
pub const PERIOD_FRAMES: u32 = 384;
/// How often a device is looked for, and how long one may go without asking for samples.
const WATCH: Duration = Duration::from_secs(2);

type Message = (Ambience, Vec<Cue>);

pub struct Speaker(SyncSender<Message>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, messages) = sync_channel(16);
        thread::spawn(move || {
            let mixer = Mixer::new(&games::sound_banks());
            let source = Source(Arc::new(Mutex::new(State { mixer, messages, was_asked: false })));
            let mut output = Output::new();
            if play_until_lost(&mut output, &source).is_err() {
                let _ = writeln!(io::stderr(), "wraparound: no sound device; playing in silence");
            }
            loop {
                if play_until_lost(&mut output, &source).is_err() {
                    thread::sleep(WATCH);
                }
            }
        });
        Self(sender)
    }

    /// Never waits. With no device listening, it is simply not heard.
    pub fn send(&self, ambience: Ambience, cues: Vec<Cue>) {
        let _ = self.0.try_send((ambience, cues));
    }
}

/// A device whose server has gone still says that it plays, so the sign is that it stops asking.
fn play_until_lost(output: &mut Output, source: &Source) -> anyhow::Result<()> {
    source.drop_backlog();
    let _stream = output.open(source.clone())?;
    loop {
        thread::sleep(WATCH);
        if !source.take_was_asked() {
            return Ok(());
        }
    }
}

/// Where a device gets its samples. It outlasts each device, so that a tune carries on.
#[derive(Clone)]
struct Source(Arc<Mutex<State>>);

struct State {
    mixer: Mixer,
    messages: Receiver<Message>,
    was_asked: bool,
}

impl Source {
    /// Left and right in turn, at the mixer's rate.
    fn fill(&self, samples: &mut [f32]) {
        let Ok(mut state) = self.0.lock() else { return };
        let State { mixer, messages, was_asked } = &mut *state;
        *was_asked = true;
        for (ambience, cues) in messages.try_iter() {
            mixer.ambience = ambience;
            cues.into_iter().for_each(|cue| mixer.play(cue));
        }
        mixer.render(samples.as_chunks_mut().0);
    }

    fn take_was_asked(&self) -> bool {
        self.0.lock().is_ok_and(|mut state| mem::take(&mut state.was_asked))
    }

    /// What was sent while nothing listened is too late to be played.
    fn drop_backlog(&self) {
        if let Ok(mut state) = self.0.lock() {
            state.messages.try_iter().for_each(drop);
            state.mixer.ambience = Ambience::default();
        }
    }
}
