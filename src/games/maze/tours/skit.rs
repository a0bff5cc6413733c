//! One scene: its script, and the landscape, title and tune that it is given.

use glam::{Vec2, vec2};

use super::stage::{FLOOR, Stage};
use crate::{
    audio::{Ambience, Cue, Mood},
    games::{
        Interlude,
        maze::{
            goal_messages::GoalMsg,
            palette::wall_color,
            sounds::{self, Sound},
            themes,
        },
    },
    gfx::{
        Canvas, LAYOUT, Rect, Style,
        palette::{GROUND, INK, MUTED},
    },
    sim::maze::Theme,
    ui::{
        layout::{font, stroke},
        messages::Messages,
    },
};

/// The landscape's lowest part is hidden behind the floor.
const SUNKEN: f32 = 50.0;

pub struct Skit {
    pub title: GoalMsg,
    /// In seconds, as all times here are.
    pub length: f32,
    pub mood: Mood,
    /// Each with the times at which it is heard.
    pub sounds: &'static [(Sound, &'static [f32])],
    /// Draws one moment of it.
    pub play: fn(&mut Stage<'_>),
}

impl Skit {
    /// In the landscape of the maze that has just been cleared.
    pub fn staged(&'static self, theme: Theme) -> Interlude {
        let cues = self
            .sounds
            .iter()
            .flat_map(|&(sound, times)| times.iter().map(move |&at| (at, Cue::of(sound))));
        Interlude {
            length: self.length,
            cues: cues.collect(),
            ambience: Ambience {
                tune: Some(sounds::tune_of(theme)),
                mood: self.mood,
                ..Ambience::default()
            },
            draw: Box::new(move |canvas, now, text| {
                let key = (theme, &text[self.title]);
                canvas.backdrop(key, |canvas| self.draw_set(canvas, theme, text));
                canvas.clipped(LAYOUT, |canvas| (self.play)(&mut Stage { canvas, now }));
            }),
            ending: None,
        }
    }

    fn draw_set(&self, canvas: &mut Canvas, theme: Theme, text: &Messages) {
        let (color, apron) = (wall_color(theme), Rect { y: FLOOR, h: LAYOUT.h - FLOOR, ..LAYOUT });
        if !canvas.look.is_high_contrast {
            let whole = Rect { h: FLOOR + SUNKEN, ..LAYOUT };
            themes::scene(theme).draw(canvas, whole, Rect { h: SUNKEN, ..apron });
        }
        canvas.gradient(apron, GROUND.mix(color, 0.16), GROUND);
        canvas.rect(Rect { h: stroke::HEAVY, ..apron }, color);
        let title = Style::display(font::TITLE, INK).centred();
        canvas.text(&text[self.title], apron.center() - Vec2::Y * 18.0, title);
        let hint = Style::body(font::SMALL, MUTED).centred();
        canvas.text(
            &text[GoalMsg::AnyKeySkips],
            vec2(apron.center().x, apron.bottom() - 46.0),
            hint,
        );
    }
}
