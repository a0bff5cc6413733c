//! The editor, by mouse and by keys.

use std::fs;

use KeyCode::{Down, Enter, Escape, F2, F5, F6, Right};
use glam::{DVec2, Vec2, dvec2};

use super::*;
use crate::{
    app::{
        draw::maze::in_units,
        input::MouseButton,
        screens::{
            editor::{Edit, Verdict},
            menus::editing::Source,
        },
    },
    sim::{
        Draft, Stage,
        driving::track,
        maze::{self, Cell, Tile, layout::Flaw},
    },
    store::drafts::Work,
};

fn blank(mode: Mode) -> Rig {
    let mut shell = Rig::new(mode);
    shell.act(Action::OpenEditor(Source::Blank(mode.kind())));
    shell
}

impl Shell {
    fn draft(&self) -> Draft {
        self.editor().unwrap().work.draft.clone()
    }

    fn verdict(&self) -> &Verdict {
        &self.editor().unwrap().verdict
    }

    /// Through places in the level's own units.
    fn drag(&mut self, button: MouseButton, places: &[Vec2]) {
        let view = self.editor().unwrap().view();
        self.handle(Signal::PointerDown(button, view.apply(places[0])));
        places.iter().for_each(|&place| self.handle(Signal::PointerMoved(view.apply(place))));
        self.handle(Signal::PointerUp);
    }

    fn paint(&mut self, tiles: &[(i32, i32)]) {
        self.drag(
            MouseButton::Left,
            &tiles.iter().map(|&(x, y)| in_units(Tile::new(x, y).centre())).collect::<Vec<_>>(),
        );
    }

    fn shape(&mut self, places: &[DVec2]) {
        self.drag(MouseButton::Left, &places.iter().map(DVec2::as_vec2).collect::<Vec<_>>());
    }

    fn with_control(&mut self, key: KeyCode) {
        self.handle(Signal::KeyDown(key, Modifiers { control: true, ..Modifiers::default() }));
        self.handle(Signal::KeyUp(key));
    }

    fn maze_design(&self) -> maze::Design {
        let Draft::Maze(design) = self.draft() else { panic!("not a maze") };
        design
    }

    fn track_design(&self) -> track::Design {
        let Draft::Track(design) = self.draft() else { panic!("not a track") };
        design
    }
}

#[test]
fn a_maze_is_painted_in_mirror_checked_as_it_goes_and_undone_by_the_stroke() {
    let mut shell = blank(Mode::Maze);
    let empty = shell.draft();
    shell.paint(&[(2, 2), (2, 9)]);
    assert!(
        matches!(shell.verdict(), Verdict::MazeFault(fault) if fault.flaw == Flaw::UnreachableFood && fault.tiles.len() == 16)
    );
    shell.paint(&[(2, 9), (9, 9)]);
    assert!(
        matches!(shell.verdict(), Verdict::Playable(_))
            && shell.maze_design().grid[Tile::new(25, 2)] == Cell::Dot
    );

    let joined = shell.draft();
    (0..3).for_each(|_| shell.with_control(KeyCode::Z));
    assert_eq!(shell.draft(), empty);
    (0..2).for_each(|_| shell.with_control(KeyCode::Y));
    assert_eq!(shell.draft(), joined);
}

#[test]
fn a_tunnel_opens_at_both_ends_and_stretches_when_the_maze_grows() {
    let mut shell = blank(Mode::Maze);
    shell.paint(&[(0, 9), (9, 9)]);
    shell.tap(&[KeyCode::T]);
    shell.paint(&[(0, 9)]);
    shell.tap(&[KeyCode::L, KeyCode::I]);
    let grid = shell.maze_design().grid;
    assert_eq!(
        grid.tiles_of(Cell::Tunnel).collect::<Vec<_>>(),
        [Tile::new(-1, 10), Tile::new(30, 10)]
    );
    assert!(matches!(shell.verdict(), Verdict::Playable(_)));
}

