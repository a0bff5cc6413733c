//! What was just won, printed near where it was won and never over a player.

use glam::{Vec2, vec2};

use super::{
    actors::RADIUS,
    board::{TILE, floor, in_units},
};
use crate::{
    games::Hud,
    gfx::{
        Canvas, Color, Rect, Style, centred, ease_out, grown,
        palette::{AMBER, GROUND, INK},
        pop, spent,
    },
    sim::{Direction, Ticks, maze::Playfield},
    ui::layout::{font, radius, space},
    ui::messages::Message,
};

/// The room that a contest's badge takes over a player.
const TAG_HEIGHT: f32 = 36.0;
const LIFE: Ticks = Ticks(58);
/// From a player's middle, allowing for the part of a step that is drawn between ticks.
const PLAYER_ROOM: f32 = RADIUS + 0.25 * TILE;
/// It starts this far clear of whoever won it, and fades when anyone comes nearer than `FADE`.
const GAP: f32 = 0.4 * TILE;
const FADE: f32 = 0.2 * TILE;
const RISE: f32 = 10.0;
const HEADLINE: Style = Style::display(font::BODY, INK).centred();

struct Popup {
    text: String,
    /// In place of `text`.
    words: Option<&'static dyn Message>,
    /// Words over the figure, which is then larger.
    headline: Option<&'static dyn Message>,
    color: Color,
    at: Vec2,
    /// Up or down, from `at`.
    away: Vec2,
    began: Ticks,
}

#[derive(Default)]
pub struct Scores(Vec<Popup>);

impl Scores {
    pub fn add(&mut self, game: &impl Playfield, at: Vec2, text: impl ToString, color: Color) {
        self.0.push(Popup::new(game, at, text.to_string(), color.mix(Color::WHITE, 0.4)));
    }

    pub fn add_headline(
        &mut self,
        game: &impl Playfield,
        at: Vec2,
        text: impl ToString,
        words: &'static dyn Message,
    ) {
        self.0
            .push(Popup { headline: Some(words), ..Popup::new(game, at, text.to_string(), AMBER) });
    }

    pub fn add_words(
        &mut self,
        game: &impl Playfield,
        at: Vec2,
        words: &'static dyn Message,
        color: Color,
    ) {
        self.0.push(Popup { words: Some(words), ..Popup::new(game, at, String::new(), color) });
    }

    pub fn expire(&mut self, now: Ticks) {
        self.0.retain(|popup| now.since(popup.began) < LIFE);
    }

    /// Those won together stand one beyond another.
    pub fn draw(&self, canvas: &mut Canvas, game: &impl Playfield, hud: &Hud<'_>) {
        let mut taken: Vec<Rect> = Vec::new();
        for popup in &self.0 {
            let spent = spent(game.tick().since(popup.began), LIFE, hud.blend);
            let motion = if canvas.look.is_calm { 1.0 } else { spent };
            let mut area = popup.area(canvas, game, hud, RISE * ease_out(motion));
            while taken.iter().any(|other| other.overlaps(area)) {
                area = area.offset(popup.away * space::TIGHT);
            }
            taken.push(area);
            let opacity = ((1.0 - spent) * 5.0).min(clearance(game, area) / FADE);
            canvas.faded(opacity, |canvas| popup.draw(canvas, area, hud, pop(motion * 6.0)));
        }
    }
}

/// The gap between `area` and the nearest player, who in a tunnel shows at both ends.
fn clearance(game: &impl Playfield, area: Rect) -> f32 {
    let period = (game.maze().grid().size() - 1).as_vec2() * TILE;
    let places = game.players().iter().flat_map(|player| {
        let across = player.pacman.prev_direct.unit().as_vec2() * period;
        [-across, Vec2::ZERO, across].map(|by| in_units(player.pacman.position) + by)
    });
    let gaps = places
        .map(|at| ((at - area.center()).abs() - area.size() / 2.0).max_element() - PLAYER_ROOM);
    gaps.fold(f32::MAX, f32::min)
}

impl Popup {
    /// It starts beside the player nearest to `won_at` and goes up, unless the maze ends there or
    /// that player is heading that way.
    fn new(game: &impl Playfield, won_at: Vec2, text: String, color: Color) -> Self {
        let inland = grown(floor(game.maze().grid()), -5.0 * TILE);
        let (at, is_followed) = game
            .players()
            .iter()
            .map(|player| &player.pacman)
            .map(|pacman| (in_units(pacman.position), pacman.prev_direct == Direction::North))
            .min_by(|(a, _), (b, _)| a.distance(won_at).total_cmp(&b.distance(won_at)))
            .unwrap_or((won_at, false));
        let goes_down = at.y < inland.y || is_followed && at.y < inland.bottom();
        let away = if goes_down { Vec2::Y } else { Vec2::NEG_Y };
        let at = if game.is_contest() && !goes_down { at + away * TAG_HEIGHT } else { at };
        Self { text, words: None, headline: None, color, at, away, began: game.tick() }
    }

    fn text<'a>(&'a self, hud: &Hud<'a>) -> &'a str {
        self.words.map_or(&self.text, |words| &hud.resources.text[words])
    }

    fn style(&self) -> Style {
        let size = if self.headline.is_some() { font::TITLE } else { font::LARGE };
        Style::display(size, self.color).centred()
    }

    fn area(&self, canvas: &Canvas, game: &impl Playfield, hud: &Hud<'_>, risen: f32) -> Rect {
        let mut size = vec2(canvas.text_width(self.text(hud), self.style()), self.style().size);
        if let Some(words) = self.headline {
            let width = canvas.text_width(&hud.resources.text[words], HEADLINE);
            size = vec2(size.x.max(width), size.y + font::line(HEADLINE.size));
        }
        size += vec2(space::LARGE, space::TIGHT);
        let at = self.at + self.away * (PLAYER_ROOM + GAP + size.y / 2.0 + risen);
        let floor = floor(game.maze().grid());
        let x = at.x.max(floor.x + size.x / 2.0).min(floor.right() - size.x / 2.0);
        centred(vec2(x, at.y), size)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, hud: &Hud<'_>, scale: f32) {
        canvas.plate(area, radius::ROW, GROUND.faded(0.85));
        let figure =
            vec2(area.center().x, area.bottom() - (self.style().size + space::TIGHT) / 2.0);
        canvas.text(self.text(hud), figure, self.style().scaled(scale));
        if let Some(words) = self.headline {
            let top = vec2(figure.x, area.y + (font::line(HEADLINE.size) + space::TIGHT) / 2.0);
            canvas.text(&hud.resources.text[words], top, HEADLINE.scaled(scale));
        }
    }
}
