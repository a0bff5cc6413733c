//! Every game's words, in both languages.

use std::collections::{BTreeMap, BTreeSet};

use strum::{VariantArray, VariantNames};

use crate::{
    games,
    games::journey,
    gfx::Canvas,
    sim::{driving::track, maze, switchback::town},
    ui::messages::{
        Locale::{self, English, Japanese},
        Message, Messages, Msg,
    },
};

/// A message of a game whose enum is private to it.
struct Id(&'static str);

impl Message for Id {
    fn id(&self) -> &'static str {
        self.0
    }
}

/// Each message's source, by its id.
fn sources(locale: Locale) -> BTreeMap<String, String> {
    let lines = games::catalogs().flat_map(|catalog| locale.file_of(catalog).lines());
    let (mut sources, mut id) = (BTreeMap::<String, String>::new(), "");
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(' ') {
            sources.get_mut(id).unwrap().push_str(line);
        } else {
            let (name, text) = line.split_once(" =").unwrap();
            assert_eq!(sources.insert(name.into(), text.into()), None, "{name} comes twice");
            id = name;
        }
    }
    sources
}

fn variables(source: &str) -> BTreeSet<&str> {
    let is_past_name = |character: char| !character.is_ascii_alphanumeric();
    source.split('$').skip(1).filter_map(|rest| rest.split(is_past_name).next()).collect()
}

fn declared() -> impl Iterator<Item = &'static str> {
    games::catalogs().flat_map(|catalog| catalog.ids).copied()
}

/// Those whose English is in a level's file or in the rules.
fn translated() -> Vec<String> {
    let words = games::level_kinds().flat_map(|kind| kind.format.built_in).map(|(word, _)| word);
    let levels = words.flat_map(|word| [format!("level-{word}"), format!("level-{word}-about")]);
    let flaws =
        [<maze::Flaw as VariantNames>::VARIANTS, track::Flaw::VARIANTS, town::Flaw::VARIANTS]
            .concat();
    let regions = journey::regions().iter().map(|region| format!("region-{}", region.word));
    let editions = journey::missions().iter().chain(journey::retired());
    let missions = editions.flat_map(|mission| {
        let lines = journey::Line::VARIANTS.iter().filter(|_| mission.is_duel());
        let keys = lines.map(|line| format!("{}-{line}", mission.word));
        keys.chain([mission.word.to_owned(), format!("{}-goal", mission.id())])
            .map(|key| format!("challenge-{key}"))
    });
    levels
        .chain(regions)
        .chain(missions)
        .chain(flaws.into_iter().map(|flaw| format!("flaw-{flaw}")))
        .collect()
}

#[test]
fn each_language_has_every_message_level_and_flaw_and_nothing_else() {
    for (locale, more) in [(English, Vec::new()), (Japanese, translated())] {
        let wanted: BTreeSet<_> = declared().map(String::from).chain(more).collect();
        let found: BTreeSet<_> = sources(locale).into_keys().collect();
        let odd: Vec<_> = wanted.symmetric_difference(&found).collect();
        assert!(odd.is_empty(), "missing from {locale:?}, or stray in it: {odd:?}");
        let text = Messages::new(locale, games::catalogs());
        for id in wanted {
            assert!(text.translation(&id).is_some_and(|words| !words.is_empty()), "{id}");
        }
    }
}

#[test]
fn both_languages_take_the_same_values() {
    let (english, japanese) = (sources(English), sources(Japanese));
    for id in declared() {
        assert_eq!(variables(&english[id]), variables(&japanese[id]), "{id}");
    }
}

#[test]
fn every_glyph_is_in_the_bundled_fonts() {
    let fonts = Canvas::default().atlas.fonts;
    for (id, source) in [English, Japanese].into_iter().flat_map(sources) {
        // Fluent's own marks are not drawn.
        let mut drawn = source.chars().filter(|&character| !"{}[]$*>\"".contains(character));
        assert_eq!(drawn.find(|&character| !fonts.has(character)), None, "{id}");
    }
}

#[test]
fn plurals_and_ordinals_read_right() {
    let text = Messages::new(English, games::catalogs());
    let places = [0, 1, 2, 3, 7, 10, 11, 20].map(|place| text.place(place));
    assert_eq!(places, ["1st", "2nd", "3rd", "4th", "8th", "11th", "12th", "21st"]);
    let ago = |message| [1, 2].map(|count| text.fill(message, [("count", count.into())]));
    assert_eq!(ago(Msg::HoursAgo), ["An hour ago", "2 hours ago"]);
    assert_eq!(ago(Msg::DaysAgo), ["A day ago", "2 days ago"]);
    let rush = [0, 1, 2]
        .map(|flags| text.fill(Id("rush-result"), [("flags", flags.into()), ("points", 7.into())]));
    assert_eq!(rush, ["0 flags, 7 points", "One flag, 7 points", "2 flags, 7 points"]);
    let laps = [1, 3]
        .map(|laps| text.fill(Id("track-is-fine"), [("laps", laps.into()), ("gold", "9".into())]));
    assert_eq!(laps, ["Ready to race: one lap. Gold: 9.", "Ready to race: 3 laps. Gold: 9."]);
    assert_eq!(Messages::new(Japanese, games::catalogs()).place(1), "2位");
}

#[test]
fn values_stay_text() {
    let text = Messages::new(English, games::catalogs());
    let values = [("file", "{ $cause }".into()), ("cause", "full".into())];
    assert_eq!(text.fill(Msg::CannotSave, values), "Cannot save { $cause }: full");
}

#[test]
fn every_award_counts_in_a_unit() {
    for locale in [English, Japanese] {
        let text = Messages::new(locale, games::catalogs());
        for award in declared().filter(|id| id.starts_with("most-")) {
            assert!(text.count(award, 7).is_some_and(|words| words.contains('7')), "{award}");
        }
    }
    let text = Messages::new(English, games::catalogs());
    let catches = [1, 2].map(|count| text.count("most-catches", count).unwrap());
    assert_eq!(catches, ["1 catch", "2 catches"]);
}
