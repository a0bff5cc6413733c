//! Which picture each backdrop texture holds, and which texture the next one goes into.

use std::panic::Location;

use super::Rect;

/// Enough for the deepest chain (tile, ground, figures, dimmed, menu) and for another game's two.
pub const BACKDROPS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Backdrop(pub usize);

/// A picture, and the code that drew it.
#[derive(Clone, Copy, PartialEq)]
pub struct Contents {
    pub site: &'static Location<'static>,
    pub key: u64,
}

/// When the backdrops being drawn are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Urgency {
    #[default]
    Now,
    /// The picture that it replaces may stand for a few frames more.
    Soon,
    /// It is for a screen that is likely to come next.
    Ahead,
}

pub struct Slot {
    pub backdrop: Backdrop,
    /// Where there is text in it, in pixels.
    pub text_areas: Vec<Rect>,
    /// How much is drawn, of a picture that comes in parts.
    pub parts: usize,
    holds: Option<Contents>,
    /// It was drawn ahead, and has not been shown yet.
    is_unseen: bool,
}

/// The most recently used is last.
pub struct Slots(Vec<Slot>);

impl Default for Slots {
    fn default() -> Self {
        let empty = |index| Slot {
            backdrop: Backdrop(index),
            text_areas: Vec::new(),
            parts: 0,
            holds: None,
            is_unseen: false,
        };
        Self((0..BACKDROPS).map(empty).collect())
    }
}

impl Slots {
    pub fn get(&mut self, backdrop: Backdrop) -> &mut Slot {
        self.0.iter_mut().find(|slot| slot.backdrop == backdrop).expect("each has a slot")
    }

    /// The backdrop that holds this picture already.
    pub fn find(&mut self, contents: Contents, urgency: Urgency) -> Option<Backdrop> {
        let index = self.0.iter().position(|slot| slot.holds == Some(contents))?;
        let mut slot = self.0.remove(index);
        if slot.is_unseen && urgency != Urgency::Ahead {
            slot.is_unseen = false;
            if let Some(replaced) = self.position(contents, Urgency::Now) {
                self.0[replaced].holds = None;
                self.0[..=replaced].rotate_right(1);
            }
        }
        Some(self.0.push_mut(slot).backdrop)
    }

    /// The backdrop with the picture that this one will replace.
    pub fn earlier(&self, contents: Contents) -> Option<Backdrop> {
        self.position(contents, Urgency::Now).map(|index| self.0[index].backdrop)
    }

    /// A new picture replaces the last from the same place, so few textures are ever made.
    pub fn claim(&mut self, contents: Contents, urgency: Urgency) -> Backdrop {
        let slot = self.0.remove(self.position(contents, urgency).unwrap_or(0));
        let is_unseen = urgency == Urgency::Ahead;
        self.0.push_mut(Slot { holds: Some(contents), is_unseen, ..slot }).backdrop
    }

    pub fn forget(&mut self) {
        self.0.iter_mut().for_each(|slot| slot.holds = None);
    }

