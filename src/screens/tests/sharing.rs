//! What can be done with a replay: keeping, naming, deleting, filming, and playing against it.

use std::{fs, time::Duration};

use Key::{Backspace, Down, Enter, Escape, Left, R, Right};

use super::{
    Rig,
    replays::{ghost_lap, listings, watch_newest},
    rig::{game_named, label},
    transfer::{REPLAY, downloaded, import, in_browser, names_in},
};
use crate::{
    games::{self, Target},
    gfx::Canvas,
    profile::{
        Clock,
        levels::{Entry, Origin},
        replays::ReplayFolder,
    },
    screens::{Camera, play::Play, screen::Request, viewer::Viewer},
    sim::{Score, Seed, Ticks},
    ui::{
        input::{Key, Signal},
        messages::{Message, Msg, ShareMsg},
    },
};

pub fn from_menu(rig: &mut Rig, choice: impl Message) {
    rig.tap(&[Escape]);
    rig.choose(choice);
}

pub fn rename(rig: &mut Rig, name: &str) {
    from_menu(rig, Msg::Rename);
    rig.tap(&[Backspace; 40]);
    name.chars().for_each(|character| rig.send(Signal::Typed(character)));
    rig.tap(&[Enter]);
}

fn names(rig: &Rig) -> Vec<String> {
    let mut names: Vec<_> = listings(rig).iter().filter_map(|file| file.name()).collect();
    names.sort();
    names
}

pub fn play_short_games(rig: &mut Rig, count: usize) {
    for _ in 0..count {
        rig.tap(&[Left]);
        rig.run(330);
        rig.ask(Request::RestartAnyway);
    }
}

pub fn words_on_screen(rig: &Rig) -> Vec<String> {
    let mut canvas = Canvas::default();
    rig.paint(&mut canvas, glam::uvec2(1280, 720));
    canvas.writing.into_iter().map(|writing| writing.text).collect()
}

/// A game that a bot has played for a while, as a file.
fn recorded(way: &str, seed: u64, ticks: u32) -> Vec<u8> {
    let mut plan = Rig::new("car").plan(way);
    plan.lineup.people = 0;
    let mut game = plan.begin(Seed(seed));
    while game.length().0 < ticks && !game.is_settled() {
        game.step_unseen();
    }
    game.recording().replay().unwrap().to_bytes()
}

#[test]
fn a_kept_replay_outlasts_the_recent_ones() {
    let mut rig = Rig::new("maze");
    rig.start("practice");
    play_short_games(&mut rig, 1);
    let run = listings(&rig)[0].run();
    watch_newest(&mut rig);
    from_menu(&mut rig, ShareMsg::Keep);
    rig.start("practice");
    play_short_games(&mut rig, 13);
    let kept: Vec<_> = listings(&rig).into_iter().filter(|file| file.run() == run).collect();
    assert_eq!((kept.len(), kept[0].folder, listings(&rig).len()), (1, ReplayFolder::Added, 13));
}

#[test]
fn any_name_is_kept_as_typed_and_one_in_use_overwrites_nothing() {
    let mut rig = Rig::new("maze");
    for (seed, name) in [(1, "../最速? Б"), (2, "../最速? б"), (3, "../最速? Б"), (4, "   ")]
    {
        import(&mut rig, &[("friend.replay", &recorded("endless", seed, 60))]);
        rename(&mut rig, name);
    }
    assert_eq!(names(&rig), ["../最速? Б", "../最速? Б 3", "../最速? б 2", "friend"]);
    assert_eq!(names_in(rig.machine.folders().replays()).len(), 4);
    rename(&mut rig, "Friend");
    assert_eq!(rig.toast(), "It is kept as “Friend”.");
}

