//! The checksums of the whole state.

use super::*;

fn race() -> Race {
    let track = Track::unproven(straight()).unwrap();
    let mut tuning = Tuning::default();
    (tuning.launch, tuning.wedged_after) = (None, None);
    let usual = Options::full_grid(&track, 3, Seed(1));
    let mut scene =
        Scene::with(&track, Options { cars: 3, has_items: false, tuning: tuning.into(), ..usual });
    scene.hold(&[North], 90);
    scene.hold(&[North, East], 15);
    scene.race
}

fn paddock() -> Paddock {
    let mut paddock = Paddock::new(Seed(1));
    (0..600).for_each(|_| paddock.step(paddock.chase_flag(), &mut |_| ()));
    paddock
}

#[test]
fn they_are_the_same_in_every_release_and_on_every_platform() {
    assert_eq!([race().checksum(), paddock().checksum()], [4_240_047_837, 1_386_577_108]);
}

#[test]
fn they_notice_what_does_not_show_yet() {
    let changes: [fn(&mut Racer); 7] = [
        |racer| racer.shield_left += Ticks::ONE,
        |racer| racer.grace_left += Ticks::ONE,
        |racer| racer.car.velocity.x = racer.car.velocity.x.next_up(),
        |racer| racer.drift.boost_left += Ticks::ONE,
        |racer| racer.drift.turn_held += Ticks::ONE,
        |racer| racer.slipstream += Ticks::ONE,
        |racer| racer.lap.began += Ticks::ONE,
    ];
    for (index, change) in changes.into_iter().enumerate() {
        let mut changed = race();
        change(changed.racer_mut(CarId(2)));
        assert_ne!(changed.checksum(), race().checksum(), "change {index}");
    }
    assert_ne!(Paddock::new(Seed(1)).checksum(), Paddock::new(Seed(2)).checksum());
}
