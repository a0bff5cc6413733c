//! The words round the map.

use glam::vec2;

use crate::{
    games::{
        Character, Resources,
        journey::{self, Best, JourneyMsg, Mission, Progress, REWARDS, land, stars},
    },
    gfx::{
        Canvas, LAYOUT, Rect, Style, grown,
        palette::{AMBER, GROUND, INK, MUTED, OUTLINE, PANEL, RAISED, TEAL},
    },
    sim::STARS,
    ui::{
        layout::{Length::Fixed, REST, Split, font, radius, space, stroke},
        messages::Messages,
    },
};

pub const HEADER: Rect = Rect { h: 58.0, ..LAYOUT };
pub const FOOTER: Rect = Rect { y: LAYOUT.h - 148.0, h: 148.0, ..LAYOUT };
pub const SPEECH_HEIGHT: f32 = 64.0;

/// The region's name, the whole road in small, and the stars.
fn header_parts() -> [Rect; 3] {
    HEADER.padded_across(space::WIDE).columns([Fixed(330.0), REST, Fixed(160.0)], space::WIDE)
}

/// The picture, the words, the next reward and the buttons.
pub fn footer_parts() -> [Rect; 4] {
    let inside = grown(FOOTER, -space::MEDIUM).padded_across(space::MEDIUM);
    inside.columns([Fixed(220.0), REST, Fixed(140.0), Fixed(200.0)], space::LARGE)
}

/// Each mission's place in the small road, by its index.
pub fn overview_cells() -> impl Iterator<Item = Rect> {
    header_parts()[1].grid(journey::missions().len(), 1, space::NONE)
}

pub fn draw_header(canvas: &mut Canvas, here: &Mission, progress: &Progress, text: &Messages) {
    let ([title, _, total], region) = (header_parts(), here.region());
    canvas.rect(HEADER, GROUND);
    canvas.rect(Rect { y: HEADER.bottom(), h: stroke::BOLD, ..HEADER }, region.color());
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
    let figure = format!("{} / {}", progress.total(), progress.most());
    let width = canvas.label(&figure, total, Style::heavy(font::LARGE, INK).right());
    canvas.stamp(
        vec2(total.right() - width - space::WIDE, total.center().y),
        stars::stamp(true, land::STAR_SIZE),
    );
}

/// Such as "CHALLENGE 3".
pub fn heading(mission: &Mission, text: &Messages) -> String {
    match mission.duel(text) {
        Some(duel) => text.fill(
            JourneyMsg::DuelWith,
            [("name", text[duel.character.name].to_uppercase().into())],
        ),
        None => text.fill(JourneyMsg::ChallengeNumber, [("number", (mission.index + 1).into())]),
    }
}

pub fn draw_footer(
    canvas: &mut Canvas,
    mission: &'static Mission,
    progress: &Progress,
    points: usize,
    resources: Resources<'_>,
) {
    let ([picture, words, reward, _], text) = (footer_parts(), resources.text);
    canvas.rect(FOOTER, GROUND);
    canvas.rect(
        Rect { y: FOOTER.y - stroke::BOLD, h: stroke::BOLD, ..FOOTER },
        mission.region().color(),
    );
    let plan = mission.plan(&resources.profile.library);
    (plan.way.card)(&plan, resources).picture.draw(canvas, picture);
    canvas.border(picture, radius::ROW, stroke::PLAIN, RAISED);

    let [top, name, goal, targets] =
        words.rows([Fixed(20.0), Fixed(42.0), REST, Fixed(land::STAR_SIZE)], space::NONE);
    canvas.label(&heading(mission, text), top, Style::label(font::LABEL, TEAL));
    canvas.label(&mission.name(text), name, Style::display(font::HEADING, INK));
    canvas.label(&mission.goal_line(text), goal, Style::body(font::BODY, INK));
    if progress.is_open(mission) {
        stars::draw_targets(canvas, mission, progress.stars(mission), targets, text);
    } else {
        canvas.label(&text[JourneyMsg::AboutLocked], targets, Style::body(font::SMALL, MUTED));
    }
    if let Some(best) = Best::of(&resources.profile.records, mission) {
        let best =
            text.fill(JourneyMsg::BestSoFar, [("figure", best.describe(mission, text).into())]);
        canvas.label(&best, top, Style::heavy(font::LABEL, AMBER).right());
    }
    let prize = journey::prize_of(mission).filter(|_| progress.stars(mission) == 0);
    let prize = prize.map(|prize| (prize, text[JourneyMsg::DuelPrize].to_owned()));
    let next = REWARDS
        .iter()
        .find(|&&(price, reward, _)| price > points && !reward.is_won_in_duel(progress));
    let next = next.map(|&(price, next, _)| {
        (next, text.fill(JourneyMsg::RewardIn, [("count", (price - points).into())]))
    });
    if let Some((shown, line)) = prize.or(next) {
        let [picture, words] = reward.rows([REST, Fixed(42.0)], space::NONE);
        shown.picture().draw(canvas, grown(picture, -space::SMALL));
        canvas.paragraph(&line, words, Style::body(font::LABEL, MUTED).centred());
    }
}

/// Between the road and the nearer panel, while the marker stands at a duel.
pub fn draw_taunt(canvas: &mut Canvas, mission: &Mission, text: &Messages) {
    let (Some(duel), at) = (mission.duel(text), land::place_of(mission)) else { return };
    let is_high = at.y < LAYOUT.center().y;
    let y = if is_high { HEADER.bottom() } else { FOOTER.y - SPEECH_HEIGHT };
    draw_speech(
        canvas,
        &duel.character,
        &duel.taunt,
        Rect { x: 420.0, y, w: 600.0, h: SPEECH_HEIGHT },
    );
}

/// A portrait, and its words in a bubble.
pub fn draw_speech(canvas: &mut Canvas, who: &Character, words: &str, area: Rect) {
    let style = Style::heavy(font::SMALL, GROUND).centred();
    let width = (canvas.text_width(words, style) + space::HUGE).min(area.w - area.h - space::LARGE);
    let [portrait, bubble] = area
        .middle(vec2(area.h + space::LARGE + width, area.h))
        .columns([Fixed(area.h), REST], space::LARGE);
    who.portrait.draw(canvas, portrait);
    let (bubble, root) =
        (bubble.middle(vec2(bubble.w, 40.0)), vec2(bubble.x + 1.0, bubble.center().y));
    canvas.plate(bubble, radius::BUTTON, INK);
    canvas.polygon(
        &[vec2(-12.0, 0.0), vec2(0.0, -8.0), vec2(0.0, 8.0)].map(|corner| root + corner),
        INK,
    );
    canvas.label(words, bubble.padded_across(space::SMALL), style);
}
