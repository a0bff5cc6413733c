//! The options of a way to play. Each is saved as it is changed, and holds for every way that has it.

use super::{Action, MenuScreen, back_button};
use crate::{
    games::{OptionsPage, Plan, Way, WayOption},
    screens::{context::Context, screen::Transition},
    ui::{
        BUTTON_HEIGHT, Item, Page, ScreenAreas, Step,
        layout::{Length::Share, Split, space},
        messages::{Messages, Msg},
    },
};

pub struct OptionsMenu {
    pub way: &'static Way,
    pub page: &'static OptionsPage,
}

/// A few words on what has been changed, if anything has.
pub fn summary(plan: &Plan, text: &Messages) -> Option<String> {
    match &plan.options.changes(plan.way.options, text)[..] {
        [] => None,
        [only] => Some(only.clone()),
        [first, rest @ ..] => Some(format!("{first} +{}", rest.len())),
    }
}

#[derive(Clone, Copy)]
pub enum OptionsChoice {
    Step(&'static WayOption, Step),
    Reset,
}

impl MenuScreen for OptionsMenu {
    type Choice = OptionsChoice;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<OptionsChoice>> {
        let (text, plan) = (&context.text, context.plan(self.way, context.lineup()));
        let row = |option: &'static WayOption| {
            let (value, about) = (option.describe)(&plan.options, text);
            Item::stepper(&text[option.label], value, |step| {
                Action::Own(OptionsChoice::Step(option, step))
            })
            .captioned(&about)
        };
        let mut page = Page::screen(&text[self.page.title]);
        let [rows, beside] =
            ScreenAreas::default().body.columns([Share(2.0), Share(3.0)], space::HUGE);
        page.add_all(
            rows.stack(BUTTON_HEIGHT + space::SMALL, space::MEDIUM),
            self.way.options.iter().map(row),
        );
        page.decor.extend((self.page.decor)(&plan, context.resources(), beside));
        page.add_footer(vec![
            back_button(Msg::Done, context),
            super::button(Msg::UsualOptions, OptionsChoice::Reset, context),
        ]);
        page
    }

    fn choose(&mut self, choice: OptionsChoice, context: &mut Context) -> Transition {
        let chosen = context.plan(self.way, context.lineup()).options;
        context.configure(|settings| match choice {
            OptionsChoice::Step(option, step) => {
                settings.option.insert(option.name.to_owned(), option.stepped(&chosen, step));
            }
            OptionsChoice::Reset => {
                let changed =
                    self.way.options.iter().filter(|option| option.is_changed_in(&chosen));
                settings
                    .option
                    .extend(changed.map(|option| (option.name.to_owned(), (option.usual)())));
            }
        });
        Transition::Stay
    }
}
