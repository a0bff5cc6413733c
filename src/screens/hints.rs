//! Key hints, which name the keys as they are bound, or the pad's buttons while a pad is in hand.

use super::context::Context;
use crate::{
    games,
    games::{HintKind, Session, journey::JourneyMsg},
    sim::Direction,
    ui::{
        hints::Hint,
        input::{Cap, Command, Device, Key, PadSlot, Seating, Steering},
        messages::{Message, Msg},
    },
};

fn hint(caps: Vec<Cap>, label: impl Message, context: &Context) -> Hint {
    Hint { caps, label: context.text[label].to_owned() }
}

pub fn arrows(arrows: &[Direction], label: impl Message, context: &Context) -> Hint {
    hint(arrows.iter().copied().map(Cap::Arrow).collect(), label, context)
}

/// For what cannot be rebound.
pub fn fixed(key: Key, button: &'static str, label: impl Message, context: &Context) -> Hint {
    hint(vec![context.controls.fixed_cap(key, button)], label, context)
}

/// The device that hints name for each seat. Someone alone is shown the one in their hand.
pub fn devices(seating: &Seating, context: &Context) -> Vec<Device> {
    let pads = context.controls.plugged_pads();
    let named = |seat: &[Device]| {
        seat.iter().copied().find(|device| !device.is_pulled(&pads)).unwrap_or(seat[0])
    };
    let devices: Vec<_> = seating.seats().map(named).collect();
    match devices[..] {
        [_, _, ..] => devices,
        [Device::Keys(_)] if !context.controls.is_pad_in_hand => devices,
        _ => vec![context.controls.device_in_hand()],
    }
}

/// What tells one person's device from the others': its steering keys, or a pad's number.
pub fn device_caps(device: Device, context: &Context) -> Vec<Cap> {
    match device {
        Device::Keys(_) => context.controls.steering_caps(device, Steering::Compass),
        Device::Pad(PadSlot(slot)) => {
            vec![Cap::Text(context.text.fill(Msg::PadNumber, [("number", (slot + 1).into())]))]
        }
    }
}

/// Those that a game asks for, where the device in hand has them.
pub fn in_play(session: &dyn Session, seating: &Seating, context: &Context) -> Vec<Hint> {
    let (plan, game) = (session.plan(), session.plan().way.game);
    let devices = devices(seating, context);
    let own_keys = |(seat, &device)| Hint {
        caps: device_caps(device, context),
        label: plan.roster.name(seat, &context.text),
    };
    let commands = |commands: &[Command], label: &dyn Message| {
        let caps = commands.iter().map(|&command| context.controls.command_cap(command));
        Vec::from_iter(caps.collect::<Option<_>>().map(|caps| hint(caps, label, context)))
    };
    let hints = |kind| match kind {
        HintKind::Steer(_) if devices.len() > 1 => {
            devices.iter().enumerate().map(own_keys).collect()
        }
        HintKind::Steer(verb) => {
            vec![hint(context.controls.steering_caps(devices[0], game.steering), verb, context)]
        }
        HintKind::Retry if devices.len() > 1 => commands(&[Command::Retry], &Msg::RetryHeld),
        HintKind::Retry => commands(&[Command::Retry], &Msg::Retry),
        HintKind::Camera | HintKind::Speed | HintKind::Rewind | HintKind::Switch
            if plan.mission.is_some() =>
        {
            Vec::new()
        }
        HintKind::Camera => commands(&[Command::Camera], &Msg::Camera),
        HintKind::Speed => commands(&[Command::Slower, Command::Faster], &Msg::Speed),
        HintKind::Rewind => commands(&[Command::Rewind], &Msg::Rewind),
        HintKind::Pick if plan.mission.is_some() => {
            commands(&[Command::Pick], &JourneyMsg::JourneyMap)
        }
        HintKind::Pick => commands(&[Command::Pick], game.picker_label),
        HintKind::Switch => commands(&[Command::Switch], games::game_after(game).title),
        HintKind::Menu => commands(&[Command::Pause], &Msg::Menu),
    };
    session.hints().into_iter().flat_map(hints).collect()
}
