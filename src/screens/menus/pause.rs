//! The pause menu, over play.

use std::time::Duration;

use super::{
    Action, MenuScreen, back_button, button, keys::Keys, retire::WhoRetires, settings::SettingsMenu,
};
use crate::{
    screens::{
        Venue,
        context::Context,
        screen::{PAUSED_SETTLING, Request, Transition},
        time::Rate,
    },
    sim::SeatId,
    ui::{
        Item, Page, Step,
        input::{Command, Intent},
        messages::Msg,
    },
};

pub struct Pause {
    /// What leaving is called here.
    pub way_out: Msg,
    pub has_aids: bool,
    pub has_camera: bool,
    pub may_retire: Vec<(SeatId, String)>,
}

#[derive(Clone)]
pub enum PauseChoice {
    Restart,
    Retire,
    Speed(Step),
    ToggleAids,
    ToggleCamera,
    Leave,
    Settings,
    Keys,
    Quit,
}

impl MenuScreen for Pause {
    type Choice = PauseChoice;

    const SETTLING: Duration = PAUSED_SETTLING;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<PauseChoice>> {
        let Context { text, preferences, .. } = context;
        let mut items = vec![
            back_button(Msg::Resume, context),
            button(Msg::Restart, PauseChoice::Restart, context),
        ];
        if !self.may_retire.is_empty() {
            items.push(button(Msg::Retire, PauseChoice::Retire, context));
        }
        if self.has_camera {
            let value = text.on_or_off(context.settings().close_camera);
            items.push(Item::stepper(&text[Msg::CloseCamera], value, |_| {
                Action::Own(PauseChoice::ToggleCamera)
            }));
        }
        if self.has_aids {
            items.extend([
                Item::stepper(&text[Msg::Speed], preferences.practice_rate, |step| {
                    Action::Own(PauseChoice::Speed(step))
                }),
                Item::stepper(
                    &text[Msg::GhostPaths],
                    text.on_or_off(preferences.shows_aids),
                    |_| Action::Own(PauseChoice::ToggleAids),
                ),
            ]);
        }
        items.extend([
            button(self.way_out, PauseChoice::Leave, context),
            button(Msg::Settings, PauseChoice::Settings, context),
            button(Msg::Keys, PauseChoice::Keys, context),
        ]);
        if context.venue == Venue::Desktop {
            items.push(button(Msg::Quit, PauseChoice::Quit, context));
        }
        Page::list(&text[Msg::Paused], items)
    }

    fn choose(&mut self, choice: PauseChoice, context: &mut Context) -> Transition {
        let preferences = &mut context.preferences;
        match choice {
            PauseChoice::Speed(step) => {
                preferences.practice_rate = step.through(&Rate::PRACTICE, preferences.practice_rate)
            }
            PauseChoice::ToggleAids => preferences.shows_aids ^= true,
            PauseChoice::ToggleCamera => {
                context.configure(|settings| settings.close_camera ^= true)
            }
            PauseChoice::Restart => return Transition::Ask(Request::Restart),
            PauseChoice::Retire => {
                return Transition::open(WhoRetires(self.may_retire.clone()), context);
            }
            PauseChoice::Leave => return Transition::Ask(Request::Leave),
            PauseChoice::Settings => return Transition::open(SettingsMenu, context),
            PauseChoice::Keys => return Transition::open(Keys, context),
            PauseChoice::Quit => return Transition::Quit,
        }
        Transition::Stay
    }

    fn intercept(
        &mut self,
        intent: Intent,
        _: &Action<PauseChoice>,
        _: &mut Context,
    ) -> Option<Transition> {
        (intent == Intent::Command(Command::Retry)).then_some(Transition::Ask(Request::Restart))
    }
}
