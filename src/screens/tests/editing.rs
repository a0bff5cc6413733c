//! The editor, by mouse and by keys.

use std::{
    fs,
    path::{Path, PathBuf},
};

use Key::{Down, Enter, Escape, F2, F5, F6, Right};
use glam::{DVec2, Vec2, dvec2, vec2};

use super::Rig;
use crate::{
    games,
    games::{LevelEditor, maze::in_units},
    host::Disk,
    profile::{drafts::Draft, levels::Origin},
    screens::{editor::Editor, play::Play, screen::Request},
    sim::{
        driving::{Track, torus, track},
        maze::{
            Cell, Tile, {self},
        },
        text_file::Document,
    },
    ui::{
        input::{Click, Key, Modifiers, Signal},
        messages::Msg,
    },
};

fn open_blank(rig: &mut Rig) {
    rig.ask(Request::NewLevel(None));
    rig.choose(Msg::Blank);
}

fn blank(game: &str) -> Rig {
    let mut rig = Rig::new(game);
    open_blank(&mut rig);
    rig
}

fn open_file(rig: &mut Rig, path: &Path) {
    rig.ask(Request::OpenEditor(Draft::open(&Disk, path, &games::formats()).unwrap()));
}

fn level(rig: &Rig) -> &dyn LevelEditor {
    &*rig.find::<Editor>().unwrap().open.level
}

fn text(rig: &Rig) -> String {
    level(rig).sketch().text
}

fn fault(rig: &Rig) -> Option<String> {
    level(rig)
        .verdict(rig.context().resources())
        .filter(|(_, is_good)| !is_good)
        .map(|(words, _)| words)
}

fn maze_design(rig: &Rig) -> maze::Design {
    maze::Design::read(Document::parse(&text(rig)).unwrap()).unwrap()
}

fn track_design(rig: &Rig) -> track::Design {
    track::Design::read(Document::parse(&text(rig)).unwrap()).unwrap()
}

/// Through places in the level's own units.
fn drag(rig: &mut Rig, click: Click, places: &[Vec2]) {
    let view = rig.find::<Editor>().unwrap().view();
    rig.send(Signal::PointerDown(click, view.apply(places[0])));
    places.iter().for_each(|&place| rig.send(Signal::PointerMoved(view.apply(place))));
    rig.send(Signal::PointerUp);
}

fn paint(rig: &mut Rig, tiles: &[(i32, i32)]) {
    drag(
        rig,
        Click::Left,
        &Vec::from_iter(tiles.iter().map(|&(x, y)| in_units(Tile::new(x, y).centre()))),
    );
}

fn shape(rig: &mut Rig, places: &[Vec2]) {
    drag(rig, Click::Left, places);
}

#[test]
fn a_maze_is_painted_in_mirror_checked_as_it_goes_and_undone_by_the_stroke() {
    let mut rig = blank("maze");
    let empty = text(&rig);
    paint(&mut rig, &[(2, 2), (2, 9)]);
    assert_eq!(fault(&rig), Some(rig.context().resources().flaw(maze::Flaw::UnreachableFood)));
    paint(&mut rig, &[(2, 9), (9, 9)]);
    assert_eq!((fault(&rig), maze_design(&rig).grid[Tile::new(25, 2)]), (None, Cell::Dot));

    let joined = text(&rig);
    (0..3).for_each(|_| rig.with_control(Key::Z));
    assert_eq!((text(&rig), rig.stored().drafts.all().len()), (empty, 0));
    (0..2).for_each(|_| rig.with_control(Key::Y));
    assert_eq!(text(&rig), joined);
}

#[test]
fn a_tunnel_opens_at_both_ends_and_stretches_when_the_maze_grows() {
    let mut rig = blank("maze");
    paint(&mut rig, &[(0, 9), (9, 9)]);
    rig.tap(&[Key::T]);
    paint(&mut rig, &[(0, 9)]);
    rig.tap(&[Key::L, Key::I]);
    let tunnels: Vec<_> = maze_design(&rig).grid.tiles_of(Cell::Tunnel).collect();
    assert_eq!((tunnels, fault(&rig)), (vec![Tile::new(-1, 10), Tile::new(30, 10)], None));
}

#[test]
fn the_arrows_enter_and_escape_are_enough() {
    let mut rig = blank("maze");
    rig.tap(&[
        Escape, Down, Down, Down, Enter, Down, Down, Down, Down, Enter, Right, Right, Enter, Right,
    ]);
    assert_eq!(maze_design(&rig).grid.tiles_of(Cell::Energizer).count(), 6);
}

