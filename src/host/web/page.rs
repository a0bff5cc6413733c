//! Calls to the page. `assets/web/plugin.js` answers them.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::de::DeserializeOwned;

use crate::{profile::exchange::NamedFile, screens::Transfer};

/// The length of an answer that waits in the page, or else one of the constants.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq)]
struct Answer(i32);

type StorageCall = unsafe extern "C" fn(path: *const u8, length: usize) -> Answer;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn take_answer(room: *mut u8);
    safe fn steady_milliseconds() -> f64;
    safe fn epoch_milliseconds() -> f64;
    safe fn preferred_language() -> Answer;
    safe fn rest_milliseconds(milliseconds: f64);

    pub safe fn is_fullscreen() -> bool;
    pub safe fn set_fullscreen(is_on: bool);
    safe fn key_symbols() -> Answer;

    fn storage_read(path: *const u8, length: usize) -> Answer;
    fn storage_write(path: *const u8, length: usize, text: *const u8, text_length: usize)
    -> Answer;
    fn storage_remove(path: *const u8, length: usize) -> Answer;
    fn storage_list(prefix: *const u8, length: usize) -> Answer;
    fn storage_lock(path: *const u8, length: usize) -> Answer;
    fn storage_unlock(path: *const u8, length: usize) -> Answer;
    fn storage_lock_owner(path: *const u8, length: usize) -> Answer;

    safe fn gamepads() -> Answer;

    safe fn choose_files();
    safe fn arrival_name() -> Answer;
    safe fn arrival_bytes() -> Answer;
    fn download(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
}

impl Answer {
    const FULL: Self = Self(-2);
    const BLOCKED: Self = Self(-3);

    /// Call it before asking the page for anything else.
    fn bytes(self) -> Option<Vec<u8>> {
        let mut bytes = vec![0; usize::try_from(self.0).ok()?];
        // SAFETY: the page writes as many bytes as it said that it has.
        unsafe { take_answer(bytes.as_mut_ptr()) };
        Some(bytes)
    }

    fn text(self) -> Option<String> {
        String::from_utf8(self.bytes()?).ok()
    }

    fn json<T: DeserializeOwned>(self) -> Option<T> {
        serde_json::from_slice(&self.bytes()?).ok()
    }

    fn or_storage_error(self) -> io::Result<Option<String>> {
        match self {
            Self::FULL => Err(io::Error::other("the browser's storage for this site is full")),
            Self::BLOCKED => Err(io::Error::other("the browser blocks storage for this site")),
            _ => Ok(self.text()),
        }
    }
}

pub fn since_load() -> Duration {
    Duration::from_secs_f64(steady_milliseconds() / 1000.0)
}

pub fn since_epoch() -> Duration {
    Duration::from_millis(epoch_milliseconds() as u64)
}

pub fn language() -> String {
    preferred_language().text().unwrap_or_default()
}

/// Puts off the next frame for this long, or until there is input.
pub fn rest(time: Duration) {
    rest_milliseconds(time.as_secs_f64() * 1000.0);
}

/// What keys have been found to type since the last call, by what they type on a US keyboard.
pub fn new_key_symbols() -> BTreeMap<char, char> {
    key_symbols().json().unwrap_or_default()
}

fn with_path(call: StorageCall, path: &Path) -> io::Result<Option<String>> {
    let path = path.to_string_lossy();
    // SAFETY: the page only reads the path, during the call.
    unsafe { call(path.as_ptr(), path.len()) }.or_storage_error()
}

pub fn read_item(path: &Path) -> io::Result<Option<String>> {
    with_path(storage_read, path)
}

pub fn write_item(path: &Path, text: &str) -> io::Result<()> {
    let path = path.to_string_lossy();
    // SAFETY: the page only reads the two, during the call.
    let answer = unsafe { storage_write(path.as_ptr(), path.len(), text.as_ptr(), text.len()) };
    answer.or_storage_error().map(drop)
}

pub fn remove_item(path: &Path) -> io::Result<()> {
    with_path(storage_remove, path).map(drop)
}

pub fn items_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let json = with_path(storage_list, &folder.join(""))?;
    Ok(serde_json::from_str(&json.unwrap_or_default())?)
}

pub fn lock(path: &Path) -> io::Result<()> {
    with_path(storage_lock, path).map(drop)
}

pub fn unlock(path: &Path) -> io::Result<()> {
    with_path(storage_unlock, path).map(drop)
}

pub fn is_locked(path: &Path) -> bool {
    with_path(storage_lock_owner, path).is_ok_and(|owner| owner.is_some())
}

/// A pad as the Gamepad API reports it.
#[derive(Default, serde::Deserialize)]
pub struct Gamepad {
    pub index: usize,
    /// Its USB numbers, where the browser tells them.
    pub model: Option<String>,
    pub axes: Vec<f32>,
    pub buttons: Vec<bool>,
}

pub fn connected_pads() -> Vec<Gamepad> {
    gamepads().json().unwrap_or_default()
}

/// Those that have been dropped or chosen since the last call.
pub fn arrived_files() -> Vec<NamedFile> {
    let next = || Some(NamedFile { name: arrival_name().text()?, bytes: arrival_bytes().bytes()? });
    std::iter::from_fn(next).collect()
}

pub fn transfer(transfer: Transfer) {
    match transfer {
        Transfer::Choose => choose_files(),
        Transfer::ShowFolder(_) => {}
        // SAFETY: the page only reads the two, during the call.
        Transfer::Download(NamedFile { name, bytes }) => unsafe {
            download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
        },
    }
}
