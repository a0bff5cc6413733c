//! A walk through every screen, for tests that must hold on all of them.

use std::time::Duration;

use Key::{Enter, Escape, F1, F2, F5, Left, PageDown, Tab, Up};
use glam::Vec2;

use super::{Rig, journey::play_recorded, party::sit_out, rig::game_named};
use crate::{
    games::{self, Feature, GAMES, LevelKind, journey, journey::JourneyMsg, party::PartyMsg},
    profile::settings::Settings,
    screens::{editor::Editor, screen::Request},
    sim::{Difficulty, Direction},
    ui::{
        Form, Item, Page, Widget,
        input::{Key, Signal, pad::PadEvent},
        messages::{Message, Msg, RecordMsg, ShareMsg},
    },
};

struct Tour<'a> {
    rig: Rig,
    visit: &'a mut dyn FnMut(&mut Rig),
}

impl Tour<'_> {
    fn show(&mut self) {
        self.rig.app.context.now += Duration::from_secs(20);
        self.rig.app.context.output = Default::default();
        (self.visit)(&mut self.rig);
    }

    fn show_after(&mut self, keys: &[Key]) {
        self.rig.tap(keys);
        self.show();
    }

    fn show_choice(&mut self, message: impl Message) {
        self.rig.choose(message);
        self.show();
    }

    fn start(&mut self, way: &str, level: &str, people: usize) {
        let mut plan =
            self.rig.plan(way).on(self.rig.context().profile.library.named(level).unwrap());
        plan.lineup.people =
            if plan.way.has(Feature::Rivals) { people } else { plan.lineup.people };
        plan.lineup.difficulty = Difficulty::Easy;
        self.rig.ask(Request::Start(plan));
    }

    fn finish_race(&mut self) {
        self.rig.drive(self.rig.race().options.laps);
        self.rig.run(40);
        self.show();
        self.rig.play_out();
        self.show();
        self.show_after(&[Enter]);
    }

    fn car(&mut self) {
        self.show();
        self.rig.hold(Up);
        for frames in [100, 3600] {
            self.rig.run(frames);
            self.show();
        }
        self.rig.send(Signal::FocusLost);
        self.show();
        for (&(track, _), people) in game_named("car")
            .usual
            .kind
            .format
            .built_in
            .iter()
            .zip([1, 2, 1, 4, 1, 3, 0].into_iter().cycle())
        {
            self.start("race", track, people);
            self.rig.tap(&[Up]);
            self.rig.run(60);
            self.show();
        }
        self.rig.ask(Request::Pick);
        self.show();
        self.show_choice(game_named("car").options_page.as_ref().unwrap().title);
        // Each of the garage's options, changed.
        (0..7).for_each(|_| self.show_after(&[Left, Key::Down]));
        self.show_after(&[Escape]);
        self.rig.configure(|settings| settings.option.clear());
        self.start("cup", "overflow", 1);
        (0..4).for_each(|_| self.finish_race());
        for way in ["race", "trial"] {
            self.start(way, "farmyard", 1);
            self.finish_race();
        }
        // The start, a final count, a drop, the advice that follows it, the winner and the results.
        self.start("elimination", "overflow", 3);
        self.rig.tap(&[Up]);
        for frames in [60, 1400, 200, 200, 2850, 300] {
            self.rig.run(frames);
            self.show();
        }
    }

    fn arenas(&mut self) {
        for (way, arena, people) in [("tag", "paddock", 4), ("flags", "depot", 1)] {
            self.start(way, arena, people);
            self.show_after(&[Up]);
            // Early on, and as the finale is called.
            for frames in [600, 4100] {
                self.rig.run(frames);
                self.show();
            }
            self.rig.play_out();
            self.show();
        }
    }

    fn maze(&mut self) {
        let ways = ["classic", "coop", "versus", "practice"].into_iter().cycle();
        for (&(maze, _), way) in game_named("maze").usual.kind.format.built_in.iter().zip(ways) {
            self.start(way, maze, 1);
            self.show();
            self.rig.tap(&[Left]);
            self.rig.run(10);
            self.show_after(&[Escape]);
        }
        self.show_choice(Msg::Restart);
        self.rig.start("second-tour");
        for level in [3, 7] {
            self.rig.hurry_maze(|game| game.levels_cleared + 1 == level);
            self.show();
            self.rig.hurry_to_level(level);
            self.show();
            self.rig.run(600);
        }
        self.show();
        self.rig.start("daily");
        self.rig.play_out();
        self.show();
        self.show_choice(Msg::SignScore);
        self.show_after(&[Escape]);
        self.show_choice(Msg::Replay);
        self.sharing();
        self.show_after(&[Escape]);
        self.show_choice(Msg::Settings);
        self.show_after(&[F1]);
        self.show_choice(Msg::PauseToo);
        self.rig.tap(&[Escape]);
        self.rig.pad(0, PadEvent::Connected);
        self.show_choice(Msg::PadButtons);
        self.show_choice(Msg::Up);
        self.rig.pad(0, PadEvent::Disconnected);
        self.rig.ask(Request::Pick);
        self.show_choice(Msg::LaterLevel);
    }

    /// From a replay, and back to it.
    fn sharing(&mut self) {
        let choices: [&dyn Message; 3] = [&Msg::Rename, &ShareMsg::Delete, &Msg::Export];
        for choice in choices {
            self.rig.tap(&[Escape]);
            self.show_choice(choice);
            self.rig.tap(&[Escape]);
        }
        self.rig.tap(&[Escape]);
        self.show_choice(ShareMsg::SaveGif);
        self.show_after(&[Enter]);
        self.rig.tap(&[Escape, Escape]);
    }

    fn maze_contests(&mut self) {
        for way in ["versus", "royale"] {
            self.start(way, "classic", 1);
            self.rig.tap(&[Left]);
            for frames in [30, 600, 600] {
                self.rig.run(frames);
                self.show();
            }
            self.rig.play_out();
            self.show();
        }
    }

    /// Those of the game in front.
    fn lists(&mut self) {
        let game = self.rig.context().game;
        for list in [Msg::Replays, Msg::Unfinished] {
            self.rig.ask(Request::Pick);
            self.show();
            self.show_choice(list);
        }
        self.show_after(&[Enter]);
        for list in games::cards_of(game).into_iter().filter_map(|card| card.list.as_ref()) {
            self.rig.ask(Request::Start(
                self.rig.context().plan(game.opening, self.rig.context().lineup()),
            ));
            self.rig.ask(Request::Pick);
            self.show_choice(list.title);
            self.show_after(&[PageDown]);
        }
        // With a game in hand, the picker has its fullest footer.
        self.start(game.usual.name, game.usual.kind.format.built_in[1].0, 1);
        self.rig.tap(&[Left]);
        self.rig.run(10);
        self.show_after(&[Enter]);
    }

    /// Last, when there are records to show.
    fn records(&mut self) {
        self.rig.ask(Request::Pick);
        self.rig.choose(RecordMsg::Records);
        for game in GAMES {
            self.show_choice(game.title);
            self.show_after(&[PageDown]);
        }
        self.show_choice(JourneyMsg::Journey);
        self.show_choice(RecordMsg::Dailies);
    }

    fn lobby(&mut self) {
        self.rig.start("rush");
        self.rig.ask(Request::Pick);
        self.show_choice(Msg::Together);
        self.show_after(&[Key::W, Key::A, Key::S, Key::S, Key::A]);
        self.show_after(&[Key::I, Key::T]);
        self.show_choice(Msg::TypeIt);
        self.rig.tap(&[Enter]);
        self.show_choice(Msg::ChooseGame);
        self.show_after(&[Key::Right, Enter]);
        self.show_after(&[Enter]);
        self.show_after(&[Escape]);
        self.show_choice(Msg::Retire);
    }

    fn party(&mut self) {
        self.rig.start("rush");
        self.rig.ask(Request::Pick);
        self.rig.choose(Msg::Together);
        self.rig.choose(Msg::ChooseGame);
        self.show_choice(PartyMsg::Party);
        self.rig.choose(PartyMsg::StartParty);
        while self.rig.session().is_unfinished() || !self.rig.has_menu() {
            if self.rig.has_menu() {
                self.rig.tap(&[Enter]);
            }
            sit_out(&mut self.rig);
            self.show();
        }
    }

    /// A town's start, a crash, a lost game, and a won one.
    fn switchback(&mut self) {
        for way in ["switchback-daily", "switchback-coop", "switchback"] {
            self.rig.start(way);
            self.show();
            self.rig.tap(&[Left]);
            self.rig.run(500);
            self.show();
        }
        self.rig.play_out();
        self.show();
        self.rig.start("switchback");
        super::switchback::clear_town(&mut self.rig);
        self.rig.run(90);
        self.show();
        self.rig.play_out();
        self.show();
        self.rig.ask(Request::Pick);
        let towns = games::crossover_kinds().next().unwrap();
        self.rig.choose(games::way_named("switchback").unwrap().title);
        self.show_choice(towns.title);
        self.editor(towns);
    }

    fn blitz(&mut self) {
        self.rig.start("blitz");
        self.show();
        self.rig.tap(&[Key::Left]);
        self.rig.run(300);
        self.show();
        while !self.rig.has_menu() {
            self.rig.advance(Duration::from_millis(100));
        }
        self.rig.run(40);
        self.show();
    }

    fn journey(&mut self) {
        self.rig.ask(Request::Journey(None));
        self.show();
        self.show_choice(JourneyMsg::Rewards);
        self.rig.tap(&[Escape]);
        journey::missions().iter().for_each(|_| self.show_after(&[Key::Right]));
        for mission in journey::missions() {
            self.rig.ask(Request::Start(mission.plan(&self.rig.context().profile.library)));
            self.show();
        }
        // A reward is won on the first two, and the last leads to the ending.
        for word in ["over-the-edge", "early-bird", "ember", "violet"] {
            play_recorded(&mut self.rig, word, 300);
            self.show();
            play_recorded(&mut self.rig, word, usize::MAX);
            self.show();
        }
        self.show_after(&[Enter]);
        for _ in journey::regions() {
            self.rig.advance(Duration::from_secs(4));
            self.show();
        }
        self.rig
            .ask(Request::Start(journey::missions()[0].plan(&self.rig.context().profile.library)));
        self.rig.play_out();
        self.show();
    }

    fn open_sources(&mut self, kind: &LevelKind) {
        self.rig.ask(Request::NewLevel(None));
        if kind != self.rig.context().game.kinds[0] {
            self.rig.choose(kind.title);
        }
    }

    /// For a kind of the game in front.
    fn editor(&mut self, kind: &LevelKind) {
        self.open_sources(kind);
        self.rig.choose(Msg::Blank);
        self.show_after(&[Key::C]);
        let [tools, _] = self.rig.find::<Editor>().unwrap().open.level.buttons();
        tools.into_iter().for_each(|tool| self.show_after(&[tool.key]));
        self.show_after(&[Escape]);
        self.show_after(&[Escape, Key::F4]);
        self.show_after(&[Escape, F2]);
        self.rig.tap(&[Escape, Key::Q]);
        self.open_sources(kind);
        self.show();
        self.show_choice(ShareMsg::Share);
        self.show_choice(Msg::Import);
        self.rig.tap(&[Escape, Escape]);
        self.show_choice(kind.new_name);
        self.rig.tap(&[Escape]);
        self.show_choice(Msg::Generated);
        self.show_after(&[F5]);
        self.rig.tap(&[F5, Key::Q]);
    }
}

