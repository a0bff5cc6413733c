//! The menu over a replay: watching and playing at the left, and keeping and sharing at the right.

use std::time::Duration;

use glam::vec2;

use super::ReplayAction;
use crate::{
    games::{Feature, Target},
    profile::replays::{Listing, ReplayFolder},
    screens::{
        Venue,
        context::Context,
        menus::{Action, MenuScreen, back_button, button, keys::Keys, settings::SettingsMenu},
        playback::Playback,
        screen::{PAUSED_SETTLING, Request, Transition},
    },
    ui::{
        BUTTON_HEIGHT, Item, Page,
        input::{Command, Intent},
        layout::{Length::Fixed, REST, Split, space, span},
        messages::{Message, Msg, ShareMsg},
    },
};

const WIDTH: f32 = 780.0;

pub struct ReplayMenu {
    title: String,
    target: Option<Target>,
    file: Option<Listing>,
    has_level: bool,
    has_camera: bool,
    /// The focus starts at the right.
    is_for_sharing: bool,
}

#[derive(Clone)]
pub enum ReplayChoice {
    Do(ReplayAction),
    Restart,
    ToggleCamera,
    Leave,
    Settings,
    Keys,
    Quit,
}

impl ReplayMenu {
    pub fn open(playback: &Playback, is_for_sharing: bool, context: &Context) -> Transition {
        let menu = Self {
            title: playback.name().unwrap_or(context.text[Msg::Replay].to_owned()),
            target: playback.target,
            file: playback.file.clone(),
            has_level: playback.session.first_level(&context.profile.library).is_some(),
            has_camera: playback.session.plan().way.has(Feature::Camera),
            is_for_sharing,
        };
        Transition::open(menu, context)
    }

    fn playing(&self, context: &Context) -> Vec<Item<Action<ReplayChoice>>> {
        let text = &context.text;
        let challenge = Action::Own(ReplayChoice::Do(ReplayAction::Challenge));
        let mut items = vec![
            back_button(Msg::Resume, context),
            button(Msg::Restart, ReplayChoice::Restart, context),
        ];
        items.extend(self.target.map(|target| Item::button(&target.invitation(text), challenge)));
        if self.has_level {
            items.push(button(
                ShareMsg::PlayLevel,
                ReplayChoice::Do(ReplayAction::PlayLevel),
                context,
            ));
        }
        if self.has_camera {
            let value = text.on_or_off(context.settings().close_camera);
            let label = format!("{}: {value}", &text[Msg::CloseCamera]);
            items.push(Item::button(&label, Action::Own(ReplayChoice::ToggleCamera)));
        }
        items.push(button(Msg::CloseReplay, ReplayChoice::Leave, context));
        items
    }

    fn sharing(&self, context: &Context) -> Vec<Item<Action<ReplayChoice>>> {
        let is_kept = self.file.as_ref().is_some_and(|file| file.folder != ReplayFolder::Recent);
        let actions: [(bool, &dyn Message, _); 6] = [
            (true, &Msg::Export, ReplayAction::Export),
            (true, &ShareMsg::SaveGif, ReplayAction::Clip),
            (!is_kept, &ShareMsg::Keep, ReplayAction::Keep),
            (true, &Msg::Rename, ReplayAction::Rename),
            (self.has_level, &ShareMsg::KeepLevel, ReplayAction::KeepLevel),
            (self.file.is_some(), &ShareMsg::Delete, ReplayAction::Delete),
        ];
        let offered = actions.into_iter().filter(|&(is_offered, ..)| is_offered);
        offered.map(|(_, label, action)| button(label, ReplayChoice::Do(action), context)).collect()
    }
}

impl MenuScreen for ReplayMenu {
    type Choice = ReplayChoice;

    const SETTLING: Duration = PAUSED_SETTLING;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<ReplayChoice>> {
        let (playing, sharing) = (self.playing(context), self.sharing(context));
        let height = span(playing.len().max(sharing.len()), BUTTON_HEIGHT, space::MEDIUM);
        let size = vec2(WIDTH, height + space::HUGE + BUTTON_HEIGHT);
        let (mut page, content) = Page::dialog(&self.title, size);
        let [lists, footer] = content.rows([REST, Fixed(BUTTON_HEIGHT)], space::HUGE);
        let [left, right] = lists.columns([REST, REST], space::WIDE);
        page.add_all(left.stack(BUTTON_HEIGHT, space::MEDIUM), playing);
        if self.is_for_sharing {
            page.focus_next();
        }
        page.add_all(right.stack(BUTTON_HEIGHT, space::MEDIUM), sharing);
        let mut general = vec![
            button(Msg::Settings, ReplayChoice::Settings, context),
            button(Msg::Keys, ReplayChoice::Keys, context),
        ];
        if context.venue == Venue::Desktop {
            general.push(button(Msg::Quit, ReplayChoice::Quit, context));
        }
        page.add_row(footer, general);
        page
    }

    fn choose(&mut self, choice: ReplayChoice, context: &mut Context) -> Transition {
        match choice {
            ReplayChoice::Do(action) => Transition::Ask(Request::Replay(action)),
            ReplayChoice::Restart => Transition::Ask(Request::Restart),
            ReplayChoice::Leave => Transition::Ask(Request::Leave),
            ReplayChoice::Settings => Transition::open(SettingsMenu, context),
            ReplayChoice::Keys => Transition::open(Keys, context),
            ReplayChoice::Quit => Transition::Quit,
            ReplayChoice::ToggleCamera => {
                context.configure(|settings| settings.close_camera ^= true);
                Transition::Stay
            }
        }
    }

    fn intercept(
        &mut self,
        intent: Intent,
        _: &Action<ReplayChoice>,
        _: &mut Context,
    ) -> Option<Transition> {
        (intent == Intent::Command(Command::Retry)).then_some(Transition::Ask(Request::Restart))
    }
}