#[test]
fn the_arrows_enter_and_escape_are_enough() {
    let mut shell = blank(Mode::Maze);
    shell.tap(&[
        Escape, Down, Down, Down, Enter, Down, Down, Down, Down, Enter, Right, Right, Enter, Right,
    ]);
    assert_eq!(shell.maze_design().grid.tiles_of(Cell::Energizer).count(), 6);
}

#[test]
fn a_point_is_added_dragged_through_a_seam_and_deleted() {
    let mut shell = blank(Mode::Car);
    let oval = shell.track_design().points;
    shell.shape(&[dvec2(460.0, 190.0), dvec2(460.0, 50.0), dvec2(460.0, -80.0)]);
    assert_eq!(shell.track_design().points[4].at, dvec2(460.0, 640.0));
    shell.shape(&[dvec2(460.0, 640.0), dvec2(700.0, 200.0)]);
    assert!(matches!(shell.verdict(), Verdict::TrackFault(fault) if fault.at.is_some()));
    shell.drag(MouseButton::Right, &[Vec2::new(700.0, 200.0)]);
    assert_eq!(shell.track_design().points, oval);
    assert!(
        matches!(shell.verdict(), Verdict::Playable(Stage::Track(track)) if track.design.medals.is_some())
    );
}

#[test]
fn a_track_takes_widths_surfaces_walls_and_a_new_start() {
    let mut shell = blank(Mode::Car);
    shell.shape(&[dvec2(640.0, 190.0)]);
    shell.tap(&[KeyCode::L, KeyCode::I]);
    shell.shape(&[dvec2(1000.0, 360.0)]);
    shell.tap(&[KeyCode::W]);
    shell.shape(&[dvec2(760.0, 510.0), dvec2(800.0, 510.0)]);
    shell.tap(&[KeyCode::S]);
    shell.shape(&[dvec2(640.0, 190.0)]);
    let design = shell.track_design();
    assert_eq!((design.points[0].at, design.points[0].width), (dvec2(640.0, 190.0), Some(90.0)));
    assert_eq!(
        (design.points[4].surface, design.walls[0].to),
        (track::Surface::Ice, dvec2(800.0, 510.0))
    );

    shell.tap(&[KeyCode::V]);
    let icy =
        shell.track_design().points.into_iter().find(|point| point.surface == track::Surface::Ice);
    assert_eq!(icy.unwrap().at, dvec2(1000.0, 190.0));
}

#[test]
fn one_key_test_plays_and_comes_back_and_another_lets_the_bot_try() {
    let mut shell = blank(Mode::Car);
    let draft = shell.draft();
    shell.tap(&[F5]);
    assert_eq!((shell.race().options.people, shell.board()), (1, None));
    shell.tap(&[F5]);
    assert_eq!(shell.draft(), draft);
    shell.tap(&[F6]);
    shell.run(4000);
    assert_eq!(shell.draft(), draft);
}

#[test]
fn a_name_cannot_steer_a_save_and_no_other_file_is_overwritten() {
    let mut shell = Rig::new(Mode::Car);
    for _ in 0..2 {
        shell.act(Action::OpenEditor(Source::Blank(Mode::Car.kind())));
        shell.tap(&[F2]);
        shell.tap(&[KeyCode::Backspace; 8]);
        "../\"Up\\\n{0}".chars().for_each(|character| shell.handle(Signal::Typed(character)));
        shell.tap(&[Enter]);
        (0..2).for_each(|_| shell.with_control(KeyCode::S));
    }
    let next = shell.relaunched();
    let saved: Vec<_> = next
        .store
        .library
        .own
        .iter()
        .flatten()
        .map(|file| (file.entry().origin.clone(), file.entry().title()))
        .collect();
    let expected = ["up-0-1.toml", "up-0-2.toml"].map(|name| {
        (Origin::File(shell.store.folders.levels().join(name)), "../\"Up\\{0}".to_owned())
    });
    assert_eq!((saved, next.store.drafts.len()), (expected.into(), 0));
}

