//! The regions and their missions, read from `assets/journey` when they are first wanted.

use std::{
    ops::Range,
    sync::{LazyLock, OnceLock},
};

use miniz_oxide::inflate::decompress_to_vec;
use serde::Deserialize;

use super::Mission;
use crate::{
    games::car::Landscape,
    gfx::Color,
    profile::levels::{Entry, Library, Origin},
    sim::{Input, text_file::Document},
    ui::messages::Messages,
};

const MAP: &str = include_str!("../../../assets/journey/map.toml");

/// Each mission's word, its file and its bot's run.
macro_rules! files {
    ($($word:literal)*) => {[$((
        $word,
        include_str!(concat!("../../../assets/journey/challenges/", $word, ".toml")),
        include_bytes!(concat!("../../../assets/journey/runs/", $word, ".inputs")),
    )),*]};
}

const FILES: &[(&str, &str, &[u8])] = &files!(
    "over-the-edge" "early-bird" "sideways" "meet-ember" "in-tow" "meet-petal" "two-in-one" "ruby"
    "meet-glint" "lucky-dip" "meet-mango" "there-and-back" "exact-change" "tables-turned"
    "heavy-load" "ember"
    "thin-ice" "sleepwalk" "cold-hands" "black-ice" "long-gallery" "uphill" "shut-the-gate"
    "cobalt"
    "rush-hour" "one-way" "night-market" "last-orders" "night-train" "tilt" "short-cuts" "petal"
    "air-mail" "whirlpools" "high-water" "king-of-the-reef" "crab-walk" "low-tide" "pier-pressure"
    "glint"
    "saw-point" "crash-course" "rabbit-warren" "melting-point" "hot-seat" "full-house" "last-exit"
    "violet"
);

/// Each file's word and text.
macro_rules! texts {
    ($folder:literal: $($word:literal)*) => {[$(
        ($word, include_str!(concat!("../../../assets/journey/", $folder, "/", $word, ".toml")))
    ),*]};
}

/// The levels that are made for a lesson, and are in no list.
const STAGES: [(&str, &str); 8] = texts!("stages":
    "stile" "hedge-trail" "four-bends" "orchard" "long-lane" "lily-pond" "courtyard" "storeroom"
);

/// Earlier editions, by whose rules a game that was left unfinished is still played out.
const RETIRED: [(&str, &str); 8] = texts!("retired":
    "over-the-edge" "early-bird" "sideways" "meet-ember" "in-tow" "meet-petal" "meet-glint"
    "meet-mango"
);

static JOURNEY: LazyLock<(Vec<Region>, Vec<Mission>)> = LazyLock::new(read);

#[derive(Deserialize)]
struct MapFile {
    region: Vec<Region>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub word: String,
    name: String,
    color: u32,
    challenges: Vec<String>,
    /// Its height at even steps.
    pub road: Vec<f32>,
    pub land: Landscape,
    /// By their indices.
    #[serde(skip)]
    pub missions: Range<usize>,
}

impl Region {
    pub fn name(&self, text: &Messages) -> String {
        text.translation(&format!("region-{}", self.word)).unwrap_or_else(|| self.name.clone())
    }

    pub fn color(&self) -> Color {
        Color::hex(self.color)
    }
}

fn read() -> (Vec<Region>, Vec<Mission>) {
    let map = Document::parse(MAP).and_then(|document| document.read());
    let (MapFile { region: mut regions }, mut missions) =
        (map.expect("a test reads it"), Vec::new());
    for region in &mut regions {
        region.missions = missions.len()..missions.len() + region.challenges.len();
        for wanted in &region.challenges {
            let &(word, text, _) =
                FILES.iter().find(|(word, ..)| word == wanted).expect("a test reads it");
            let mission = Mission::parse(word, missions.len(), text);
            missions.push(mission.unwrap_or_else(|error| panic!("{word}.toml: {error}")));
        }
    }
    (regions, missions)
}

pub fn regions() -> &'static [Region] {
    &JOURNEY.0
}

/// In the order of the road.
pub fn missions() -> &'static [Mission] {
    &JOURNEY.1
}

pub fn named(word: &str) -> Option<&'static Mission> {
    missions().iter().find(|mission| mission.word == word)
}

pub fn retired() -> &'static [Mission] {
    static MISSIONS: LazyLock<[Mission; RETIRED.len()]> = LazyLock::new(|| {
        RETIRED.map(|(word, text)| {
            let index = named(word).expect("a test reads it").index;
            Mission::parse(word, index, text).expect("a test reads it")
        })
    });
    &*MISSIONS
}

pub fn with_id(id: &str) -> Option<&'static Mission> {
    missions().iter().chain(retired()).find(|mission| mission.id() == id)
}

pub fn stage(word: &str, library: &Library) -> Option<&'static Entry> {
    static ENTRIES: [OnceLock<Entry>; STAGES.len()] = [const { OnceLock::new() }; _];
    let index = STAGES.iter().position(|&(known, _)| known == word)?;
    Some(ENTRIES[index].get_or_init(|| Entry {
        origin: Origin::File(word.into()),
        stage: library.formats.parse(STAGES[index].1).expect("a test reads it"),
    }))
}

/// Reads every file, so that no frame has to.
pub fn warm_up(library: &Library) {
    missions().iter().for_each(|mission| _ = mission.plan(library));
}

impl Mission {
    /// What a bot pressed on each tick, to win the third star.
    pub fn bots_run(&self) -> Vec<Input> {
        let run = FILES.iter().find(|(word, ..)| *word == self.word).map(|&(.., run)| run);
        let bytes =
            run.and_then(|run| decompress_to_vec(run).ok()).expect("a test plays every run");
        bytes.as_chunks().0.iter().copied().map(Input::from_bytes).collect()
    }

    pub fn region(&self) -> &'static Region {
        let holds_it = |region: &&Region| region.missions.contains(&self.index);
        regions().iter().find(holds_it).expect("every mission is in a region")
    }
}
