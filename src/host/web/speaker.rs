//! Sound. The page asks the mixer for samples between frames.

use std::cell::RefCell;

use crate::{
    audio::{Ambience, Cue, Mixer, SAMPLE_RATE},
    games,
};

struct Output {
    mixer: Mixer,
    samples: Vec<[f32; 2]>,
}

thread_local! {
    /// None until the browser allows sound, so that no cues pile up before then.
    static OUTPUT: RefCell<Option<Output>> = const { RefCell::new(None) };
}

pub struct Speaker;

impl Speaker {
    pub fn start() -> Self {
        Self
    }

    pub fn send(&self, ambience: Ambience, cues: Vec<Cue>) {
        OUTPUT.with_borrow_mut(|output| {
            if let Some(Output { mixer, .. }) = output {
                mixer.ambience = ambience;
                cues.into_iter().for_each(|cue| mixer.play(cue));
            }
        });
    }
}

#[unsafe(no_mangle)]
extern "C" fn wraparound_sample_rate() -> f32 {
    SAMPLE_RATE
}

/// The next stereo frames, which stay where they are until the next call.
#[unsafe(no_mangle)]
extern "C" fn wraparound_mix(frames: usize) -> *const [f32; 2] {
    OUTPUT.with_borrow_mut(|output| {
        let Output { mixer, samples } = output.get_or_insert_with(|| Output {
            mixer: Mixer::new(&games::sound_banks()),
            samples: Vec::new(),
        });
        samples.resize(frames, [0.0; 2]);
        mixer.render(samples);
        samples.as_ptr()
    })
}