#[test]
fn a_name_is_spelt_with_the_mouse_alone_and_enter_ends_a_typed_one_wherever_the_focus_was() {
    let mut rig = Rig::new("maze");
    import(&mut rig, &[("a.replay", &recorded("endless", 1, 60))]);
    from_menu(&mut rig, Msg::Rename);
    ["Erase", "M", "y", "Space", "R", "2", "Done"].into_iter().for_each(|key| rig.click_on(key));
    assert_eq!(names(&rig), ["My R2"]);

    from_menu(&mut rig, Msg::Rename);
    rig.click_on("d");
    rig.send(Signal::Typed('2'));
    rig.tap(&[Enter]);
    assert_eq!(names(&rig), ["My R2d2"]);
    from_menu(&mut rig, Msg::Quit);
    assert!(rig.has_quit());
}

#[test]
fn a_renamed_record_is_still_the_ghost() {
    let mut rig = Rig::new("car");
    rig.start("trial");
    rig.drive(2);
    let best = ghost_lap(&rig);
    watch_newest(&mut rig);
    rename(&mut rig, "Mine");
    rig.ask(Request::Leave);
    assert_eq!(label(&rig.focused()), "Mine · Overflow");
    assert_eq!(ghost_lap(&rig.relaunched()), best);
}

#[test]
fn deleting_asks_first_and_the_safe_answer_has_the_focus() {
    let mut rig = Rig::new("maze");
    play_short_games(&mut rig, 2);
    watch_newest(&mut rig);
    for answer in [Enter, Escape] {
        from_menu(&mut rig, ShareMsg::Delete);
        rig.tap(&[answer]);
        assert!(rig.is_on::<Viewer>() && listings(&rig).len() == 2);
    }
    let older = listings(&rig).remove(1);
    from_menu(&mut rig, ShareMsg::Delete);
    rig.tap(&[Right, Enter]);
    assert_eq!(listings(&rig), [older]);
    assert_eq!(rig.items().0.iter().filter(|(widget, _)| label(widget) == "Classic").count(), 1);
    assert_eq!(rig.stored().records.runs().count(), 2);
}

#[test]
fn a_friends_level_can_be_kept_and_played() {
    let mut friend = Rig::new("maze");
    let stage = (game_named("maze").usual.kind.format.generate)(Seed(5));
    let level = Entry { origin: Origin::File("theirs.toml".into()), stage: stage.clone() };
    friend.ask(Request::Start(friend.plan("classic").on(&level)));
    play_short_games(&mut friend, 1);

    let mut rig = Rig::new("car");
    import(&mut rig, &[("a.replay", &fs::read(&listings(&friend)[0].path).unwrap())]);
    (0..2).for_each(|_| from_menu(&mut rig, ShareMsg::KeepLevel));
    let [Ok(kept)] = &rig.context().profile.library.own[..] else { panic!("it is not kept once") };
    assert_eq!(kept.fingerprint, Some(stage.fingerprint()));
    from_menu(&mut rig, ShareMsg::PlayLevel);
    assert!(rig.is_on::<Play>() && rig.maze().maze.fingerprint == stage.fingerprint());
}

#[test]
fn a_replay_of_any_way_is_a_challenge_on_the_same_level() {
    let mut rig = Rig::new("car");
    let results = fs::read_to_string("tests/replays/3/results.txt").unwrap();
    let mut challenges = 0;
    for name in results.lines().map(|line| line.split_once(' ').unwrap().0) {
        import(&mut rig, &[(name, &fs::read(format!("tests/replays/3/{name}")).unwrap())]);
        let print = |rig: &Rig| {
            rig.session()
                .first_level(&rig.context().profile.library)
                .map(|level| level.stage.fingerprint())
        };
        let (target, level) = (rig.session().target(), print(&rig));
        rig.tap(&[R]);
        if rig.is_on::<Play>() {
            assert_eq!((rig.session().plan().target(), print(&rig)), (target, level), "{name}");
            rig.tap(&[Left]);
            rig.run(2);
            if matches!(target, Some(Target::Score(_))) && name != "rush.replay" {
                assert!(words_on_screen(&rig).contains(&"TARGET".to_owned()), "{name}");
            }
            challenges += 1;
        } else {
            assert_eq!(target, None, "{name}");
        }
        rig.run(2);
    }
    assert!(challenges >= games::ways().count() / 2, "{challenges}");
}

