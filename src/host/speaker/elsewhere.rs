//! Sound through cpal, on Windows and macOS.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use anyhow::{Context, Result};
use cpal::{
    BufferSize, Error, ErrorKind, Host, Stream, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};

use super::Source;
use crate::audio::SAMPLE_RATE;

pub struct Output(Host);

impl Output {
    pub fn new() -> Self {
        Self(cpal::default_host())
    }

    /// It plays until it is dropped.
    pub fn open(&mut self, source: Source) -> Result<Stream> {
        let device = self.0.default_output_device().context("no sound device")?;
        let config = StreamConfig {
            channels: 2,
            sample_rate: SAMPLE_RATE as u32,
            buffer_size: BufferSize::Default,
        };
        // After a change of default device the old one may play on, so it is left to be found silent.
        let is_stale = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_stale);
        let fill = move |samples: &mut [f32], _: &_| match is_stale.load(Relaxed) {
            true => samples.fill(0.0),
            false => source.fill(samples),
        };
        let on_error = move |error: Error| {
            flag.fetch_or(error.kind() == ErrorKind::StreamInvalidated, Relaxed);
        };
        let stream = device.build_output_stream(config, fill, on_error, None)?;
        stream.play()?;
        Ok(stream)
    }
}
