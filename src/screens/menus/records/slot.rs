//! One place in the cabinet: a way on a level, with all that has been done there.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use crate::{
    games::{Awards, Feature, Lineup, Plan, Selection},
    profile::{
        records::{Board, Records, RunId},
        settings::GameSpeed,
    },
    screens::context::Context,
    sim::{Difficulty, Medal, Ticks},
    ui::messages::{RecordMsg, clock, grouped},
};

/// The boards that hold a record, by the first word of their names. That is the name of a board
/// with the usual choices, and the words after it are the other choices.
pub struct Boards<'a>(BTreeMap<&'a str, BTreeSet<&'a Board>>);

impl<'a> Boards<'a> {
    pub fn of(records: &'a Records) -> Self {
        let mut groups = BTreeMap::<_, BTreeSet<_>>::new();
        for board in records.boards() {
            groups.entry(board.0.split(' ').next().unwrap_or_default()).or_default().insert(board);
        }
        Self(groups)
    }

    /// The parts of every name, such as a level or a date.
    pub fn parts(&self) -> impl Iterator<Item = &'a str> {
        self.0.keys().flat_map(|name| name.split('/'))
    }

    /// Whether this plan has a record, with any choices.
    pub fn has(&self, plan: &Plan) -> bool {
        Difficulty::VARIANTS.iter().any(|&difficulty| {
            let plan = Plan { lineup: Lineup { difficulty, ..plan.lineup }, ..plan.clone() };
            plan.board(GameSpeed::FULL).is_some_and(|board| self.like(&board).next().is_some())
        })
    }

    fn like(&self, usual: &Board) -> impl Iterator<Item = &'a Board> {
        self.0.get(usual.0.split(' ').next().unwrap_or_default()).into_iter().flatten().copied()
    }
}

/// The choices that a board's name gives, made on a plan that has none.
fn choices_in(board: &Board, mut plan: Plan) -> (Plan, GameSpeed) {
    let (mut words, mut speed) = (board.0.split(' ').skip(1), GameSpeed::FULL);
    let number = |word: Option<&str>| word?.trim_end_matches('%').parse::<u8>().ok();
    while let Some(word) = words.next() {
        match (word, word.split_once('=')) {
            (_, Some((name, value))) => _ = plan.options.0.insert(name.into(), value.into()),
            ("of", _) => plan.roster.seats = number(words.next()).map(usize::from),
            ("at", _) => {
                speed = number(words.next())
                    .and_then(|speed| i64::from(speed).try_into().ok())
                    .unwrap_or(speed)
            }
            _ => {}
        }
    }
    (plan, speed)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// With its place in the top ten, from 0.
    Score(usize),
    Lap(Ticks),
    Place(usize),
    Medal,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub kind: Kind,
    /// The initials, and the choices that it was set with.
    pub label: Vec<String>,
    pub figure: String,
    pub medal: Option<Medal>,
    /// None if an earlier release set it, and did not note which run that was.
    pub run: Option<RunId>,
}

#[derive(Clone)]
pub struct Slot {
    /// At the difficulty that is next to be won.
    pub plan: Plan,
    /// The best that is held with any choices, and what the plan could win next.
    pub awards: Option<Awards>,
    /// The best at each difficulty, if those have records of their own.
    pub grades: Vec<Option<Medal>>,
    pub records: Vec<Record>,
}

impl Slot {
    /// The plan has the player's own choices, which matter only to what is next.
    pub fn of(mut plan: Plan, boards: &Boards<'_>, context: &Context) -> Self {
        let awards = |plan: &Plan| (plan.way.awards)(plan, context.resources());
        let usual = |&difficulty: &Difficulty| Plan {
            lineup: Lineup { difficulty, ..plan.lineup },
            options: Selection::default(),
            ..plan.clone()
        };
        let count = if plan.way.has(Feature::Rivals) { Difficulty::VARIANTS.len() } else { 1 };
        let mut levels: Vec<Plan> = Difficulty::VARIANTS[..count].iter().map(usual).collect();
        levels.dedup_by_key(|plan| plan.board(GameSpeed::FULL));
        let (is_graded, mut records, mut grades) = (levels.len() > 1, Vec::new(), Vec::new());
        for usual in levels.iter().rev() {
            let mut best = None;
            for board in usual.board(GameSpeed::FULL).iter().flat_map(|board| boards.like(board)) {
                let (chosen, speed) = choices_in(board, usual.clone());
                let held = awards(&chosen).and_then(|awards| awards.held);
                best = best.into_iter().chain(held).min();
                let medal = held.filter(|_| speed == context.settings().game_speed);
                records.extend(records_on(
                    board,
                    label(&chosen, speed, is_graded, context),
                    medal,
                    context,
                ));
            }
            grades.insert(0, best);
        }
        if is_graded {
            // The hardest that has an award, until that is gold.
            let hardest = grades.iter().rposition(Option::is_some);
            let unwon = hardest.map_or(0, |at| at + usize::from(grades[at] == Some(Medal::Gold)));
            let next = unwon.clamp(plan.lineup.difficulty as usize, grades.len() - 1);
            plan.lineup.difficulty = Difficulty::VARIANTS[next];
        }
        let mut awards = awards(&plan)
            .or_else(|| awards(&levels[0]).map(|usual| Awards { next: None, ..usual }));
        if let Some(awards) = &mut awards {
            awards.held = grades.iter().copied().flatten().chain(awards.held).min();
            if let Some(own) = &awards.board {
                records.iter_mut().for_each(|record| record.medal = None);
                records.splice(
                    ..0,
                    boards.like(own).filter_map(|board| medal_on(board, &levels[0], context)),
                );
            }
        }
        grades.retain(|_| is_graded);
        Self { plan, awards, grades, records }
    }

