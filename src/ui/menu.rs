//! A page in use: its focus, and what the arrows and the pointer do to it.

use std::time::Duration;

use glam::Vec2;

use super::{
    Decor, Form, Item, Page, Step, Widget, draw,
    input::{Click, Command, Intent},
    sounds::MenuSound,
};
use crate::{
    audio::Cue,
    gfx::{Canvas, Rect, Revision, View, ease_out, palette::GROUND},
    sim::Direction,
};

const ENTRANCE: Duration = Duration::from_millis(140);
const FOCUS_GLIDE: Duration = Duration::from_millis(90);
/// How far below its place a dialog appears.
const ENTRANCE_DROP: f32 = 24.0;
const DIMMING: f32 = 0.72;

pub struct Menu<A> {
    page: Page<A>,
    focus: usize,
    opened: Duration,
    /// Where the focus last moved from, and when.
    focus_left: Option<(Rect, Duration)>,
    /// Of the page, and of the scene that a dialog dims.
    page_revision: Revision,
    scene_revision: Revision,
    has_changed: bool,
}

impl<A: Clone> Menu<A> {
    pub fn new(page: Page<A>, now: Duration) -> Self {
        let (page_revision, scene_revision) = (Revision::fresh(), Revision::fresh());
        Self {
            focus: page.first_focus,
            page,
            opened: now,
            focus_left: None,
            page_revision,
            scene_revision,
            has_changed: false,
        }
    }

    pub fn page(&self) -> &Page<A> {
        &self.page
    }

    pub fn focused(&self) -> &Item<A> {
        &self.page.items[self.focus]
    }

    /// It changes whenever the page's looks do.
    pub fn page_revision(&self) -> Revision {
        self.page_revision
    }

    pub fn opened(&self) -> Duration {
        self.opened
    }

    /// Takes the page as it now is, keeping the focus.
    pub fn refresh(&mut self, page: Page<A>) {
        if !page.looks_like(&self.page) {
            (self.page_revision, self.has_changed) = (Revision::fresh(), true);
        }
        // A list that was still loading takes the focus when it comes.
        let is_untouched = self.focus_left.is_none() && self.page.first_focus != page.first_focus;
        self.focus = if is_untouched || page.moves_focus {
            page.first_focus
        } else {
            self.focus.min(page.items.len() - 1)
        };
        self.page = page;
    }

    /// Returns the action that the player chose, if they did.
    pub fn handle(&mut self, intent: Intent, now: Duration, cues: &mut Vec<Cue>) -> Option<A> {
        match intent {
            Intent::Arrow(arrow) => {
                cues.push(MenuSound::Tick.into());
                self.follow_arrow(arrow, now)
            }
            Intent::Accept => {
                cues.push(MenuSound::Confirm.into());
                Some(self.focused().action.clone())
            }
            Intent::PointerMoved(at) => {
                let item = self.page.item_at(at).filter(|&item| item != self.focus)?;
                cues.push(MenuSound::Tick.into());
                self.move_focus(item, now);
                None
            }
            Intent::PointerDown(Click::Left, at) => self.click(at, now, cues),
            Intent::Wheel(step) => self.page.flip(step).cloned(),
            Intent::Command(Command::Faster) => self.page.flip(Step::Less).cloned(),
            Intent::Command(Command::Slower) => self.page.flip(Step::More).cloned(),
            _ => None,
        }
    }

    /// Chooses the card that shows this number, if there is one.
    pub fn choose_card(&mut self, number: usize, now: Duration, cues: &mut Vec<Cue>) -> Option<A> {
        self.move_focus(*self.page.cards().get(number.checked_sub(1)?)?, now);
        self.handle(Intent::Accept, now, cues)
    }

    fn click(&mut self, at: Vec2, now: Duration, cues: &mut Vec<Cue>) -> Option<A> {
        self.move_focus(self.page.item_at(at)?, now);
        cues.push(MenuSound::Confirm.into());
        Some(self.focused().clicked_at(at).clone())
    }

    fn follow_arrow(&mut self, arrow: Direction, now: Duration) -> Option<A> {
        let item = self.focused();
        if let Some(action) = item.adjusted_by(arrow) {
            return Some(action.clone());
        }
        let next = self.page.neighbour(self.focus, arrow);
        let moved = self.page.items[next].area.center() - item.area.center();
        let leaves_sheet = moved.dot(arrow.unit().as_vec2()) <= 0.0
            && arrow.is_horizontal()
            && matches!(item.widget, Widget::Card(_) | Widget::Line { .. });
        self.move_focus(next, now);
        self.page.flip(Step::towards(arrow)).filter(|_| leaves_sheet).cloned()
    }

    fn move_focus(&mut self, to: usize, now: Duration) {
        if to != self.focus {
            self.focus_left = Some((self.focused().area, now));
            self.focus = to;
        }
    }

    /// `scene` draws what lies under it. A toast takes the caption's place.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        now: Duration,
        has_caption: bool,
        scene: &dyn Fn(&mut Canvas),
    ) {
        let entrance = ease_out(0.2 + (now - self.opened).div_duration_f32(ENTRANCE));
        let dimmed = |canvas: &mut Canvas| {
            canvas.backdrop(self.scene_revision, |canvas| {
                scene(canvas);
                canvas.veil(GROUND.faded(DIMMING));
            });
        };
        let focus = |canvas: &mut Canvas| {
            let glide = self.focus_left.filter(|_| !canvas.look.is_calm).map(|(from, left)| {
                (from, ease_out(0.25 + (now - left).div_duration_f32(FOCUS_GLIDE)))
            });
            draw::focus(canvas, self.focused(), glide, has_caption);
        };
        match self.page.form {
            Form::Beside => scene(canvas),
            Form::Dialog(_) if entrance < 1.0 && !canvas.look.is_calm => {
                dimmed(canvas);
                // Dimming a large window is work enough for one frame.
                if canvas.is_busy() {
                    return;
                }
                let view = View::moved(Vec2::Y * ENTRANCE_DROP * (1.0 - entrance));
                return canvas.viewed(view, |canvas| {
                    canvas.faded(entrance, |canvas| {
                        self.page.draw(canvas);
                        focus(canvas);
                    });
                });
            }
            Form::Dialog(_) => canvas.backdrop(self.page_revision, |canvas| {
                dimmed(canvas);
                self.page.draw(canvas);
            }),
            Form::Screen => self.draw_screen(canvas),
        }
        for decor in &self.page.decor {
            if let Decor::Animation(animation) = decor {
                animation.draw(canvas, (now - self.opened).as_secs_f32());
            }
        }
        focus(canvas);
    }

    /// Its cards' pictures are slow to shade, so they are dealt out one a frame.
    fn draw_screen(&self, canvas: &mut Canvas) {
        let cards = self.page.cards();
        let draw_part = |canvas: &mut Canvas, part: usize| match part.checked_sub(1) {
            None => self.page.draw_except(canvas, &cards),
            Some(card) => self.page.draw_items(canvas, &[cards[card]]),
        };
        let whole = |canvas: &mut Canvas| {
            canvas.backdrop_in_parts(self.page_revision, 1 + cards.len(), &draw_part)
        };
        if self.has_changed && !cards.is_empty() { canvas.unhurried(whole) } else { whole(canvas) }
    }
}
