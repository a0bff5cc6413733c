//! A party from the lobby to its rematch.

use Key::{Enter, Left, W};

use super::Rig;
use crate::{
    games::{Feature, Plan, party::PartyMsg},
    profile::party::Party,
    screens::{
        menus::{programme::Programme, results::Results},
        screen::Request,
    },
    sim::SeatId,
    ui::{input::Key, messages::Msg},
};

/// Two people, at the programme of three games.
fn at_programme() -> Rig {
    let mut rig = Rig::new("car");
    rig.start("rush");
    rig.tap(&[Enter]);
    rig.choose(Msg::Together);
    rig.tap(&[W]);
    rig.choose(Msg::ChooseGame);
    rig.choose(PartyMsg::Party);
    assert!(rig.is_in::<Programme>());
    rig.click_on("3 games");
    rig
}

fn plan(rig: &Rig) -> &Plan {
    rig.session().plan()
}

fn party(rig: &Rig) -> Party {
    plan(rig).party.as_deref().unwrap().clone()
}

/// The people retire, and the bots play on to the tally.
pub fn sit_out(rig: &mut Rig) {
    rig.tap(&[Left]);
    (0..plan(rig).lineup.people).for_each(|seat| rig.ask(Request::Retire(SeatId(seat))));
    for _ in 0..3600 {
        rig.run(1);
        if rig.is_in::<Results>() {
            rig.run(60);
            rig.tap(&[Enter]);
            rig.run(100);
            rig.tap(&[Key::Space]);
            return assert!(rig.is_in::<Results>(), "presses meant for the game skipped the tally");
        }
    }
    panic!("{:?} never ended", plan(rig).way);
}

#[test]
fn a_party_plays_its_programme_keeps_one_game_and_has_a_one_key_rematch() {
    let mut rig = at_programme();
    rig.choose(PartyMsg::StartParty);
    let programme = party(&rig).programme;
    let mut turns = Vec::new();
    for (played, game) in programme.iter().enumerate() {
        assert_eq!(
            (plan(&rig).way.name, plan(&rig).level_name()),
            (&*game.way, game.level.clone())
        );
        assert_eq!((party(&rig).orders.len(), plan(&rig).lineup.people), (played, 2));
        assert!(rig.context().game == plan(&rig).way.game);
        turns.push(plan(&rig).roster.turn);
        sit_out(&mut rig);
        let kept = rig.stored().unfinished.all().len();
        assert_eq!(kept, usize::from(played + 1 < programme.len()));
        rig.tap(&[Enter]);
    }
    assert!(turns.is_sorted_by(|a, b| a < b), "{turns:?}");
    assert_eq!(party(&rig), Party { programme, ..Party::default() });
}

#[test]
fn a_party_survives_a_kill_at_the_tally_and_before_the_next_game_is_touched() {
    let mut rig = at_programme();
    rig.choose(PartyMsg::StartParty);
    sit_out(&mut rig);
    let mut again = rig.relaunched();
    again.run(60);
    assert!(again.is_in::<Results>());
    again.run(160);
    again.tap(&[Enter]);
    again.run(5);
    let (before, mut last) = (party(&again), again.relaunched());
    last.run(30);
    assert_eq!((party(&last), before.orders.len()), (before.clone(), 1));
}

#[test]
fn a_custom_cup_has_only_races_on_different_tracks() {
    let mut rig = at_programme();
    rig.choose(PartyMsg::OnlyTracks);
    rig.choose(PartyMsg::StartParty);
    let programme = party(&rig).programme;
    assert!(
        programme.iter().all(|game| game.way == "race") && !plan(&rig).way.has(Feature::Contest)
    );
    assert!(programme[0].level != programme[1].level && programme[1].level != programme[2].level);
}
