//! A track's shape: stations every few pixels along each road, and where a car is among them.
//!
//! The ground that can be driven is everything within reach of a station. So crossings and
//! shortcuts need no cases of their own: where two roads meet, their barriers simply are not there.

use std::{iter::successors, ops::Range};

use glam::DVec2;

use super::{
    Span, Surface, Wall,
    check::{VERGE, WIDTH},
    curve::SPACING,
};
use crate::sim::{
    digest::digest_fields,
    driving::{Car, Degrees, torus},
};

const WIDEST_REACH: f64 = *WIDTH.end() / 2.0 + *VERGE.end();
pub const WALL_RADIUS: f64 = 5.0;
/// The start line and the cars behind it, as distances from the line.
pub const GRID: Range<f64> = -220.0..16.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Station {
    pub at: DVec2,
    pub forward: DVec2,
    pub heading: Degrees,
    pub half_width: f64,
    /// From the centre line to the barrier.
    pub reach: f64,
    pub surface: Surface,
    pub span: Span,
    /// How much of the lap lies behind it.
    pub along: f64,
    /// The design's point that it follows.
    pub point: usize,
    pub previous: usize,
    pub next: usize,
    /// The nearest station of each other stretch of road that comes close, at its own height.
    pub neighbours: Vec<usize>,
    pub patches: Vec<usize>,
    pub walls: Vec<usize>,
    pub conveyors: Vec<usize>,
    pub hazards: Vec<usize>,
}

impl Station {
    /// The place `offset` to the right of the centre line.
    pub fn beside(&self, offset: f64) -> DVec2 {
        torus::shift(self.at, self.forward.perp() * offset)
    }
}

/// A place on the course, by its nearest station.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub station: usize,
    pub ahead: f64,
    /// To the right of the centre line.
    pub aside: f64,
}

digest_fields!(Place { station, ahead, aside });

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub stations: Range<usize>,
    /// The main road's stations where it leaves and returns.
    pub fork: usize,
    pub join: usize,
    pub length: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    /// The main road from the start line, then each branch.
    pub stations: Vec<Station>,
    pub main: Range<usize>,
    pub branches: Vec<Branch>,
    pub lap_length: f64,
    pub tightest: Option<(f64, usize)>,
}

impl Course {
    /// The stations of the main road, then of each branch.
    pub fn roads(&self) -> impl Iterator<Item = Range<usize>> {
        [self.main.clone()]
            .into_iter()
            .chain(self.branches.iter().map(|branch| branch.stations.clone()))
    }

    /// Each unbroken stretch of road that is on the ground, or a bridge, or a jump.
    pub fn runs(&self, span: Span) -> impl Iterator<Item = Range<usize>> {
        let runs = self.roads().flat_map(|road| self.split(road, |station| station.span));
        runs.filter(move |run| self.stations[run.start].span == span)
    }

    /// Some stations, cut wherever `key` changes.
    pub fn split<K: PartialEq>(
        &self,
        stations: Range<usize>,
        key: fn(&Station) -> K,
    ) -> impl Iterator<Item = Range<usize>> {
        let chunks = self.stations[stations.clone()].chunk_by(move |a, b| key(a) == key(b));
        chunks.scan(stations.start, |end, chunk| {
            *end += chunk.len();
            Some(*end - chunk.len()..*end)
        })
    }

    /// Some of the main road's stations, with `margin` more of it before them and after.
    pub fn around(&self, stations: Range<usize>, margin: f64) -> impl Iterator<Item = &Station> {
        let (count, more) = (self.main.end, (margin / SPACING) as usize);
        let first = stations.start + count - more % count;
        (first..first + stations.len() + 2 * more).map(move |index| &self.stations[index % count])
    }

    /// The nearest station of each other stretch of road that comes close to this one, at any height.
    pub fn passing(&self, station: usize) -> impl Iterator<Item = usize> {
        let Station { at, reach, .. } = self.stations[station];
        let near =
            self.roads().flat_map(move |road| self.approaches(road, at, reach + WIDEST_REACH));
        near.filter(move |&other| other != station)
    }

