//! The one helper for everything that can cross a seam, in both games.

use glam::DVec2;

/// A stretch of space whose opposite edges are the same place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seams {
    pub min: DVec2,
    pub max: DVec2,
}

impl Seams {
    /// Every place to draw a thing that reaches `reach` from its centre, so that what leaves by
    /// one edge shows at the other: two places on an edge, four in a corner. The caller clips.
    pub fn pieces(self, centre: DVec2, reach: DVec2) -> impl Iterator<Item = DVec2> {
        self.pieces_within([self.min, self.max], centre, reach)
    }

    /// The same, for a view that sees more or less than the space itself.
    pub fn pieces_within(
        self,
        [min, max]: [DVec2; 2],
        centre: DVec2,
        reach: DVec2,
    ) -> impl Iterator<Item = DVec2> {
        let period = self.max - self.min;
        let first = ((min - reach - centre) / period).floor() + 1.0;
        let last = ((max + reach - centre) / period).ceil() - 1.0;
        (first.y as i32..=last.y as i32).flat_map(move |down| {
            (first.x as i32..=last.x as i32)
                .map(move |across| centre + period * DVec2::new(across.into(), down.into()))
        })
    }
}
