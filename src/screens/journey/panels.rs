//! The words round the map.

use glam::vec2;

use super::{prizes::Prospect, speech};
use crate::{
    games::{
        Resources,
        journey::{self, Best, Earnings, JourneyMsg, Mission, Progress, land, stars},
    },
    gfx::{
        Canvas, Color, LAYOUT, Rect, Style, View, grown,
        palette::{AMBER, GROUND, INK, OUTLINE, PANEL, PINK, RAISED, TEAL},
    },
    sim::STARS,
    ui::{
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::Messages,
    },
};

pub const HEADER: Rect = Rect { h: 58.0, ..LAYOUT };
pub const FOOTER: Rect = Rect { y: LAYOUT.h - 148.0, h: 148.0, ..LAYOUT };

/// In a tall window the header and the footer move out to its edges.
#[derive(Clone, Copy, Default)]
pub struct Spread(f32);

impl Spread {
    pub fn of(canvas: &Canvas) -> Self {
        let window = View::of_window(canvas.frame.size.as_vec2());
        Self(window.origin.y / window.scale)
    }

    pub fn header(self) -> View {
        View::moved(vec2(0.0, -self.0))
    }

    pub fn footer(self) -> View {
        View::moved(vec2(0.0, self.0))
    }

    /// The bare panels, from side to side of the window.
    pub fn draw(self, canvas: &mut Canvas, rim: Color) {
        for (view, panel) in [(self.header(), HEADER), (self.footer(), FOOTER)] {
            on(canvas, view, |canvas| {
                let band = Rect { x: canvas.visible().x, w: canvas.visible().w, ..panel };
                canvas.rect(grown(band, stroke::HEAVY), rim);
                canvas.rect(grown(band, 1.0), GROUND);
            });
        }
    }
}

/// Draws on the panel that has this view.
pub fn on(canvas: &mut Canvas, view: View, draw: impl FnOnce(&mut Canvas)) {
    canvas.edge_to_edge(|canvas| canvas.viewed(view, draw));
}

/// The region's name, the whole road in small, and the stars.
fn header_parts() -> [Rect; 3] {
    HEADER.padded_across(space::WIDE).columns([Fixed(330.0), REST, Fixed(160.0)], space::WIDE)
}

/// The picture, the words, the next reward and the buttons.
pub fn footer_parts() -> [Rect; 4] {
    let inside = grown(FOOTER, -space::MEDIUM).padded_across(space::MEDIUM);
    inside.columns([Fixed(200.0), REST, Fixed(230.0), Fixed(180.0)], space::LARGE)
}

/// Each mission's place in the small road, by its index.
pub fn overview_cells() -> impl Iterator<Item = Rect> {
    header_parts()[1].grid(journey::missions().len(), 1, space::NONE)
}

pub fn draw_header(canvas: &mut Canvas, here: &Mission, progress: &Progress, text: &Messages) {
    let ([title, ..], region) = (header_parts(), here.region());
    canvas.label(&region.name(text), title, Style::display(font::HEADING, INK));
    for (mission, cell) in journey::missions().iter().zip(overview_cells()) {
        let color = mission.region().color();
        let [column, strip] =
            cell.middle(vec2(cell.w, 34.0)).rows([REST, Fixed(space::TIGHT)], stroke::BOLD);
        canvas.rect(strip, color);
        let pips = column.padded_across(stroke::PLAIN).grid(1, STARS, stroke::PLAIN);
        let empty = if progress.is_open(mission) { OUTLINE } else { PANEL };
        for (pip, star) in pips.zip((0..STARS).rev()) {
            canvas.rect(pip, if star < progress.stars(mission) { AMBER } else { empty });
        }
        if mission.index == here.index {
            canvas.border(cell.middle(vec2(cell.w + 6.0, 46.0)), radius::KEY, stroke::PLAIN, INK);
        }
    }
    draw_tally(canvas, progress.total(), progress.most());
}

/// At the header's right.
pub fn draw_tally(canvas: &mut Canvas, stars: usize, most: usize) {
    let ([.., total], figure) = (header_parts(), format!("{stars} / {most}"));
    let width = canvas.label(&figure, total, Style::heavy(font::LARGE, INK).right());
    canvas.stamp(
        vec2(total.right() - width - space::WIDE, total.center().y),
        stars::stamp(true, land::STAR_SIZE),
    );
}

/// Such as "CHALLENGE 3".
pub fn heading(mission: &Mission, text: &Messages) -> String {
    match mission.opponent().filter(|_| mission.is_duel()) {
        Some(rival) => {
            text.fill(JourneyMsg::DuelWith, [("name", text[rival.name].to_uppercase().into())])
        }
        None => text.fill(JourneyMsg::ChallengeNumber, [("number", (mission.index + 1).into())]),
    }
}

pub fn draw_picture(canvas: &mut Canvas, mission: &'static Mission, resources: Resources<'_>) {
    let ([picture, ..], plan) = (footer_parts(), mission.plan(&resources.profile.library));
    let level = plan.level.as_ref().expect("every mission on the map has a level");
    (plan.way.kind.picture)(level).draw(canvas, picture);
    canvas.border(picture, radius::ROW, stroke::PLAIN, RAISED);
}

pub fn draw_footer(
    canvas: &mut Canvas,
    mission: &'static Mission,
    earnings: &Earnings,
    resources: Resources<'_>,
) {
    let ([_, words, reward, _], text) = (footer_parts(), resources.text);
    let progress = &earnings.progress;
    let [top, name, goal, targets] =
        words.rows([Fixed(20.0), Fixed(42.0), REST, Fixed(land::STAR_SIZE)], space::NONE);
    canvas.label(&heading(mission, text), top, Style::label(font::LABEL, TEAL));
    canvas.label(&mission.name(text), name, Style::display(font::HEADING, INK));
    canvas.label(&mission.goal_line(text), goal, Style::body(font::BODY, INK));
    if progress.is_open(mission) {
        stars::draw_targets(canvas, mission, progress.stars(mission), targets, text);
    } else {
        canvas.label(&progress.lock_words(text), targets, Style::heavy(font::SMALL, PINK));
    }
    if let Some(best) = Best::of(&resources.profile.records, mission) {
        let best =
            text.fill(JourneyMsg::BestSoFar, [("figure", best.describe(mission, text).into())]);
        canvas.label(&best, top, Style::heavy(font::LABEL, AMBER).right());
    }
    if let Some(prospect) = Prospect::at(mission, earnings, text) {
        let stand = reward.middle(vec2(reward.w, 84.0));
        canvas.plate(stand, radius::BUTTON, PANEL);
        prospect.draw(canvas, grown(stand, -space::MEDIUM));
        prospect.fill(canvas, grown(stand, -space::MEDIUM), 0.0);
    }
}

/// Between the road and the nearer panel, while the marker stands at a duel.
pub fn draw_taunt(canvas: &mut Canvas, mission: &Mission, text: &Messages) {
    let Some(taunt) = mission.speech_before(text).filter(|_| mission.is_duel()) else { return };
    let is_high = land::place_of(mission).y < LAYOUT.center().y;
    let [high, low] = [HEADER.bottom() + space::SMALL, FOOTER.y - speech::HEIGHT - space::SMALL];
    let y = if is_high { high } else { low };
    speech::draw(canvas, &taunt, Rect { x: 400.0, y, w: 620.0, h: speech::HEIGHT });
}
