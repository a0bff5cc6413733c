//! Finding each `name = value` in a TOML text, and where it lies. A TOML parser refuses a whole
//! document for one mistake, so the text is cut at TOML's own separators and parsed piece by piece.

use std::ops::Range;

use toml::Value;
use toml_edit::Key;
use toml_parser::{Source, lexer::TokenKind};

/// Past this many, it is no settings file and the rest is not worth reading.
const MAX_ENTRIES: usize = 200;
/// How far to look for the end of a value that runs over several lines.
const MAX_ENTRY_BYTES: usize = 8192;

/// A range of bytes in the text.
type Span = Range<usize>;

#[derive(Clone, Debug)]
pub enum Content {
    /// A `[header]`.
    Header,
    /// An inline table, whose first entry would go at `inside`. Its entries follow it.
    InlineTable {
        inside: usize,
    },
    Value {
        value: Value,
        span: Span,
    },
    /// Why it is not TOML.
    Broken(String),
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// The name in the last `[header]`, if there has been one.
    pub section: Option<String>,
    /// Dotted, in lower case, and after the name of any inline table that it is in.
    pub name: String,
    pub content: Content,
    pub span: Span,
}

struct Token {
    kind: TokenKind,
    span: Span,
    /// How many brackets are open after it.
    depth: usize,
}

/// The tokens in `span`, but for spaces and comments.
fn tokens(text: &str, span: Span) -> impl Iterator<Item = Token> {
    let (offset, mut depth) = (span.start, 0_usize);
    Source::new(&text[span]).lex().filter_map(move |token| {
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Comment | TokenKind::Eof => return None,
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => depth += 1,
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => {
                depth = depth.saturating_sub(1)
            }
            _ => {}
        }
        let span = offset + token.span().start()..offset + token.span().end();
        Some(Token { kind: token.kind(), span, depth })
    })
}

/// `span` without the spaces, comments and line ends around it. None if that leaves nothing.
fn trimmed(text: &str, span: Span) -> Option<Span> {
    let mut words = tokens(text, span).filter(|token| {
        token.kind != TokenKind::Newline && !text[token.span.clone()].trim().is_empty()
    });
    let first = words.next()?.span;
    let end = words.last().map_or(first.end, |last| last.span.end);
    // A string that is never closed runs on to the line's end.
    Some(first.start..text[..end].trim_end().len())
}

/// Where the line that holds `at` ends, after its line break.
pub fn end_of_line(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length + 1)
}

/// Where the entry that begins at `start` ends. A bracket or a string that is never closed must
/// not swallow the lines after it.
fn end_of_entry(text: &str, start: usize) -> usize {
    let limit = text.floor_char_boundary(start + MAX_ENTRY_BYTES);
    let end = tokens(text, start..limit)
        .find(|token| token.kind == TokenKind::Newline && token.depth == 0)
        .map_or(limit, |token| token.span.start);
    let is_whole = split(text, start..end).is_some_and(|(_, value)| {
        is_inline_table(text, value.clone()) || text[value].parse::<Value>().is_ok()
    });
    end_of_line(text, if is_whole { end } else { start })
}

/// What stands before and after the equals sign.
fn split(text: &str, span: Span) -> Option<(Span, Span)> {
    let equals = tokens(text, span.clone())
        .take_while(|token| token.kind != TokenKind::Newline)
        .find(|token| token.kind == TokenKind::Equals)?
        .span;
    let value = trimmed(text, equals.end..span.end).unwrap_or(equals.end..equals.end);
    Some((span.start..equals.start, value))
}

fn is_inline_table(text: &str, value: Span) -> bool {
    text[value.clone()].starts_with('{')
        && tokens(text, value.clone()).find(|token| token.depth == 0).is_some_and(|token| {
            token.kind == TokenKind::RightCurlyBracket && token.span.end == value.end
        })
}

fn dotted_name(text: &str) -> Result<String, String> {
    let keys = Key::parse(text.trim()).map_err(|error| error.message().to_owned())?;
    Ok(keys.iter().map(Key::get).collect::<Vec<_>>().join(".").to_lowercase())
}

/// Letter case never matters, and a word means the same with its quotes left off.
fn value(text: &str, span: Span) -> Content {
    let written = &text[span.clone()];
    match written.trim().parse().or_else(|_| written.trim().to_lowercase().parse()) {
        Ok(Value::String(word)) => Content::Value { value: word.to_lowercase().into(), span },
        Ok(value) => Content::Value { value, span },
        Err(_) => {
            let word = written.split('#').next().unwrap_or_default().trim_end();
            let span = span.start..span.start + word.len();
            Content::Value { value: word.trim().to_lowercase().into(), span }
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    section: Option<String>,
    entries: Vec<Entry>,
}

impl Reader<'_> {
    fn add(&mut self, name: String, content: Content, span: Span) {
        self.entries.push(Entry { section: self.section.clone(), name, content, span });
    }

    fn header(&mut self, span: Span) {
        let written = self.text[span.clone()].trim();
        let name = match written.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(array) if array.starts_with('[') => Ok(array.to_owned()),
            Some(name) => dotted_name(name),
            None => Err("expected [name]".to_owned()),
        };
        match name {
            Ok(name) => {
                self.section = Some(name.clone());
                self.add(name, Content::Header, span);
            }
            Err(cause) => self.add(String::new(), Content::Broken(cause), span),
        }
    }

    fn assignment(&mut self, prefix: &str, span: Span) {
        let parts = split(self.text, span.clone())
            .ok_or("expected name = value".to_owned())
            .and_then(|(name, value)| Ok((dotted_name(&self.text[name])?, value)));
        match parts {
            Ok((name, table)) if prefix.is_empty() && is_inline_table(self.text, table.clone()) => {
                let inside = table.start + 1..table.end - 1;
                self.add(name.clone(), Content::InlineTable { inside: inside.start }, span);
                self.inline_table(&format!("{name}."), inside);
            }
            Ok((name, written)) => {
                self.add(format!("{prefix}{name}"), value(self.text, written), span)
            }
            Err(cause) => self.add(String::new(), Content::Broken(cause), span),
        }
    }

    fn inline_table(&mut self, prefix: &str, inside: Span) {
        let commas = tokens(self.text, inside.clone())
            .filter(|token| token.kind == TokenKind::Comma && token.depth == 0)
            .map(|token| token.span.start);
        let mut start = inside.start;
        for end in commas.chain([inside.end]).take(MAX_ENTRIES) {
            if let Some(span) = trimmed(self.text, start..end) {
                self.assignment(prefix, span);
            }
            start = end + 1;
        }
    }
}

pub fn entries(text: &str) -> Vec<Entry> {
    let mut reader = Reader { text, section: None, entries: Vec::new() };
    let mut start = 0;
    while start < text.len() && reader.entries.len() < MAX_ENTRIES {
        let end = end_of_entry(text, start);
        match trimmed(text, start..end) {
            Some(span) if text[span.clone()].starts_with('[') => reader.header(span),
            Some(span) => reader.assignment("", span),
            None => {}
        }
        start = end;
    }
    reader.entries
}
