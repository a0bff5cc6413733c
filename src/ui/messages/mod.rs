//! The game's words, from the Fluent files in `assets/messages`.

mod common;
mod records;
mod sharing;

use std::{collections::HashMap, ops::Index};

pub use common::Msg;
pub use fluent_bundle::FluentValue;
use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
pub use records::RecordMsg;
pub use sharing::ShareMsg;

use crate::sim::{Difficulty, Score, Ticks};

/// The name of a message. Each game has an enum of its own.
pub trait Message: Sync {
    fn id(&self) -> &'static str;
}

impl<M: Message + ?Sized> Message for &M {
    fn id(&self) -> &'static str {
        M::id(self)
    }
}

/// One file's worth of messages.
pub struct Catalog {
    pub ids: &'static [&'static str],
    pub english: &'static str,
    pub japanese: &'static str,
}

/// Declares an enum of messages, and the `CATALOG` of the file that holds them.
macro_rules! messages {
    ($name:ident in $file:literal: $($variant:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantNames)]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name { $($variant,)* }

        impl $name {
            pub const CATALOG: $crate::ui::messages::Catalog = $crate::ui::messages::Catalog {
                ids: <Self as strum::VariantNames>::VARIANTS,
                english: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/messages/en/", $file)),
                japanese: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/messages/ja/", $file)),
            };
        }

        impl $crate::ui::messages::Message for $name {
            fn id(&self) -> &'static str {
                self.into()
            }
        }
    };
}
pub(crate) use messages;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locale {
    English,
    Japanese,
}

impl Locale {
    /// The nearest to a system's language tag, such as `ja-JP`.
    pub fn nearest(tag: &str) -> Self {
        if tag.split(['-', '_']).next() == Some("ja") { Self::Japanese } else { Self::English }
    }

    fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Japanese => "ja",
        }
    }

    pub fn file_of(self, catalog: &Catalog) -> &'static str {
        match self {
            Self::English => catalog.english,
            Self::Japanese => catalog.japanese,
        }
    }
}

pub struct Messages {
    bundle: FluentBundle<FluentResource>,
    /// Every message as it reads with no values, so that most can simply be borrowed.
    plain: HashMap<&'static str, String>,
}

impl Messages {
    pub fn new<'a>(locale: Locale, catalogs: impl IntoIterator<Item = &'a Catalog>) -> Self {
        let language = locale.tag().parse().expect("the tags are well formed");
        let mut messages =
            Self { bundle: FluentBundle::new_concurrent(vec![language]), plain: HashMap::new() };
        // The marks that isolate a value's direction would be drawn as boxes.
        messages.bundle.set_use_isolating(false);
        messages.bundle.add_builtins().expect("the bundle is new");
        for catalog in catalogs {
            let file = FluentResource::try_new(locale.file_of(catalog).to_owned());
            let file = file.expect("a test reads every message file");
            messages.bundle.add_resource(file).expect("a test reads every message file");
            for &id in catalog.ids {
                messages.plain.insert(id, messages.format(id, None).unwrap_or_default());
            }
        }
        messages
    }

    fn format(&self, id: &str, values: Option<&FluentArgs<'_>>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, values, &mut Vec::new()).into_owned())
    }

    /// The message with its named values filled in.
    pub fn fill<const N: usize>(
        &self,
        message: impl Message,
        values: [(&str, FluentValue<'_>); N],
    ) -> String {
        self.format(message.id(), Some(&values.into_iter().collect())).unwrap_or_default()
    }

    /// For words whose English stands elsewhere, such as in a level's file.
    pub fn translation(&self, id: &str) -> Option<String> {
        self.format(id, None)
    }

    /// A count in the unit that a message's `.count` attribute gives it.
    pub fn count(&self, id: &str, count: u32) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.get_attribute("count")?.value();
        let values = FluentArgs::from_iter([("count", count)]);
        Some(self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }

    /// "1st" for 0, and so on.
    pub fn place(&self, place: usize) -> String {
        self.fill(Msg::Place, [("place", (place + 1).into())])
    }

    /// "Player 1" for 0, and so on.
    pub fn player(&self, seat: usize) -> String {
        self.fill(Msg::PlayerNumber, [("number", (seat + 1).into())])
    }

    pub fn difficulty(&self, difficulty: Difficulty) -> &str {
        &self[match difficulty {
            Difficulty::Easy => Msg::Easy,
            Difficulty::Normal => Msg::Normal,
            Difficulty::Tough => Msg::Tough,
            Difficulty::Hard => Msg::Hard,
        }]
    }

    pub fn on_or_off(&self, is_on: bool) -> &str {
        &self[if is_on { Msg::On } else { Msg::Off }]
    }
}

impl<M: Message> Index<M> for Messages {
    type Output = str;

    fn index(&self, message: M) -> &str {
        &self.plain[message.id()]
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
