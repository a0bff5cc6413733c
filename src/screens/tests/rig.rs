//! An app on a machine of its own. Every frame is checked to touch no storage.

use std::{any::Any, fs, time::Duration};

use glam::Vec2;

use crate::{
    games::{
        GAMES, Game, Plan, Presenter, Running, Session,
        car::{PaddockPresenter, RacePresenter},
        maze::MazePresenter,
        {self},
    },
    gfx::{Canvas, Rect},
    profile::{Clock, Profile, records::Board, settings::Settings},
    screens::{
        App, Launch, WindowRequest,
        context::Context,
        hints,
        menus::{MenuScreen, Paged},
        play::Play,
        screen::{Layer, Request, Screen, Transition},
        viewer::Viewer,
    },
    sim::{
        Direction, Directions, Inputs, Seed,
        driving::{
            CarId, Race,
            driver::{Driver, DrivingStyle},
            paddock::Paddock,
        },
        maze::{Bot, Level, MazeGame},
    },
    testing::Machine,
    ui::{
        Widget,
        hints::Hint,
        input::{
            Click, Key, Modifiers, Signal,
            pad::{Button, PadEvent, PadId},
        },
        messages::Message,
    },
};

const FRAME: Duration = Duration::from_nanos(1_000_000_000u64.div_ceil(60));

pub struct Rig {
    pub app: App,
    pub machine: Machine,
}

pub fn game_named(name: &str) -> &'static Game {
    GAMES.iter().find(|game| game.name == name).unwrap()
}

impl Rig {
    pub fn new(game: &str) -> Self {
        Self::launch(
            Machine::default(),
            Launch { game: Some(game_named(game)), ..Launch::default() },
        )
    }

    pub fn launch(machine: Machine, launch: Launch) -> Self {
        let app = App::new(Launch { seed: Some(Seed(1)), ..launch }, machine.platform());
        let mut rig = Self { app, machine };
        rig.settle();
        rig
    }

    /// A second copy, with the same home.
    pub fn beside(&self) -> Self {
        Self::launch(
            self.machine.clone(),
            Launch { game: Some(self.context().game), ..Launch::default() },
        )
    }

