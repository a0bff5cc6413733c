//! What every contest shows: who is who, how they stand, and who won.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::{Choice, Ending, Plan, Resources, ResultsPage, confetti, metal};
use crate::{
    gfx::{
        Canvas, Color, Rect, Style, centred, grown, icons,
        palette::{GROUND, INK, MUTED, RAISED},
    },
    sim::{Handicap, Medal, SeatId},
    ui::{
        Animation, BUTTON_HEIGHT, Decor, Page, Picture,
        layout::{Length::Fixed, REST, Split, font, space, span},
        messages::Msg,
    },
};

const TAG_RADIUS: f32 = 13.0;
/// A column for a badge, with room for a handicap's bars.
pub const BADGE_WIDTH: f32 = 48.0;
const ROW_HEIGHT: f32 = 64.0;
const RESULTS_WIDTH: f32 = 720.0;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Contestant {
    pub seat: usize,
    pub name: String,
    pub is_person: bool,
    pub handicap: Handicap,
}

impl Contestant {
    /// A replay's plan has no roster, so the handicaps, one for each seat, come from the rules.
    pub fn all(plan: &Plan, resources: Resources<'_>, handicaps: &[Handicap]) -> Vec<Self> {
        let (text, people) = (resources.text, plan.lineup.people);
        let one = |(seat, &handicap): (usize, &Handicap)| {
            let name = match seat < people {
                true => plan.roster.name(seat, text),
                false => text.fill(Msg::BotNumber, [("number", (seat + 1).into())]),
            };
            Self { seat, name, is_person: seat < people, handicap }
        };
        handicaps.iter().enumerate().map(one).collect()
    }

    pub fn color(&self, canvas: &Canvas) -> Color {
        canvas.look.player(self.seat)
    }
}

/// Their number, which tells them apart without colour. A person's is filled and a bot's hollow,
/// and a handicap adds a bar for each step.
pub fn badge(canvas: &mut Canvas, at: Vec2, who: &Contestant) {
    let (color, disc) = (who.color(canvas), icons::DISC.sized(2.0 * TAG_RADIUS + space::TIGHT));
    canvas.stamp(at, disc.tinted(if who.is_person { GROUND } else { color }));
    canvas.stamp(at, disc.tinted(if who.is_person { color } else { GROUND }).scaled(0.87));
    let style = Style::heavy(font::BODY, if who.is_person { GROUND } else { color });
    canvas.text(&(who.seat + 1).to_string(), at, style.centred());
    for step in 0..who.handicap as u8 {
        let bar = at + Vec2::X * (TAG_RADIUS + 6.0 + 6.0 * f32::from(step));
        canvas.rect(centred(bar, vec2(3.5, 1.3 * TAG_RADIUS)), INK);
    }
}

/// The parts of one seat's standing.
pub struct ScoreChip {
    number: Vec2,
    name: Rect,
    figure: Rect,
    bar: Rect,
}

impl ScoreChip {
    pub fn new(area: Rect) -> Self {
        let [words, bar] = area.rows([REST, Fixed(space::TIGHT)], space::NONE);
        let [number, name, figure] =
            words.columns([Fixed(4.0 * TAG_RADIUS), REST, REST], space::NONE);
        Self { number: vec2(number.x + TAG_RADIUS, number.center().y), name, figure, bar }
    }

    /// The part that belongs in a backdrop.
    pub fn draw_owner(&self, canvas: &mut Canvas, who: &Contestant) {
        badge(canvas, self.number, who);
        canvas.label(&who.name, self.name, Style::heavy(font::SMALL, INK));
        canvas.rect(self.bar, RAISED);
    }

    /// `share` is how far they have come towards winning.
    pub fn draw_score(&self, canvas: &mut Canvas, seat: usize, figure: &str, share: f32) {
        let color = canvas.look.player(seat);
        canvas.label(figure, self.figure, Style::display(font::LARGE, color).centred());
        if share > 0.0 {
            canvas.rect(Rect { w: self.bar.w * share.min(1.0), ..self.bar }, color);
        }
    }
}

/// How a contest ended. The lists are by seat, but for `order`.
pub struct Verdict {
    pub order: Vec<SeatId>,
    pub winner: Option<SeatId>,
    pub handicaps: Vec<Handicap>,
    pub figures: Vec<String>,
}

pub fn results(plan: &Plan, verdict: Verdict) -> ResultsPage {
    let plan = plan.clone();
    Arc::new(move |ending| page(ending, &plan, &verdict))
}

fn page(ending: &Ending<'_>, plan: &Plan, verdict: &Verdict) -> Page<Choice> {
    let (text, field) =
        (ending.resources.text, Contestant::all(plan, ending.resources, &verdict.handicaps));
    let title = match verdict.winner {
        Some(SeatId(seat)) => text.fill(Msg::Wins, [("name", field[seat].name.clone().into())]),
        None => text[Msg::Draw].to_owned(),
    };
    let height = span(field.len(), ROW_HEIGHT, space::SMALL) + space::WIDE + BUTTON_HEIGHT;
    let (mut page, content) = Page::dialog(&title, vec2(RESULTS_WIDTH, height));
    let [table, footer] = content.rows([REST, Fixed(BUTTON_HEIGHT)], space::WIDE);
    page.add_row(footer, ending.buttons(vec![(&Msg::Rematch, Choice::Restart)]));
    for (place, (&SeatId(seat), row)) in
        verdict.order.iter().zip(table.stack(ROW_HEIGHT, space::SMALL)).enumerate()
    {
        add_row(&mut page, ending.resources, row, place, &field[seat], &verdict.figures[seat]);
    }
    if verdict.winner.is_some() {
        page.decor.push(Decor::Animation(Animation::new(confetti::draw)));
    }
    page
}

/// One line of a table of places.
pub fn add_row<A>(
    page: &mut Page<A>,
    resources: Resources<'_>,
    row: Rect,
    place: usize,
    who: &Contestant,
    figure: &str,
) {
    let [prize, number, name, value] = row
        .padded_across(space::LARGE)
        .columns([Fixed(row.h), Fixed(row.h), REST, REST], space::SMALL);
    page.decor.push(Decor::Row { area: row, is_lit: place == 0 });
    if place == 0 {
        let stamp = icons::TROPHY.sized(prize.h - space::MEDIUM).painted(metal(Medal::Gold));
        page.decor.push(Decor::Stamp { at: prize.center(), stamp });
    } else {
        page.text(resources.text.place(place), prize, Style::heavy(font::LARGE, MUTED).centred());
    }
    let drawn = who.clone();
    let picture = Picture::new(who, move |canvas, area| badge(canvas, area.center(), &drawn));
    page.decor.push(Decor::Picture { area: grown(number, -space::TIGHT), picture });
    page.text(&who.name, name, Style::heavy(font::LARGE, resources.look().player(who.seat)));
    page.text(figure, value, Style::display(font::HEADING, INK).right());
}
