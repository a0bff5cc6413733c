//! The score against the clock, beside the best game's and the medals.

use std::sync::Arc;

use glam::{Vec2, vec2};
use strum::VariantArray;

use crate::{
    games::metal,
    gfx::{
        Canvas, Rect, icons,
        palette::{AMBER, MUTED},
    },
    sim::{
        Medal, Score, Ticks,
        blitz::{Blitz, CHART_INTERVAL, LENGTH, Targets},
    },
    ui::layout::stroke,
};

const MEDAL_SIZE: f32 = 18.0;

#[derive(Clone, Hash)]
pub struct Chart {
    /// One for each interval, and then the latest.
    own: Vec<Score>,
    now: Ticks,
    best: Option<Arc<[Score]>>,
    pub targets: Option<Targets>,
}

impl Chart {
    pub fn new(game: &Blitz, best: Option<Arc<[Score]>>, targets: Option<Targets>) -> Self {
        let own = game.chart.iter().copied().chain([game.score]).collect();
        Self { own, now: game.tick.min(LENGTH), best, targets }
    }

    /// This game's score and the best game's, when both were last charted.
    pub fn standing(&self) -> Option<[Score; 2]> {
        let (best, index) = (self.best.as_ref()?, self.own.len() - 2);
        Some([self.own[index], *best.get(index).or(best.last())?])
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let best = self.best.as_deref().unwrap_or_default();
        let reached = self.own.last().max(best.last()).copied().unwrap_or_default();
        // Only as high as the next medal, or a newcomer's line would lie along the floor.
        let goal =
            self.targets.and_then(|targets| Some(targets.score(targets.next_after(reached)?)));
        let top = goal.unwrap_or(reached).max(Score(1));
        let plot = Rect { w: area.w - MEDAL_SIZE, ..area };
        let place = |moment: Ticks, score: Score| {
            let share =
                vec2(moment.0 as f32 / LENGTH.0 as f32, 1.0 - score.0 as f32 / top.0 as f32);
            plot.point() + share * plot.size()
        };
        let line = |scores: &[Score], end: Ticks| {
            let moments = (0..).map(|index| Ticks(index * CHART_INTERVAL.0).min(end));
            let mut points: Vec<Vec2> =
                moments.zip(scores).map(|(moment, &score)| place(moment, score)).collect();
            points.dedup_by(|a, b| a.distance(*b) < 1.0);
            points
        };

        canvas.rect(Rect { y: plot.bottom(), h: stroke::FINE, ..plot }, MUTED.faded(0.4));
        for &medal in Medal::VARIANTS {
            let score = self.targets.map(|targets| targets.score(medal));
            if let Some(at) = score.filter(|&score| score <= top).map(|score| place(LENGTH, score))
            {
                canvas.rect(Rect { y: at.y, h: stroke::FINE, ..plot }, metal(medal).faded(0.3));
                let stamp = icons::MEDAL.sized(MEDAL_SIZE).painted(metal(medal));
                canvas.stamp(at + Vec2::X * 0.7 * MEDAL_SIZE, stamp);
            }
        }
        let own = line(&self.own, self.now);
        for (points, width, color) in
            [(&line(best, LENGTH), stroke::PLAIN, MUTED), (&own, stroke::BOLD, AMBER)]
        {
            if points.len() > 1 {
                canvas.path(points, width, color);
            }
        }
        own.last()
            .into_iter()
            .for_each(|&at| canvas.stamp(at, icons::DISC.sized(9.0).tinted(AMBER)));
    }
}
