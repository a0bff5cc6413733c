//! Reading settings from a file's text, and writing changes into it. Both are pure.

use toml::{Table, Value};
use toml_edit::{Document, Key};

use super::{
    Settings,
    entries::{Content, Entry, end_of_line, entries},
};

const FORMAT: i64 = 1;
const BOM: char = '\u{feff}';
const KEYS: &str = "key";
const PADS: &str = "pad";
const OPTIONS: &str = "option";
const LOBBY: &str = "lobby";
/// The tables whose entries may have any name.
const TABLES: [&str; 4] = [KEYS, PADS, OPTIONS, LOBBY];

/// The table and the entry's own name, if a dotted name is in one of `TABLES`.
fn in_table(name: &str) -> Option<(&str, &str)> {
    name.split_once('.').filter(|(table, _)| TABLES.contains(table))
}

impl Settings {
    /// Every good setting in a file. Each bad one is told to `complain`, with its line, text and cause.
    pub fn parse(text: &str, mut complain: impl FnMut(usize, &str, String)) -> Self {
        let mut settings = Self::default();
        for entry in entries(text) {
            let changed = match &entry.content {
                Content::Header | Content::InlineTable { .. } => continue,
                Content::Value { value, .. } => settings.with(&setting_name(&entry), value),
                Content::Broken(cause) => Err(cause.clone()),
            };
            match changed {
                Ok(changed) => settings = changed,
                Err(cause) => {
                    let line = text[..entry.span.start].matches('\n').count() + 1;
                    complain(line, text[entry.span].lines().next().unwrap_or_default(), cause);
                }
            }
        }
        settings
    }

    fn with(&self, name: &str, value: &Value) -> Result<Self, String> {
        let mut settings = self.clone();
        if let Some((table, name)) = in_table(name) {
            let (entries, expected) = match table {
                KEYS => (&mut settings.key, "expected a key's name in quotes"),
                PADS => (&mut settings.pad, "expected a list of buttons in quotes"),
                _ => {
                    // A word here may look like a number.
                    let word = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
                    let entries =
                        if table == LOBBY { &mut settings.lobby } else { &mut settings.option };
                    entries.insert(name.to_owned(), word.trim().to_owned());
                    return Ok(settings);
                }
            };
            entries.insert(name.to_owned(), value.as_str().ok_or(expected)?.trim().to_owned());
            return Ok(settings);
        }
        if name == "format" {
            return value.as_integer().map(|_| settings).ok_or("expected a number".to_owned());
        }
        let mut table = table(self);
        *table.get_mut(name).ok_or("no such setting")? = value.clone();
        table.try_into().map_err(|error: toml::de::Error| error.message().to_owned())
    }
}

fn table(settings: &Settings) -> Table {
    Table::try_from(settings).expect("settings are plain values")
}

/// Every setting by its dotted name, with the tables last.
fn values(settings: &Settings) -> Vec<(String, Value)> {
    let entries = [
        (KEYS, &settings.key),
        (PADS, &settings.pad),
        (OPTIONS, &settings.option),
        (LOBBY, &settings.lobby),
    ]
    .into_iter()
    .flat_map(|(table, entries)| {
        entries.iter().map(move |(name, value)| (format!("{table}.{name}"), value.as_str().into()))
    });
    let plain = table(settings).into_iter().filter(|(name, _)| !TABLES.contains(&name.as_str()));
    plain.chain(entries).collect()
}

/// The setting that an entry stands for. Only one of `TABLES` changes that, and not for what is
/// plainly another setting: release 0.1.0 ignored headers, and wrote its own lines under them.
fn setting_name(entry: &Entry) -> String {
    let Entry { section, name, content: Content::Value { value, .. }, .. } = entry else {
        return entry.name.clone();
    };
    let is_full_name = name == "format"
        || in_table(name).is_some()
        || table(&Settings::default()).get(name).is_some_and(|usual| usual.same_type(value));
    match section.as_deref() {
        Some(table) if TABLES.contains(&table) && !is_full_name => format!("{table}.{name}"),
        _ => name.clone(),
    }
}

pub fn is_from_newer_release(text: &str) -> bool {
    entries(text).iter().any(|entry| match entry.content {
        Content::Value { value: Value::Integer(format), .. } => {
            entry.name == "format" && format > FORMAT
        }
        _ => false,
    })
}

/// A new file, with every setting in it.
pub fn write(settings: &Settings) -> String {
    let start = format!("# Wraparound's settings.\nformat = {FORMAT}\n");
    values(settings).iter().fold(start, |text, (name, value)| set(&text, name, value))
}

/// `text` with the settings that differ between `before` and `after`. All else stays as it is.
pub fn rewrite(text: &str, before: &Settings, after: &Settings) -> Result<String, String> {
    let old = values(before);
    let mut changes = values(after);
    changes.retain(|setting| !old.contains(setting));
    if !entries(text).iter().any(|entry| entry.name.split('.').next() == Some("format")) {
        changes.insert(0, ("format".to_owned(), FORMAT.into()));
    }
    let is_toml = |text: &str| Document::parse(text).is_ok();
    changes.iter().try_fold(text.to_owned(), |text, (name, value)| {
        let changed = set(&text, name, value);
        if is_toml(&text) && !is_toml(&changed) {
            return Err(format!("{name} clashes with something else of that name in the file"));
        }
        Ok(changed)
    })
}

/// Replaces a setting's last value, or adds the setting beside others of its kind.
fn set(text: &str, name: &str, value: &Value) -> String {
    let entries = entries(text);
    let splice = |start: usize, end: usize, new: &str| [&text[..start], new, &text[end..]].concat();
    let line_break = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let add_line = |at: usize, name: &str| {
        let is_mid_line = text[..at].ends_with(|last| last != '\n' && last != BOM);
        let opening = if is_mid_line { line_break } else { "" };
        splice(at, at, &format!("{opening}{name} = {value}{line_break}"))
    };
    let after = |entry: &Entry| end_of_line(text, entry.span.end);

    if let Some(entry) = entries.iter().rfind(|entry| setting_name(entry) == name)
        && let Content::Value { span, .. } = &entry.content
    {
        return splice(span.start, span.end, &value.to_string());
    }
    let control = in_table(name).map(|(table, control)| (table, Key::new(control).to_string()));
    if let Some((table, control)) = &control {
        if let Some(last) = entries.iter().rfind(|entry| entry.section.as_deref() == Some(table)) {
            return add_line(after(last), control);
        }
        if let Some(table) = entries.iter().rfind(|entry| entry.name == *table)
            && let Content::InlineTable { inside } = table.content
        {
            let mut ends = entries.iter().map(|entry| entry.span.end);
            return match ends.rfind(|end| (inside..table.span.end).contains(end)) {
                Some(end) => splice(end, end, &format!(", {control} = {value}")),
                None => splice(inside, inside, &format!(" {control} = {value} ")),
            };
        }
    }
    let name = control.map_or(name.to_owned(), |(table, control)| format!("{table}.{control}"));
    // It must come before the first header, and any comment over that.
    let at = match entries.iter().any(|entry| entry.section.is_some()) {
        true => entries.iter().filter(|entry| entry.section.is_none()).map(after).max(),
        false => Some(text.len()),
    };
    add_line(at.unwrap_or(text.len() - text.trim_start_matches(BOM).len()), &name)
}
