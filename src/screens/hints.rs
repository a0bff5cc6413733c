//! Key hints, which name the keys as they are bound, or the pad's buttons while a pad is in hand.

use super::context::Context;
use crate::{
    games,
    games::{HintKind, Session},
    sim::Direction,
    ui::{
        hints::Hint,
        input::{Cap, Command, Key, KeySet},
        messages::{Message, Msg},
    },
};

fn hint(caps: Vec<Cap>, label: impl Message, context: &Context) -> Hint {
    Hint { caps, label: context.text[label].to_owned() }
}

pub fn arrows(arrows: &[Direction], label: Msg, context: &Context) -> Hint {
    hint(arrows.iter().copied().map(Cap::Arrow).collect(), label, context)
}

/// For what cannot be rebound.
pub fn fixed(key: Key, button: &'static str, label: Msg, context: &Context) -> Hint {
    hint(vec![context.controls.fixed_cap(key, button)], label, context)
}

/// Those that a game asks for, where the device in hand has them.
pub fn in_play(session: &dyn Session, context: &Context) -> Vec<Hint> {
    let (plan, game) = (session.plan(), session.plan().way.game);
    let steering = |set, label: &dyn Message| {
        hint(context.controls.steering_caps(set, game.steering), label, context)
    };
    let commands = |commands: &[Command], label: &dyn Message| {
        let caps = commands.iter().map(|&command| context.controls.command_cap(command));
        Vec::from_iter(caps.collect::<Option<_>>().map(|caps| hint(caps, label, context)))
    };
    let hints = |kind| match kind {
        HintKind::Steer(_) if plan.lineup.people > 1 => {
            vec![
                steering(KeySet::First, &Msg::FirstPlayer),
                steering(KeySet::Second, &Msg::SecondPlayer),
            ]
        }
        HintKind::Steer(verb) => vec![steering(KeySet::First, verb)],
        HintKind::Retry => commands(&[Command::Retry], &Msg::Retry),
        HintKind::Camera => commands(&[Command::Camera], &Msg::Camera),
        HintKind::Speed => commands(&[Command::Slower, Command::Faster], &Msg::Speed),
        HintKind::Rewind => commands(&[Command::Rewind], &Msg::Rewind),
        HintKind::Pick => commands(&[Command::Pick], game.picker_label),
        HintKind::Switch => commands(&[Command::Switch], games::game_after(game).title),
        HintKind::Menu => commands(&[Command::Pause], &Msg::Menu),
    };
    session.hints().into_iter().flat_map(hints).collect()
}
