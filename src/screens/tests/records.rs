//! The records page: the cabinet, the calendar, and each record's replay.

use std::{fs, path::Path, time::Duration};

use Key::{Down, Enter, Escape, PageDown, Right};
use strum::VariantArray;

use super::{
    Rig,
    journey::play_recorded,
    rig::label,
    sharing::{from_menu, play_short_games, rename, words_on_screen},
};
use crate::{
    games::{
        self, Feature,
        journey::{self, JourneyMsg},
    },
    gfx::Rect,
    host::Disk,
    profile::{Clock, Storage, records::Board},
    screens::{Launch, menus::records::RecordsPage, play::Play, screen::Request, viewer::Viewer},
    sim::{Difficulty, Medal, Outcome, Score, Ticks},
    testing::Machine,
    ui::{
        input::{Key, Signal},
        messages::{RecordMsg, ShareMsg, clock},
    },
};

const NO_REPLAY: &str = "There is no replay of this record.";

fn open(rig: &mut Rig) {
    rig.ask(Request::Pick);
    rig.choose(RecordMsg::Records);
}

fn labels(rig: &Rig) -> Vec<String> {
    rig.items().0.iter().map(|(widget, _)| label(widget).to_owned()).collect()
}

fn shows(rig: &Rig, words: &str) -> bool {
    words_on_screen(rig).iter().any(|shown| shown == words)
}

/// Clicks a slot, on whichever sheet it is. What to try next may have the same words, and comes earlier.
fn press_slot(rig: &mut Rig, words: &str) {
    for _ in 0..3 {
        let (items, _) = rig.items();
        let is_slot = |(widget, area): &&(_, Rect)| label(widget) == words && area.y < 600.0;
        if let Some((_, area)) = items.iter().find(is_slot) {
            return rig.click(area.center());
        }
        rig.tap(&[PageDown]);
    }
    panic!("there is no {words:?}");
}

fn enter_place(rig: &mut Rig, board: &str, place: usize) {
    rig.app
        .context
        .profile
        .records
        .change(|records| records.enter_place(Board(board.into()), place));
}

#[test]
fn every_ranked_way_has_a_place_that_starts_it() {
    let mut rig = Rig::new("car");
    for way in games::ways().filter(|way| rig.plan(way.name).is_ranked()).collect::<Vec<_>>() {
        open(&mut rig);
        if way.has(Feature::Daily) {
            rig.choose(RecordMsg::Dailies);
            let title = rig.context().text[way.title].to_owned();
            press_slot(&mut rig, &title);
        } else {
            let (plan, resources) = (rig.plan(way.name), rig.context().resources());
            let words = format!("{} · {}", &resources.text[way.title], resources.place_of(&plan));
            rig.choose(way.game.title);
            press_slot(&mut rig, &words);
            rig.choose(RecordMsg::PlayThis);
        }
        assert!(rig.is_on::<Play>() && rig.session().plan().way == way, "{way:?}");
    }
}

#[test]
fn a_best_lap_plays_its_replay_in_one_press_until_that_is_deleted() {
    let mut rig = Rig::new("car");
    rig.start("trial");
    rig.drive(2);
    let lap = rig.race().people()[0].lap.best.unwrap().lap();
    let mut rig = rig.relaunched();
    open(&mut rig);
    press_slot(&mut rig, "Time trial · Overflow");
    assert_eq!(label(&rig.focused()), clock(lap));
    rig.tap(&[Enter]);
    rename(&mut rig, "Mine");
    rig.ask(Request::Leave);
    rig.tap(&[Enter]);
    let outcome = rig.session().report().outcome;
    assert!(matches!(outcome, Outcome::Race { best_lap_ticks, .. } if best_lap_ticks == Some(lap)));

    from_menu(&mut rig, ShareMsg::Delete);
    rig.tap(&[Right, Enter, Enter]);
    assert_eq!((label(&rig.focused()), rig.toast()), (&*clock(lap), NO_REPLAY));
}

#[test]
fn a_medal_and_every_score_of_a_top_ten_keep_their_replays() {
    let mut rig = Rig::new("maze");
    rig.hurry_to_level(2);
    rig.ask(Request::RestartAnyway);
    play_short_games(&mut rig, 22);
    open(&mut rig);
    rig.tap(&[Enter]);
    for row in 0..11 {
        rig.tap(&[Enter]);
        assert!(rig.is_on::<Viewer>(), "row {row}");
        let Outcome::Maze { levels_cleared, .. } = rig.session().report().outcome else { panic!() };
        assert_eq!(levels_cleared, u32::from(row < 2));
        rig.ask(Request::Leave);
        rig.tap(&[Down]);
    }
    assert_eq!(label(&rig.focused()), "Play");
}

