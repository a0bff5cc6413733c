//! A level of any game, and the kinds of file that levels come in.

use std::{any::Any, fmt::Debug, sync::Arc};

use super::{
    Seed, TextError,
    text_file::{Document, Kind},
};

/// A level that can be played.
pub trait Stage: Any + Debug + Send + Sync {
    fn kind(&self) -> Kind;
    fn name(&self) -> &str;
    fn about(&self) -> &str;
    /// The same for two levels that play the same, whatever they are called.
    fn fingerprint(&self) -> u32;
    /// Its size and features, in a few words.
    fn figures(&self) -> String;
    /// Its file.
    fn text(&self) -> String;
    /// With whatever its file left for a bot to work out. That may take a while.
    fn completed(self: Arc<Self>) -> Arc<dyn Stage>;
}

impl dyn Stage {
    pub fn downcast<T: Stage>(self: &Arc<Self>) -> Option<Arc<T>> {
        (Arc::clone(self) as Arc<dyn Any + Send + Sync>).downcast().ok()
    }
}

/// For a level's figures: `, walls 3` for each of these that it has any of.
pub(super) fn those_present(counts: &[(&str, usize)]) -> String {
    let present = counts.iter().filter(|(_, count)| *count > 0);
    present.map(|(what, count)| format!(", {what} {count}")).collect()
}

/// A level that is being worked on, and need not be playable yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub kind: Kind,
    pub name: String,
    /// Its file, as the editor writes it.
    pub text: String,
}

pub type Generator = fn(Seed) -> Arc<dyn Stage>;

/// One kind of level file.
pub struct StageFormat {
    pub kind: Kind,
    /// Each built-in level's word and text.
    pub built_in: &'static [(&'static str, &'static str)],
    pub read: fn(Document<'_>) -> Result<Arc<dyn Stage>, TextError>,
    pub sketch: fn(Document<'_>) -> Result<Sketch, TextError>,
    pub generate: Generator,
    /// For a kind whose usual generator must stay as it was released.
    pub generate_with_ground: Option<Generator>,
}

impl StageFormat {
    pub fn built_in_text(&self, word: &str) -> Option<&'static str> {
        self.built_in.iter().find(|(known, _)| *known == word).map(|&(_, text)| text)
    }
}

/// Every kind that can be read.
#[derive(Clone)]
pub struct StageFormats(Arc<[&'static StageFormat]>);

impl FromIterator<&'static StageFormat> for StageFormats {
    fn from_iter<I: IntoIterator<Item = &'static StageFormat>>(formats: I) -> Self {
        Self(formats.into_iter().collect())
    }
}

impl StageFormats {
    pub fn iter(&self) -> impl Iterator<Item = &'static StageFormat> {
        self.0.iter().copied()
    }

    fn of(&self, document: &Document<'_>) -> Result<&'static StageFormat, TextError> {
        let kinds: Vec<Kind> = self.iter().map(|format| format.kind).collect();
        Ok(self.0[document.kind_among(&kinds)?])
    }

    pub fn parse(&self, text: &str) -> Result<Arc<dyn Stage>, TextError> {
        let document = Document::parse(text)?;
        (self.of(&document)?.read)(document)
    }

    pub fn sketch(&self, text: &str) -> Result<Sketch, TextError> {
        let document = Document::parse(text)?;
        (self.of(&document)?.sketch)(document)
    }
}
