//! The game that the focused item would start. Its picture is drawn ahead, so that it opens at once.

use std::time::Duration;

use crate::{
    games::{Hud, Plan, Session},
    gfx::Canvas,
    screens::context::Context,
};

/// The focus rests this long first, so that running along a row of cards costs nothing.
const DWELL: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Upcoming {
    /// The plan's slot and level, and since when it has had the focus.
    focused: Option<([String; 2], Duration)>,
    session: Option<Box<dyn Session>>,
}

impl Upcoming {
    pub fn follow(&mut self, plan: Option<&Plan>, context: &Context) {
        // A way with levels of its own may have to generate one, which is too slow to do on spec.
        let Some(plan) = plan.filter(|plan| plan.level.is_some()) else {
            return *self = Self::default();
        };
        let name = [plan.slot(), plan.record_name()];
        match &self.focused {
            Some((focused, since)) if *focused == name => {
                if self.session.is_none() && context.now - *since >= DWELL {
                    self.session = Some(plan.clone().begin(context.next_seed));
                }
            }
            _ => *self = Self { focused: Some((name, context.now)), session: None },
        }
    }

    pub fn draw_ahead(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(session) = &self.session {
            let resources = context.resources();
            let plain = Hud::plain(resources, resources.title(session.plan()), 0.0);
            let hud = Hud { has_goal: session.plan().mission.is_some(), ..plain };
            canvas.ahead(|canvas| {
                canvas.below(session.plan().headroom(), |canvas| session.draw(canvas, &hud))
            });
        }
    }
}
