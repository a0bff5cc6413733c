//! The woken ghosts, who follow in single file along the very way that the player went.

use super::play::gap;
use crate::sim::{
    Ticks,
    digest::digest_fields,
    maze::{
        Position,
        pace::{Pace, Speed},
    },
};

/// These are in steps.
const SPACING: usize = 11;
const USUAL_LEAD: usize = 36;
/// A harmless follower stays so while the player is as near as this.
const ELBOW_ROOM: i32 = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Follower {
    pub bed: Position,
    pub woke_at: Ticks,
    /// Time until it can catch the player.
    pub dazed: Ticks,
}

digest_fields!(Follower { bed, woke_at, dazed });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Train {
    /// The first is the head.
    pub followers: Vec<Follower>,
    /// Where each of the player's steps led, the latest last.
    path: Vec<Position>,
    /// How many steps the head is behind the player.
    lead: usize,
    pace: Pace,
}

digest_fields!(Train { followers, path, lead, pace });

impl Train {
    pub const LONGEST: usize = 30;
    /// From its bed to its place in the train.
    pub const WAKING: Ticks = Ticks(36);

    pub fn is_full(&self) -> bool {
        self.followers.len() >= Self::LONGEST
    }

    /// How many steps behind the player a follower is.
    pub fn steps_behind(&self, index: usize) -> usize {
        self.lead + index * SPACING
    }

    /// The player's way, from where they are backwards.
    pub fn way_back(&self) -> impl Iterator<Item = Position> {
        self.path.iter().rev().copied()
    }

    /// Where the player was so many steps ago, if they have gone that far.
    pub fn place_behind(&self, steps: usize) -> Option<Position> {
        self.path.len().checked_sub(steps + 1).map(|index| self.path[index])
    }

    /// One who has no place on the path yet is still in bed.
    pub fn place(&self, index: usize) -> Position {
        self.place_behind(self.steps_behind(index)).unwrap_or(self.followers[index].bed)
    }

    /// Of those who can catch the player.
    pub fn dangers(&self) -> impl Iterator<Item = Position> {
        let awake = self.followers.iter().enumerate().filter(|(_, one)| one.dazed.is_zero());
        awake.filter_map(|(index, _)| self.place_behind(self.steps_behind(index)))
    }

    pub(super) fn note_step(&mut self, to: Position) {
        self.path.push(to);
        self.lead = if self.followers.is_empty() { USUAL_LEAD } else { self.lead + 1 };
        let needed = self.steps_behind(Self::LONGEST);
        if self.path.len() > 2 * needed {
            self.path.drain(..needed);
        }
    }

    pub(super) fn join(&mut self, bed: Position, now: Ticks) {
        self.followers.push(Follower { bed, woke_at: now, dazed: Self::WAKING });
    }

    /// Takes off the head, and says where it was. The rest stay where they are.
    pub(super) fn take_head(&mut self) -> Option<Position> {
        let place = self.followers.first().map(|_| self.place(0))?;
        self.followers.remove(0);
        self.lead += SPACING;
        Some(place)
    }

    pub(super) fn daze(&mut self, time: Ticks) {
        self.followers.iter_mut().for_each(|one| one.dazed = one.dazed.max(time));
    }

    /// It keeps up with a running player, and creeps up on one who has stopped.
    pub(super) fn advance(&mut self, player: Position, Speed(running): Speed) {
        let speed = match self.lead {
            ..USUAL_LEAD if self.followers.first().is_some_and(|head| !head.dazed.is_zero()) => 0,
            ..USUAL_LEAD => running / 5,
            lead if lead < 2 * USUAL_LEAD => running + 4,
            _ => running + running / 2,
        };
        self.lead = self.lead.saturating_sub(self.pace.steps_due(Speed(speed)) as usize);
        for index in 0..self.followers.len() {
            let is_crowding = gap(self.place(index), player) < ELBOW_ROOM;
            let dazed = &mut self.followers[index].dazed;
            if *dazed > Ticks::ONE || !is_crowding {
                dazed.count_down();
            }
        }
    }
}