pub fn every_screen(settings: Settings, visit: &mut dyn FnMut(&mut Rig)) {
    let mut tour = Tour { rig: Rig::new("car"), visit };
    tour.rig.configure(|own| *own = settings);
    tour.rig.app.context.profile.records.change(|records| records.classic_level = 12);
    tour.car();
    tour.arenas();
    tour.maze();
    tour.maze_contests();
    for _ in GAMES {
        tour.rig.tap(&[Tab]);
        tour.lists();
        tour.rig.context().game.kinds.iter().for_each(|kind| tour.editor(kind));
    }
    tour.journey();
    tour.blitz();
    tour.switchback();
    tour.lobby();
    tour.party();
    tour.records();
}

#[test]
fn the_arrows_and_the_pointer_each_reach_every_item_of_every_menu() {
    every_screen(Settings::default(), &mut |rig| {
        let (items, first) = rig.items();
        let mut page = Page::empty(Form::Beside);
        items.iter().for_each(|(widget, area)| page.add(*area, Item::new(widget.clone(), ())));
        let mut reached = Vec::from_iter((!items.is_empty()).then_some(first));
        for next in 0.. {
            let Some(&from) = reached.get(next) else { break };
            let moves_focus = |arrow: &Direction| match items[from].0 {
                Widget::Stepper { .. } => !arrow.is_horizontal(),
                Widget::Wheel { .. } => arrow.is_horizontal(),
                _ => true,
            };
            for arrow in Direction::ALL.into_iter().filter(moves_focus) {
                reached.extend(
                    Some(page.neighbour(from, arrow)).filter(|item| !reached.contains(item)),
                );
            }
        }
        assert_eq!(reached.len(), items.len(), "{items:#?}");
        assert!(
            items
                .iter()
                .enumerate()
                .all(|(index, (_, area))| page.item_at(area.center()) == Some(index)),
            "{items:#?}"
        );
    });
}

#[test]
fn the_mouse_alone_goes_from_play_to_any_game() {
    let mut rig = Rig::new("car");
    rig.click(Vec2::ZERO);
    ["Choose a game", "To the maze", "Tours & Daily", "Endless"]
        .into_iter()
        .for_each(|words| rig.click_on(words));
    assert_eq!((rig.title().as_str(), rig.has_menu()), ("Endless", false));
}
