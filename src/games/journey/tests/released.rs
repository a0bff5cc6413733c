//! What players won under earlier releases still counts.

use super::super::{Best, Earnings, Progress, Reward, named, retired, with_id};
use crate::profile::{
    records::{Board, Records},
    settings::{Costume, Livery, Trail},
};

#[test]
fn no_reward_costs_more_than_it_did_or_has_left_its_duel() {
    use Reward::{Costume as C, Livery as L, Trail as T};
    let released = [
        (4, L(Livery::Flames), None),
        (9, C(Costume::Cap), None),
        (15, T(Trail::Sparks), None),
        (22, L(Livery::Checkers), None),
        (30, C(Costume::Shades), None),
        (38, T(Trail::Bubbles), None),
        (47, L(Livery::Tiger), Some("ruby")),
        (56, C(Costume::Ninja), None),
        (66, T(Trail::Fire), Some("ember")),
        (77, L(Livery::Prism), Some("cobalt")),
        (89, C(Costume::Wizard), None),
        (102, T(Trail::Confetti), Some("petal")),
        (115, L(Livery::Starry), Some("glint")),
        (129, T(Trail::Rainbow), Some("violet")),
        (144, C(Costume::Crown), None),
    ];
    for (points, reward, duel) in released {
        let none = Progress::of(&Records::default());
        assert!(Earnings { points, progress: none.clone() }.has(reward), "{reward:?}");
        if let Some(word) = duel {
            let progress = none.with_stars(named(word).unwrap(), 1);
            assert!(Earnings { points: 1, progress }.has(reward), "{reward:?}");
        }
    }
}

#[test]
fn a_new_edition_keeps_the_stars_of_the_old_and_does_not_read_its_best() {
    for old in retired() {
        let (mut records, new) = (Records::default(), old.current());
        records.enter_place(Board(format!("journey/{}", old.word)), 1);
        records.enter_place(Board(format!("journey/{}/count", old.word)), (1 << 30) - 9);
        assert_eq!(Progress::of(&records).stars(new), 2, "{}", old.word);
        assert_eq!(
            [old, new].map(|mission| Best::of(&records, mission)),
            [Some(Best::Count(9)), None]
        );
        assert_eq!(with_id(old.word).unwrap().goal, old.goal);
    }
}
