//! Sound through miniaudio, which finds PulseAudio or ALSA at run time.

use anyhow::Result;
use libloading::Library;
use maudio::{
    audio::sample_rate::SampleRate,
    backend::Backend,
    context::ContextBuilder,
    device::{
        Device,
        device_builder::{DeviceBuilder, DeviceBuilderOps},
    },
};

use super::{PERIOD_FRAMES, Source};

pub struct Output {
    /// While a server restarts, ALSA would take the card from under it.
    has_met_a_server: bool,
    _alsa: Option<Library>,
}

/// It plays until it is dropped.
pub struct Stream(Device<f32>);

impl Output {
    pub fn new() -> Self {
        Self { has_met_a_server: false, _alsa: silence_alsa() }
    }

    pub fn open(&mut self, source: Source) -> Result<Stream> {
        let connect = |backend| ContextBuilder::new().preferred_backends([backend]).build();
        let server = connect(Backend::PulseAudio);
        self.has_met_a_server |= server.is_ok();
        let context = if self.has_met_a_server { server } else { connect(Backend::Alsa) }?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(2)
            .sample_rate(SampleRate::Sr48000)
            .period_size_frames(PERIOD_FRAMES)
            .with_callback(move |_, samples| source.fill(samples))?;
        device.device_start()?;
        Ok(Stream(device))
    }
}

impl Drop for Stream {
    /// Only stopping wakes miniaudio's thread from its wait for a server that has gone.
    fn drop(&mut self) {
        let _ = self.0.device_stop();
    }
}

/// ALSA prints dozens of lines while it fails to find a card, unless it is given a handler.
/// The handler lasts as long as the returned library does.
fn silence_alsa() -> Option<Library> {
    extern "C" fn ignore() {}
    // SAFETY: this is the setter's documented signature, and in C a callee may ignore its arguments.
    unsafe {
        let library = Library::new("libasound.so.2").ok()?;
        library
            .get::<unsafe extern "C" fn(extern "C" fn()) -> i32>(b"snd_lib_error_set_handler")
            .ok()?(ignore);
        Some(library)
    }
}
