//! The panel beside the shelves or the calendar: the records of whatever is chosen there.

use glam::vec2;

use super::{RecordChoice, RecordItem, RecordPage, row::Row};
use crate::{
    gfx::{
        Rect, Style, grown,
        palette::{INK, MUTED},
    },
    screens::{context::Context, menus::Action},
    ui::{
        self, Decor, Item, Picture,
        layout::{Length::Fixed, REST, Split, font, space, span},
        messages::Msg,
    },
};

const ROW_HEIGHT: f32 = 26.0;
const ROW_GAP: f32 = 2.0;
const BUTTON_HEIGHT: f32 = 40.0;
/// With less room than this, the picture is left out.
const SMALLEST_PICTURE: f32 = 100.0;
const TALLEST_PICTURE: f32 = 240.0;

pub struct Panel {
    pub title: String,
    pub subtitle: String,
    pub picture: Picture,
    pub rows: Vec<Row>,
    pub buttons: Vec<RecordItem>,
}

impl Panel {
    /// Rows that do not fit come on later turns, of which this is one.
    pub fn add_to(self, page: &mut RecordPage, area: Rect, turn: usize, context: &Context) {
        let height = span(self.buttons.len(), BUTTON_HEIGHT, space::TIGHT).max(0.0);
        let lengths =
            [Fixed(font::line(font::LARGE)), Fixed(font::line(font::SMALL)), REST, Fixed(height)];
        let [title, subtitle, middle, buttons] =
            grown(area, -space::MEDIUM).rows(lengths, space::TIGHT);
        page.decor.push(Decor::Picture { area, picture: Picture::new("panel", ui::panel) });
        page.text(self.title, title, Style::display(font::LARGE, INK).centred());
        page.text(self.subtitle, subtitle, Style::body(font::SMALL, MUTED).centred());

        let mut items: Vec<_> = self.rows.into_iter().map(|row| row.item(&context.text)).collect();
        let room = (middle.h / (ROW_HEIGHT + ROW_GAP)) as usize;
        if items.len() > room {
            let turns: Vec<_> = items.chunks(room - 1).collect();
            let label = format!(
                "{} · {} / {}",
                &context.text[Msg::NextSheet],
                turn % turns.len() + 1,
                turns.len()
            );
            let more = Item::chip(&label, false, Action::Own(RecordChoice::MoreRows));
            items = [turns[turn % turns.len()], &[more]].concat();
        }
        let rows_height = items.len() as f32 * (ROW_HEIGHT + ROW_GAP);
        let [above, below] = middle.rows([REST, Fixed(rows_height)], space::NONE);
        let picture = Some(self.picture).filter(|_| above.h >= SMALLEST_PICTURE);
        let rows = if picture.is_some() { below } else { middle };
        let above = grown(above, -space::TIGHT);
        let area = above.middle(vec2(above.w, above.h.min(TALLEST_PICTURE)));
        page.decor.extend(picture.map(|picture| Decor::Picture { area, picture }));
        page.add_all(rows.stack(ROW_HEIGHT, ROW_GAP), items);
        page.add_all(buttons.stack(BUTTON_HEIGHT, space::TIGHT), self.buttons);
    }
}