    /// The machine as it would be if this copy were killed now, which frees its locks.
    pub fn killed(&self) -> Machine {
        let folders = self.machine.folders();
        let files =
            [folders.drafts(), folders.unfinished()].into_iter().flat_map(fs::read_dir).flatten();
        for path in files
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().is_some_and(|end| end == "lock"))
        {
            fs::remove_file(path).unwrap();
        }
        self.machine.clone()
    }

    /// Launched again with no flags, after a kill.
    pub fn relaunched(&self) -> Self {
        Self::launch(self.killed(), Launch::default())
    }

    /// What is in storage, with no game running.
    pub fn stored(&self) -> Profile {
        let machine = self.killed();
        let mut profile = machine.profile();
        profile.scan();
        machine.settle(&mut profile);
        profile
    }

    /// Lets the background catch up, in no time.
    pub fn settle(&mut self) {
        self.advance(Duration::ZERO);
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.machine.clock.set(self.machine.clock.since_epoch() + elapsed);
        self.machine.in_frame(|| self.app.advance(elapsed));
        while self.machine.run_jobs() {
            self.machine.in_frame(|| self.app.advance(Duration::ZERO));
        }
    }

    pub fn run(&mut self, frames: u32) {
        (0..frames).for_each(|_| self.advance(FRAME));
    }

    pub fn send(&mut self, signal: Signal) {
        self.machine.in_frame(|| self.app.handle(signal));
        self.settle();
    }

    pub fn follow(&mut self, transition: Transition) {
        self.machine.in_frame(|| self.app.follow(transition));
        self.settle();
    }

    pub fn ask(&mut self, request: Request) {
        self.follow(Transition::Ask(request));
    }

    pub fn paint(&self, canvas: &mut Canvas, size: glam::UVec2) {
        self.machine.in_frame(|| self.app.paint(canvas, size));
    }

    pub fn hold(&mut self, key: Key) {
        self.send(Signal::KeyDown(key, Modifiers::default()));
    }

    pub fn release(&mut self, key: Key) {
        self.send(Signal::KeyUp(key));
    }

    pub fn tap(&mut self, keys: &[Key]) {
        for &key in keys {
            self.hold(key);
            self.release(key);
        }
    }

    pub fn with_control(&mut self, key: Key) {
        self.send(Signal::KeyDown(key, Modifiers { control: true, ..Modifiers::default() }));
        self.release(key);
    }

    pub fn click(&mut self, at: Vec2) {
        self.send(Signal::PointerDown(Click::Left, at));
        self.send(Signal::PointerUp);
    }

    pub fn pad(&mut self, id: usize, event: PadEvent) {
        self.send(Signal::Pad(PadId(id), event));
    }

    pub fn press_buttons(&mut self, buttons: &[Button]) {
        for &button in buttons {
            [true, false]
                .into_iter()
                .for_each(|is_down| self.pad(0, PadEvent::Button(button, is_down)));
        }
    }

    /// The menu's items, and the one in focus.
    pub fn items(&self) -> (Vec<(Widget, Rect)>, usize) {
        self.app.front().top().items().unwrap_or_default()
    }

    pub fn focused(&self) -> Widget {
        let (mut items, focus) = self.items();
        items.swap_remove(focus).0
    }

    /// Clicks the first item with these words on it.
    pub fn click_on(&mut self, words: &str) {
        let (items, _) = self.items();
        let item = items.iter().find(|(widget, _)| label(widget) == words);
        self.click(item.unwrap_or_else(|| panic!("no {words:?} among {items:#?}")).1.center());
    }

    pub fn choose(&mut self, message: impl Message) {
        let words = self.context().text[message].to_owned();
        self.click_on(&words);
    }

    pub fn context(&self) -> &Context {
        &self.app.context
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        self.app.context.configure(change);
        self.settle();
    }

    pub fn toast(&self) -> &str {
        self.context().output.toast.as_ref().map_or("", |toast| &toast.text)
    }

    pub fn has_quit(&mut self) -> bool {
        self.app.take_window_requests().contains(&WindowRequest::Quit)
    }

    /// The highest screen of its kind.
    pub fn find<S: Screen>(&self) -> Option<&S> {
        self.app.front().screens().find_map(|screen| (screen as &dyn Any).downcast_ref())
    }

    pub fn is_on<S: Screen>(&self) -> bool {
        (self.app.front().top() as &dyn Any).is::<S>()
    }

    pub fn is_in<M: MenuScreen>(&self) -> bool {
        self.is_on::<Paged<M>>()
    }

    pub fn has_menu(&self) -> bool {
        self.app.front().top().layer() != Layer::Scene
    }

    pub fn play(&self) -> &Play {
        self.find().unwrap()
    }

    /// The replay being watched, or else the game being played.
    pub fn session(&self) -> &dyn Session {
        self.find::<Viewer>()
            .map_or(&*self.play().attempt.session, |viewer| &*viewer.playback.session)
    }

    pub fn plan(&self, way: &str) -> Plan {
        self.context().plan(games::way_named(way).unwrap(), self.context().lineup())
    }

    pub fn start(&mut self, way: &str) {
        self.ask(Request::Start(self.plan(way)));
    }

    /// As if from the command line, with no lobby and the usual seating.
    pub fn start_for(&mut self, way: &str, people: usize) {
        let mut plan = self.plan(way);
        plan.lineup.people = people;
        self.ask(Request::Start(plan));
    }

    pub fn hints(&self) -> Vec<Hint> {
        hints::in_play(self.session(), &self.play().seating, self.context())
    }

    pub fn title(&self) -> String {
        self.play().title(self.context())
    }

    /// Where the game's records go, if it is ranked.
    pub fn board(&self) -> Option<Board> {
        self.play().attempt.scores.ranked_board(self.session().plan(), &self.context().profile)
    }

    pub fn running<P: Presenter>(&self) -> &Running<P> {
        Running::of(self.session()).expect("it is another game")
    }

    pub fn race(&self) -> &Race {
        &self.running::<RacePresenter>().game
    }

    pub fn paddock(&self) -> &Paddock {
        &self.running::<PaddockPresenter>().game
    }

    pub fn maze(&self) -> &MazeGame {
        &self.running::<MazePresenter>().game
    }

    /// Holds these arrows and no others.
    pub fn steer(&mut self, wanted: Directions) {
        for key in [Key::Up, Key::Left, Key::Down, Key::Right] {
            let is_wanted = wanted.contains(key.arrow().unwrap());
            self.app.handle(if is_wanted {
                Signal::KeyDown(key, Modifiers::default())
            } else {
                Signal::KeyUp(key)
            });
        }
    }

    /// Drives the first car by pressing keys, as a good player would, until it has done `laps`.
    pub fn drive(&mut self, laps: u32) {
        let mut driver = Driver::new(CarId(0), DrivingStyle::ACE, Seed(1));
        self.steer([Direction::North].into_iter().collect());
        while self.race().racer(CarId(0)).lap.completed < laps {
            let wanted = driver.input(self.race()).held();
            self.steer(wanted);
            self.run(1);
        }
        self.steer(Directions::default());
    }

    /// Lets the maze's bot play in the person's seat, with no frames, until the game `is_there`.
    pub fn hurry_maze(&mut self, is_there: impl Fn(&MazeGame) -> bool) {
        let mut bot = Bot::new(Seed(1));
        while !is_there(self.maze()) {
            assert!(self.session().is_unfinished(), "the bot lost");
            let mut inputs = Inputs::default();
            bot.drive(self.maze(), &mut inputs);
            let App { stacks, context, .. } = &mut self.app;
            let play: &mut Play = (stacks[0].top_mut() as &mut dyn Any).downcast_mut().unwrap();
            play.attempt.tick(inputs, context);
        }
        self.settle();
    }

    /// The same, until it stands ready on a level.
    pub fn hurry_to_level(&mut self, level: u32) {
        self.hurry_maze(|game| game.level == Level(level));
    }

    /// Lets the game run, hands off, until a menu opens by itself and will listen.
    pub fn play_out(&mut self) {
        if self.play().hold.is_some() {
            self.tap(&[Key::Left]);
        }
        for _ in 0..60_000 {
            if self.has_menu() {
                return self.run(40);
            }
            self.run(1);
        }
        panic!("the game never ended");
    }
}

/// The main words on an item.
pub fn label(widget: &Widget) -> &str {
    match widget {
        Widget::Button { label }
        | Widget::Chip { label, .. }
        | Widget::Stepper { label, .. }
        | Widget::Tile { label, .. }
        | Widget::Binding { label, .. } => label,
        Widget::Line { title, .. } => title,
        Widget::Card(card) => &card.title,
        Widget::Wheel { .. } => "",
    }
}
