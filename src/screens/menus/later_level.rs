//! Starting from any level that has been reached before.

use super::{Action, MenuScreen, back_button, button};
use crate::{
    games::{LaterStart, Plan, Way},
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    ui::{Item, Page, Step, messages::Msg},
};

pub struct LaterLevel {
    later: &'static LaterStart,
    level: u32,
}

#[derive(Clone)]
pub enum LaterChoice {
    Step(Step),
    Start(&'static Way),
}

impl LaterLevel {
    pub fn new(later: &'static LaterStart, context: &Context) -> Self {
        Self { later, level: (later.reached)(&context.profile.records) }
    }
}

impl MenuScreen for LaterLevel {
    type Choice = LaterChoice;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<LaterChoice>> {
        let (usual_way, _) = self.later.ways[0];
        let level = Item::stepper(&context.text[Msg::StartAt], self.level, |step| {
            Action::Own(LaterChoice::Step(step))
        });
        let mut items = vec![level.choosing(Action::Own(LaterChoice::Start(usual_way)))];
        items.extend(
            self.later
                .ways
                .iter()
                .map(|&(way, label)| button(label, LaterChoice::Start(way), context)),
        );
        items.push(back_button(Msg::Back, context));
        Page::list(&context.text[Msg::LaterLevel], items)
    }

    fn choose(&mut self, choice: LaterChoice, context: &mut Context) -> Transition {
        match choice {
            LaterChoice::Step(step) => {
                let reached = (self.later.reached)(&context.profile.records);
                self.level = 1 + step.round(self.level as usize - 1, reached as usize) as u32;
                Transition::Stay
            }
            LaterChoice::Start(way) => Transition::Ask(Request::Start(Plan {
                start_at: self.level,
                ..context.plan(way, context.lineup())
            })),
        }
    }
}
