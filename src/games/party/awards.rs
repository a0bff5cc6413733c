//! Who gets which award at the end of a party.

use std::{cmp::Reverse, collections::BTreeMap};

use super::PartyMsg;
use crate::{
    profile::party::{Deed, Party},
    ui::messages::Message,
};

const MOST_AWARDS: usize = 5;

/// Each goes to the one seat that did the most of something, and they are shared out as widely as can be.
/// Only so many of the first `seats` take part.
pub fn choose(party: &Party, seats: usize) -> Vec<Deed> {
    let winners = party.orders.iter().filter_map(|order| order.first());
    let wins = winners.map(|&seat| (PartyMsg::MostWins.id(), seat, 1));
    let deeds = party.deeds.iter().map(|deed| (&*deed.award, deed.seat, deed.count));
    let mut totals: BTreeMap<&str, Vec<Deed>> = BTreeMap::new();
    for (award, seat, count) in wins.chain(deeds).filter(|(_, seat, _)| seat.0 < seats) {
        let seats = totals.entry(award).or_default();
        match seats.iter_mut().find(|deed| deed.seat == seat) {
            Some(deed) => deed.count = deed.count.saturating_add(count),
            None => seats.push(Deed { seat, award: award.to_owned(), count }),
        }
    }
    let mut won: Vec<(Deed, f32)> = totals.into_values().filter_map(outright).collect();
    won.sort_by(|(_, a), (_, b)| b.total_cmp(a));

    // Everyone's best comes before anyone's second best.
    let rank = |index: usize| {
        won[..index].iter().filter(|(deed, _)| deed.seat == won[index].0.seat).count()
    };
    let mut order: Vec<usize> = (0..won.len()).collect();
    order.sort_by_key(|&index| rank(index));
    order.into_iter().take(MOST_AWARDS).map(|index| won[index].0.clone()).collect()
}

/// The top seat, unless it is tied, and its lead as a share of its count.
fn outright(mut seats: Vec<Deed>) -> Option<(Deed, f32)> {
    seats.sort_by_key(|deed| Reverse(deed.count));
    let second = seats.get(1).map_or(0, |deed| deed.count);
    let best = seats.into_iter().next().filter(|best| best.count > second)?;
    let lead = (best.count - second) as f32 / best.count as f32;
    Some((best, lead))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::SeatId;

    fn deed(seat: usize, award: &str, count: u32) -> Deed {
        Deed { seat: SeatId(seat), award: award.into(), count }
    }

    #[test]
    fn deeds_add_up_ties_get_nothing_and_everyone_is_served_before_anyone_twice() {
        let deeds = vec![
            deed(0, "steals", 9),
            deed(0, "hits", 5),
            deed(1, "dots", 6),
            deed(0, "dots", 10),
            deed(1, "dots", 6),
            deed(0, "tied", 3),
            deed(1, "tied", 3),
            deed(1, "none", 0),
            deed(2, "hits", 50),
        ];
        let awards = choose(&Party { deeds, ..Party::default() }, 2);
        assert_eq!(awards, [deed(0, "hits", 5), deed(1, "dots", 12), deed(0, "steals", 9)]);
    }
}