    pub fn nearest(&self, among: Range<usize>, at: DVec2) -> usize {
        let distance =
            |&index: &usize| torus::between(at, self.stations[index].at).length_squared();
        among.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }

    /// Where `at` is, found by walking along the road from a station nearby.
    pub fn follow(&self, from: usize, at: DVec2) -> Place {
        let measure = |index: usize| {
            let station = &self.stations[index];
            let offset = torus::between(station.at, at);
            Place {
                station: index,
                ahead: offset.dot(station.forward),
                aside: station.forward.perp_dot(offset),
            }
        };
        let mut place = measure(from);
        let way = place.ahead.signum();
        for _ in 0..64 {
            if place.ahead * way <= SPACING / 2.0 {
                break;
            }
            let station = &self.stations[place.station];
            place = measure(if way > 0.0 { station.next } else { station.previous });
        }
        place
    }

    /// How far a place is from its road's centre line.
    pub fn off_centre(&self, place: Place) -> f64 {
        let beyond = (place.ahead.abs() - SPACING).max(0.0);
        if beyond == 0.0 { place.aside.abs() } else { DVec2::new(place.aside, beyond).length() }
    }

    /// The same spot, measured from each other road that comes near.
    pub fn others(&self, place: Place, at: DVec2) -> impl Iterator<Item = Place> {
        self.stations[place.station]
            .neighbours
            .iter()
            .map(move |&neighbour| self.follow(neighbour, at))
    }

    pub fn along(&self, place: Place) -> f64 {
        self.stations[place.station].along + place.ahead
    }

    /// The shorter way round the lap between two distances along it; negative is backwards.
    pub fn gain(&self, from: f64, to: f64) -> f64 {
        match to - from {
            gain if gain > self.lap_length / 2.0 => gain - self.lap_length,
            gain if gain < -self.lap_length / 2.0 => gain + self.lap_length,
            gain => gain,
        }
    }

    /// The main road's station at a distance from the start line, which may be negative.
    pub fn station_at(&self, along: f64) -> &Station {
        let index = (along / self.lap_length * self.main.end as f64).round() as i64;
        &self.stations[index.rem_euclid(self.main.end as i64) as usize]
    }

    /// A car on the starting grid, and how far it is from the line. Slot 0 is the front.
    pub fn grid_slot(&self, slot: usize) -> (Car, f64) {
        let along = -32.0 - 24.0 * slot as f64;
        let station = self.station_at(along);
        let side = if slot.is_multiple_of(2) { -1.0 } else { 1.0 };
        (
            Car::at(
                station.beside(side * (station.half_width * 0.42).clamp(11.0, 24.0)),
                station.heading,
            ),
            along,
        )
    }

    /// The first station and the last of the bridge or the jump that `station` is on.
    pub fn span_ends(&self, station: usize) -> [usize; 2] {
        let span = self.stations[station].span;
        let end = |step: fn(&Station) -> usize| {
            let onward = successors(Some(station), |&index| Some(step(&self.stations[index])));
            let within =
                onward.take(self.main.end).take_while(|&index| self.stations[index].span == span);
            within.last().unwrap_or(station)
        };
        [end(|station| station.previous), end(|station| station.next)]
    }

    /// How often the lap crosses the side edges, and the top and bottom.
    pub fn seam_crossings(&self) -> [usize; 2] {
        let jumps = || {
            self.stations[self.main.clone()]
                .iter()
                .map(|station| (self.stations[station.next].at - station.at).abs())
        };
        [0, 1].map(|axis| jumps().filter(|jump| jump[axis] > 100.0).count())
    }
}

pub(super) fn smooth(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// From the nearest point of a wall's centre line to `at`.
pub fn away_from(wall: &Wall, at: DVec2) -> DVec2 {
    away_from_line(wall.from, wall.to, at)
}

pub fn away_from_line(from: DVec2, to: DVec2, at: DVec2) -> DVec2 {
    let half = torus::between(from, to) / 2.0;
    let offset = torus::between(torus::shift(from, half), at);
    offset - half * (offset.dot(half) / half.length_squared().max(1e-9)).clamp(-1.0, 1.0)
}
