//! The mixer: cues and an ambience in, stereo samples out.

use std::collections::HashMap;

use super::{
    Ambience, BLOCK, Block, Bus, Cue, Frame, MAX_DRONES, SoundBank,
    limiter::Limiter,
    reverb::Reverb,
    score::{Note, Part, Tune, Waveform},
    sequencer::Sequencer,
    voice::{GLIDE, Hum, Pluck},
};

const SILENCE: Block = [[0.0; 2]; BLOCK];
/// In a pile-up, further sounds are dropped.
const MAX_PLUCKS: usize = 48;
/// Brings the game to -18 LUFS at the default volumes.
pub const MASTER_GAIN: f32 = 2.7;

/// Voices that fade together.
#[derive(Default)]
struct Channel {
    plucks: Vec<Pluck>,
    gain: f32,
}

impl Channel {
    fn is_silent(&self) -> bool {
        self.gain == 0.0
    }

    fn render(&mut self) -> Block {
        let mut block = SILENCE;
        self.plucks.retain_mut(|pluck| pluck.mix(&mut block));
        block
    }

    /// Adds `own` to `out`, gliding to a volume. Once it has faded out, its notes are over.
    fn fade_into(&mut self, out: &mut Block, own: &Block, volume: f32) {
        if volume == 0.0 && self.gain < 1e-4 {
            self.gain = 0.0;
            return self.plucks.clear();
        }
        for (out, own) in out.iter_mut().zip(own) {
            self.gain += (volume * MASTER_GAIN - self.gain) * GLIDE;
            *out = [out[0] + own[0] * self.gain, out[1] + own[1] * self.gain];
        }
    }
}

type Line = (Part, Vec<Note>);

pub struct Mixer {
    pub ambience: Ambience,
    sounds: HashMap<String, Vec<Line>>,
    tunes: Vec<Sequencer>,
    /// The tune that carries on from where it is, after a pause. Any other starts at its top.
    current_tune: Option<Tune>,
    was_playing: bool,
    hums: [Hum; MAX_DRONES],
    game: Channel,
    menu: Channel,
    music: Channel,
    reverb: Reverb,
    limiter: Limiter,
    /// What the device has not yet taken of the last block.
    ready: std::array::IntoIter<Frame, BLOCK>,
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
            current_tune: None,
            was_playing: false,
            hums: std::array::from_fn(|_| Hum::new(Waveform::default())),
            game: Channel::default(),
            menu: Channel::default(),
            music: Channel::default(),
            reverb: Reverb::default(),
            limiter: Limiter::default(),
            ready: std::array::IntoIter::default(),
        }
    }

    pub fn play(&mut self, cue: Cue) {
        let bus = match cue.bus {
            Bus::Game => &mut self.game,
            Bus::Menu => &mut self.menu,
        };
        if bus.plucks.len() < MAX_PLUCKS {
            for (part, notes) in &self.sounds[cue.sound] {
                for &note in notes {
                    let note = Note { hertz: note.hertz * (cue.semitones / 12.0).exp2(), ..note };
                    Pluck::strike(part, note, cue.loudness, cue.pan, &mut bus.plucks);
                }
            }
        }
    }

    pub fn render(&mut self, out: &mut [Frame]) {
        for frame in out {
            if self.ready.len() == 0 {
                self.ready = self.next_block().into_iter();
            }
            *frame = self.ready.next().unwrap_or_default();
        }
    }

    fn next_block(&mut self) -> Block {
        let Ambience { drones, is_paused, effects_volume, .. } = self.ambience;
        let mut out = SILENCE;

        let mut game = self.game.render();
        self.hums.iter_mut().zip(drones).for_each(|(hum, drone)| hum.mix(&mut game, drone));
        self.game.fade_into(&mut out, &game, if is_paused { 0.0 } else { effects_volume });

        let menu = self.menu.render();
        self.menu.fade_into(&mut out, &menu, effects_volume);

        self.mix_music(&mut out);
        self.limiter.process(out)
    }

    fn mix_music(&mut self, out: &mut Block) {
        let Ambience { tune, mood, next_beat, is_paused, music_volume, .. } = self.ambience;
        let is_new = !is_paused && tune != self.current_tune;
        if is_new {
            self.current_tune = tune;
        }
        let heard = tune.filter(|_| !is_paused);
        let mut sequencer = self.tunes.iter_mut().find(|known| Some(known.tune) == heard);
        if let Some(sequencer) = &mut sequencer {
            if is_new {
                sequencer.rewind(mood);
            }
            if let Some(wait) = next_beat.filter(|_| is_new || !self.was_playing) {
                sequencer.fall_in(wait);
            }
            sequencer.advance(mood, &mut self.music.plucks);
        }
        self.was_playing = sequencer.is_some();

        let volume = if self.was_playing { music_volume } else { 0.0 };
        if volume == 0.0 && self.music.is_silent() {
            return self.music.plucks.clear();
        }
        let mut music = self.music.render();
        self.reverb.process(&mut music, sequencer.map_or(0.0, |playing| playing.reverb));
        self.music.fade_into(out, &music, volume);
        if self.music.is_silent() {
            self.reverb.clear();
        }
    }
}
