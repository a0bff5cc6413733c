//! The pause menu.

use super::{Menu, step_through};
use crate::app::{
    messages::Msg,
    screens::{
        Action, Rate, Shell,
        page::{Item, Page},
    },
};
use crate::sim::Game;

pub fn page(shell: &Shell) -> Page {
    let (text, session) = (&shell.text, shell.session());
    let button = |label, action| Item::button(&text[label], action);
    let mut items = vec![button(Msg::Resume, Action::Back), button(Msg::Restart, Action::Restart)];
    if shell.viewer().is_some() && matches!(session.game, Game::Race(_)) {
        items.push(button(Msg::RaceThisLap, Action::RaceThisReplay));
    }
    if session.plan.is_practice() {
        items.push(Item::stepper(&text[Msg::Speed], session.rate, |step| {
            Action::SetRate(step_through(&Rate::PRACTICE, session.rate, step))
        }));
        items.push(Item::stepper(
            &text[Msg::GhostPaths],
            text.on_or_off(session.shows_intents),
            |_| Action::ShowIntents(!session.shows_intents),
        ));
    }
    let (way_out, leave) = shell.way_out();
    items.extend([
        button(way_out, leave),
        button(Msg::Settings, Action::Open(Menu::Settings)),
        button(Msg::Keys, Action::Open(Menu::Keys)),
        button(Msg::Quit, Action::Quit),
    ]);
    Page::list(&text[Msg::Paused], items)
}
