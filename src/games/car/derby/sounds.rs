//! What a derby sounds like.

use crate::{
    audio::{Ambience, Cue},
    games::car::{
        music,
        sounds::{FULL_FORCE, RIVAL, Sound, engine, pan},
    },
    sim::{
        SeatId,
        driving::{Derby, DerbyEvent, collision::Impact},
    },
};

pub fn cue(event: DerbyEvent, derby: &Derby, people: usize) -> Option<Cue> {
    // People's cars, or in the demo the first car.
    let is_heard = |seat: SeatId| seat.0 < people.max(1);
    let from = |seat: SeatId, sound: Sound, loudness: f32| Cue {
        pan: pan(derby.vehicles[seat.0].car.position),
        loudness,
        ..Cue::of(sound)
    };
    let near = |seat, sound| from(seat, sound, if is_heard(seat) { 1.0 } else { RIVAL });
    let own = |seat, sound| is_heard(seat).then(|| near(seat, sound));
    let knock = |cue: Cue, Impact { force, .. }| Cue {
        loudness: cue.loudness * ((force / FULL_FORCE) as f32).clamp(0.25, 1.0),
        ..cue
    };
    Some(match event {
        DerbyEvent::Beat => Cue::of(Sound::Beat),
        DerbyEvent::Go => Cue::of(Sound::Go),
        DerbyEvent::StakesRaised => Cue::of(Sound::FinalLap),
        DerbyEvent::Ended if derby.leader().is_some_and(is_heard) => Cue::of(Sound::Win),
        DerbyEvent::Ended => Cue::of(Sound::Finish),
        DerbyEvent::GoalMoved => Cue::of(Sound::Rescue),
        DerbyEvent::Retired(seat) => near(seat, Sound::Fall),
        DerbyEvent::Charged(seat) => own(seat, Sound::Charged)?,
        DerbyEvent::Boosted(seat) => own(seat, Sound::Boost)?,
        DerbyEvent::DashReady(seat) => own(seat, Sound::Saved)?,
        DerbyEvent::Dared(seat) => own(seat, Sound::Overtake)?,
        DerbyEvent::Spilled(seat) => own(seat, Sound::Fall)?,
        DerbyEvent::Dashed(seat) => near(seat, Sound::Dash),
        DerbyEvent::Bounced { seat, .. } => near(seat, Sound::Bumper),
        DerbyEvent::FlagTaken { seat, .. } => near(seat, Sound::Flag),
        DerbyEvent::Scraped { seat, impact } => knock(near(seat, Sound::Scrape), impact),
        DerbyEvent::Bumped { seats: [a, b], impact } => {
            knock(near(if is_heard(a) { a } else { b }, Sound::Bump), impact)
        }
        DerbyEvent::Spun { seat, by } => {
            near(by.filter(|&by| is_heard(by)).unwrap_or(seat), Sound::Hit)
        }
        // These concern everyone.
        DerbyEvent::Tagged { seat, .. } => from(seat, Sound::Tag, 1.0),
        DerbyEvent::Stole { seat, .. } => from(seat, Sound::Steal, 1.0),
        DerbyEvent::Delivered { seat, .. } => from(seat, Sound::Deliver, 1.0),
    })
}

pub fn ambience(derby: &Derby) -> Ambience {
    const ENGINE_LOUDNESS: f32 = 0.5;
    let mut ambience = music::in_arena(derby.arena.design.theme, derby.is_finale());
    for (vehicle, drone) in derby.vehicles.iter().zip(&mut ambience.drones) {
        let loudness = if vehicle.retired.is_none() { ENGINE_LOUDNESS } else { 0.0 };
        *drone = engine(&vehicle.car, vehicle.seat.0 as f32 * 0.07, loudness);
    }
    ambience
}