#[test]
fn a_friends_score_is_the_target_until_the_results() {
    for (ticks, verdict) in [(140, "You beat"), (1500, "The target was")] {
        let mut rig = Rig::new("maze");
        import(&mut rig, &[("a.replay", &recorded("endless", 77, ticks))]);
        let Some(Target::Score(score)) = rig.session().target() else { panic!("it has no score") };
        rig.tap(&[R]);
        assert!(score > Score(0) && rig.maze().options.seed == Seed(77));
        assert!(words_on_screen(&rig).contains(&"TARGET".to_owned()));
        rig.hurry_maze(|game| game.tick > Ticks(400));
        assert_eq!(rig.toast().starts_with("You beat"), ticks == 140);
        rig.play_out();
        assert!(words_on_screen(&rig).iter().any(|words| words.starts_with(verdict)));
    }
}

#[test]
fn an_unfinished_challenge_comes_back_with_its_target() {
    for (way, ticks) in [("endless", 1500), ("tag", u32::MAX), ("trial", 2000)] {
        let mut rig = Rig::new("car");
        import(&mut rig, &[("a.replay", &recorded(way, 77, ticks))]);
        let target = rig.session().target();
        rig.tap(&[R, Left]);
        rig.run(400);
        rig.tap(&[Escape]);
        let next = rig.relaunched();
        assert!(target.is_some() && next.session().plan().target() == target, "{way}");
        if way == "trial" {
            assert_eq!(ghost_lap(&next), ghost_lap(&rig));
        }
    }
}

#[test]
fn a_daily_from_a_friend_counts_only_on_its_day() {
    for (days_later, is_ranked) in [(0, true), (1, false)] {
        let mut rig = Rig::new("maze");
        rig.machine
            .clock
            .set(rig.machine.clock.since_epoch() + Duration::from_hours(24 * days_later));
        import(&mut rig, &[("a.replay", &recorded("daily", 1, 400))]);
        rig.tap(&[R]);
        assert_eq!((rig.is_on::<Play>(), rig.board().is_some()), (true, is_ranked));
    }
}

/// It paints each shot, and gives back a shade that says which it was.
#[derive(Default)]
struct TestCamera {
    canvas: Canvas,
    shots: u8,
}

impl Camera for TestCamera {
    fn shoot(&mut self, paint: &dyn Fn(&mut Canvas)) -> Option<Vec<u8>> {
        paint(&mut self.canvas);
        self.shots += 1;
        Some(vec![self.shots; 4 * self.canvas.frame.size.element_product() as usize])
    }
}

#[test]
fn a_gif_is_the_chosen_stretch_shot_a_frame_at_a_time_and_can_be_cancelled() {
    let (mut rig, mut camera) = (in_browser(), TestCamera::default());
    import(&mut rig, &[("Ça va.replay", REPLAY)]);
    from_menu(&mut rig, ShareMsg::SaveGif);
    rig.tap(&[Down, Down, Down, Down, Right, Enter, Escape]);
    rig.app.film(&mut camera);
    assert_eq!(camera.shots, 0);

    rig.tap(&[Enter]);
    while rig.context().output.transfers.is_empty() {
        let (shots, position) = (camera.shots, rig.session().position());
        rig.machine.in_frame(|| rig.app.film(&mut camera));
        assert!(camera.shots <= shots + 1 && rig.session().position().since(position) <= Ticks(40));
        assert!(!rig.app.is_idle());
        rig.run(1);
    }
    assert_eq!(rig.session().position(), Ticks(60 + 118));
    let file = downloaded(&mut rig);
    let frames = gif::Decoder::new(&file.bytes[..]).unwrap().into_iter().map(Result::unwrap);
    let frames: Vec<_> = frames.map(|frame| (frame.width, frame.height, frame.delay)).collect();
    assert_eq!(
        (file.name.as_str(), frames.len(), frames[0].0, frames[0].1),
        ("Ça va.gif", 60, 640, 360)
    );
    assert_eq!(frames.iter().map(|frame| frame.2).sum::<u16>(), 200);
}
