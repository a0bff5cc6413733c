//! The end of a game, as far as it is the same in every game.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::{Plan, Resources, confetti, medal_stamp, metal};
use crate::{
    gfx::{
        Rect, Style,
        palette::{AMBER, INK, MUTED, TEAL},
    },
    profile::records::{Board, HighScore, Run, TABLE_LENGTH},
    sim::{Medal, Score},
    ui::{
        Animation, BUTTON_HEIGHT, Decor, Item, Page,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space, span,
        },
        messages::{Message, Messages, Msg, RecordMsg, grouped},
    },
};

const SCORE_PAGE: Vec2 = vec2(760.0, 456.0);

/// What can be chosen on a page of results.
#[derive(Clone)]
pub enum Choice {
    Restart,
    Start(Plan),
    /// The next game of a series.
    NextRound(Plan),
    Show(ResultsPage),
    /// Changes the initials on a score in the top ten.
    Sign,
    /// These two follow a finale.
    CarryOn,
    Finish,
    Watch,
    Leave,
}

/// Makes the page afresh whenever the language or the records may have changed.
pub type ResultsPage = Arc<dyn Fn(&Ending<'_>) -> Page<Choice> + Send + Sync>;

/// What the screen knows of a game that has ended.
pub struct Ending<'a> {
    pub resources: Resources<'a>,
    pub run: &'a Run,
    /// The records to compare it with.
    pub board: Option<&'a Board>,
    /// It was tried from the editor.
    pub is_test: bool,
}

impl Ending<'_> {
    fn table(&self) -> &[HighScore] {
        self.board.map_or(&[], |board| self.resources.profile.records.table(board))
    }

    /// Whether it beat an earlier game's score. The first score in a table beats nothing.
    pub fn is_new_best(&self) -> bool {
        matches!(self.table(), [first, _, ..] if first.run == self.run.id)
    }

    /// What there is to say of how it stands in the records.
    pub fn remark(&self) -> Option<&str> {
        let unranked = (!self.run.is_ranked).then_some(Msg::Unranked);
        let remark = if self.is_new_best() { Some(Msg::NewBest) } else { unranked };
        remark.map(|remark| &self.resources.text[remark])
    }

    /// The level's name, and any remark.
    pub fn heading(&self, plan: &Plan) -> String {
        let place = self.resources.place_of(plan);
        self.remark().map_or(place.clone(), |remark| format!("{place} · {remark}"))
    }

    /// The medal that was won, or the empty place of the bronze with what it takes.
    pub fn add_medal(&self, page: &mut Page<Choice>, area: Rect, won: Option<Medal>, goal: &str) {
        let (medal, mut picture) = (won.unwrap_or(Medal::Bronze), area);
        if won.is_none() {
            let line = Fixed(font::line(font::LABEL));
            let [above, name, target] = area.rows([REST, line, line], space::NONE);
            let style = Style::heavy(font::SMALL, metal(medal)).centred();
            page.text(&self.resources.text[RecordMsg::BronzeMedal], name, style);
            page.text(goal, target, style);
            picture = above;
        }
        let stamp = medal_stamp(medal, won.is_some(), picture.h);
        page.decor.push(Decor::Stamp { at: picture.center(), stamp });
    }

    /// A game's own choices, and then those that every game has.
    pub fn buttons(&self, own: Vec<(&dyn Message, Choice)>) -> Vec<Item<Choice>> {
        let common: Vec<(&dyn Message, Choice)> = match self.is_test {
            true => vec![(&Msg::BackToEditor, Choice::Leave)],
            false => vec![(&Msg::Replay, Choice::Watch), (&Msg::ChooseGame, Choice::Leave)],
        };
        let is_listed = self.table().iter().any(|entry| entry.run == self.run.id);
        let sign = is_listed.then_some((&Msg::SignScore as &dyn Message, Choice::Sign));
        let button = |(label, choice)| Item::button(&self.resources.text[label], choice);
        own.into_iter().chain(sign).chain(common).map(button).collect()
    }

    /// A score, beside the top ten.
    pub fn score_page(
        &self,
        title: &dyn Message,
        plan: &Plan,
        score: Score,
        level: u32,
    ) -> Page<Choice> {
        let text = self.resources.text;
        let (mut page, content) = Page::dialog(&text[title], SCORE_PAGE);
        let [summary, table] = content.columns([Share(3.0), Share(4.0)], space::HUGE);
        let buttons = self.buttons(vec![(&Msg::PlayAgain, Choice::Restart)]);
        let [title, figure, reached, note, choices] = summary.rows(
            [
                Fixed(font::line(font::LARGE)),
                REST,
                Fixed(font::line(font::LARGE)),
                Fixed(font::line(font::HEADING)),
                Fixed(span(buttons.len(), BUTTON_HEIGHT, space::MEDIUM)),
            ],
            space::SMALL,
        );
        page.text(self.resources.title(plan), title, Style::heavy(font::LARGE, MUTED).centred());
        page.text(grouped(score), figure, Style::display(font::HERO, AMBER).centred());
        page.text(level_number(text, level), reached, Style::body(font::LARGE, INK).centred());
        if let Some(remark) = self.remark() {
            let color = if self.is_new_best() { TEAL } else { MUTED };
            page.text(remark, note, Style::heavy(font::BODY, color).centred());
        }
        if self.is_new_best() {
            page.decor.push(Decor::Animation(Animation::new(confetti::draw)));
        }
        page.add_all(choices.stack(BUTTON_HEIGHT, space::MEDIUM), buttons);
        self.add_top_ten(&mut page, table, |level| level_number(text, level));
        page
    }

    /// `reached` puts into words how far a game got.
    pub fn add_top_ten(
        &self,
        page: &mut Page<Choice>,
        area: Rect,
        reached: impl Fn(u32) -> String,
    ) {
        for (place, row) in area.grid(1, TABLE_LENGTH, space::TIGHT).enumerate() {
            let entry = self.table().get(place);
            let is_own = entry.is_some_and(|entry| entry.run == self.run.id);
            let color = if is_own { AMBER } else { INK };
            let [number, initials, level, score] = row
                .padded_across(space::LARGE)
                .columns([Fixed(space::WIDE), Share(3.0), Share(4.0), Share(5.0)], space::LARGE);
            page.decor.push(Decor::Row { area: row, is_lit: is_own });
            page.text((place + 1).to_string(), number, Style::heavy(font::SMALL, MUTED).right());
            if let Some(entry) = entry {
                page.text(entry.initials, initials, Style::label(font::BODY, color));
                page.text(reached(entry.reached), level, Style::body(font::SMALL, MUTED));
                page.text(grouped(entry.score), score, Style::heavy(font::BODY, color).right());
            }
        }
    }
}

fn level_number(text: &Messages, level: u32) -> String {
    text.fill(Msg::LevelNumber, [("level", level.into())])
}
