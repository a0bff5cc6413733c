//! Gamepads through evdev.

mod decoder;
mod layout;
mod table;

use std::{
    env, fs, io,
    path::PathBuf,
    sync::mpsc::{Receiver, Sender, channel},
    thread::{self, JoinHandle},
    time::Duration,
};

use evdev::Device;

use self::{decoder::Decoder, layout::Description};
use crate::ui::input::pad::{PadEvent, PadId, PadModel};

const RESCAN: Duration = Duration::from_secs(1);

pub struct Watcher(Receiver<(PadId, PadEvent)>);

impl Watcher {
    pub fn start() -> Self {
        let (sender, receiver) = channel();
        thread::spawn(move || watch(&sender));
        Self(receiver)
    }

    pub fn events(&mut self) -> Vec<(PadId, PadEvent)> {
        self.0.try_iter().collect()
    }
}

fn watch(sender: &Sender<(PadId, PadEvent)>) {
    // Each device that could be opened, and its reader if it is a pad.
    let mut known: Vec<(PathBuf, Option<JoinHandle<()>>)> = Vec::new();
    let mut pads_seen = 0;
    loop {
        known.retain(|(path, reader)| {
            reader.as_ref().map_or(path.exists(), |reader| !reader.is_finished())
        });
        for path in
            fs::read_dir("/dev/input").into_iter().flatten().flatten().map(|entry| entry.path())
        {
            let is_new =
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"event"))
                    && known.iter().all(|(other, _)| *other != path);
            // One that cannot be opened is tried again, since its permissions come a moment after it does.
            let Some(device) = is_new.then(|| Device::open(&path).ok()).flatten() else { continue };
            let reader = decoder_for(&device).map(|decoder| {
                pads_seen += 1;
                let (id, sender) = (PadId(pads_seen), sender.clone());
                thread::spawn(move || {
                    let send = |event| sender.send((id, event)).unwrap_or_default();
                    send(PadEvent::Connected);
                    let _unplugged = read(device, decoder, send);
                    send(PadEvent::Disconnected);
                })
            });
            known.push((path, reader));
        }
        thread::sleep(RESCAN);
    }
}

/// None if it is no pad, or one that Steam Input stands in for.
fn decoder_for(device: &Device) -> Option<Decoder> {
    let hidden = env::var("SDL_GAMECONTROLLER_IGNORE_DEVICES").unwrap_or_default();
    Decoder::new(Description {
        id: Some(device.input_id()).filter(|id| !table::is_hidden(id, &hidden))?,
        keys: device.supported_keys()?.iter().collect(),
        axes: device.get_absinfo().ok()?.collect(),
    })
}

fn read(mut device: Device, mut decoder: Decoder, send: impl Fn(PadEvent)) -> io::Result<()> {
    let id = device.input_id();
    send(PadEvent::Model(PadModel { vendor: id.vendor(), product: id.product() }));
    loop {
        device.fetch_events()?.flat_map(|event| decoder.decode(event)).for_each(&send);
    }
}
