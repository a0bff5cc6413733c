//! The mixer: cues and an ambience in, stereo samples out.

use std::collections::HashMap;

use super::{
    Ambience, Bus, Cue, MAX_DRONES, SAMPLE_RATE, SoundBank,
    score::{Note, Part, Waveform},
    sequencer::Sequencer,
    voice::{Frame, GLIDE, Hum, Pluck},
};

const BLOCK: usize = 128;
/// In a pile-up, further sounds are dropped.
const MAX_PLUCKS: usize = 48;
/// The mix is untouched below this, and bends smoothly towards full scale above it.
pub const KNEE: f32 = 0.8;

/// Voices that fade together.
#[derive(Default)]
struct Channel {
    plucks: Vec<Pluck>,
    gain: f32,
}

impl Channel {
    /// Adds its notes to `own`, and that to `out`.
    fn mix(&mut self, own: &mut [Frame], out: &mut [Frame], gain: f32) {
        if gain == 0.0 && self.gain < 1e-4 {
            self.gain = 0.0;
            return self.plucks.clear();
        }
        self.plucks.retain_mut(|pluck| pluck.mix(own));
        for (out, own) in out.iter_mut().zip(own) {
            self.gain += (gain - self.gain) * GLIDE;
            *out = [0, 1].map(|side| out[side] + own[side] * self.gain);
        }
    }
}

type Line = (Part, Vec<Note>);

pub struct Mixer {
    pub ambience: Ambience,
    sounds: HashMap<String, Vec<Line>>,
    tunes: Vec<Sequencer>,
    hums: [Hum; MAX_DRONES],
    game: Channel,
    menu: Channel,
    music: Channel,
}

fn line(part: Part) -> Line {
    let notes = part.notes();
    (part, notes)
}

impl Mixer {
    pub fn new(banks: &[&SoundBank]) -> Self {
        Self {
            ambience: Ambience::default(),
            sounds: banks
                .iter()
                .flat_map(|bank| bank.sounds())
                .map(|(sound, parts)| (sound, parts.into_iter().map(line).collect()))
                .collect(),
            tunes: banks
                .iter()
                .flat_map(|bank| bank.tunes)
                .map(|&tune| Sequencer::new(tune))
                .collect(),
            hums: std::array::from_fn(|_| Hum::new(Waveform::default())),
            game: Channel::default(),
            menu: Channel::default(),
            music: Channel::default(),
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let bus = match cue.bus {
            Bus::Game => &mut self.game,
            Bus::Menu => &mut self.menu,
        };
        if bus.plucks.len() < MAX_PLUCKS {
            for (part, notes) in &self.sounds[cue.sound] {
                bus.plucks.extend(
                    notes.iter().map(|&note| Pluck::new(part, note, cue.loudness, cue.pan)),
                );
            }
        }
    }

    pub fn render(&mut self, out: &mut [Frame]) {
        out.chunks_mut(BLOCK).for_each(|block| self.render_block(block));
    }

    fn render_block(&mut self, out: &mut [Frame]) {
        let ambience = self.ambience;
        let tune = ambience.tune.filter(|_| !ambience.is_paused && ambience.music_volume > 0.0);
        if let Some(sequencer) = self.tunes.iter_mut().find(|known| Some(known.tune) == tune) {
            let seconds = out.len() as f64 / f64::from(SAMPLE_RATE);
            sequencer.advance(seconds, ambience.is_lifted, &mut self.music.plucks);
        }
        let (mut own, length) = ([[0.0; 2]; BLOCK], out.len());
        let drones = self.hums.iter_mut().zip(ambience.drones);
        drones.for_each(|(hum, drone)| hum.mix(&mut own[..length], drone));

        out.fill([0.0; 2]);
        self.game.mix(
            &mut own[..length],
            out,
            if ambience.is_paused { 0.0 } else { ambience.effects_volume },
        );
        self.menu.mix(&mut [[0.0; 2]; BLOCK][..length], out, ambience.effects_volume);
        self.music.mix(
            &mut [[0.0; 2]; BLOCK][..length],
            out,
            tune.map_or(0.0, |_| ambience.music_volume),
        );
        for sample in out.as_flattened_mut().iter_mut().filter(|sample| sample.abs() > KNEE) {
            *sample = (KNEE + (0.99 - KNEE) * ((sample.abs() - KNEE) / (0.99 - KNEE)).tanh())
                .copysign(*sample);
        }
    }
}
