//! The end of a game. The game itself lays out the page.

use super::{Action, MenuScreen};
use crate::{
    games::{Choice, Ending, Plan, ResultsPage},
    profile::records::{Board, Run},
    screens::{
        context::Context,
        screen::{Request, Transition, ends_test},
    },
    ui::{
        Page,
        input::{Command, Intent, KeyPress},
        sounds::MenuSound,
    },
};

#[derive(Clone)]
pub struct Results {
    pub page: ResultsPage,
    pub run: Run,
    pub board: Option<Board>,
    pub is_test: bool,
    /// A party's result stands, whatever the loser presses.
    pub can_retry: bool,
}

impl MenuScreen for Results {
    type Choice = Choice;

    const FOLLOWS_PLAY: bool = true;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Choice>> {
        let Self { page, run, board, is_test, .. } = self;
        page(&Ending {
            resources: context.resources(),
            run,
            board: board.as_ref(),
            is_test: *is_test,
        })
        .map(Action::Own)
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        Transition::Ask(match choice {
            Choice::Show(page) => {
                context.sound(MenuSound::Fanfare);
                return Transition::open(Self { page, ..self.clone() }, context);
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

    fn back(&mut self, _: &mut Context) -> Transition {
        Transition::Ask(Request::Leave)
    }

    fn shortcut(&mut self, press: KeyPress, _: &mut Context) -> Option<Transition> {
        (self.is_test && ends_test(press)).then_some(Transition::Ask(Request::Leave))
    }

    fn intercept(
        &mut self,
        intent: Intent,
        _: &Action<Choice>,
        _: &mut Context,
    ) -> Option<Transition> {
        (self.can_retry && intent == Intent::Command(Command::Retry))
            .then_some(Transition::Ask(Request::Restart))
    }
}
