//! Signing a score.

use glam::vec2;

use super::{
    Action, MenuScreen,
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
    board: Board,
    entry: HighScore,
    /// From 0.
    place: usize,
    wheels: Wheels,
}

impl Signing {
    /// None unless the run is in its table.
    pub fn of(results: &Results, profile: &Profile) -> Option<Self> {
        let board = results.board.clone()?;
        let table = profile.records.table(&board);
        let place = table.iter().position(|entry| entry.run == results.run.id)?;
        let wheels = Wheels::new(profile.records.last_initials());
        Some(Self { entry: table[place].clone(), board, place, wheels })
    }

    /// Gives a run the initials last used, which stand unless the player changes them.
    pub fn sign_as_last(results: &Results, profile: &mut Profile) {
        if let Some(mut signing) = Self::of(results, profile) {
            signing.save(profile);
        }
    }

    fn save(&mut self, profile: &mut Profile) {
        self.entry.initials = self.wheels.initials;
        self.entry.revision += 1;
        profile.records.change(|records| records.enter(&self.board, self.entry.clone()));
    }
}

impl MenuScreen for Signing {
    type Choice = WheelChoice;

    const INPUT_MODE: InputMode = InputMode::Typing;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<WheelChoice>> {
        let text = &context.text;
        let title = text.fill(Msg::TopTen, [("place", (self.place + 1).into())]);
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
        let WheelChoice::Turn { wheel, step } = choice else { return Transition::Pop };
        self.wheels.turn(wheel, step);
        self.save(&mut context.profile);
        Transition::Stay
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
