//! The sound device, kept on a thread of its own so that neither finding it nor losing it holds up play.

use std::{
    io::{self, Write},
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, SyncSender, sync_channel},
    },
    thread,
    time::Duration,
};

use maudio::{
    MaResult,
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::{
        DeviceOps,
        device_builder::{DeviceBuilder, DeviceBuilderOps},
    },
};

use crate::{
    audio::{Ambience, Cue, Mixer},
    games,
};

/// Three of these are buffered, which is how late a cue can be heard.
pub const PERIOD_FRAMES: u32 = 384;
const WATCH: Duration = Duration::from_secs(2);

type Message = (Ambience, Vec<Cue>);

pub struct Speaker(SyncSender<Message>);

impl Speaker {
    pub fn start() -> Self {
        let (sender, receiver) = sync_channel(16);
        thread::spawn(move || {
            let _library = silence_alsa();
            let shared = Arc::new(Mutex::new((Mixer::new(&games::sound_banks()), receiver)));
            if play_until_lost(&shared).is_err() {
                let _ = writeln!(io::stderr(), "wraparound: no sound device; playing in silence");
                return;
            }
            // A device that was there may well come back.
            loop {
                let _ = play_until_lost(&shared);
                thread::sleep(WATCH);
            }
        });
        Self(sender)
    }

    /// Never waits. With no device listening, it is simply not heard.
    pub fn send(&self, ambience: Ambience, cues: Vec<Cue>) {
        let _ = self.0.try_send((ambience, cues));
    }
}

fn play_until_lost(shared: &Arc<Mutex<(Mixer, Receiver<Message>)>>) -> MaResult<()> {
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    let shared = Arc::clone(shared);
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(2)
        .sample_rate(SampleRate::Sr48000)
        .period_size_frames(PERIOD_FRAMES)
        .with_callback(move |_, out| {
            // Only one device plays at a time, so this never waits.
            let Ok(mut shared) = shared.lock() else { return };
            let (mixer, messages) = &mut *shared;
            for (ambience, cues) in messages.try_iter() {
                mixer.ambience = ambience;
                cues.into_iter().for_each(|cue| mixer.play(cue));
            }
            mixer.render(out.as_chunks_mut().0);
        })?;
    device.device_start()?;
    while device.is_started() {
        thread::sleep(WATCH);
    }
    Ok(())
}

/// ALSA prints dozens of lines while it fails to find a card, unless it is given a handler.
/// The handler lasts as long as the returned library does.
#[cfg(target_os = "linux")]
fn silence_alsa() -> Option<libloading::Library> {
    extern "C" fn ignore() {}
    // SAFETY: this is the setter's documented signature, and in C a callee may ignore its arguments.
    unsafe {
        let library = libloading::Library::new("libasound.so.2").ok()?;
        library
            .get::<unsafe extern "C" fn(extern "C" fn()) -> i32>(b"snd_lib_error_set_handler")
            .ok()?(ignore);
        Some(library)
    }
}

#[cfg(not(target_os = "linux"))]
fn silence_alsa() -> Option<()> {
    None
}