#[test]
fn a_point_is_added_dragged_through_a_seam_and_deleted() {
    let mut rig = blank("car");
    let oval = track_design(&rig).points;
    shape(&mut rig, &[vec2(460.0, 190.0), vec2(460.0, 50.0), vec2(460.0, -80.0)]);
    assert_eq!(track_design(&rig).points[4].at, dvec2(460.0, 640.0));
    shape(&mut rig, &[vec2(460.0, 640.0), vec2(700.0, 920.0)]);
    assert!(fault(&rig).is_some());
    drag(&mut rig, Click::Right, &[vec2(700.0, 200.0)]);
    assert_eq!(track_design(&rig).points, oval);
    assert!(level(&rig).playable().unwrap().downcast::<Track>().unwrap().design.medals.is_some());
}

#[test]
fn a_track_takes_widths_surfaces_walls_and_a_new_start() {
    let mut rig = blank("car");
    shape(&mut rig, &[vec2(640.0, 190.0)]);
    rig.tap(&[Key::L, Key::I]);
    shape(&mut rig, &[vec2(1000.0, 360.0)]);
    rig.tap(&[Key::W]);
    shape(&mut rig, &[vec2(760.0, 510.0), vec2(800.0, 510.0)]);
    rig.tap(&[Key::S]);
    shape(&mut rig, &[vec2(640.0, 190.0)]);
    let design = track_design(&rig);
    assert_eq!((design.points[0].at, design.points[0].width), (dvec2(640.0, 190.0), Some(90.0)));
    assert_eq!(
        (design.points[4].surface, design.walls[0].to),
        (track::Surface::Ice, dvec2(800.0, 510.0))
    );

    rig.tap(&[Key::V]);
    let icy =
        track_design(&rig).points.into_iter().find(|point| point.surface == track::Surface::Ice);
    assert_eq!(icy.unwrap().at, dvec2(1000.0, 190.0));
}

/// The sum of the links through some places, each by the shortest way, as the game joins them.
fn travel(places: impl IntoIterator<Item = DVec2>) -> DVec2 {
    let places: Vec<_> = places.into_iter().collect();
    places.windows(2).map(|link| torus::between(link[0], link[1])).sum()
}

/// How far a lap ends from where it began, which is nothing unless it goes round the world.
fn lap_travel(rig: &Rig) -> DVec2 {
    let points = track_design(rig).points;
    travel(points.iter().chain(&points[..1]).map(|point| point.at))
}

#[test]
fn a_corner_of_the_oval_can_be_pulled_out_and_put_back() {
    let mut rig = blank("car");
    let (oval, corner) = (text(&rig), vec2(1000.0, 190.0));
    shape(&mut rig, &[corner, vec2(1000.0, 20.0), corner]);
    assert_eq!(text(&rig), oval);
    shape(&mut rig, &[corner, vec2(1000.0, 176.0)]);
    let side: Vec<_> = track_design(&rig).points[1..4].iter().map(|point| point.at.y).collect();
    assert_eq!((side, fault(&rig)), (vec![540.0, 360.0, 180.0], None));
}

#[test]
fn the_road_keeps_its_direction_wherever_a_point_is_dragged() {
    let mut rig = blank("car");
    let oval = track_design(&rig).points;
    for (index, point) in oval.iter().enumerate() {
        for by in [dvec2(500.0, 0.0), dvec2(-900.0, 40.0), dvec2(0.0, -400.0), dvec2(1400.0, 800.0)]
        {
            shape(&mut rig, &[point.at.as_vec2(), (point.at + by).as_vec2()]);
            let places = track_design(&rig).points.into_iter().map(|point| point.at);
            let (next, moved) = (oval[(index + 1) % oval.len()].at, torus::shift(point.at, by));
            let onward =
                places.cycle().take(99).skip_while(|&at| at != moved).take_while(|&at| at != next);
            assert_eq!(travel(onward.chain([next])), next - point.at - by, "{index} by {by}");
            assert_eq!(lap_travel(&rig), DVec2::ZERO, "{index} by {by}");
            rig.with_control(Key::Z);
        }
    }
}

#[test]
fn a_new_point_never_takes_the_road_round_the_world_but_an_erased_one_may() {
    let mut rig = blank("car");
    shape(&mut rig, &[vec2(1200.0, 170.0)]);
    assert_eq!(lap_travel(&rig), DVec2::ZERO);
    drag(&mut rig, Click::Right, &[vec2(640.0, 190.0)]);
    assert_eq!(lap_travel(&rig), dvec2(1280.0, 0.0));
}

