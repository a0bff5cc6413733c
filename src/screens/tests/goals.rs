//! Medals, and the tours' scenes and finales.

use Key::{Enter, Escape, Left, Right, Tab};

use super::Rig;
use crate::{
    games::{self, Plan},
    gfx::Canvas,
    profile::{records::Board, settings::GameSpeed},
    screens::{
        interlude::InterludeScreen,
        menus::{picker::Picker, results::Results},
        play::Hold,
        screen::Request,
    },
    sim::{
        Medal,
        maze::{Level, Maze, Phase, classic},
    },
    ui::input::{Key, Modifiers, Signal},
};

fn stored_medal(rig: &Rig, maze: &Maze) -> Option<Medal> {
    rig.stored().records.medal(&Board::of_medal(maze.fingerprint, GameSpeed::FULL))
}

fn shows(rig: &Rig, words: &str) -> bool {
    let mut canvas = Canvas::default();
    rig.paint(&mut canvas, glam::uvec2(1280, 720));
    canvas.writing.iter().any(|writing| writing.text.starts_with(words))
}

fn clear_level(rig: &mut Rig) {
    let before = rig.maze().levels_cleared;
    rig.hurry_maze(|game| game.levels_cleared > before);
}

#[test]
fn a_medal_is_stored_as_the_maze_is_cleared_and_is_new_only_once() {
    let mut rig = Rig::new("maze");
    assert!(shows(&rig, "Lose no life"));
    rig.hurry_maze(|game| game.food_left == 1);
    assert_eq!(stored_medal(&rig, &classic()), None);
    clear_level(&mut rig);
    let won = stored_medal(&rig, &classic());
    assert!(won.is_some_and(|medal| medal <= Medal::Silver) && shows(&rig, "New medal!"));

    rig.ask(Request::RestartAnyway);
    rig.tap(&[Left]);
    while rig.maze().lives == 3 {
        rig.run(1);
    }
    clear_level(&mut rig);
    assert!(shows(&rig, "Time") && !shows(&rig, "New medal!"));
    assert_eq!(stored_medal(&rig, &classic()), won);
}

#[test]
fn a_death_before_a_kill_still_leaves_only_bronze() {
    let mut rig = Rig::new("maze");
    rig.tap(&[Left]);
    while rig.maze().lives == 3 {
        rig.run(1);
    }
    rig.tap(&[Escape]);
    let mut rig = rig.relaunched();
    clear_level(&mut rig);
    assert_eq!(stored_medal(&rig, &classic()), Some(Medal::Bronze));
}

#[test]
fn practice_coop_and_demos_earn_no_medal() {
    for (way, people) in [("practice", 1), ("coop", 2), ("classic", 0)] {
        let mut rig = Rig::new("maze");
        let mut plan = rig.plan(way);
        plan.lineup.people = people;
        rig.ask(Request::Start(plan));
        clear_level(&mut rig);
        assert_eq!(stored_medal(&rig, &classic()), None, "{way}");
    }
}

#[test]
fn a_scene_holds_the_game_outlasts_held_keys_and_ends_by_any_key_or_by_itself() {
    let mut rig = Rig::new("maze");
    rig.start("tour");
    rig.tap(&[Left]);
    let first = rig.maze().maze.clone();
    rig.hurry_to_level(2);
    assert!(!rig.is_on::<InterludeScreen>() && stored_medal(&rig, &first).is_some());
    // The last ticks come in frames of many, none of which may step past the scene.
    rig.hurry_maze(|game| game.levels_cleared == 2);
    rig.hold(Left);
    (0..20).for_each(|_| rig.advance(std::time::Duration::from_millis(100)));
    rig.run(40);
    rig.send(Signal::KeyDown(Left, Modifiers::default()));
    assert!(rig.is_on::<InterludeScreen>());
    let game = rig.maze().clone();
    assert_eq!((game.phase, game.level), (Phase::Ready, Level(3)));

    for keys in [&[Right][..], &[Enter], &[Escape], &[Key::Space], &[Key::X], &[]] {
        rig = rig.relaunched();
        rig.run(40);
        rig.tap(&[Tab, Tab]);
        assert!(rig.is_on::<InterludeScreen>());
        rig.tap(keys);
        rig.run(if keys.is_empty() { 600 } else { 5 });
        assert!(rig.app.front().is_bare(), "{keys:?}");
        assert_eq!((rig.maze(), rig.play().hold), (&game, Some(Hold::ForArrow)));
    }
}

/// With the finale's page up.
fn at_finale() -> Rig {
    let mut rig = Rig::new("maze");
    rig.start("second-tour");
    rig.hurry_to_level(7);
    see_out(&mut rig);
    rig
}

fn see_out(rig: &mut Rig) {
    assert!(rig.is_on::<InterludeScreen>());
    rig.run(600);
    assert!(rig.is_in::<Results>() && shows(rig, "Tour complete!"));
}

#[test]
fn a_finale_waits_for_its_answer_through_a_kill_and_the_picker_and_may_go_round_again() {
    let mut rig = at_finale().relaunched();
    see_out(&mut rig);
    rig.tap(&[Escape]);
    assert!(rig.is_in::<Picker>());
    rig.tap(&[Enter]);
    see_out(&mut rig);
    rig.tap(&[Enter, Left]);
    rig.run(90);
    let game = rig.maze();
    assert_eq!((game.phase, game.level), (Phase::Playing, Level(7)));
    assert_eq!(game.maze.fingerprint, game.mazes.maze(0).fingerprint);
}

#[test]
fn finishing_a_tour_signs_its_score_and_leaves_a_replay_that_verifies() {
    let mut rig = at_finale();
    rig.tap(&[Right, Enter]);
    assert!(shows(&rig, "Tour complete!"));
    let stored = rig.stored();
    assert_eq!(stored.records.best(&rig.board().unwrap()), Some(rig.maze().score));
    assert_eq!(stored.unfinished.all().len(), 0);
    let watched = games::watch(rig.session().recording().replay().unwrap()).unwrap();
    assert!(watched.report().is_standard);
    rig.run(40);
    rig.tap(&[Enter]);
    assert_eq!((rig.maze().level, rig.has_menu()), (Level(1), false));
}

#[test]
fn a_demo_plays_on_with_no_scene() {
    let mut rig = Rig::new("maze");
    let plan = rig.plan("tour");
    rig.ask(Request::Start(Plan { lineup: Default::default(), ..plan }));
    rig.hurry_to_level(3);
    assert!(rig.app.front().is_bare());
}
