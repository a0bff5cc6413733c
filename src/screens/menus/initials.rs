//! Signing a score.

use glam::vec2;

use super::{
    Action, MenuScreen, Paged,
    results::Results,
    wheels::{self, WheelChoice, Wheels},
};
use crate::{
    gfx::{
        Style,
        palette::{AMBER, MUTED},
    },
    profile::{
        Profile,
        records::{Board, HighScore},
    },
    screens::{context::Context, screen::Transition},
    ui::{
        Page,
        input::InputMode,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::{Msg, grouped},
    },
};

pub struct Signing {
    results: Results,
    board: Board,
    entry: HighScore,
    /// From 0.
    place: usize,
    wheels: Wheels,
}

impl Signing {
    /// Signs a run that is in its table with the initials last used, for the player to change.
    pub fn offer(results: &Results, profile: &mut Profile) -> Option<Self> {
        let board = results.board.clone()?;
        let (place, entry) = profile
            .records
            .table(&board)
            .iter()
            .enumerate()
            .find(|(_, entry)| entry.run == results.run.id)?;
        let mut signing = Self {
            results: results.clone(),
            entry: entry.clone(),
            board,
            place,
            wheels: Wheels::new(profile.records.last_initials()),
        };
        signing.save(profile);
        Some(signing)
    }

    fn save(&mut self, profile: &mut Profile) {
        self.entry.initials = self.wheels.initials;
        self.entry.revision += 1;
        profile.records.change(|records| records.enter(&self.board, self.entry.clone()));
    }
}

impl MenuScreen for Signing {
    type Choice = WheelChoice;

    const FOLLOWS_PLAY: bool = true;
    const INPUT_MODE: InputMode = InputMode::Typing;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<WheelChoice>> {
        let text = &context.text;
        let title = match self.place {
            0 => text[Msg::NewBest].to_owned(),
            place => text.fill(Msg::TopTen, [("place", (place + 1).into())]),
        };
        let (score_height, help_height) = (font::line(font::HERO), font::line(font::BODY));
        let (mut page, content) = Page::dialog(
            &title,
            vec2(wheels::WIDTH, score_height + help_height + wheels::HEIGHT + 2.0 * space::MEDIUM),
        );
        let [score, help, entry] =
            content.rows([Fixed(score_height), Fixed(help_height), REST], space::MEDIUM);
        page.text(grouped(self.entry.score), score, Style::display(font::HERO, AMBER).centred());
        page.text(&text[Msg::EnterInitials], help, Style::body(font::BODY, MUTED).centred());
        self.wheels.add_to(&mut page, entry, context);
        page
    }

    fn choose(&mut self, choice: WheelChoice, context: &mut Context) -> Transition {
        let WheelChoice::Turn { wheel, step } = choice else { return self.back(context) };
        self.wheels.turn(wheel, step);
        self.save(&mut context.profile);
        Transition::Stay
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        Transition::Replace(Box::new(Paged::new(self.results.clone(), context)))
    }

    fn type_in(
        &mut self,
        character: char,
        focused: &Action<WheelChoice>,
        context: &mut Context,
    ) -> usize {
        let moves = self.wheels.type_in(character, focused);
        if moves > 0 {
            self.save(&mut context.profile);
        }
        moves
    }
}
