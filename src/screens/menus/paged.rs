//! What all menus have in common: focus, going back, and turning the sheets of a long list.

use std::{path::PathBuf, time::Duration};

use super::upcoming::Upcoming;
use crate::{
    audio::{Ambience, Cue},
    games::Plan,
    gfx::Canvas,
    screens::{
        Venue,
        context::Context,
        screen::{Layer, Request, Screen, Transition, USUAL_SETTLING},
        transfer::{self, Purpose},
    },
    sim::Direction,
    ui::{
        Form, Item, Menu, Page,
        input::{Command, InputMode, Intent, KeyPress},
        messages::{Message, Msg, ShareMsg},
        sounds::{self, MenuSound},
    },
};

/// A menu that opens by itself ignores input for this long, since it was meant for the game.
pub const GRACE: Duration = Duration::from_millis(500);

/// What choosing an item does.
#[derive(Clone)]
pub enum Action<A> {
    Own(A),
    Back,
    TurnTo(usize),
    Tell(String),
    Import(Purpose),
    ShowFolder(PathBuf),
}

pub trait MenuScreen: Send + 'static {
    type Choice: Clone + Send;

    /// It comes up at the end of a game, whose last fanfare may ring out under it.
    const FOLLOWS_PLAY: bool = false;
    const INPUT_MODE: InputMode = InputMode::Menu;
    const SETTLING: Duration = USUAL_SETTLING;

    /// It may start work in the background for what the page still lacks.
    fn page(&mut self, sheet: usize, context: &Context) -> Page<Action<Self::Choice>>;
    fn choose(&mut self, choice: Self::Choice, context: &mut Context) -> Transition;

    fn back(&mut self, _context: &mut Context) -> Transition {
        Transition::Pop
    }
    fn grace(&self) -> Duration {
        GRACE
    }
    /// Says whether something has come from the background.
    fn poll(&mut self) -> bool {
        false
    }
    fn shortcut(&mut self, _press: KeyPress, _context: &mut Context) -> Option<Transition> {
        None
    }
    /// What an intent does here instead of what it does in any menu.
    fn intercept(
        &mut self,
        _intent: Intent,
        _focused: &Action<Self::Choice>,
        _context: &mut Context,
    ) -> Option<Transition> {
        None
    }
    /// The focus may have moved. Says whether the page is to be made again for that.
    fn follow_focus(&mut self, _focused: &Action<Self::Choice>, _cause: Intent) -> bool {
        false
    }
    /// Takes a typed character, and says how many places the focus moves on.
    fn type_in(
        &mut self,
        _character: char,
        _focused: &Action<Self::Choice>,
        _context: &mut Context,
    ) -> usize {
        0
    }
    fn twin(&self) -> Option<Request> {
        None
    }
    /// Each is heard this long after it opens.
    fn sounds(&self) -> Vec<(Duration, Cue)> {
        Vec::new()
    }
    /// The game that a choice starts, whose picture is made ready while the choice has the focus.
    fn upcoming(_choice: &Self::Choice) -> Option<&Plan> {
        None
    }
    /// Draws whatever else a choice leads to that is slow to shade, to be ready in the same way.
    fn draw_ahead(&self, _choice: &Self::Choice, _canvas: &mut Canvas, _context: &Context) {}
}

pub struct Paged<M: MenuScreen> {
    screen: M,
    menu: Menu<Action<M::Choice>>,
    sheet: usize,
    upcoming: Upcoming,
}

impl<M: MenuScreen> Paged<M> {
    pub fn new(mut screen: M, context: &Context) -> Self {
        Self {
            menu: Menu::new(screen.page(0, context), context.now),
            screen,
            sheet: 0,
            upcoming: Upcoming::default(),
        }
    }

    fn act(&mut self, action: Action<M::Choice>, context: &mut Context) -> Transition {
        match action {
            Action::Own(choice) => self.screen.choose(choice, context),
            Action::Back => self.screen.back(context),
            Action::Tell(text) => Transition::Tell(text),
            Action::Import(purpose) => transfer::import(purpose, context),
            Action::ShowFolder(folder) => transfer::show_folder(folder, context),
            Action::TurnTo(sheet) => {
                self.sheet = sheet;
                Transition::Stay
            }
        }
    }

    /// None if nothing was chosen, so that the page need not be made again.
    fn respond(&mut self, intent: Intent, context: &mut Context) -> Option<Transition> {
        let focused = &self.menu.focused().action;
        if let Some(transition) = self.screen.intercept(intent, focused, context) {
            return Some(transition);
        }
        match intent {
            Intent::Command(Command::Pause) => {
                context.sound(MenuSound::Back);
                Some(self.screen.back(context))
            }
            Intent::Command(Command::Rewind) if M::INPUT_MODE == InputMode::Typing => {
                self.respond(Intent::Arrow(Direction::West), context)
            }
            Intent::Typed(character) => {
                for _ in 0..self.screen.type_in(character, focused, context) {
                    self.menu.handle(
                        Intent::Arrow(Direction::East),
                        context.now,
                        &mut context.output.cues,
                    );
                }
                Some(Transition::Stay).filter(|_| M::INPUT_MODE == InputMode::Typing)
            }
            _ => match self.menu.handle(intent, context.now, &mut context.output.cues) {
                Some(action) => Some(self.act(action, context)),
                None => {
                    let has_moved = matches!(intent, Intent::Arrow(_) | Intent::PointerMoved(_));
                    let focused = &self.menu.focused().action;
                    (has_moved && self.screen.follow_focus(focused, intent))
                        .then_some(Transition::Stay)
                }
            },
        }
    }

