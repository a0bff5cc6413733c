//! The end of a game. The game itself lays out the page.

use std::time::Duration;

use super::{Action, MenuScreen, initials::Signing, paged::GRACE};
use crate::{
    games::{Choice, Ending, Plan, ResultsPage},
    gfx::{
        LAYOUT, Rect,
        palette::{MUTED, TEAL},
    },
    profile::records::{Board, Run},
    screens::{
        context::Context,
        screen::{Request, Transition, ends_test},
    },
    ui,
    ui::{
        BUTTON_HEIGHT, Decor, Page, Picture,
        input::{Command, Intent, Key, KeyPress},
        sounds::MenuSound,
    },
};

/// Four people take longer to stop pressing things, and all of them want to see the tally.
const PARTY_GRACE: Duration = Duration::from_millis(2500);

#[derive(Clone)]
pub struct Results {
    pub page: ResultsPage,
    pub run: Run,
    pub board: Option<Board>,
    pub is_test: bool,
    /// A party's result stands, whatever the loser presses.
    pub is_party: bool,
    /// How it went against a replay's result, and whether that was well.
    pub verdict: Option<(String, bool)>,
}

/// Over the top edge of the page, which every game lays out in its own way.
fn banner(verdict: (String, bool)) -> Decor {
    let picture = Picture::new(verdict.clone(), move |canvas, area| {
        let (words, is_success) = &verdict;
        ui::pill(canvas, words, area.center(), if *is_success { TEAL } else { MUTED });
    });
    Decor::Picture { area: Rect { h: BUTTON_HEIGHT, ..LAYOUT }, picture }
}

impl MenuScreen for Results {
    type Choice = Choice;

    const FOLLOWS_PLAY: bool = true;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Choice>> {
        let Self { page, run, board, is_test, .. } = self;
        let mut page = page(&Ending {
            resources: context.resources(),
            run,
            board: board.as_ref(),
            is_test: *is_test,
        });
        page.decor.extend(self.verdict.clone().map(banner));
        page.map(Action::Own)
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        Transition::Ask(match choice {
            Choice::Show(page) => {
                context.sound(MenuSound::Fanfare);
                return Transition::open(Self { page, ..self.clone() }, context);
            }
            Choice::Sign => {
                let signing = Signing::of(self, &context.profile);
                return signing.map_or(Transition::Stay, |menu| Transition::open(menu, context));
            }
            Choice::Restart => Request::Restart,
            Choice::Start(plan) => Request::Start(plan),
            Choice::NextRound(plan) => Request::NextRound(plan),
            Choice::CarryOn => Request::CarryOn,
            Choice::Finish => Request::Finish,
            Choice::Watch => Request::Watch,
            Choice::Leave => Request::Leave,
        })
    }

    fn upcoming(choice: &Choice) -> Option<&Plan> {
        match choice {
            Choice::Start(plan) | Choice::NextRound(plan) => Some(plan),
            _ => None,
        }
    }

    fn grace(&self) -> Duration {
        if self.is_party { PARTY_GRACE } else { GRACE }
    }

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Ask(Request::Leave)
    }

    fn shortcut(&mut self, press: KeyPress, _: &mut Context) -> Option<Transition> {
        // It is somebody's action key.
        if self.is_party && press.key == Key::Space {
            return Some(Transition::Stay);
        }
        (self.is_test && ends_test(press)).then_some(Transition::Ask(Request::Leave))
    }

    fn intercept(
        &mut self,
        intent: Intent,
        _: &Action<Choice>,
        _: &mut Context,
    ) -> Option<Transition> {
        (!self.is_party && intent == Intent::Command(Command::Retry))
            .then_some(Transition::Ask(Request::Restart))
    }
}