#[test]
fn the_arrows_drag_a_shortcut_over_an_edge_without_turning_it_round() {
    let mut rig = blank("car");
    rig.tap(&[Key::U, Enter]);
    rig.tap(&[Down; 25]);
    rig.tap(&[Enter]);
    assert_eq!(travel(track_design(&rig).shortcuts.remove(0).points), dvec2(0.0, 500.0));
}

#[test]
fn a_wall_a_conveyor_and_a_hazard_stop_growing_short_of_half_the_world() {
    let mut rig = blank("car");
    for (key, x) in [(Key::W, 100.0), (Key::Y, 160.0), (Key::H, 1200.0)] {
        rig.tap(&[key]);
        shape(&mut rig, &[vec2(x, 100.0), vec2(x, 300.0), vec2(x, 600.0)]);
    }
    let track::Design { walls, conveyors, hazards, .. } = track_design(&rig);
    let ends = [
        [walls[0].from, walls[0].to],
        [conveyors[0].from, conveyors[0].to],
        [hazards[0].from, hazards[0].to],
    ];
    assert_eq!(ends.map(travel), [dvec2(0.0, 350.0); 3]);
}

#[test]
fn a_track_takes_a_bridge_a_jump_a_conveyor_a_hazard_and_a_landmark() {
    use track::Span::{Bridge, Ground, Jump};
    let mut rig = blank("car");
    let spans = |rig: &Rig| {
        let mut points = track_design(rig).points;
        points.dedup_by_key(|point| point.span);
        Vec::from_iter(points.iter().map(|point| (point.span, point.at.x, point.at.y)))
    };
    rig.tap(&[Key::X]);
    shape(&mut rig, &[vec2(640.0, 200.0)]);
    shape(&mut rig, &[vec2(560.0, 190.0), vec2(590.0, 190.0)]);
    rig.tap(&[Key::R]);
    shape(&mut rig, &[vec2(1010.0, 370.0)]);
    let bridge = [(Bridge, 1000.0, 480.0), (Ground, 1000.0, 260.0)];
    let jump = [(Jump, 720.0, 190.0), (Ground, 590.0, 190.0)];
    assert_eq!(spans(&rig)[1..], [bridge, jump].concat());
    shape(&mut rig, &[vec2(1010.0, 370.0)]);
    assert_eq!(spans(&rig)[1..], jump);

    rig.tap(&[Key::Y]);
    shape(&mut rig, &[vec2(760.0, 560.0), vec2(860.0, 560.0)]);
    rig.tap(&[Key::L, Key::H]);
    shape(&mut rig, &[vec2(230.0, 360.0), vec2(330.0, 360.0)]);
    rig.tap(&[Key::J, Key::K]);
    let design = track_design(&rig);
    assert_eq!((design.conveyors[0].width, design.hazards[0].seconds), (46.0, 3.5));
    assert_eq!((design.landmark, fault(&rig)), (Some(track::Landmark::Waterwheel), None));

    drag(&mut rig, Click::Right, &[vec2(760.0, 560.0)]);
    drag(&mut rig, Click::Right, &[vec2(330.0, 360.0)]);
    let design = track_design(&rig);
    assert_eq!((design.conveyors, design.hazards), (vec![], vec![]));
}

#[test]
fn one_key_test_plays_and_comes_back_and_another_lets_the_bot_try() {
    let mut rig = blank("car");
    rig.tap(&[F5]);
    rig.drive(1);
    assert_eq!((rig.race().options.people, rig.board()), (1, None));
    rig.tap(&[F5]);
    assert!(rig.is_on::<Editor>());
    rig.tap(&[F6]);
    assert!(rig.is_on::<Play>());
    rig.run(4000);
    assert!(rig.is_on::<Editor>());
    assert_eq!(fs::read_dir(rig.machine.home.path()).unwrap().count(), 0);
}

#[test]
fn a_save_asked_for_before_the_verdict_waits_for_it() {
    let mut rig = blank("car");
    rig.app.handle(Signal::KeyDown(Key::N, Modifiers::default()));
    rig.with_control(Key::S);
    let saved = fs::read_to_string(rig.machine.folders().levels().join("my-track-1.toml")).unwrap();
    assert_eq!(saved, level(&rig).playable().unwrap().text());
}

