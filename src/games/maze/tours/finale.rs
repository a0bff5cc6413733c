//! The page that ends a tour: what it came to, and whether to go round again.

use std::sync::Arc;

use glam::{Vec2, vec2};

use super::{
    super::{goal_messages::GoalMsg, medals::minutes, messages::MazeMsg},
    Tally,
};
use crate::{
    games::{Choice, ResultsPage, confetti},
    gfx::{
        Style,
        palette::{AMBER, INK, MUTED},
    },
    sim::maze::{MazeGame, Tour},
    ui::{
        Animation, BUTTON_HEIGHT, Decor, Item, Page,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::{Message, Msg, grouped},
    },
};

const CONTENT: Vec2 = vec2(800.0, 530.0);

pub fn page(tour: Tour, game: &MazeGame) -> ResultsPage {
    let figures: [(&dyn Message, _, _); 3] = [
        (&GoalMsg::TourTime, minutes(game.tick), INK),
        (&Msg::Score, grouped(game.score), AMBER),
        (&MazeMsg::Lives, game.lives.to_string(), INK),
    ];
    Arc::new(move |ending| {
        let text = ending.resources.text;
        let (mut page, content) = Page::dialog(&text[GoalMsg::TourComplete], CONTENT);
        let label_height = font::line(font::LABEL);
        let [head, area, buttons] = content.rows(
            [Fixed(label_height + font::line(font::TITLE)), REST, Fixed(BUTTON_HEIGHT)],
            space::SMALL,
        );
        for ((name, figure, color), cell) in
            figures.iter().zip(head.grid(figures.len(), 1, space::LARGE))
        {
            let [label, value] = cell.rows([Fixed(label_height), REST], space::NONE);
            page.text(&text[name], label, Style::label(font::LABEL, MUTED).centred());
            page.text(figure, value, Style::display(font::TITLE, *color).centred());
        }
        page.decor
            .push(Decor::Picture { area, picture: Tally::of(tour, ending.resources).picture() });
        page.decor.push(Decor::Animation(Animation::new(confetti::draw)));
        // The first has the focus, so a stray press never ends the game.
        let choices =
            [(GoalMsg::GoRoundAgain, Choice::CarryOn), (GoalMsg::FinishHere, Choice::Finish)];
        page.add_row(
            buttons,
            choices.map(|(label, choice)| Item::button(&text[label], choice)).into(),
        );
        page
    })
}
