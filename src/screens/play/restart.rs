//! Restarting a shared game takes a hold, so that a stray press costs nobody anything.

use std::time::Duration;

use glam::vec2;

use crate::{
    gfx::{
        Canvas, Rect, Style, grown,
        palette::{GROUND, INK, PINK, RAISED},
    },
    screens::context::Context,
    ui::{
        ScreenAreas, hints,
        input::{Command, Control},
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::Msg,
        toast,
    },
};

const HOLD: Duration = Duration::from_secs(1);
/// After a mere tap, the words stay long enough to read.
const LINGER: Duration = Duration::from_millis(900);

#[derive(Default)]
pub struct RestartHold {
    /// None unless the key went down in this game and is down still.
    held_for: Option<Duration>,
    shown_for: Duration,
}

impl RestartHold {
    pub fn press(&mut self) {
        *self = Self { held_for: Some(Duration::ZERO), shown_for: LINGER };
    }

    /// Says whether the hold has just become long enough.
    pub fn advance(&mut self, elapsed: Duration, is_held: bool) -> bool {
        self.held_for = self.held_for.filter(|_| is_held).map(|held| held + elapsed);
        match self.held_for {
            Some(held) if held >= HOLD => {
                *self = Self::default();
                return true;
            }
            Some(_) => {}
            None => self.shown_for = self.shown_for.saturating_sub(elapsed),
        }
        false
    }

    pub fn is_shown(&self) -> bool {
        !self.shown_for.is_zero()
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (size, height) = (vec2(280.0, 72.0), ScreenAreas::default().body.y);
        let Some((_, area)) = toast::clear_place(canvas, &[size], height, &[]) else { return };
        canvas.plate(area, radius::PANEL, GROUND);
        canvas.border(area, radius::PANEL, stroke::PLAIN, PINK);
        let [words, bar] =
            grown(area, -space::MEDIUM).rows([REST, Fixed(space::MEDIUM)], space::SMALL);
        let cap = context.controls.bindings().cap(Control::Command(Command::Retry));
        let words = hints::caps_at_right(canvas, &[cap], words);
        canvas.label(&context.text[Msg::HoldToRestart], words, Style::heavy(font::BODY, INK));
        canvas.rect(bar, RAISED);
        if let Some(held) = self.held_for {
            canvas.rect(Rect { w: bar.w * held.div_duration_f32(HOLD), ..bar }, PINK);
        }
    }
}
