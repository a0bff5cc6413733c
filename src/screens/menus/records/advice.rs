//! What to try next, along the foot of the page.

use super::{RecordChoice, RecordItem, RecordPage, slot::Slot};
use crate::{
    games::{Plan, metal},
    gfx::{
        Color, Sprite, Style, grown, icons,
        palette::{AMBER, INK, MUTED, RAISED, TEAL},
    },
    screens::{
        context::Context,
        menus::{Action, button},
    },
    ui::{
        Item, Picture, ScreenAreas, Widget,
        layout::{Length::Fixed, REST, Split, font, radius, space},
        messages::{Msg, RecordMsg},
    },
};

const LABEL_WIDTH: f32 = 92.0;
const BACK_WIDTH: f32 = 140.0;
pub const MOST: usize = 3;

pub struct Advice {
    pub plan: Plan,
    pub title: String,
    pub goal: String,
    /// What it could win.
    pub award: (Sprite, Color),
}

impl Advice {
    pub fn of(slot: &Slot, context: &Context) -> Self {
        let (text, plan) = (&context.text, slot.plan.clone());
        let mut names = vec![text[plan.way.title].to_owned()];
        names
            .extend(plan.level.as_ref().map(|_| (plan.way.card)(&plan, context.resources()).title));
        let sprite = slot.awards.as_ref().map(|awards| awards.sprite);
        let award = sprite.zip(slot.next().map(|&(medal, _)| metal(medal)));
        let goal = slot.goal(context).unwrap_or(text[RecordMsg::NotPlayed].to_owned());
        Self {
            plan,
            title: names.join(" · "),
            goal,
            award: award.unwrap_or((icons::ROSETTE, TEAL)),
        }
    }

    fn item(self, context: &Context) -> RecordItem {
        let Self { plan, title, goal, award: (sprite, color) } = self;
        let label = title.clone();
        let about = plan.mission.map_or(context.text[plan.way.about].to_owned(), |mission| {
            mission.goal_line(&context.text)
        });
        let picture =
            Picture::new((title.clone(), goal.clone(), sprite, color), move |canvas, area| {
                canvas.plate(area, radius::BUTTON, RAISED);
                let inside = grown(area, -space::TIGHT).padded_across(space::TIGHT);
                let [badge, words] = inside.columns([Fixed(inside.h), REST], space::TIGHT);
                let [first, second] = words.rows([REST, REST], space::NONE);
                canvas.stamp(badge.center(), sprite.sized(badge.h - space::SMALL).painted(color));
                canvas.label(&title, first, Style::heavy(font::SMALL, INK));
                canvas.label(&goal, second, Style::body(font::LABEL, MUTED));
            });
        Item::new(Widget::Tile { label, picture }, Action::Own(RecordChoice::Play(plan)))
            .captioned(&about)
    }
}

pub fn add_footer(page: &mut RecordPage, advice: Vec<Advice>, context: &Context) {
    let lengths = [Fixed(LABEL_WIDTH), REST, Fixed(BACK_WIDTH)];
    let [label, tiles, back] = ScreenAreas::default().footer.columns(lengths, space::MEDIUM);
    if !advice.is_empty() {
        let style = Style::label(font::LABEL, AMBER).centred();
        page.text(&context.text[RecordMsg::TryNext], label, style);
    }
    let items = advice.into_iter().map(|advice| advice.item(context));
    page.add_all(tiles.grid(MOST, 1, space::MEDIUM), items);
    page.add(back, button(Msg::Back, RecordChoice::Close, context));
}
