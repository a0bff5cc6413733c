//! Each item, and its answer.

use super::{
    race::{Blow, items::Held},
    *,
};
use crate::sim::Button;

const ME: CarId = CarId(0);
const OTHER: CarId = CarId(1);

/// Two cars at rest on the endless straight, clear of its boxes.
fn duel(my_x: f64, other_x: f64) -> Scene {
    let track = Track::unproven(straight()).unwrap();
    let mut scene =
        Scene::with(&track, Options { cars: 2, ..Options::full_grid(&track, 2, Seed(1)) });
    scene.place(0, dvec2(my_x, 440.0), 0.0, 0.0);
    scene.place(1, dvec2(other_x, 440.0), 0.0, 0.0);
    scene.hold(&[], 1);
    scene
}

impl Scene {
    fn use_item(&mut self, id: CarId, item: Item) {
        self.race.racer_mut(id).held = Some(Held { item, unwrapping: Ticks::ZERO });
        self.race.step(&[Input::NONE.with_button(Button::Action); 8], &mut |event| {
            self.events.push(event)
        });
    }

    /// How each blow ended.
    fn blows(&self) -> Vec<RaceEvent> {
        use RaceEvent::*;
        let is_blow = |event: &RaceEvent| {
            matches!(event, Struck { .. } | Blocked(_) | Dodged(_) | Detonated { .. })
        };
        self.events.iter().copied().filter(is_blow).collect()
    }
}

#[test]
fn a_box_gives_an_item_that_the_action_key_uses_and_then_comes_back() {
    let mut scene = duel(500.0, 100.0);
    let boxes = |scene: &Scene| Vec::from_iter(scene.race.items.as_ref().unwrap().boxes());
    let untouched = boxes(&scene);
    scene.place(0, untouched[0].0, 0.0, 0.0);
    scene.hold(&[], 1);
    assert_ne!(boxes(&scene), untouched);
    scene.hold(&[], 40);
    let item = scene.me().held.unwrap().item;
    assert_eq!(boxes(&scene), untouched);
    scene
        .race
        .step(&[Input::NONE.with_button(Button::Action); 8], &mut |event| scene.events.push(event));
    assert!(scene.events.contains(&RaceEvent::Used { car: ME, item }));
}

#[test]
fn a_bolt_hits_a_car_across_the_seam_or_else_comes_round_to_its_owner() {
    for (other_y, victim) in [(440.0, OTHER), (260.0, ME)] {
        let mut scene = duel(1100.0, 200.0);
        scene.place(1, dvec2(200.0, other_y), 0.0, 0.0);
        scene.use_item(ME, Item::Bolt);
        scene.hold(&[], 200);
        assert_eq!(scene.blows(), [RaceEvent::Struck { car: victim, blow: Blow::Bolt(ME) }]);
    }
}

#[test]
fn a_shield_takes_one_blow_and_no_more() {
    let mut scene = duel(500.0, 700.0);
    scene.use_item(OTHER, Item::Shield);
    for _ in 0..2 {
        scene.use_item(ME, Item::Bolt);
        scene.hold(&[], 60);
    }
    assert_eq!(
        scene.blows(),
        [RaceEvent::Blocked(OTHER), RaceEvent::Struck { car: OTHER, blow: Blow::Bolt(ME) }]
    );
}

#[test]
fn a_mine_spins_the_car_behind_unless_a_bolt_clears_it() {
    for has_bolt in [false, true] {
        let mut scene = duel(500.0, 650.0);
        scene.use_item(OTHER, Item::Mine);
        if has_bolt {
            scene.use_item(ME, Item::Bolt);
        }
        scene.hold(&[North], 70);
        let (spun, cleared) = (
            RaceEvent::Struck { car: ME, blow: Blow::Mine(OTHER) },
            RaceEvent::Detonated { at: dvec2(626.0, 440.0) },
        );
        assert_eq!(scene.blows(), [if has_bolt { cleared } else { spun }]);
    }
}

