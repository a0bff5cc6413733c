//! The game's words, from the files in `assets/messages`.

mod keys;

use std::{collections::HashMap, fmt::Display, ops::Index};

pub use keys::Msg;
use serde::Deserialize;

use crate::{
    sim::{
        Score, Ticks,
        driving::{CarId, Race},
    },
    store::{
        levels::{Entry, Origin},
        settings::Language,
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Messages {
    messages: HashMap<Msg, String>,
    /// The name and the line about each built-in level, where they differ from its file's.
    #[serde(default)]
    levels: HashMap<String, [String; 2]>,
    /// What is wrong with a level, by the flaw's name. The English is the flaw's own.
    #[serde(default)]
    flaws: HashMap<String, String>,
}

impl Messages {
    pub fn of(language: Language) -> Self {
        let is_japanese = match language {
            Language::System => sys_locale::get_locale()
                .is_some_and(|locale| locale.split(['-', '_']).next() == Some("ja")),
            chosen => chosen == Language::Japanese,
        };
        let file = if is_japanese {
            include_str!("../../../assets/messages/ja.toml")
        } else {
            include_str!("../../../assets/messages/en.toml")
        };
        toml::from_str(file).expect("a test reads the message files")
    }

    pub fn flaw(&self, flaw: impl Display + Into<&'static str> + Copy) -> String {
        let english = flaw.to_string();
        self.flaws
            .get(flaw.into())
            .cloned()
            .unwrap_or_else(|| english[..1].to_uppercase() + &english[1..])
    }

    fn translated(&self, entry: &Entry) -> Option<&[String; 2]> {
        match entry.origin {
            Origin::BuiltIn(word) => self.levels.get(word),
            Origin::File(_) => None,
        }
    }

    /// "1st" for 0, and so on down a grid.
    pub fn place(&self, place: usize) -> &str {
        self[Msg::Places].split(' ').nth(place).unwrap_or_default()
    }

    pub fn driver(&self, race: &Race, id: CarId) -> String {
        match race.options.people {
            1 if id.0 == 0 => self[Msg::You].to_owned(),
            people if id.0 < people => self.fill(Msg::PlayerNumber, &[&(id.0 + 1)]),
            _ => self[Msg::Rivals].split(' ').nth(id.0).unwrap_or_default().to_owned(),
        }
    }

    pub fn level_title(&self, entry: &Entry) -> String {
        self.translated(entry).map_or_else(|| entry.title(), |[title, _]| title.clone())
    }

    pub fn level_about<'a>(&'a self, entry: &'a Entry) -> &'a str {
        self.translated(entry).map_or(entry.stage.about(), |[_, about]| about)
    }

    pub fn on_or_off(&self, is_on: bool) -> &str {
        &self[if is_on { Msg::On } else { Msg::Off }]
    }

    /// The message with `{0}`, `{1}` and so on filled in. A value is never read as a placeholder.
    pub fn fill(&self, message: Msg, values: &[&dyn Display]) -> String {
        let parts = self[message].split(['{', '}']).enumerate();
        parts
            .map(|(index, part)| match part.parse().ok().and_then(|slot: usize| values.get(slot)) {
                Some(value) if index % 2 == 1 => value.to_string(),
                _ => part.to_owned(),
            })
            .collect()
    }
}

/// A time to the hundredth: 9.50, or 1:09.50.
pub fn clock(Ticks(ticks): Ticks) -> String {
    let (seconds, hundredths) =
        (ticks / Ticks::PER_SECOND, (ticks % Ticks::PER_SECOND * 100 + 30) / Ticks::PER_SECOND);
    match seconds {
        ..60 => format!("{seconds}.{hundredths:02}"),
        _ => format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60),
    }
}

/// A score with its thousands apart.
pub fn grouped(Score(score): Score) -> String {
    match score {
        ..1000 => score.to_string(),
        _ => format!("{},{:03}", grouped(Score(score / 1000)), score % 1000),
    }
}

impl Index<Msg> for Messages {
    type Output = str;

    fn index(&self, message: Msg) -> &str {
        &self.messages[&message]
    }
}

#[cfg(test)]
mod tests {
    use strum::{VariantArray, VariantNames};

    use super::*;
    use crate::{
        app::draw::Canvas,
        sim::{driving::track, maze::layout},
        store::levels::Library,
    };

    #[test]
    fn no_message_or_glyph_is_missing() {
        let (english, japanese) =
            (Messages::of(Language::English), Messages::of(Language::Japanese));
        let fonts = Canvas::default().atlas.fonts;
        for &message in Msg::VARIANTS {
            let slots =
                |text: &Messages| ["{0}", "{1}", "{2}"].map(|slot| text[message].contains(slot));
            assert_eq!(slots(&english), slots(&japanese), "{message:?}");
        }
        assert!(
            Library::built_in().built_in.iter().all(|entry| japanese.translated(entry).is_some())
        );
        let flaws = [<layout::Flaw as VariantNames>::VARIANTS, track::Flaw::VARIANTS].concat();
        assert!(flaws.iter().all(|&flaw| japanese.flaws.contains_key(flaw)));
        for text in [english, japanese] {
            assert!(
                [Msg::Places, Msg::Rivals].iter().all(|&list| text[list].split(' ').count() == 8)
            );
            let words = text
                .messages
                .values()
                .chain(text.levels.values().flatten())
                .chain(text.flaws.values());
            assert_eq!(
                words.flat_map(|words| words.chars()).find(|&character| !fonts.has(character)),
                None
            );
        }
    }

    #[test]
    fn values_stay_text() {
        assert_eq!(
            Messages::of(Language::English).fill(Msg::RushResult, &[&"{1}", &7]),
            "{1} flags, 7 points"
        );
    }
}
