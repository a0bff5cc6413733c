//! The maze's ways to play, and its records.

use Key::{Down, Enter, Escape, F1, Left, PageDown, Tab, Up};
use glam::{IVec2, UVec2, Vec2, uvec2};

use super::{Rig, sharing::words_on_screen};
use crate::{
    games::Plan,
    gfx::{Canvas, View, centred, grown, rect},
    profile::records::Initials,
    screens::{
        menus::{initials::Signing, results::Results},
        play::Hold,
        screen::Request,
    },
    sim::{
        Score, Seed, Ticks,
        maze::{Bot, Level, Phase},
    },
    ui::{
        input::{Key, Signal},
        messages::Msg,
    },
};

#[test]
fn a_finished_game_is_signed_and_listed() {
    let mut rig = Rig::new("maze");
    rig.play_out();
    assert!(words_on_screen(&rig).contains(&"Game over".to_owned()));
    rig.choose(Msg::SignScore);
    assert!(rig.is_in::<Signing>());
    // W and R are letters here, not steering and retry.
    for (character, key) in [('x', Key::X), ('\u{8}', Key::Backspace), ('w', Key::W), ('r', Key::R)]
    {
        rig.send(Signal::Typed(character));
        rig.tap(&[key]);
    }
    rig.tap(&[Up, Enter]);
    assert!(rig.is_in::<Results>());
    let table = rig.stored().records.table(&rig.board().unwrap()).to_vec();
    assert_eq!(
        (table.len(), table[0].score, table[0].initials),
        (1, rig.maze().score, Initials(['W', 'R', 'B']))
    );
}

#[test]
fn only_a_score_that_beats_an_earlier_one_is_a_new_best() {
    let mut rig = Rig::new("maze");
    for (ticks, is_new_best) in [(0, false), (400, true), (0, false)] {
        rig.hurry_maze(|game| game.tick >= Ticks(ticks));
        rig.play_out();
        assert_eq!(words_on_screen(&rig).contains(&"A new best!".to_owned()), is_new_best);
        rig.ask(Request::Restart);
    }
}

#[test]
fn a_record_survives_a_kill_from_any_screen() {
    for keys in [&[][..], &[Escape], &[Tab], &[Enter], &[F1], &[Escape, Down, Enter]] {
        let mut rig = Rig::new("maze");
        let board = rig.board().unwrap();
        rig.tap(&[Left]);
        rig.run(if keys.is_empty() { 150 } else { 70 });
        rig.tap(keys);
        assert_eq!(rig.stored().records.best(&board), Some(Score(70)), "after {keys:?}");
    }
}

#[test]
fn the_flag_rush_keeps_a_record_too() {
    let mut rig = Rig::new("car");
    rig.hold(Up);
    rig.run(70);
    assert_eq!(rig.stored().records.best(&rig.board().unwrap()), Some(Score(100)));
}

#[test]
fn game_two_equals_a_fresh_launch_whatever_seed_is_offered() {
    let mut rig = Rig::new("maze");
    let fresh = rig.maze().clone();
    rig.play_out();
    rig.tap(&[Enter]);
    assert_eq!((rig.maze(), rig.play().hold), (&fresh, Some(Hold::ForArrow)));
}

#[test]
fn each_way_to_play_has_a_board_of_its_own_and_practice_has_none() {
    let ways: [(&[&str], &str); 7] = [
        (&["Classic"], "maze/solo/classic"),
        (&["Tours & Daily", "Tour"], "maze/tour"),
        (&["Tours & Daily", "Second tour"], "maze/second-tour"),
        (&["Tours & Daily", "Endless"], "maze/endless"),
        (&["Tours & Daily", "Daily"], "maze/daily/2027-01-01"),
        (&["Together", "Join", "Choose a game", "Co-op", "Classic"], "maze/coop/classic"),
        (&["Practice"], ""),
    ];
    for (cards, board) in ways {
        let mut rig = Rig::new("car");
        rig.tap(&[Tab, Enter]);
        cards.iter().for_each(|title| rig.click_on(title));
        assert_eq!(rig.board().map(|board| board.0).unwrap_or_default(), board);
    }
}

#[test]
fn the_daily_game_is_the_same_for_everyone() {
    let daily = Rig::new("maze").plan("daily");
    let on = |day, seed| {
        Plan { date: jiff::civil::date(2027, 1, day), ..daily.clone() }.begin(Seed(seed)).checksum()
    };
    assert!(on(2, 1) == on(2, 2) && on(2, 1) != on(3, 1));
}

#[test]
fn a_level_reached_before_can_be_started_unranked() {
    let mut rig = Rig::new("maze");
    let mut bot = Bot::new(Seed(1));
    rig.tap(&[Left]);
    while rig.maze().level < Level(3) {
        let wanted = bot.input(rig.maze()).latest();
        rig.steer(wanted.into_iter().collect());
        rig.run(1);
    }
    let mut rig = rig.relaunched();
    rig.tap(&[Enter]);
    rig.choose(Msg::LaterLevel);
    rig.tap(&[Left, Enter]);
    assert_eq!((rig.maze().level, rig.board()), (Level(2), None));
}

#[test]
fn practice_runs_at_the_chosen_speed() {
    let mut rig = Rig::new("maze");
    rig.start("practice");
    rig.tap(&[PageDown, PageDown, Left]);
    rig.run(100);
    assert_eq!(rig.maze().tick, Ticks(50));
}

