//! Filming a stretch of a replay as a GIF, a little at a time, so that no frame waits for it.

use std::ops::Range;

use glam::{UVec2, uvec2};

use super::playback::Playback;
use crate::{
    games::Resources,
    gfx::{Canvas, GifWriter, Histogram, LAYOUT, Palette, Rect, Revision, palette::AMBER},
    profile::Task,
    sim::Ticks,
    ui::layout::{Length::Fixed, REST, Split, space, stroke},
};

const TICKS_A_FRAME: u32 = 2;
/// The palette comes from this many shots, which are taken first.
const SAMPLES: u32 = 6;
/// Played unseen before a cut, so that tyre marks are already down.
const RUN_UP: Ticks = Ticks::seconds(4);
const MOST_TICKS_AT_ONCE: u32 = 40;

/// The host's means to turn a picture into pixels.
pub trait Camera {
    /// RGBA, of the backdrop that `paint` starts from. None if it is not ready, and is to be asked again.
    fn shoot(&mut self, paint: &dyn Fn(&mut Canvas)) -> Option<Vec<u8>>;
}

/// What the shots so far have been made into.
enum Print {
    Samples(Histogram),
    Frames(Box<GifWriter>),
}

impl Print {
    fn with(mut self, shot: u32, pixels: &[u8], size: UVec2) -> Self {
        let hundredths = |shot: u32| shot * TICKS_A_FRAME * 100 / Ticks::PER_SECOND;
        match &mut self {
            Self::Frames(gif) => {
                gif.add(pixels.as_chunks().0, (hundredths(shot + 1) - hundredths(shot)) as u16)
            }
            Self::Samples(histogram) => {
                histogram.add(pixels.as_chunks().0);
                if shot + 1 == SAMPLES {
                    return Self::Frames(GifWriter::new(size, Palette::of(histogram)).into());
                }
            }
        }
        self
    }
}

pub struct Film {
    stretch: Range<Ticks>,
    size: UVec2,
    /// How many shots have been taken. The last may still be waiting, while the one before is printed.
    taken: u32,
    waiting: Option<Vec<u8>>,
    /// None while it is at work in the background.
    print: Option<Print>,
    printing: Task<Print>,
}

impl Film {
    pub fn new(stretch: Range<Ticks>, width: u16) -> Self {
        let size = uvec2(width.into(), u32::from(width) * 9 / 16);
        let print = Some(Print::Samples(Histogram::default()));
        Self { stretch, size, taken: 0, waiting: None, print, printing: Task::default() }
    }

    fn length(&self) -> u32 {
        self.stretch.end.since(self.stretch.start).0
    }

    fn shots(&self) -> u32 {
        SAMPLES + self.length().div_ceil(TICKS_A_FRAME)
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.taken as f32 / self.shots() as f32
    }

    /// Does a frame's worth of the work, moving the replay as it needs. At the end it returns the GIF.
    pub fn advance(
        &mut self,
        playback: &mut Playback,
        resources: Resources<'_>,
        camera: &mut dyn Camera,
    ) -> Option<Vec<u8>> {
        if self.waiting.is_none() && self.taken < self.shots() {
            self.waiting = self.shoot(playback, resources, camera);
            self.taken += u32::from(self.waiting.is_some());
        }
        let print = self.print.take().or_else(|| self.printing.poll())?;
        match (self.waiting.take(), print) {
            (Some(pixels), print) => {
                let (shot, size) = (self.taken - 1, self.size);
                self.printing =
                    resources.profile.platform().spawn(move |_| print.with(shot, &pixels, size));
            }
            (None, Print::Frames(gif)) if self.taken == self.shots() => return Some(gif.finish()),
            (None, print) => self.print = Some(print),
        }
        None
    }

    /// The game alone, over a line that shows how far through the film it is.
    fn shoot(
        &self,
        playback: &mut Playback,
        resources: Resources<'_>,
        camera: &mut dyn Camera,
    ) -> Option<Vec<u8>> {
        let offset = match self.taken.checked_sub(SAMPLES) {
            Some(frame) => frame * TICKS_A_FRAME,
            None => self.length() * self.taken / SAMPLES,
        };
        let moment = self.stretch.start + Ticks(offset);
        if !(moment.since(RUN_UP)..=moment).contains(&playback.session.position()) {
            playback.session.seek(moment.since(RUN_UP));
            return None;
        }
        let to_go = moment.since(playback.session.position()).0;
        playback.play(to_go.min(MOST_TICKS_AT_ONCE), resources.profile.settings());
        if to_go > MOST_TICKS_AT_ONCE {
            return None;
        }
        let [_, line] = LAYOUT.rows([REST, Fixed(stroke::HEAVY)], space::NONE);
        let line = Rect { w: line.w * offset as f32 / self.length() as f32, ..line };
        camera.shoot(&|canvas| {
            canvas.paint(self.size, resources.look(), |canvas| {
                canvas.backdrop(Revision::fresh(), |canvas| {
                    playback.draw(canvas, resources, 1.0);
                    canvas.rect(line, AMBER);
                });
            });
        })
    }
}
