//! Signing a score: three wheels that turn with the arrows or take typed letters.

use glam::vec2;

use super::{Action, MenuScreen, Paged, button, results::Results};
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
        BUTTON_HEIGHT, Item, Page, Step,
        input::InputMode,
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, space,
        },
        messages::{Msg, grouped},
    },
};

const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
const WIDTH: f32 = 440.0;
const WHEEL_HEIGHT: f32 = 140.0;

pub struct Signing {
    results: Results,
    board: Board,
    entry: HighScore,
    /// From 0.
    place: usize,
    has_typed: bool,
}

#[derive(Clone, Copy)]
pub enum SigningChoice {
    Turn {
        wheel: usize,
        step: Step,
    },
    /// With the wheel that it was chosen on, if any.
    Done(Option<usize>),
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
        let mut signing =
            Self { results: results.clone(), entry: entry.clone(), board, place, has_typed: false };
        signing.entry.initials = profile.records.last_initials();
        signing.save(profile);
        Some(signing)
    }

    fn save(&mut self, profile: &mut Profile) {
        self.entry.revision += 1;
        profile.records.change(|records| records.enter(&self.board, self.entry.clone()));
    }

    fn set(&mut self, wheel: usize, letter: u8, profile: &mut Profile) {
        self.entry.initials.0[wheel] = letter.into();
        self.save(profile);
    }
}

impl MenuScreen for Signing {
    type Choice = SigningChoice;

    const FOLLOWS_PLAY: bool = true;
    const INPUT_MODE: InputMode = InputMode::Typing;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<SigningChoice>> {
        let text = &context.text;
        let title = match self.place {
            0 => text[Msg::NewBest].to_owned(),
            place => text.fill(Msg::TopTen, [("place", (place + 1).into())]),
        };
        let (score_height, help_height) = (font::line(font::HERO), font::line(font::BODY));
        let (mut page, content) = Page::dialog(
            &title,
            vec2(WIDTH, score_height + help_height + WHEEL_HEIGHT + 2.0 * space::MEDIUM),
        );
        let [score, help, entry] =
            content.rows([Fixed(score_height), Fixed(help_height), REST], space::MEDIUM);
        page.text(grouped(self.entry.score), score, Style::display(font::HERO, AMBER).centred());
        page.text(&text[Msg::EnterInitials], help, Style::body(font::BODY, MUTED).centred());
        let [wheels, done] = entry.columns([Share(7.0), Share(3.0)], space::WIDE);
        let wheel = |(wheel, letter)| {
            Item::wheel(
                letter,
                |step| Action::Own(SigningChoice::Turn { wheel, step }),
                Action::Own(SigningChoice::Done(Some(wheel))),
            )
        };
        page.add_row(wheels, self.entry.initials.0.into_iter().enumerate().map(wheel).collect());
        page.add(
            done.middle(vec2(done.w, BUTTON_HEIGHT)),
            button(Msg::Done, SigningChoice::Done(None), context),
        );
        page
    }

    fn choose(&mut self, choice: SigningChoice, context: &mut Context) -> Transition {
        let SigningChoice::Turn { wheel, step } = choice else { return self.back(context) };
        self.set(
            wheel,
            step.cycle(LETTERS, self.entry.initials.0[wheel] as u8),
            &mut context.profile,
        );
        Transition::Stay
    }

    fn back(&mut self, context: &mut Context) -> Transition {
        Transition::Replace(Box::new(Paged::new(self.results.clone(), context)))
    }

    fn type_in(
        &mut self,
        character: char,
        focused: &Action<SigningChoice>,
        context: &mut Context,
    ) -> usize {
        let letter = u8::try_from(character.to_ascii_uppercase())
            .ok()
            .filter(|letter| LETTERS.contains(letter));
        let (wheel, moves) = match focused {
            &Action::Own(SigningChoice::Done(Some(wheel))) => (wheel, 1),
            // A stray arrow has left the focus on Done, so typing starts from the first wheel.
            _ if !self.has_typed => (0, 2),
            _ => return 0,
        };
        let Some(letter) = letter else { return 0 };
        self.has_typed = true;
        self.set(wheel, letter, &mut context.profile);
        moves
    }
}