#[test]
fn an_abandoned_game_is_not_signed_with_the_last_players_initials() {
    let mut rig = Rig::new("maze");
    rig.play_out();
    rig.choose(Msg::SignScore);
    (0..3).for_each(|_| rig.send(Signal::Typed('z')));
    rig.ask(Request::Restart);
    rig.tap(&[Left]);
    rig.run(70);
    rig.tap(&[Escape]);
    let records = rig.stored().records.clone();
    let initials: Vec<_> =
        records.table(&rig.board().unwrap()).iter().map(|entry| entry.initials).collect();
    assert_eq!(
        (initials, records.last_initials()),
        (vec![Initials(['Z'; 3]), Initials::UNSIGNED], Initials(['Z'; 3]))
    );
}

#[test]
fn initials_are_typed_whole_after_a_stray_arrow() {
    let mut rig = Rig::new("maze");
    rig.play_out();
    rig.choose(Msg::SignScore);
    rig.tap(&[Left]);
    "xyzw".chars().for_each(|letter| rig.send(Signal::Typed(letter)));
    assert_eq!(rig.stored().records.last_initials(), Initials(['X', 'Y', 'Z']));
}

const SIZE: UVec2 = uvec2(1280, 720);

/// Lets the bot play Classic up to a level, and paints each frame for `check`.
fn watch_until(level: Level, is_calm: bool, mut check: impl FnMut(&Rig, &Canvas)) {
    let (mut rig, mut bot, mut canvas) = (Rig::new("maze"), Bot::new(Seed(1)), Canvas::default());
    rig.configure(|settings| settings.reduced_motion = is_calm);
    rig.tap(&[Left]);
    while rig.maze().level < level {
        let wanted = bot.input(rig.maze()).latest();
        rig.steer(wanted.into_iter().collect());
        rig.run(1);
        canvas.writing.clear();
        rig.paint(&mut canvas, SIZE);
        check(&rig, &canvas);
    }
}

#[test]
fn scores_never_print_over_the_player() {
    let mut printed = 0;
    watch_until(Level(3), false, |rig, canvas| {
        let player = centred(rig.session().people(rig.context().settings())[0], Vec2::splat(34.0));
        let scores = canvas.writing.iter().filter(|writing| writing.text.parse::<u32>().is_ok());
        for score in scores.filter(|score| grown(player, 100.0).overlaps(score.area)) {
            assert!(!score.area.overlaps(player), "{score:?} at {:?}", rig.maze().tick);
            printed += 1;
        }
    });
    assert!(printed > 200, "only {printed} were near the player");
}

#[test]
fn a_fourth_ghost_and_a_cleared_level_shake_the_picture_unless_motion_is_reduced() {
    for is_calm in [false, true] {
        let (mut is_announced, mut shaken) = (false, [false; 2]);
        watch_until(Level(3), is_calm, |rig, canvas| {
            let is_fourth = canvas.writing.iter().any(|writing| writing.text == "All four!");
            let is_shaken = canvas.frame.slide != IVec2::ZERO;
            is_announced |= is_fourth;
            shaken[0] |= is_shaken && is_fourth;
            shaken[1] |= is_shaken && rig.maze().phase == Phase::Cleared;
        });
        assert_eq!((is_announced, shaken), (true, [!is_calm; 2]));
    }
}

#[test]
fn play_fills_a_tall_window_and_a_dialog_dims_all_of_it() {
    let (mut rig, mut canvas) = (Rig::new("maze"), Canvas::default());
    let window = rect(0.0, 0.0, 600.0, 900.0);
    rig.paint(&mut canvas, window.size().as_uvec2());
    let player = rig.session().people(rig.context().settings())[0];
    assert!(View::of_window(window.size()).apply(player).y > 560.0);
    assert!(canvas.writing.iter().any(|writing| writing.area.y < 50.0));
    rig.tap(&[Escape]);
    rig.paint(&mut canvas, window.size().as_uvec2());
    let dimmed = canvas.frame.passes.iter().rfind(|pass| pass.target.is_some()).unwrap();
    let veil = dimmed.batches.last().unwrap();
    let corners = canvas.frame.indices[veil.indices.end - 6..veil.indices.end].iter();
    let corners = corners.map(|&index| Vec2::from(canvas.frame.vertices[index as usize].pixel));
    assert_eq!((veil.clip, corners.fold(Vec2::ZERO, Vec2::max).round()), (window, window.size()));
}

/// The triangles drawn over the backdrop, and the pixels that they cover.
fn moving_cost(canvas: &Canvas) -> Vec2 {
    let frame = &canvas.frame;
    let batches = frame.passes.last().unwrap().batches.iter();
    let triangles = batches.flat_map(|batch| frame.indices[batch.indices.clone()].chunks(3));
    let cost = |triangle: &[u32]| {
        let [a, b, c] = [0, 1, 2].map(|at| Vec2::from(frame.vertices[triangle[at] as usize].pixel));
        Vec2::new(1.0, (b - a).perp_dot(c - a).abs() / 2.0)
    };
    triangles.map(cost).sum()
}

#[test]
fn lights_and_motes_add_little_to_a_frame_and_high_contrast_has_none() {
    const FRAMES: u32 = 900;
    let [usual, plain] = [false, true].map(|is_plain| {
        let (mut rig, mut canvas) = (Rig::new("maze"), Canvas::default());
        rig.configure(|settings| settings.high_contrast = is_plain);
        rig.tap(&[Left]);
        let frame = |_| {
            rig.run(1);
            rig.paint(&mut canvas, uvec2(800, 600));
            moving_cost(&canvas)
        };
        (0..FRAMES).map(frame).sum::<Vec2>() / FRAMES as f32
    });
    let [triangles, pixels] = (usual - plain).to_array();
    assert!((20.0..200.0).contains(&triangles) && pixels < 7000.0, "{triangles} cover {pixels}");
}
