//! A long list, a sheet at a time.

use std::ops::Range;

use super::{Action, back_button};
use crate::{
    gfx::{Style, palette::MUTED},
    screens::context::Context,
    ui::{Item, Page, ScreenAreas, Step, layout::font, messages::Msg},
};

/// Adds the footer that turns the sheets, with `more` buttons in it, and returns the part of the list to show.
pub fn add_footer<A>(
    page: &mut Page<Action<A>>,
    count: usize,
    per_sheet: usize,
    sheet: usize,
    more: Vec<Item<Action<A>>>,
    context: &Context,
) -> Range<usize> {
    let sheets = count.div_ceil(per_sheet).max(1);
    let sheet = sheet.min(sheets - 1);
    let flip = |step: Step| Action::TurnTo(step.round(sheet, sheets));
    let mut buttons = vec![back_button(Msg::Back, context)];
    buttons.extend(more);
    if sheets > 1 {
        page.set_flips(flip);
        buttons.insert(0, Item::button(&context.text[Msg::PreviousSheet], flip(Step::Less)));
        buttons.push(Item::button(&context.text[Msg::NextSheet], flip(Step::More)));
        let number = Style::heavy(font::BODY, MUTED).right();
        page.text(format!("{} / {sheets}", sheet + 1), ScreenAreas::default().title, number);
    }
    page.add_footer(buttons);
    sheet * per_sheet..count.min((sheet + 1) * per_sheet)
}
