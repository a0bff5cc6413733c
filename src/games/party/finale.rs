//! The end of a party: everyone's points rise as a column, and the awards are given.

use glam::{Vec2, vec2};

use super::{PartyMsg, awards};
use crate::{
    games::{
        Avatar, Choice, Ending, Game, Plan, Selection, confetti,
        contest::{self, Contestant},
        metal,
    },
    gfx::{
        Canvas, Rect, Style, ease_out, icons,
        palette::{AMBER, GROUND, INK, MUTED},
        pop,
    },
    profile::party::Party,
    sim::{Medal, SeatId},
    ui::{
        Animation, Decor, Page, ScreenAreas,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, radius, space, span, stroke,
        },
        messages::Msg,
    },
};

/// In seconds. The columns rise together, so the last to stop is the winner's.
const RISE: f32 = 2.2;
const AVATAR_SIZE: f32 = 96.0;
const TROPHY_SIZE: f32 = 84.0;
const LEAST_HEIGHT: f32 = 96.0;
const AWARD_HEIGHT: f32 = 80.0;

struct Column {
    who: Contestant,
    options: Selection,
    points: u32,
    is_winner: bool,
    area: Rect,
}

pub fn page(ending: &Ending<'_>, party: &Party, last: &Plan) -> Page<Choice> {
    let (resources, text) = (ending.resources, ending.resources.text);
    let field = Contestant::all(last, resources, &last.handicaps());
    let standings = super::standings(party);
    let SeatId(winner) = standings.order[0];
    let (mut page, areas) = (Page::screen(""), ScreenAreas::default());
    let title = text.fill(PartyMsg::WinsTheParty, [("name", field[winner].name.clone().into())]);
    let heading = Rect { w: areas.body.w, ..areas.title };
    let again = Party { programme: party.programme.clone(), ..Party::default() };
    let rematch = super::next_plan(again, last, &resources.profile.library).map(Choice::NextRound);
    page.add_footer(
        ending.buttons(rematch.into_iter().map(|again| (&Msg::Rematch as _, again)).collect()),
    );

    let body = Rect { h: areas.caption.center().y - areas.body.y, ..areas.body };
    let stage = add_awards(&mut page, body, party, &field, ending);
    let column = |(who, area): (&Contestant, Rect)| Column {
        who: who.clone(),
        options: last.options_of(SeatId(who.seat)),
        points: standings.points[who.seat],
        is_winner: who.seat == winner,
        area,
    };
    let columns: Vec<_> =
        field.iter().zip(stage.grid(field.len(), 1, space::LARGE)).map(column).collect();
    let (game, most) = (last.way.game, standings.points[winner]);
    page.decor.push(Decor::Animation(Animation::new(move |canvas, seconds| {
        columns.iter().for_each(|column| column.draw(canvas, game, most, seconds));
        // Not before the columns have told it.
        canvas.faded(4.0 * (seconds - RISE), |canvas| {
            canvas.label(&title, heading, Style::display(font::TITLE, INK));
        });
        // Hurried a little, to be over when the rest is.
        confetti::draw(canvas, (seconds - RISE) * Animation::LENGTH / (Animation::LENGTH - RISE));
    })));
    page
}

impl Column {
    fn draw(&self, canvas: &mut Canvas, game: &Game, most: u32, seconds: f32) {
        let (area, color) = (self.area, self.who.color(canvas));
        let shown = (self.points as f32).min(most as f32 * seconds / RISE);
        // Squared, so that a small lead shows.
        let share = (shown / most.max(1) as f32).powi(2);
        let height = LEAST_HEIGHT + (area.h - AVATAR_SIZE - TROPHY_SIZE - LEAST_HEIGHT) * share;
        let block = Rect { y: area.bottom() - height, h: height, ..area };
        canvas.plate(block, radius::PANEL, GROUND.mix(color, 0.22));
        canvas.border(block, radius::PANEL, stroke::BOLD, color);
        let [points, _, name] = block.padded_across(space::MEDIUM).rows(
            [Fixed(font::line(font::TITLE)), REST, Fixed(font::line(font::HEADING))],
            space::NONE,
        );
        canvas.label(
            &(shown as u32).to_string(),
            points,
            Style::display(font::TITLE, INK).centred(),
        );
        let [number, name] = name.columns([Fixed(space::HUGE), REST], space::SMALL);
        contest::badge(canvas, number.center(), &self.who);
        canvas.label(&self.who.name, name, Style::heavy(font::BODY, INK));

        let since = if self.is_winner { (seconds - RISE).max(0.0) } else { 0.0 };
        let left = (1.0 - seconds / Animation::LENGTH).max(0.0);
        let hop = 26.0 * (6.0 * since).sin().abs() * left;
        let at = vec2(block.center().x, block.y - AVATAR_SIZE / 2.0 - hop);
        (game.avatar)(
            canvas,
            Avatar { at, size: AVATAR_SIZE, swell: 1.0, color, options: &self.options },
        );
        if since > 0.0 {
            let above = at - Vec2::Y * (AVATAR_SIZE + TROPHY_SIZE) / 2.0 * ease_out(4.0 * since);
            let trophy = icons::TROPHY.sized(TROPHY_SIZE).painted(metal(Medal::Gold));
            canvas.stamp(above, trophy.scaled(pop(3.0 * since)));
        }
    }
}

/// Returns the room that they leave.
fn add_awards(
    page: &mut Page<Choice>,
    area: Rect,
    party: &Party,
    field: &[Contestant],
    ending: &Ending<'_>,
) -> Rect {
    let text = ending.resources.text;
    // Friends would rather hear about each other than about the bots.
    let people = field.iter().filter(|who| who.is_person).count();
    let seats = if people > 1 { people } else { field.len() };
    let awards = awards::choose(party, seats);
    if awards.is_empty() {
        return area;
    }
    let [stage, side] = area.columns([Share(3.0), Share(2.0)], space::HUGE);
    // They stand level with the columns' feet.
    let height = span(awards.len(), AWARD_HEIGHT, space::SMALL);
    let [_, heading, list] =
        side.rows([REST, Fixed(font::line(font::LARGE)), Fixed(height)], space::SMALL);
    page.text(&text[PartyMsg::Awards], heading, Style::heavy(font::LARGE, MUTED));
    for (deed, row) in awards.iter().zip(list.stack(AWARD_HEIGHT, space::SMALL)) {
        let color = ending.resources.look().player(deed.seat.0);
        let [medal, words, count] = row
            .padded_across(space::LARGE)
            .columns([Fixed(56.0), REST, Fixed(150.0)], space::MEDIUM);
        let [title, name] = words.middle(vec2(words.w, 58.0)).rows([REST, REST], space::NONE);
        page.decor.push(Decor::Row { area: row, is_lit: false });
        page.decor.push(Decor::Stamp {
            at: medal.center(),
            stamp: icons::MEDAL.sized(medal.w).painted(color),
        });
        page.text(
            text.translation(&deed.award).unwrap_or_default(),
            title,
            Style::heavy(font::BODY, INK),
        );
        page.text(&field[deed.seat.0].name, name, Style::heavy(font::BODY, color));
        let figure = text.count(&deed.award, deed.count).unwrap_or_default();
        page.text(figure, count, Style::heavy(font::BODY, AMBER).right());
    }
    stage
}