#[test]
fn mines_do_not_pile_up_without_end() {
    let mut scene = duel(500.0, 100.0);
    (0..100).for_each(|_| scene.use_item(ME, Item::Mine));
    assert_eq!(scene.race.items.as_ref().unwrap().mines.len(), 16);
}

#[test]
fn a_comet_warns_the_leader_who_can_boost_out_of_its_way() {
    for has_turbo in [false, true] {
        let mut scene = duel(450.0, 1000.0);
        scene.use_item(ME, Item::Comet);
        scene.hold(&[], 60);
        assert!(scene.events.contains(&RaceEvent::Targeted(OTHER)) && scene.blows().is_empty());
        if has_turbo {
            scene.use_item(OTHER, Item::Turbo);
        }
        scene.hold(&[], 60);
        let spun = RaceEvent::Struck { car: OTHER, blow: Blow::Comet(ME) };
        assert_eq!(scene.blows(), [if has_turbo { RaceEvent::Dodged(OTHER) } else { spun }]);
    }
}

#[test]
fn a_fence_spins_the_others_at_the_edge_until_it_is_over() {
    for (wait, blows) in
        [(50, vec![RaceEvent::Struck { car: OTHER, blow: Blow::Fence(ME) }]), (190, vec![])]
    {
        let mut scene = duel(1250.0, 1150.0);
        scene.use_item(ME, Item::Fence);
        scene.hold(&[], wait);
        scene.hold(&[North], 80);
        assert_eq!(scene.blows(), blows);
    }
}

#[test]
fn rivals_use_every_item_and_most_of_their_bolts_hit_someone_else() {
    let (mut used, mut hits) = (Vec::new(), 0);
    for (track, seed) in built_in().zip((0..).map(Seed)) {
        let mut race = Race::new(Arc::clone(&track), Options::full_grid(&track, 0, seed));
        let (mut rivals, mut inputs) =
            (Rivals::new(Default::default(), track.design.theme, seed), Inputs::default());
        while !race.is_over() {
            rivals.drive(&race, &mut inputs);
            let is_under_way = race.time() > Ticks::seconds(9);
            race.step(&inputs, &mut |event| match event {
                RaceEvent::Used { item, .. } => {
                    assert!(is_under_way || !matches!(item, Item::Comet | Item::Fence));
                    used.push(item)
                }
                RaceEvent::Struck { car, blow: Blow::Bolt(owner) } => {
                    hits += usize::from(car != owner)
                }
                _ => {}
            });
        }
    }
    let uses = |item: &Item| used.iter().filter(|used| *used == item).count();
    let counts = Vec::from_iter(<Item as strum::VariantArray>::VARIANTS.iter().map(uses));
    println!("uses of each item: {counts:?}, with {hits} hits by bolts");
    assert!(!counts.contains(&0) && 2 * hits > uses(&Item::Bolt));
}

#[test]
fn only_a_throttle_pressed_just_before_the_start_earns_a_launch() {
    let track = Track::unproven(straight()).unwrap();
    let launches = [108, 28, 27, 1, 0].map(|early| {
        let (mut race, mut has_launched) =
            (Race::new(Arc::clone(&track), Options::time_trial(&track)), false);
        for tick in 0..120 {
            let input = Input::holding((tick + early >= 108).then_some(North));
            race.step(&[input; 8], &mut |event| has_launched |= event == RaceEvent::Launched(ME));
        }
        has_launched
    });
    assert_eq!(launches, [false, false, true, true, false]);
}

#[test]
fn a_car_that_pushes_at_a_barrier_is_put_back_but_a_parked_one_is_not() {
    for (arrows, heading, is_put_back) in
        [(&[North][..], 90.0, true), (&[North], 115.0, true), (&[], 90.0, false)]
    {
        let mut scene = Scene::of(straight(), 1);
        scene.place(0, dvec2(800.0, 488.0), heading, 0.0);
        scene.hold(arrows, 160);
        assert_eq!(scene.me().car.heading().get() == 0.0, is_put_back);
    }
}
