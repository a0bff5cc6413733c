//! What a game may read when it puts something on screen.

use std::fmt;

use super::{Feature, Lineup, Plan, journey::JourneyMsg, party::PartyMsg};
use crate::{
    gfx::Look,
    profile::{Profile, levels::Entry, records::Board},
    sim::{Medal, Stage},
    ui::{
        Card,
        messages::{Messages, Msg, grouped},
    },
};

#[derive(Clone, Copy)]
pub struct Resources<'a> {
    pub text: &'a Messages,
    pub profile: &'a Profile,
}

impl Resources<'_> {
    pub fn look(self) -> Look {
        Look::of(self.profile.settings())
    }

    /// The board for a game that would be started now.
    pub fn board(self, plan: &Plan) -> Option<Board> {
        plan.board(self.profile.settings().game_speed)
    }

    /// The best that has been won on a level, at the game speed now set.
    pub fn medal(self, stage: &dyn Stage) -> Option<Medal> {
        let speed = self.profile.settings().game_speed;
        self.profile.records.medal(&Board::of_medal(stage.fingerprint(), speed))
    }

    /// As a card shows it.
    pub fn best_score(self, plan: &Plan) -> String {
        match self.board(plan) {
            Some(board) => self.profile.records.best(&board).map(grouped).unwrap_or_default(),
            None => self.text[Msg::Unranked].to_owned(),
        }
    }

    /// The best score, or else the best place.
    pub fn best(self, plan: &Plan) -> String {
        let place = self.board(plan).and_then(|board| self.profile.records.place(&board));
        place.map_or_else(|| self.best_score(plan), |place| self.text.place(place))
    }

    fn translation(self, entry: &Entry, suffix: &str) -> Option<String> {
        // A replay names its level as a file would be named.
        self.text.translation(&format!("level-{}{suffix}", entry.origin))
    }

    pub fn level_title(self, entry: &Entry) -> String {
        self.translation(entry, "").unwrap_or_else(|| entry.title())
    }

    pub fn level_about(self, entry: &Entry) -> String {
        self.translation(entry, "-about").unwrap_or_else(|| entry.stage.about().to_owned())
    }

    /// A level's name and the line about it, in the player's language if it is a built-in one.
    pub fn stage_words(self, stage: &dyn Stage) -> (String, String) {
        let mut built_in = self.profile.library.built_in(stage.kind()).map(|file| file.build());
        match built_in.find(|entry| {
            (entry.stage.fingerprint(), entry.stage.name()) == (stage.fingerprint(), stage.name())
        }) {
            Some(entry) => (self.level_title(entry), self.level_about(entry)),
            None => (stage.name().to_owned(), stage.about().to_owned()),
        }
    }

    pub fn level_card(self, entry: &Entry) -> Card {
        let picture = (super::level_kind(entry.stage.kind()).picture)(entry);
        Card::new(picture, &self.level_title(entry), &self.level_about(entry))
    }

    /// What a game is called on screen.
    pub fn title(self, plan: &Plan) -> String {
        if let Some(mission) = plan.mission {
            return mission.name(self.text);
        }
        match plan.level.as_ref().filter(|_| plan.way.has(Feature::TitledByLevel)) {
            Some(entry) => self.level_title(entry),
            None => self.text[plan.way.title].to_owned(),
        }
    }

    /// Where a game is played, beside its way in a list.
    pub fn place_of(self, plan: &Plan) -> String {
        match &plan.level {
            Some(entry) => self.level_title(entry),
            None if plan.way.has(Feature::Daily) => plan.date.to_string(),
            None => self.text[plan.way.title].to_owned(),
        }
    }

    /// Enough to tell a game from any other that is unfinished, such as "Meadow Cup · Race 2 · Hard".
    pub fn description(self, plan: &Plan) -> String {
        if plan.mission.is_some() {
            return format!("{} · {}", &self.text[JourneyMsg::Journey], self.title(plan));
        }
        let (text, Lineup { difficulty, people, .. }) = (self.text, plan.lineup);
        let mut parts = vec![self.place_of(plan)];
        if plan.way.has(Feature::Series) && plan.level.is_some() {
            let round = text.fill(Msg::RoundNumber, [("round", (plan.rounds.len() + 1).into())]);
            parts = vec![(plan.way.card)(plan, self).title, round];
        }
        if let Some(party) = &plan.party {
            let progress = format!("{} / {}", party.orders.len() + 1, party.programme.len());
            parts.insert(0, format!("{} {progress}", &text[PartyMsg::Party]));
        }
        if plan.way.has(Feature::Rivals) {
            parts.push(text.difficulty(difficulty).to_owned());
            parts.extend((people > 1).then(|| text.fill(Msg::People, [("count", people.into())])));
        }
        parts.extend(plan.options.changes(plan.way.options, text));
        parts.join(" · ")
    }

    /// What is wrong with a level. The English is the flaw's own.
    pub fn flaw(self, flaw: impl fmt::Display + Into<&'static str> + Copy) -> String {
        let english = flaw.to_string();
        let translation = self.text.translation(&format!("flaw-{}", flaw.into()));
        translation.unwrap_or_else(|| english[..1].to_uppercase() + &english[1..])
    }
}