#[test]
fn a_name_cannot_steer_a_save_and_no_other_file_is_overwritten() {
    let mut rig = Rig::new("car");
    for _ in 0..2 {
        open_blank(&mut rig);
        rig.tap(&[F2]);
        rig.tap(&[Key::Backspace; 8]);
        "../\"Up\\\n{0}".chars().for_each(|character| rig.send(Signal::Typed(character)));
        rig.tap(&[Enter]);
        (0..2).for_each(|_| rig.with_control(Key::S));
    }
    let stored = rig.stored();
    let saved: Vec<_> = stored
        .library
        .own
        .iter()
        .flatten()
        .map(|file| (file.origin.clone(), file.build().title()))
        .collect();
    let expected = ["up-0-1.toml", "up-0-2.toml"].map(|name| {
        (Origin::File(rig.machine.folders().levels().join(name)), "../\"Up\\{0}".to_owned())
    });
    assert_eq!((saved, stored.drafts.all().len()), (expected.into(), 0));

    rig.ask(Request::Pick);
    rig.click_on("Race");
    rig.tap(&[Key::PageUp]);
    rig.click_on("../\"Up\\{0}");
    assert_eq!(rig.title(), "../\"Up\\{0}");
}

#[test]
fn a_file_that_changed_meanwhile_is_left_alone_and_comments_are_never_lost() {
    let mut rig = Rig::new("maze");
    let (path, commented) =
        (rig.machine.home.path().join("mine.toml"), format!("# notes\n{}", maze::BUILT_IN[1].1));
    fs::write(&path, &commented).unwrap();
    open_file(&mut rig, &path);
    rig.tap(&[Key::C]);
    rig.with_control(Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), text(&rig));
    assert_eq!(fs::read_to_string(path.with_added_extension("old-1")).unwrap(), commented);

    fs::write(&path, "theirs").unwrap();
    rig.with_control(Key::S);
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), rig.stored().library.own.len()),
        ("theirs", 1)
    );
}

#[test]
fn unsaved_work_survives_a_kill_even_if_it_cannot_be_played() {
    let mut rig = blank("maze");
    paint(&mut rig, &[(2, 2), (2, 9)]);
    rig.with_control(Key::S);
    let mut next = rig.relaunched();
    next.tap(&[Key::Tab, Enter]);
    next.choose(Msg::Editor);
    next.tap(&[Enter, Enter]);
    assert!(text(&next) == text(&rig) && next.find::<Editor>().unwrap().open.is_unsaved);
    assert!(next.stored().library.own.is_empty());
}

fn put_maze(folder: &Path) -> PathBuf {
    let path = folder.join("mine.toml");
    fs::write(&path, maze::classic().design.to_string()).unwrap();
    path
}

#[test]
fn a_read_only_level_is_left_alone() {
    let mut rig = Rig::new("maze");
    let path = put_maze(rig.machine.home.path());
    let (before, mut permissions) =
        (fs::read(&path).unwrap(), path.metadata().unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    open_file(&mut rig, &path);
    rig.tap(&[Key::C]);
    rig.with_control(Key::S);
    assert!(rig.toast().contains("read-only"));
    assert_eq!((fs::read(&path).unwrap(), rig.stored().library.own.len()), (before, 1));
}

#[test]
fn closing_the_editor_says_truly_whether_its_work_is_kept() {
    for is_writable in [true, false] {
        let (mut rig, elsewhere) = (Rig::new("maze"), tempfile::TempDir::new().unwrap());
        if !is_writable {
            fs::write(rig.machine.folders().drafts(), "").unwrap();
            fs::create_dir(rig.machine.home.path().join("levels.lock")).unwrap();
        }
        let path = put_maze(elsewhere.path());
        open_file(&mut rig, &path);
        rig.tap(&[Key::C]);
        let edited = text(&rig);
        rig.run(600);
        rig.tap(&[Key::Q]);
        assert_eq!(
            rig.toast(),
            &rig.context().text[if is_writable { Msg::KeptUnsaved } else { Msg::UnsavedNotKept }]
        );

        open_file(&mut rig, &path);
        rig.with_control(Key::S);
        assert_eq!(fs::read_to_string(path).unwrap(), edited);
    }
}

#[test]
fn two_copies_editing_one_file_keep_their_work_apart() {
    let mut first = Rig::new("maze");
    let path = put_maze(first.machine.home.path());
    open_file(&mut first, &path);
    first.tap(&[Key::C]);
    let mut second = first.beside();
    open_file(&mut second, &path);
    second.tap(&[Key::L]);
    second.with_control(Key::S);
    let kept: Vec<_> =
        first.stored().drafts.all().iter().map(|draft| draft.sketch.text.clone()).collect();
    assert_eq!(kept, [text(&first)]);
}

#[test]
fn a_switch_from_the_picker_finds_the_other_games_editor_as_it_was_left() {
    let mut rig = blank("maze");
    rig.tap(&[Key::Tab, Enter, Key::Tab]);
    assert!(rig.is_on::<Editor>());
}
