//! The reward that is next to be won: its picture, its name, and how near it is.

use crate::{
    games::journey::{self, Earnings, JourneyMsg, Mission, Reward},
    gfx::{
        Canvas, Rect, Style, grown,
        palette::{AMBER, INK, MUTED, OUTLINE},
    },
    ui::{
        layout::{Length::Fixed, REST, Split, font, space},
        messages::Messages,
    },
};

#[derive(Clone, Hash)]
pub struct Prospect {
    reward: Reward,
    title: String,
    terms: String,
    /// The points held towards it, and all that it takes. None for a duel's prize.
    gauge: Option<[usize; 2]>,
}

impl Prospect {
    /// A duel's prize while it is unwon, and otherwise the next that points will buy.
    pub fn at(mission: &Mission, earnings: &Earnings, text: &Messages) -> Option<Self> {
        let titled =
            |title, reward: Reward| text.fill(title, [("name", text[reward.name()].into())]);
        if let Some(reward) = journey::prize_of(mission).filter(|&prize| !earnings.has(prize)) {
            let title = titled(JourneyMsg::DuelPrize, reward);
            return Some(Self { reward, title, terms: duel_terms(reward, text)?, gauge: None });
        }
        let journey::NextReward { reward, points } = earnings.next()?;
        Some(Self {
            reward,
            title: titled(JourneyMsg::NextPrize, reward),
            terms: text
                .fill(JourneyMsg::RewardIn, [("count", (points.end - earnings.points).into())]),
            gauge: Some([earnings.points - points.start, points.len()]),
        })
    }

    /// The picture, the title, the gauge and the terms.
    fn parts(area: Rect) -> [Rect; 4] {
        let [picture, words] = area.columns([Fixed(1.1 * area.h), REST], space::SMALL);
        let [title, gauge, terms] = words.rows([REST, Fixed(space::SMALL), REST], space::NONE);
        [picture, title, gauge, terms]
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let [picture, title, gauge, terms] = Self::parts(area);
        self.reward.picture().draw(canvas, grown(picture, -space::TIGHT));
        canvas.label(&self.title, title, Style::heavy(font::SMALL, INK));
        canvas.label(&self.terms, terms, Style::body(font::SMALL, MUTED));
        if self.gauge.is_some() {
            canvas.plate(gauge, gauge.h / 2.0, OUTLINE);
        }
    }

    /// Fills the gauge, but for the points that are still `to_come`.
    pub fn fill(&self, canvas: &mut Canvas, area: Rect, to_come: f32) {
        let ([.., gauge, _], Some([held, whole])) = (Self::parts(area), self.gauge) else { return };
        let w = gauge.w * (held as f32 - to_come) / whole as f32;
        if w >= gauge.h {
            canvas.plate(Rect { w, ..gauge }, gauge.h / 2.0, AMBER);
        }
    }
}

/// Such as "Beat Ruby".
pub fn duel_terms(prize: Reward, text: &Messages) -> Option<String> {
    let rival = prize.duel()?.opponent()?;
    Some(text.fill(JourneyMsg::BeatFor, [("name", text[rival.name].into())]))
}