#[test]
fn a_file_that_changed_meanwhile_is_left_alone_and_comments_are_never_lost() {
    let mut shell = Rig::new(Mode::Maze);
    let (path, commented) =
        (shell.home.path().join("mine.toml"), format!("# notes\n{}", maze::BUILT_IN[1].1));
    fs::write(&path, &commented).unwrap();
    shell.open_editor(Work::open(&path).unwrap());
    shell.act(Action::Edit(Edit::NextTheme));
    shell.with_control(KeyCode::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), shell.draft().to_string());
    assert_eq!(fs::read_to_string(path.with_added_extension("old-1")).unwrap(), commented);

    fs::write(&path, "theirs").unwrap();
    shell.with_control(KeyCode::S);
    assert_eq!(
        (fs::read_to_string(&path).unwrap().as_str(), shell.relaunched().store.library.own.len()),
        ("theirs", 1)
    );
}

#[test]
fn unsaved_work_survives_a_kill_even_if_it_cannot_be_played() {
    let mut shell = blank(Mode::Maze);
    shell.paint(&[(2, 2), (2, 9)]);
    shell.with_control(KeyCode::S);
    let mut next = shell.relaunched();
    next.act(Action::Open(Menu::Sources(0)));
    next.tap(&[Enter, Enter]);
    assert!(
        next.draft() == shell.draft()
            && next.editor().unwrap().is_unsaved()
            && next.store.library.own.is_empty()
    );
}

fn put_maze(folder: &std::path::Path) -> std::path::PathBuf {
    let path = folder.join("mine.toml");
    fs::write(&path, maze::classic().design.to_string()).unwrap();
    path
}

#[test]
fn a_read_only_level_is_left_alone() {
    let mut shell = Rig::new(Mode::Maze);
    let path = put_maze(shell.home.path());
    let (before, mut permissions) =
        (fs::read(&path).unwrap(), path.metadata().unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    shell.open_editor(Work::open(&path).unwrap());
    shell.act(Action::Edit(Edit::NextTheme));
    shell.with_control(KeyCode::S);
    assert!(shell.toast.as_ref().unwrap().text.contains("read-only"));
    assert_eq!((fs::read(&path).unwrap(), shell.relaunched().store.library.own.len()), (before, 1));
}

#[test]
fn with_an_unwritable_home_work_is_not_called_kept_and_saves_elsewhere() {
    let (mut shell, elsewhere) = (Rig::new(Mode::Maze), TempDir::new().unwrap());
    fs::write(shell.home.path().join("drafts"), "").unwrap();
    fs::create_dir(shell.home.path().join("levels.lock")).unwrap();
    let path = put_maze(elsewhere.path());
    shell.open_editor(Work::open(&path).unwrap());
    shell.act(Action::Edit(Edit::NextTheme));
    let edited = shell.draft();
    shell.act(Action::Edit(Edit::Close));
    shell.store.settle();
    let notices: Vec<_> = std::iter::from_fn(|| shell.store.next_notice()).collect();
    assert_eq!(notices.last(), Some(&crate::store::Notice::DraftKept(false)));

    shell.open_editor(Work::open(&path).unwrap());
    shell.with_control(KeyCode::S);
    assert_eq!(fs::read_to_string(path).unwrap(), edited.to_string());
}

#[test]
fn two_copies_editing_one_file_keep_their_work_apart() {
    let mut first = Rig::new(Mode::Maze);
    let path = put_maze(first.home.path());
    first.open_editor(Work::open(&path).unwrap());
    first.act(Action::Edit(Edit::NextTheme));
    let (unsaved, mut second) = (first.draft(), first.beside());
    second.open_editor(Work::open(&path).unwrap());
    second.act(Action::Edit(Edit::Resize(glam::IVec2::X)));
    second.with_control(KeyCode::S);
    drop(second);
    let kept: Vec<_> =
        first.relaunched().store.drafts.iter().map(|work| work.draft.clone()).collect();
    assert_eq!(kept, [unsaved]);
}