    /// What is drawn ahead leaves what is in use alone.
    fn position(&self, contents: Contents, urgency: Urgency) -> Option<usize> {
        self.0.iter().position(|slot| {
            slot.holds.is_some_and(|holds| holds.site == contents.site)
                && slot.is_unseen == (urgency == Urgency::Ahead)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::{Cell, RefCell};

    use glam::uvec2;

    use crate::gfx::{Canvas, Color, LAYOUT, Look};

    #[derive(Default)]
    struct Easel {
        canvas: Canvas,
        drawn: Cell<u32>,
    }

    fn car(canvas: &mut Canvas, key: u32, drawn: &Cell<u32>) {
        canvas.backdrop(key, |_| drawn.set(drawn.get() + 1));
    }

    fn maze(canvas: &mut Canvas, key: u32, drawn: &Cell<u32>) {
        canvas.backdrop(key, |_| drawn.set(drawn.get() + 1));
    }

    impl Easel {
        /// How many backdrops have been drawn so far, and which one the window starts from.
        fn paint(&mut self, draw: impl Fn(&mut Canvas, &Cell<u32>)) -> (u32, usize) {
            self.canvas.paint(uvec2(800, 600), Look::default(), |canvas| draw(canvas, &self.drawn));
            (self.drawn.get(), self.canvas.frame.passes.last().unwrap().base.unwrap().0)
        }
    }

    #[test]
    fn a_backdrop_is_drawn_again_only_for_a_new_key_or_size() {
        let mut easel = Easel::default();
        let counts_and_textures = [
            easel.paint(|canvas, drawn| car(canvas, 1, drawn)),
            easel.paint(|canvas, drawn| car(canvas, 1, drawn)),
            easel.paint(|canvas, drawn| maze(canvas, 1, drawn)),
            easel.paint(|canvas, drawn| car(canvas, 1, drawn)),
            easel.paint(|canvas, drawn| car(canvas, 2, drawn)),
        ];
        assert_eq!(counts_and_textures, [(1, 0), (1, 0), (2, 1), (2, 0), (3, 0)]);
        easel.canvas.paint(uvec2(900, 600), Look::default(), |canvas| car(canvas, 2, &easel.drawn));
        assert_eq!(easel.drawn.get(), 4);
    }

    #[test]
    fn one_drawn_ahead_is_ready_when_wanted_and_leaves_the_one_in_use_alone() {
        let mut easel = Easel::default();
        easel.canvas.is_live = true;
        let before_another_track = |canvas: &mut Canvas, drawn: &Cell<u32>| {
            car(canvas, 1, drawn);
            canvas.ahead(|canvas| car(canvas, 2, drawn));
        };
        assert_eq!(easel.paint(before_another_track), (1, 0), "not in a frame that is busy");
        assert_eq!(easel.paint(before_another_track), (2, 0));
        assert_eq!(easel.paint(before_another_track), (2, 0));
        assert_eq!(easel.paint(|canvas, drawn| car(canvas, 2, drawn)), (2, 1));
        assert_eq!(easel.paint(|canvas, drawn| maze(canvas, 1, drawn)), (3, 0), "it is free again");
    }

    #[test]
    fn a_live_canvas_adds_one_part_a_frame_and_any_other_draws_them_all() {
        for (is_live, wanted) in [(true, ["0", "1", "2", ""]), (false, ["012", "", "", ""])] {
            let mut canvas = Canvas::default();
            canvas.is_live = is_live;
            let frames = [(); 4].map(|()| {
                let drawn = RefCell::new(String::new());
                canvas.paint(uvec2(800, 600), Look::default(), |canvas| {
                    canvas.backdrop_in_parts((), 3, &|_, part| {
                        *drawn.borrow_mut() += &part.to_string()
                    })
                });
                drawn.into_inner()
            });
            assert_eq!(frames, wanted);
        }
    }

    #[test]
    fn an_unhurried_picture_is_still_only_drawn_ahead() {
        let mut easel = Easel::default();
        easel.canvas.is_live = true;
        easel.paint(|canvas, drawn| car(canvas, 1, drawn));
        easel.paint(|canvas, drawn| {
            car(canvas, 1, drawn);
            canvas.ahead(|canvas| canvas.unhurried(|canvas| maze(canvas, 1, drawn)));
        });
        assert!(easel.canvas.frame.passes[0].can_wait);
    }

    #[test]
    fn nothing_drawn_ahead_is_shown_even_when_more_is_drawn_after_it() {
        let shown_after = |shapes_ahead: usize| {
            let mut canvas = Canvas::default();
            canvas.is_live = true;
            canvas.paint(uvec2(800, 600), Look::default(), |canvas| {
                let shape = |canvas: &mut Canvas| canvas.rect(LAYOUT, Color::WHITE);
                shape(canvas);
                canvas.ahead(|canvas| (0..shapes_ahead).for_each(|_| shape(canvas)));
                shape(canvas);
            });
            let batches = &canvas.frame.passes.last().unwrap().batches;
            batches.iter().map(|batch| batch.indices.len()).sum::<usize>()
        };
        assert_eq!(shown_after(3), shown_after(0));
    }

    #[test]
    fn while_the_gpu_is_behind_an_unhurried_picture_stands_and_is_then_brought_up_to_date() {
        let mut easel = Easel::default();
        let edit = |easel: &mut Easel, key| {
            let drawn =
                easel.paint(|canvas, drawn| canvas.unhurried(|canvas| car(canvas, key, drawn)));
            (drawn.0, easel.canvas.frame.passes.iter().all(|pass| pass.can_wait))
        };
        assert_eq!(edit(&mut easel, 1), (1, false), "there is nothing to show meanwhile");
        assert_eq!(edit(&mut easel, 2), (2, true));
        easel.canvas.is_gpu_behind = true;
        assert_eq!([edit(&mut easel, 3), edit(&mut easel, 4)], [(2, true); 2]);
        easel.canvas.is_gpu_behind = false;
        assert_eq!(edit(&mut easel, 4), (3, true));
    }
}
