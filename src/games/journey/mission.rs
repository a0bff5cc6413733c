//! One mission, and the file that describes it.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    games::{self, Character, Lesson, Lineup, Plan, Roster, Selection, Twist, Way, car, maze},
    profile::levels::Library,
    sim::{
        Difficulty, Goal, Measure, Meter, STARS, Score, Seed, TextError, Ticks,
        text_file::{self, Document, Kind},
    },
    ui::messages::{Messages, grouped},
};

use super::{JourneyMsg, Line, map, missions};

const KIND: Kind = Kind("challenge");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    edition: Option<u32>,
    name: String,
    goal: String,
    way: String,
    level: Option<String>,
    #[serde(default, deserialize_with = "text_file::word")]
    difficulty: Difficulty,
    #[serde(default)]
    options: BTreeMap<String, String>,
    seats: Option<usize>,
    start_at: Option<u32>,
    opponents: Option<Vec<String>>,
    lives: Option<u8>,
    #[serde(default)]
    all_chase: bool,
    #[serde(default)]
    close_camera: bool,
    #[serde(default)]
    seed: u64,
    seconds: u32,
    #[serde(deserialize_with = "text_file::word")]
    count: Measure,
    stars: [f64; STARS],
    finish: Option<Finish>,
    #[serde(default, deserialize_with = "text_file::some_word")]
    until: Option<Measure>,
    #[serde(default)]
    lessons: Vec<LessonWord>,
    duel: Option<BTreeMap<Line, String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Finish {
    #[serde(deserialize_with = "text_file::word")]
    count: Measure,
    reaches: i64,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct LessonWord(#[serde(deserialize_with = "text_file::word")] Lesson);

pub struct Mission {
    /// Its file's name, which its stars are kept under.
    pub word: &'static str,
    /// Along the whole map, from 0.
    pub index: usize,
    pub way: &'static Way,
    /// Every attempt is the same game, so that it can be learned.
    pub seed: Seed,
    pub goal: Goal,
    /// The first that has something to say is heard.
    pub lessons: Vec<Lesson>,
    file: File,
}

impl Mission {
    pub fn parse(word: &'static str, index: usize, text: &str) -> Result<Self, TextError> {
        let document = Document::parse(text)?;
        document.kind_among(&[KIND])?;
        let file: File = document.read()?;
        let way = games::way_named(&file.way).ok_or_else(|| {
            TextError::at(text, document.offset_of("way", None), "there is no such way to play")
        })?;
        let unit = if file.count.is_time() { Ticks::PER_SECOND } else { 1 };
        let goal = Goal {
            measure: file.count,
            targets: file.stars.map(|target| (target * f64::from(unit)).round() as i64),
            limit: Ticks::seconds(file.seconds),
            finish: file.finish.as_ref().map(|finish| (finish.count, finish.reaches)),
            until: file.until,
        };
        let lessons = file.lessons.iter().map(|&LessonWord(lesson)| lesson).collect();
        Ok(Self { word, index, way, seed: Seed(file.seed), goal, lessons, file })
    }

    /// None of the player's own options apply, so that a star means the same to everyone.
    pub fn plan(&'static self, library: &Library) -> Plan {
        let file = &self.file;
        let lineup = Lineup { difficulty: file.difficulty, people: 1, ..Lineup::default() };
        let level = |word| {
            let entry = library.named(word).or_else(|| map::stage(word, library));
            entry.expect("a test plays every mission").clone()
        };
        Plan {
            level: file.level.as_deref().map(level),
            options: Selection(file.options.clone()),
            roster: Roster { seats: file.seats, ..Roster::default() },
            start_at: file.start_at.unwrap_or(1),
            mission: Some(self),
            ..Plan::bare(self.way, lineup, Default::default())
        }
    }

    pub fn twist(&self) -> Twist {
        let File { opponents, lives, all_chase, .. } = &self.file;
        Twist { opponents: opponents.clone(), lives: *lives, is_all_chase: *all_chase }
    }

    /// What its best result and its unfinished games are kept under. Each edition has its own.
    pub fn id(&self) -> String {
        match self.file.edition {
            Some(edition) => format!("{}-{edition}", self.word),
            None => self.word.to_owned(),
        }
    }

    /// The edition that is on the map.
    pub fn current(&self) -> &'static Self {
        &missions()[self.index]
    }

    pub fn is_close(&self) -> bool {
        self.file.close_camera
    }

    pub fn name(&self, text: &Messages) -> String {
        words(self.word, &self.file.name, text)
    }

    pub fn goal_line(&self, text: &Messages) -> String {
        words(&format!("{}-goal", self.id()), &self.file.goal, text)
    }

    pub fn is_duel(&self) -> bool {
        self.file.duel.is_some()
    }

    /// What its opponent says, if it is a duel.
    pub fn line(&self, line: Line, text: &Messages) -> Option<String> {
        let english = self.file.duel.as_ref()?.get(&line)?;
        Some(words(&format!("{}-{line}", self.word), english, text))
    }

    /// The last that it names, who is the one that it is about.
    pub fn opponent(&self) -> Option<Character> {
        let name = self.file.opponents.as_ref()?.last()?;
        car::character(name).or_else(|| maze::character(name))
    }

    /// A value of what it counts, with its unit.
    pub fn figure(&self, value: i64, text: &Messages) -> String {
        let filled = |message, figure: String| text.fill(message, [("figure", figure.into())]);
        match self.goal.measure {
            Measure::Time | Measure::Slipstream => seconds(value, self.goal.is_less_better(), text),
            Measure::Place => text.place(value.max(1) as usize - 1),
            Measure::Lead => filled(JourneyMsg::InMetres, format!("{value:+}")),
            Measure::Distance => filled(JourneyMsg::InMetres, value.to_string()),
            Measure::Margin => format!("{value:+}"),
            _ => grouped(Score(value as u64)),
        }
    }

    /// What it counts, if its figures do not say.
    pub fn unit<'a>(&self, text: &'a Messages) -> &'a str {
        Self::unit_of(self.goal.measure, text)
    }

    /// How far off its finish is, such as "2/3" and "laps". None if that says nothing.
    pub fn way_to_finish<'a>(
        &self,
        meter: &Meter,
        text: &'a Messages,
    ) -> Option<(String, &'a str)> {
        let (measure, whole) = self.goal.finish.filter(|&(_, whole)| whole > 1)?;
        Some((format!("{}/{whole}", meter[measure].min(whole)), Self::unit_of(measure, text)))
    }

    fn unit_of(measure: Measure, text: &Messages) -> &str {
        &text[match measure {
            Measure::Laps => JourneyMsg::UnitLaps,
            Measure::Score | Measure::Margin => JourneyMsg::UnitPoints,
            Measure::Flags => JourneyMsg::UnitFlags,
            Measure::Drifts => JourneyMsg::UnitDrifts,
            Measure::Jumps => JourneyMsg::UnitJumps,
            Measure::Items => JourneyMsg::UnitItems,
            Measure::Dots => JourneyMsg::UnitDots,
            Measure::Corners | Measure::FreshCorners => JourneyMsg::UnitCorners,
            Measure::Ghosts | Measure::Chain => JourneyMsg::UnitGhosts,
            Measure::Gates => JourneyMsg::UnitGates,
            Measure::Slipstream => JourneyMsg::UnitSlipstream,
            Measure::Lead => JourneyMsg::UnitLead,
            _ => return "",
        }]
    }

    /// Such as "dots · 30 s".
    pub fn terms(&self, text: &Messages) -> String {
        let limit = text.fill(JourneyMsg::TimeLimit, [("figure", self.file.seconds.into())]);
        match self.unit(text) {
            "" => limit,
            unit => format!("{unit} · {limit}"),
        }
    }

    pub fn targets(&self, text: &Messages) -> [String; STARS] {
        self.goal.targets.map(|target| self.figure(target, text))
    }
}

fn words(key: &str, english: &str, text: &Messages) -> String {
    text.translation(&format!("challenge-{key}")).unwrap_or_else(|| english.to_owned())
}

/// To a tenth, rounded the way that never claims a star that was missed.
pub fn seconds(ticks: i64, is_less_better: bool, text: &Messages) -> String {
    let rounding = if is_less_better { f64::ceil } else { f64::floor };
    let tenths = rounding(ticks as f64 * 10.0 / f64::from(Ticks::PER_SECOND));
    text.fill(JourneyMsg::InSeconds, [("figure", format!("{:.1}", tenths / 10.0).into())])
}
