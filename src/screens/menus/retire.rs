//! Choosing who gives up. The safe answer has the focus.

use super::{Action, MenuScreen, back_button};
use crate::{
    screens::{
        context::Context,
        screen::{Request, Transition},
    },
    sim::SeatId,
    ui::{Item, Page, messages::Msg},
};

/// Those who are still playing, with their names.
pub struct WhoRetires(pub Vec<(SeatId, String)>);

impl MenuScreen for WhoRetires {
    type Choice = SeatId;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<SeatId>> {
        let people = self.0.iter().map(|(seat, name)| Item::button(name, Action::Own(*seat)));
        let items = [back_button(Msg::Cancel, context)].into_iter().chain(people);
        Page::list(&context.text[Msg::WhoRetires], items.collect())
    }

    fn choose(&mut self, seat: SeatId, _: &mut Context) -> Transition {
        Transition::Ask(Request::Retire(seat))
    }
}
