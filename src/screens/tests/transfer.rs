//! Importing and exporting levels and replays.

use std::{fs, path::PathBuf};

use super::{
    Rig,
    rig::{game_named, label},
};
use crate::{
    games,
    profile::exchange::NamedFile,
    replay::Replay,
    screens::{
        Launch, Transfer, Venue, editor::Editor, menus::chooser::FileChooser, screen::Request,
        viewer::Viewer,
    },
    testing::Machine,
    ui::{
        input::Key,
        messages::{Message, Msg, ShareMsg},
    },
};

const MAZE: &[u8] = include_bytes!("../../../assets/mazes/keep.toml");
const OTHER_MAZE: &[u8] = include_bytes!("../../../assets/mazes/onion.toml");
pub const REPLAY: &[u8] = include_bytes!("../../../tests/replays/maze.replay");

pub fn in_browser() -> Rig {
    let game = Some(game_named("maze"));
    Rig::launch(Machine::default(), Launch { game, venue: Venue::Browser, ..Launch::default() })
}

pub fn import(rig: &mut Rig, files: &[(&str, &[u8])]) {
    let named =
        |&(name, bytes): &(&str, &[u8])| NamedFile { name: name.into(), bytes: bytes.into() };
    rig.app.import(files.iter().map(named).collect());
    rig.settle();
}

pub fn names_in(folder: PathBuf) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().display().to_string()).collect();
    names.sort();
    names
}

