//! The records and their file. Saving merges with what is stored, so two running copies lose nothing.

use std::{
    io,
    ops::Deref,
    sync::mpsc::{Receiver, Sender, channel},
};

use super::{FORMAT, Records};
use crate::profile::{
    Notice, Platform,
    saver::{Order, Saver},
    storage::{self, lock_of},
};

const MAX_BYTES: u64 = 64 << 20;

pub struct RecordBook {
    all: Records,
    /// Those set since launch. Only they are saved, so that no copy brings back what another withdrew.
    own: Records,
    /// What the file held after each save.
    saved: (Sender<Records>, Receiver<Records>),
    saver: Saver,
}

impl Deref for RecordBook {
    type Target = Records;

    fn deref(&self) -> &Records {
        &self.all
    }
}

impl RecordBook {
    pub(in crate::profile) fn load(saver: Saver) -> Self {
        let none = Records::default();
        let all = read(saver.platform()).and_then(|reading| match reading {
            Reading::Sound(records) => Ok(records),
            Reading::Missing => Ok(none.clone()),
            Reading::Damaged => save(&saver, &none, &none),
        });
        let all = all.map_err(|notice| saver.tell(notice)).unwrap_or_default();
        Self { all, own: none, saved: channel(), saver }
    }

    /// Changes the records, and saves them if that made a difference. Says whether it did.
    pub fn change(&mut self, change: impl Fn(&mut Records)) -> bool {
        let before = self.all.clone();
        change(&mut self.all);
        if self.all == before {
            return false;
        }
        change(&mut self.own);
        let (own, all, saved) = (self.own.clone(), self.all.clone(), self.saved.0.clone());
        self.saver.save(&self.saver.platform().folders.records(), Order::Replaces, move |saver| {
            save(saver, &own, &all).map(|sum| drop(saved.send(sum)))
        });
        true
    }

    pub(in crate::profile) fn poll(&mut self) -> bool {
        let Some(saved) = self.saved.1.try_iter().last() else { return false };
        self.all = saved;
        self.all.merge(&self.own);
        true
    }
}

enum Reading {
    Sound(Records),
    Missing,
    Damaged,
}

fn read(platform: &Platform) -> Result<Reading, Notice> {
    let path = platform.folders.records();
    let bytes = match platform.storage.read(&path, MAX_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Reading::Missing),
        Err(error) => return Err(Notice::cannot_read(&path, error)),
    };
    let Ok(json) = storage::decode(&bytes) else { return Ok(Reading::Damaged) };
    if storage::is_newer(json.as_bytes(), FORMAT) {
        return Err(Notice::FromNewerRelease(path));
    }
    Ok(serde_json::from_str(&json).map_or(Reading::Damaged, Reading::Sound))
}

/// Adds `own` to what is stored, or to `known` if that has gone, and returns the sum.
fn save(saver: &Saver, own: &Records, known: &Records) -> Result<Records, Notice> {
    let (storage, path) = (&saver.platform().storage, saver.platform().folders.records());
    let cannot_save = |error| Notice::cannot_save(&path, error);
    let _lock = storage.lock(&lock_of(&path)).map_err(cannot_save)?;
    let mut records = match read(saver.platform())? {
        Reading::Sound(records) => records,
        Reading::Missing => known.clone(),
        Reading::Damaged => {
            saver.tell(Notice::SetAside(storage.set_aside(&path).map_err(cannot_save)?));
            known.clone()
        }
    };
    records.merge(own);
    let json = serde_json::to_vec_pretty(&records).map_err(|error| cannot_save(error.into()))?;
    storage.write(&path, &json).map_err(cannot_save)?;
    Ok(records)
}
