//! The Journey's data files.

use strum::VariantArray;

use super::super::{Line, Mission, missions, regions, retired};
use crate::{
    games::{self, Lesson, unknown_options},
    profile::levels::{Entry, Library, Origin},
    sim::{Measure, Ticks},
    ui::messages::{Locale, Messages},
};

const FILE: &str = include_str!("../../../../assets/journey/challenges/ruby.toml");

#[test]
fn every_mission_is_short_and_sound() {
    let library = Library::new(games::formats());
    for mission in missions().iter().chain(retired()) {
        let (word, goal, plan) = (mission.word, mission.goal, mission.plan(&library));
        assert!((Ticks::seconds(20)..=Ticks::seconds(90)).contains(&goal.limit), "{word}");
        let [first, second, third] = goal.targets;
        assert!((second - first) * (third - second) > 0, "{word}'s stars are out of order");
        assert_eq!(unknown_options(&plan.options.0), [""; 0], "{word}");
        assert!(
            plan.level.iter().all(|level| level.stage.kind() == plan.way.kind.format.kind),
            "{word}"
        );
        let is_known =
            |name: &String| games::car::character(name).or(games::maze::character(name)).is_some();
        assert!(plan.twist().opponents.iter().flatten().all(is_known), "{word}");
        assert!(!plan.is_ranked() && !plan.is_together(), "{word}");
    }
}

#[test]
fn every_mission_has_a_level_and_a_lesson_in_a_maze_ends_at_its_last_dot() {
    let library = Library::new(games::formats());
    for mission in missions() {
        let Entry { origin, stage } = mission.plan(&library).level.unwrap();
        let text = stage.text();
        if let (Origin::File(_), Some((Measure::Dots, dots))) = (origin, mission.goal.finish) {
            let (_, grid) = text.split_once("grid").unwrap();
            assert_eq!(grid.matches('.').count() as i64, dots, "{}", mission.word);
        }
    }
}

#[test]
fn every_file_is_on_the_map_once() {
    let files = std::fs::read_dir("assets/journey/challenges").unwrap();
    let mut names =
        Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    let mut mapped =
        Vec::from_iter(missions().iter().map(|mission| format!("{}.toml", mission.word)));
    [&mut names, &mut mapped].into_iter().for_each(|list| list.sort());
    assert_eq!(names, mapped);
}

#[test]
fn each_region_ends_in_its_only_duel_and_its_road_leads_to_the_next() {
    let text = Messages::new(Locale::English, games::catalogs());
    for (region, next) in regions().iter().zip(regions().iter().cycle().skip(1)) {
        let duels = region.missions.clone().filter(|&index| missions()[index].is_duel());
        let duel = &missions()[region.missions.end - 1];
        assert!(
            Line::VARIANTS.iter().all(|&line| duel.line(line, &text).is_some()),
            "{}",
            duel.word
        );
        assert_eq!(Vec::from_iter(duels), [region.missions.end - 1], "{}", region.word);
        assert_eq!(region.road.last(), next.road.first(), "{}", region.word);
    }
}

#[test]
fn the_first_twelve_teach_the_seam_the_drift_the_slipstream_cornering_each_ghost_and_each_game() {
    let first = &missions()[..12];
    for lesson in [Lesson::Seam, Lesson::Drift, Lesson::Slipstream, Lesson::Corner] {
        assert!(first.iter().any(|mission| mission.lessons.contains(&lesson)), "{lesson:?}");
    }
    let habits = first.iter().filter(|mission| mission.lessons.contains(&Lesson::Habit));
    let ghosts = habits.filter_map(|mission| mission.twist().opponents?.pop());
    assert_eq!(Vec::from_iter(ghosts), ["ember", "petal", "glint", "mango"]);
    let kinds = games::GAMES.iter().map(|game| game.usual.kind).chain(games::crossover_kinds());
    for kind in kinds {
        assert!(first.iter().any(|mission| mission.way.kind == kind), "{}", kind.format.kind);
    }
}

#[test]
fn a_fault_in_a_file_names_its_line_and_cause() {
    let fault =
        |from, to| Mission::parse("ruby", 0, &FILE.replace(from, to)).err().unwrap().to_string();
    assert!(fault("format = 1", "format = 2").starts_with("line 1, column 10: this is format 2"));
    assert!(fault("\"race\"", "\"rally\"").contains("no such way"));
    assert!(fault("\"lead\"", "\"luck\"").contains("\"luck\" is not one of: time, score"));
    assert!(fault("seconds", "minutes").contains("unknown field `minutes`"));
}

#[test]
fn line_ends_case_and_indentation_do_not_matter() {
    let messy = FILE.replace('\n', "\r\n\r\n  ").replace("count = \"lead\"", "COUNT = \"Lead\"");
    let [clean, messy] =
        [FILE, &format!("\u{feff}{messy}")].map(|text| Mission::parse("ruby", 0, text).unwrap());
    assert_eq!((clean.goal, clean.lessons), (messy.goal, messy.lessons));
}