    pub fn held(&self) -> Option<Medal> {
        self.awards.as_ref()?.held
    }

    pub fn next(&self) -> Option<&(Medal, String)> {
        self.awards.as_ref()?.next.as_ref()
    }

    /// Its first record, as short as can be.
    pub fn figure(&self) -> Option<&str> {
        self.records
            .iter()
            .find(|record| record.kind != Kind::Medal)
            .map(|record| record.figure.as_str())
    }

    /// What to go for, such as "Gold: Lap in 11.90".
    pub fn goal(&self, context: &Context) -> Option<String> {
        let (text, (medal, goal)) = (&context.text, self.next()?);
        let goal = match self.grades.is_empty() {
            true => goal.clone(),
            false => format!("{goal} · {}", text.difficulty(self.plan.lineup.difficulty)),
        };
        Some(text.fill(
            RecordMsg::NextAward,
            [("medal", text[name_of(*medal)].into()), ("goal", goal.into())],
        ))
    }
}

fn name_of(medal: Medal) -> RecordMsg {
    match medal {
        Medal::Gold => RecordMsg::GoldMedal,
        Medal::Silver => RecordMsg::SilverMedal,
        Medal::Bronze => RecordMsg::BronzeMedal,
    }
}

fn label(plan: &Plan, speed: GameSpeed, is_graded: bool, context: &Context) -> Vec<String> {
    let text = &context.text;
    let mut parts =
        Vec::from_iter(is_graded.then(|| text.difficulty(plan.lineup.difficulty).to_owned()));
    parts.extend(plan.options.changes(plan.way.options, text));
    parts.extend(
        plan.roster.seats.map(|seats| text.fill(RecordMsg::OfSeats, [("count", seats.into())])),
    );
    parts.extend((speed != GameSpeed::FULL).then(|| speed.to_string()));
    parts
}

/// `medal` is what the best of them has won.
fn records_on(
    board: &Board,
    label: Vec<String>,
    medal: Option<Medal>,
    context: &Context,
) -> Vec<Record> {
    let records = &context.profile.records;
    let lap = records.lap(board).map(|splits| (Kind::Lap(splits.lap()), clock(splits.lap())));
    let place = records.place(board).map(|place| (Kind::Place(place), context.text.place(place)));
    let held = |(kind, figure)| Record {
        kind,
        label: label.clone(),
        figure,
        medal,
        run: records.holder(board),
    };
    let scores = records.table(board).iter().enumerate().map(|(rank, entry)| Record {
        kind: Kind::Score(rank),
        label: [entry.initials.into()].into_iter().chain(label.clone()).collect(),
        figure: grouped(entry.score),
        medal: medal.filter(|_| rank == 0),
        run: Some(entry.run),
    });
    lap.into_iter().chain(place).map(held).chain(scores).collect()
}

fn medal_on(board: &Board, plan: &Plan, context: &Context) -> Option<Record> {
    let (records, text) = (&context.profile.records, &context.text);
    let (medal, (_, speed)) = (records.medal(board)?, choices_in(board, plan.clone()));
    let mut label = label(plan, speed, false, context);
    label.insert(0, text[RecordMsg::MedalRow].to_owned());
    let figure = text[name_of(medal)].to_owned();
    Some(Record {
        kind: Kind::Medal,
        label,
        figure,
        medal: Some(medal),
        run: records.holder(board),
    })
}