pub fn downloaded(rig: &mut Rig) -> NamedFile {
    match &rig.app.take_transfers()[..] {
        [Transfer::Download(file)] => file.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_imported_level_is_kept_and_played_and_the_game_in_hand_is_not_lost() {
    let mut rig = Rig::new("maze");
    rig.tap(&[Key::Left]);
    rig.run(60);
    rig.tap(&[Key::Tab]);
    import(&mut rig, &[("From a friend.txt", MAZE)]);
    assert_eq!(rig.toast(), "Imported as from-a-friend-1.toml.");
    assert_eq!((rig.context().game.name, rig.title().as_str()), ("maze", "Keep"));
    assert_eq!(rig.context().profile.library.own.len(), 1);
    assert_eq!(rig.stored().unfinished.all().len(), 1);
}

#[test]
fn an_import_replaces_nothing_is_not_copied_twice_and_stays_in_its_folder() {
    let mut rig = Rig::new("maze");
    import(&mut rig, &[("a.toml", MAZE), ("../../a.toml", OTHER_MAZE), ("b.toml", MAZE)]);
    let levels = rig.machine.folders().levels();
    assert_eq!(fs::read(levels.join("a-1.toml")).unwrap(), MAZE);
    assert_eq!(names_in(levels), ["a-1.toml", "a-2.toml"]);
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_hides_no_other() {
    let huge = vec![b' '; 2 << 20];
    let cases: [(&str, &[u8], &str); 4] = [
        ("cut.replay", &REPLAY[..40], "truncated"),
        ("empty.replay", b"", "not a Wraparound replay"),
        ("photo.png", b"\x89PNG", "not valid UTF-8"),
        ("huge.toml", &huge, "larger than the limit of 1 MiB"),
    ];
    for (name, bytes, cause) in cases {
        let mut rig = Rig::new("car");
        import(&mut rig, &[("no extension", REPLAY), (name, bytes)]);
        assert!(rig.toast().contains(name) && rig.toast().contains(cause), "{}", rig.toast());
        assert!(rig.is_on::<Viewer>());
        assert_eq!(names_in(rig.machine.folders().replays()), ["no extension.replay"]);
        assert!(names_in(rig.machine.folders().levels()).is_empty());
    }
}

#[test]
fn a_file_that_cannot_be_kept_is_opened_all_the_same() {
    let mut rig = Rig::new("car");
    fs::write(rig.machine.folders().replays(), "in the way").unwrap();
    import(&mut rig, &[("a.replay", REPLAY)]);
    assert!(rig.toast().starts_with("Cannot save a.replay") && rig.is_on::<Viewer>());
}

#[test]
fn an_exported_replay_is_the_same_game() {
    let watch = |bytes| games::watch(&Replay::from_bytes(bytes).unwrap()).unwrap().report();
    let mut rig = in_browser();
    import(&mut rig, &[("a.replay", REPLAY)]);
    rig.run(30);
    rig.tap(&[Key::Escape]);
    rig.choose(Msg::Export);
    let file = downloaded(&mut rig);
    assert_eq!(watch(&file.bytes), watch(REPLAY));
}

#[test]
fn the_editor_exports_only_a_level_that_can_be_played() {
    let mut rig = in_browser();
    rig.tap(&[Key::Enter]);
    rig.choose(Msg::Editor);
    rig.choose(Msg::Blank);
    rig.tap(&[Key::F3]);
    assert_eq!(rig.toast(), &rig.context().text[Msg::FixItFirst]);
    rig.tap(&[Key::Q]);
    rig.choose(Msg::Editor);
    rig.choose(Msg::Generated);
    rig.tap(&[Key::F3]);
    let file = downloaded(&mut rig);
    assert_eq!(file.name, "my-maze.toml");
    assert_eq!(games::formats().parse(&file.text().unwrap()).unwrap().name(), "My maze");
}

#[test]
fn each_venue_offers_only_what_it_can_do() {
    let offers = |rig: &Rig, message: &dyn Message| {
        rig.items().0.iter().any(|(widget, _)| label(widget) == &rig.context().text[message])
    };
    for (mut rig, is_browser) in [(Rig::new("maze"), false), (in_browser(), true)] {
        rig.tap(&[Key::Escape]);
        assert_eq!(offers(&rig, &Msg::Quit), !is_browser);
        rig.choose(Msg::ChooseGame);
        rig.choose(Msg::Replays);
        assert!(offers(&rig, &Msg::Import));
        assert_eq!(offers(&rig, &ShareMsg::ShowFolder), !is_browser);
        rig.choose(Msg::Back);
        rig.choose(Msg::Settings);
        assert_eq!(offers(&rig, &Msg::WindowSize), !is_browser);
    }
}

#[test]
fn the_list_of_replays_asks_for_the_chooser() {
    let mut rig = in_browser();
    rig.tap(&[Key::Enter]);
    rig.choose(Msg::Replays);
    rig.choose(Msg::Import);
    assert_eq!(rig.app.take_transfers(), [Transfer::Choose]);
}

#[test]
fn a_desktop_exports_beside_what_is_there_and_shows_the_folder() {
    let mut rig = Rig::new("maze");
    let downloads = rig.machine.folders().home.join("Downloads");
    fs::create_dir(&downloads).unwrap();
    fs::write(downloads.join("keep.toml"), "mine").unwrap();
    import(&mut rig, &[("a.toml", MAZE)]);
    rig.ask(Request::NewLevel(None));
    rig.choose(ShareMsg::Share);
    assert_eq!(label(&rig.focused()), "Keep", "the player's own come first");
    rig.tap(&[Key::Enter]);
    rig.choose(ShareMsg::ShowFolder);
    assert_eq!(rig.app.take_transfers(), [Transfer::ShowFolder(downloads.clone())]);
    assert_eq!(fs::read_to_string(downloads.join("keep.toml")).unwrap(), "mine");
    let exported = fs::read_to_string(downloads.join("keep 2.toml")).unwrap();
    assert_eq!(games::formats().parse(&exported).unwrap().name(), "Keep");
}

#[test]
fn a_desktop_imports_from_any_folder_and_the_editor_opens_what_it_asked_for() {
    let mut rig = Rig::new("car");
    let home = rig.machine.folders().home;
    fs::create_dir(home.join("Downloads")).unwrap();
    fs::create_dir(home.join("Post")).unwrap();
    for (name, bytes) in [("onion.TOML", OTHER_MAZE), ("cut.replay", &REPLAY[..40]), ("a.png", b"")]
    {
        fs::write(home.join("Post").join(name), bytes).unwrap();
    }
    rig.ask(Request::NewLevel(None));
    rig.choose(Msg::Generated);
    rig.tap(&[Key::F4]);
    rig.choose(Msg::Import);
    rig.choose(ShareMsg::ParentFolder);
    rig.click_on("Post");
    assert!(rig.items().0.iter().all(|(widget, _)| label(widget) != "a.png"));
    rig.click_on("cut.replay");
    assert!(rig.toast().contains("truncated") && rig.is_in::<FileChooser>());
    rig.click_on("onion.TOML");
    assert_eq!(rig.find::<Editor>().unwrap().open.level.name(), "Onion");
    assert_eq!(names_in(rig.machine.folders().levels()), ["onion-1.toml"]);
}
