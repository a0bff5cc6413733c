//! `wraparound ways`, and what `--way` and a level's name come to together.

use std::{io::Write, path::Path};

use anyhow::{Result, bail, ensure};

use super::output::print;
use crate::{
    games,
    games::{GAMES, Levels, Way},
    host::Disk,
    profile::levels::{Entry, Library},
    ui::messages::{Locale, Messages},
};

pub fn list(out: &mut impl Write) -> Result<()> {
    let text = Messages::new(Locale::English, games::catalogs());
    let line = |way: &Way| {
        print(out, format_args!("{:<18} {:<5} {}", way.name, way.game.name, &text[way.about]))
    };
    Ok(games::ways().try_for_each(line)?)
}

/// The way, and the level unless the way has levels of its own or none was named.
pub fn choose(
    way: Option<&'static Way>,
    level: Option<&Path>,
    library: &Library,
) -> Result<(&'static Way, Option<Entry>)> {
    let Some(name) = level else { return Ok((way.unwrap_or(GAMES[0].opening), None)) };
    let is_called = |word: &str| name.as_os_str().eq_ignore_ascii_case(word);
    let owner =
        games::ways().find(|way| matches!(way.levels, Levels::Own(word) if is_called(word)));
    // A built-in level may share that name, for the other ways.
    let is_shared = way.is_some_and(|way| owner.is_some_and(|owner| owner != way))
        && library.named(&name.to_string_lossy()).is_some();
    if let Some(owner) = owner.filter(|_| !is_shared) {
        ensure!(
            way.is_none_or(|way| way == owner),
            "{} is played only with --way {}",
            name.display(),
            owner.name
        );
        return Ok((owner, None));
    }
    let entry = library.find(&Disk, name)?;
    let kind = games::level_kind(entry.stage.kind());
    let way = way.unwrap_or(kind.usual);
    ensure!(
        way.kind == kind,
        "{} is {}, and --way {} needs {}",
        name.display(),
        kind.format.kind.with_article(),
        way.name,
        way.kind.format.kind.with_article()
    );
    match way.levels {
        Levels::Any | Levels::Featured(_) => {}
        Levels::Listed(words) => {
            ensure!(
                words.iter().any(|word| is_called(word)),
                "--way {} starts from one of: {}",
                way.name,
                words.join(", ")
            )
        }
        // A way that needs no level accepts its kind's first, since `bot` must be given one.
        Levels::Own(_) if kind.format.built_in.first().is_some_and(|(word, _)| is_called(word)) => {
            return Ok((way, None));
        }
        Levels::Own(word) => bail!("--way {} has levels of its own: name {word} instead", way.name),
    }
    Ok((way, Some(Entry { stage: entry.stage.completed(), ..entry })))
}
