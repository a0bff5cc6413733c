//! Who is in the lobby, and how the settings remember them. Each device has an entry, such as
//! `lobby.keys2 = "seat=1, name=ace, handicap=light, throttle=auto, car=gecko"`.

use std::collections::BTreeMap;

use strum::VariantArray;

use crate::{
    games,
    games::{Entrant, Roster, Selection},
    profile::records::Initials,
    screens::menus::wheels::LETTERS,
    sim::{Handicap, MAX_SEATS},
    ui::input::{Device, MAX_PEOPLE, PadSlot},
};

const SEATS: &str = "seats";
/// Nobody plays with no one to play against.
const FEWEST_SEATS: usize = 2;
/// So many people hold more keys than most keyboards can report.
const CROWD: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub device: Device,
    pub entrant: Entrant,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Members {
    /// By seat.
    pub present: Vec<Member>,
    /// Those who have left. Their choices come back with their device.
    absent: Vec<Member>,
    /// As chosen, which may be fewer than the people.
    seats: usize,
}

impl Members {
    /// From the settings. Also returns each part of an entry that means nothing.
    pub fn read(entries: &BTreeMap<String, String>) -> (Self, Vec<String>) {
        let (mut seats, mut known, mut unmet) = (MAX_PEOPLE, Vec::new(), Vec::new());
        for (name, value) in entries {
            let mut complain = |part: &str| unmet.push(format!("lobby.{name} = {part:?}"));
            let count =
                value.parse().ok().filter(|count| (FEWEST_SEATS..=MAX_SEATS).contains(count));
            match (Device::all().find(|&device| entry_name(device) == *name), count) {
                (Some(device), _) => known.push(read_member(device, value, complain)),
                (None, Some(count)) if name == SEATS => seats = count,
                _ => complain(value),
            }
        }
        known.sort_by_key(|&(seat, _)| (seat.is_none(), seat));
        let seated = known.iter().filter(|(seat, _)| seat.is_some()).count().min(MAX_PEOPLE);
        let mut present: Vec<_> = known.into_iter().map(|(_, member)| member).collect();
        let absent = present.split_off(seated);
        (Self { present, absent, seats }, unmet)
    }

    pub fn write(&self, entries: &mut BTreeMap<String, String>) {
        let present = self.present.iter().enumerate().map(|(seat, member)| (Some(seat), member));
        for (seat, member) in present.chain(self.absent.iter().map(|member| (None, member))) {
            entries.insert(entry_name(member.device), write_member(seat, &member.entrant));
        }
        entries.insert(SEATS.to_owned(), self.seats.to_string());
    }

    pub fn seat_of(&self, device: Device) -> Option<usize> {
        self.present.iter().position(|member| member.device == device)
    }

    pub fn is_full(&self) -> bool {
        self.present.len() == MAX_PEOPLE
    }

    /// Someone new has the throttle of the settings.
    pub fn join(&mut self, device: Device, has_auto_throttle: bool) {
        if self.is_full() || self.seat_of(device).is_some() {
            return;
        }
        let known = self.absent.extract_if(.., |member| member.device == device).next();
        let new = || Member { device, entrant: Entrant { has_auto_throttle, ..newcomer() } };
        self.present.push(known.unwrap_or_else(new));
    }

    /// Those after them move up, since people have the first seats.
    pub fn leave(&mut self, device: Device) {
        self.absent.extend(self.present.extract_if(.., |member| member.device == device));
    }

    /// Gives a crowd at the keyboard the automatic throttle, and says whether anyone lacked it.
    pub fn relieve_keyboard(&mut self) -> bool {
        let at_the_keys = self.present.iter_mut().filter(|member| member.device.is_keys());
        let mut throttles: Vec<_> =
            at_the_keys.map(|member| &mut member.entrant.has_auto_throttle).collect();
        let is_needed = throttles.len() >= CROWD && throttles.iter().any(|is_auto| !**is_auto);
        throttles.iter_mut().for_each(|is_auto| **is_auto |= is_needed);
        is_needed
    }

    /// The size of the field, bots included.
    pub fn seats(&self) -> usize {
        self.seats.max(self.present.len())
    }

    pub fn set_seats(&mut self, seats: usize) {
        self.seats = seats.clamp(FEWEST_SEATS, MAX_SEATS).max(self.present.len());
    }

    pub fn roster(&self) -> Roster {
        let entrants = self.present.iter().map(|member| member.entrant.clone()).collect();
        Roster { entrants, seats: Some(self.seats()), turn: 0 }
    }
}

/// Every option is named, so that none falls back on what was chosen for playing alone.
fn newcomer() -> Entrant {
    let usual = games::own_options().map(|option| (option.name.to_owned(), (option.usual)()));
    Entrant { options: Selection(usual.collect()), ..Entrant::default() }
}

fn entry_name(device: Device) -> String {
    match device {
        Device::Keys(set) => format!("keys{}", set.number()),
        Device::Pad(PadSlot(slot)) => format!("pad{}", slot + 1),
    }
}

fn throttle_word(is_auto: bool) -> &'static str {
    if is_auto { "auto" } else { "manual" }
}

/// With their seat's number, if they have one.
fn read_member(
    device: Device,
    list: &str,
    mut complain: impl FnMut(&str),
) -> (Option<usize>, Member) {
    let (mut seat, mut entrant) = (None, newcomer());
    let mut take = |pair: &str| {
        let (field, word) = pair.split_once('=')?;
        match (field.trim(), word.trim()) {
            ("seat", word) => seat = Some(word.parse().ok()?),
            ("name", word) => {
                let word = word.to_ascii_uppercase();
                let is_spelt = word.bytes().all(|letter| LETTERS.contains(&letter));
                entrant.name = Some(Initials::try_from(word).ok().filter(|_| is_spelt)?);
            }
            ("handicap", word) => {
                entrant.handicap =
                    *Handicap::VARIANTS.iter().find(|each| each.to_string() == word)?
            }
            ("throttle", word) => {
                entrant.has_auto_throttle =
                    [true, false].into_iter().find(|&each| throttle_word(each) == word)?
            }
            (field, word) => {
                let option = games::own_options().find(|option| option.name == field)?;
                let word = (option.words)().into_iter().find(|known| known == word)?;
                entrant.options.0.insert(field.to_owned(), word);
            }
        }
        Some(())
    };
    for pair in list.split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
        if take(pair).is_none() {
            complain(pair);
        }
    }
    (seat, Member { device, entrant })
}

fn write_member(seat: Option<usize>, entrant: &Entrant) -> String {
    let mut pairs = Vec::from_iter(seat.map(|seat| format!("seat={}", seat + 1)));
    pairs.extend(entrant.name.map(|name| format!("name={}", String::from(name).to_lowercase())));
    pairs.push(format!("handicap={}", entrant.handicap));
    pairs.push(format!("throttle={}", throttle_word(entrant.has_auto_throttle)));
    pairs.extend(entrant.options.0.iter().map(|(option, word)| format!("{option}={word}")));
    pairs.join(", ")
}
