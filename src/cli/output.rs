//! What the commands print, and the files that they write.

use std::{
    fmt::{Display, Write as _},
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::{games::Report, host::Disk, profile::Storage, replay};

/// Prints one line. What a terminal would act on is written as an escape, in JSON's form.
pub fn print(out: &mut impl Write, line: impl Display) -> io::Result<()> {
    let mut shown = String::new();
    for character in line.to_string().chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            write!(shown, "\\u{:04x}", u32::from(character)).map_err(io::Error::other)?;
        } else {
            shown.push(character);
        }
    }
    writeln!(out, "{shown}")
}

pub fn complain(error: &anyhow::Error) {
    // With standard error gone too, there is nobody left to tell.
    let _ = print(&mut io::stderr(), format_args!("wraparound: {error:#}"));
}

#[derive(Clone, Copy, derive_more::Display)]
pub enum FileKind {
    #[display("a replay")]
    Replay,
    #[display("a GIF")]
    Gif,
}

impl FileKind {
    fn signature(self) -> &'static [u8] {
        match self {
            Self::Replay => replay::MAGIC,
            Self::Gif => b"GIF8",
        }
    }
}

/// A place that was found fit to write to before the work began.
pub struct OutputFile<'a>(&'a Path);

impl<'a> OutputFile<'a> {
    /// Only a writable file of the same kind may be replaced. No command reads the kind that it
    /// writes, so that rules out its input too.
    pub fn check(path: &'a Path, kind: FileKind) -> Result<Self> {
        let check = || {
            if path.is_file() {
                let start = Disk.read_start(path, kind.signature().len() as u64)?;
                let is_replaceable = start.is_empty() || start == kind.signature();
                ensure!(is_replaceable, "this file is not {kind}, so it is not replaced");
            }
            Ok(Disk.check_writable(path)?)
        };
        check().with_context(|| path.display().to_string()).map(|()| Self(path))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        Disk.write(self.0, bytes).with_context(|| self.0.display().to_string())
    }
}

/// One JSON object, with its keys in the order given.
pub fn print_object(
    out: &mut impl Write,
    fields: impl IntoIterator<Item = (&'static str, Value)>,
) -> io::Result<()> {
    let fields: Vec<String> =
        fields.into_iter().map(|(key, value)| format!("\"{key}\":{value}")).collect();
    print(out, format_args!("{{{}}}", fields.join(",")))
}

pub fn print_report(
    out: &mut impl Write,
    Report { level, seed, outcome, ticks, is_standard }: Report,
) -> io::Result<()> {
    let figures = outcome.figures().into_iter().map(|(key, figure)| (key, json!(figure)));
    let (first, last) = (
        [("level", json!(level)), ("seed", json!(seed))],
        [("ticks", json!(ticks)), ("standard", json!(is_standard))],
    );
    print_object(out, first.into_iter().chain(figures).chain(last))
}