    /// A digit that is bound to something keeps that meaning.
    fn choose_card(&mut self, press: KeyPress, context: &mut Context) -> Option<Transition> {
        let is_free = !press.is_repeat && context.controls.bindings().control(press.key).is_none();
        let number = press.key.digit().filter(|_| is_free)?;
        let action = self.menu.choose_card(number, context.now, &mut context.output.cues)?;
        Some(self.act(action, context))
    }

    fn after(&mut self, transition: Option<Transition>, context: &Context) -> Option<Transition> {
        if matches!(transition, Some(Transition::Stay | Transition::Tell(_))) {
            self.refresh(context);
        }
        transition
    }
}

impl<M: MenuScreen> Screen for Paged<M> {
    fn layer(&self) -> Layer {
        if self.menu.page().form == Form::Screen { Layer::Page } else { Layer::Dialog }
    }

    fn input_mode(&self) -> InputMode {
        M::INPUT_MODE
    }

    fn shortcut(&mut self, press: KeyPress, context: &mut Context) -> Option<Transition> {
        let transition =
            self.screen.shortcut(press, context).or_else(|| self.choose_card(press, context));
        self.after(transition, context)
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Transition {
        let is_for_the_game = M::FOLLOWS_PLAY
            && context.now - self.menu.opened() < self.screen.grace()
            && matches!(intent, Intent::Arrow(_) | Intent::Accept | Intent::Typed(_));
        let transition = if is_for_the_game { None } else { self.respond(intent, context) };
        self.after(transition, context).unwrap_or(Transition::Stay)
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        let age = context.now - self.menu.opened();
        let is_due =
            |(time, _): &(Duration, Cue)| (age.saturating_sub(elapsed)..age).contains(time);
        context
            .output
            .cues
            .extend(self.screen.sounds().into_iter().filter(is_due).map(|(_, cue)| cue));
        if self.screen.poll() {
            self.refresh(context);
        }
        let plan = match &self.menu.focused().action {
            Action::Own(choice) => M::upcoming(choice),
            _ => None,
        };
        self.upcoming.follow(plan, context);
        Transition::Stay
    }

    fn refresh(&mut self, context: &Context) {
        self.menu.refresh(self.screen.page(self.sheet, context));
    }

    fn twin(&self) -> Option<Request> {
        self.screen.twin()
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, scene: &dyn Fn(&mut Canvas)) {
        self.menu.draw(
            canvas,
            context.now,
            self.layer() == Layer::Page && context.output.toast.is_none(),
            scene,
        );
        self.upcoming.draw_ahead(canvas, context);
        if let Action::Own(choice) = &self.menu.focused().action {
            self.screen.draw_ahead(choice, canvas, context);
        }
    }

    fn ambience(&self, _: &Context) -> Ambience {
        match self.layer() {
            _ if M::FOLLOWS_PLAY => Ambience::default(),
            Layer::Page => Ambience { tune: Some(sounds::TUNE), ..Ambience::default() },
            _ => Ambience { is_paused: true, ..Ambience::default() },
        }
    }

    fn settling(&self, _: &Context) -> Option<Duration> {
        Some(M::SETTLING)
    }

    #[cfg(test)]
    fn items(&self) -> Option<(Vec<(crate::ui::Widget, crate::gfx::Rect)>, usize)> {
        let items = &self.menu.page().items;
        let focus = items.iter().position(|item| item.area == self.menu.focused().area)?;
        Some((items.iter().map(|item| (item.widget.clone(), item.area)).collect(), focus))
    }
}

/// A button that makes one of a menu's own choices.
pub fn button<A>(label: impl Message, choice: A, context: &Context) -> Item<Action<A>> {
    Item::button(&context.text[label], Action::Own(choice))
}

pub fn import_button<A>(purpose: Purpose, context: &Context) -> Item<Action<A>> {
    Item::button(&context.text[Msg::Import], Action::Import(purpose))
        .captioned(&context.text[Msg::AboutImport])
}

/// A browser has no folders to show.
pub fn folder_button<A>(folder: PathBuf, context: &Context) -> Option<Item<Action<A>>> {
    let button = Item::button(&context.text[ShareMsg::ShowFolder], Action::ShowFolder(folder));
    (context.venue == Venue::Desktop).then_some(button)
}

pub fn back_button<A>(label: impl Message, context: &Context) -> Item<Action<A>> {
    Item::button(&context.text[label], Action::Back)
}