#[test]
fn the_first_releases_records_are_all_shown_with_the_replays_that_it_kept() {
    let (machine, release) = (Machine::default(), Path::new("tests/homes/3a0e362"));
    let files = ["replay", "json"].into_iter().flat_map(|kind| Disk.list(release, kind));
    for path in files.map(|file| file.unwrap().path).chain([release.join("levels/my-maze-1.toml")])
    {
        let copy = machine.home.path().join(path.strip_prefix(release).unwrap());
        Disk.write(&copy, &fs::read(&path).unwrap()).unwrap();
    }
    let mut rig = Rig::launch(machine, Launch::default());
    let slots = [
        ("Car", "Time trial · Helix", Some("trial")),
        ("Car", "Race · Helix", Some("race")),
        ("Car", "Free drive · Free drive", Some("rush")),
        ("Car", "Cup · Overflow", None),
        ("Maze", "Solo · My maze", Some("classic")),
        ("Maze", "Versus · Classic", Some("versus")),
    ];
    for (game, slot, way) in slots {
        open(&mut rig);
        rig.click_on(game);
        press_slot(&mut rig, slot);
        rig.tap(&[Enter]);
        let watched = rig.is_on::<Viewer>().then(|| rig.session().plan().way.name);
        assert_eq!((watched, rig.toast() == NO_REPLAY), (way, way.is_none()), "{slot}");
        rig.app.context.output.toast = None;
    }
}

#[test]
fn records_with_any_choices_are_listed_and_the_next_goal_is_past_the_hardest_gold() {
    let mut rig = Rig::new("car");
    enter_place(&mut rig, "car/race/overflow/normal", 0);
    enter_place(&mut rig, "car/race/overflow/tough", 1);
    enter_place(&mut rig, "car/race/overflow/easy class=fast of 3 at 80%", 2);
    open(&mut rig);
    assert!(shows(&rig, "Easy · Fast · 3 seats · 80%") && shows(&rig, "Gold: Finish 1st · Tough"));
    rig.click_on("Race · Overflow");
    assert_eq!(
        (rig.title().as_str(), rig.session().plan().lineup.difficulty),
        ("Overflow", Difficulty::Tough)
    );

    for difficulty in Difficulty::VARIANTS {
        for choice in ["class=fast", "items=off", "of 7"] {
            enter_place(&mut rig, &format!("car/race/overflow/{difficulty} {choice}"), 7);
        }
    }
    open(&mut rig);
    let count = |rig: &Rig| labels(rig).iter().filter(|label| *label == "8th").count();
    let (first, more) =
        (count(&rig), labels(&rig).into_iter().find(|label| label.ends_with("1 / 2")));
    rig.click_on(&more.unwrap());
    assert_eq!(first + count(&rig), 12);
}

#[test]
fn the_panel_follows_the_focus_but_a_pressed_slot_outlasts_a_passing_pointer() {
    let mut rig = Rig::new("car");
    open(&mut rig);
    let slots: Vec<_> =
        rig.items().0.into_iter().skip(rig.items().1).map(|(_, area)| area.center()).collect();
    rig.send(Signal::PointerMoved(slots[1]));
    let second = label(&rig.focused()).to_owned();
    assert!(shows(&rig, second.trim_start_matches("Race · ")));
    rig.click(slots[0]);
    rig.send(Signal::PointerMoved(slots[1]));
    assert!(shows(&rig, "Overflow"));
    rig.tap(&[Escape]);
    assert!(label(&rig.focused()) == "Race · Overflow" && rig.is_in::<RecordsPage>());
    rig.tap(&[Escape]);
    assert!(!rig.is_in::<RecordsPage>());
}

#[test]
fn any_daily_adds_a_day_to_the_streak_and_only_todays_can_be_played() {
    let mut rig = Rig::new("maze");
    enter_place(&mut rig, "car/daily/2026-12-31/hard", Medal::Gold as usize);
    enter_place(&mut rig, "car/race/20261230/hard", 0);
    rig.start("daily");
    play_short_games(&mut rig, 1);
    rig.machine.clock.set(rig.machine.clock.since_epoch() + Duration::from_hours(24));
    open(&mut rig);
    rig.choose(RecordMsg::Dailies);
    assert!(shows(&rig, "2-day streak") && shows(&rig, "January 2027"));

    rig.click_on("2027-01-01");
    assert_eq!(rig.items().1 + 1, labels(&rig).len(), "nothing follows its one record");
    rig.tap(&[Enter]);
    let report = rig.session().report();
    assert!(report.level == "daily 2027-01-01" && report.ticks == Ticks(330));
    assert!(matches!(report.outcome, Outcome::Maze { score, .. } if score > Score(0)));
    rig.ask(Request::Leave);
    rig.tap(&[PageDown]);
    assert!(shows(&rig, "December 2026") && shows(&rig, "Daily race · Hard"));
}

#[test]
fn the_journeys_stars_are_shown_with_their_replays_and_a_locked_challenge_cannot_be_started() {
    let mut rig = Rig::new("car");
    let [first, .., last] = journey::missions() else { panic!("the map is empty") };
    play_recorded(&mut rig, first.word, usize::MAX);
    open(&mut rig);
    rig.choose(JourneyMsg::Journey);
    assert!(shows(&rig, &format!("3 / {}", 3 * journey::missions().len())));
    let [first, last] = [first, last].map(|mission| mission.name(&rig.context().text));
    press_slot(&mut rig, &last);
    assert!(!labels(&rig).contains(&"Play".to_owned()));
    press_slot(&mut rig, &first);
    rig.tap(&[Enter]);
    assert!(rig.is_on::<Viewer>());
}
