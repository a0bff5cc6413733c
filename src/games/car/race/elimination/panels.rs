//! Beside an elimination: the clock along the top, and who is where down the left.

use glam::Vec2;

use crate::{
    games::{
        Hud, Roster,
        car::{
            cars,
            items::ICON_SIZE,
            palette::{STOP, contestant},
            race::{
                SharedMsg, calls,
                timing::{RaceAreas, Tower},
            },
            sprites,
        },
        contest::{Contestant, badge},
    },
    gfx::{
        Canvas, Rect, Style, grown, icons,
        palette::{AMBER, INK, MUTED, OUTLINE, PANEL},
    },
    sim::driving::{CarId, Elimination, Model, elimination::MOST_CARS},
    ui::{
        hints::{self, Hint},
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, radius, space, stroke,
        },
        messages::Messages,
    },
};

#[derive(Clone, Copy, Hash, PartialEq)]
enum State {
    Safe,
    Last,
    Bombing { hits: u32 },
    Retired,
}

#[derive(Hash)]
struct Row {
    who: Contestant,
    model: Model,
    state: State,
}

/// What changes only now and then, which is drawn into the backdrop.
#[derive(Hash)]
pub struct Panels {
    /// The leader first.
    rows: Vec<Row>,
    has_clock: bool,
    title: String,
    hints: Vec<Hint>,
}

/// The clock's label, its seconds and its fuse, and then the room for the title and the hints.
fn bar_cells() -> [Rect; 4] {
    let widths = [Fixed(190.0), Fixed(48.0), Share(3.0), Share(2.0)];
    RaceAreas::default().bar.columns(widths, space::SMALL)
}

fn fuse_area() -> Rect {
    let [_, _, cell, _] = bar_cells();
    cell.middle(Vec2::new(cell.w, space::MEDIUM))
}

impl Panels {
    pub fn of(game: &Elimination, roster: &Roster, tower: &Tower, hud: &Hud<'_>) -> Self {
        let race = &game.race;
        let is_exact = hud.is_held || game.is_final_count();
        // The tower is steadier than the race, but must not be behind on who is out.
        let steady = Vec::from_iter(tower.order().filter(|&id| race.racer(id).exit.is_none()));
        let contenders = race.contenders().len();
        let racing =
            if is_exact || steady.len() != contenders { race.contenders() } else { &steady };
        let row = |&id: &CarId| Row {
            who: contestant(hud.resources.text, roster, race, id),
            model: race.options.models[id.0],
            state: match game.players[id.0] {
                _ if game.has_retired(id) => State::Retired,
                player if player.bomber.is_some() => State::Bombing { hits: player.bomb_hits },
                _ if contenders > 1 && racing.last() == Some(&id) => State::Last,
                _ => State::Safe,
            },
        };
        let rows = racing.iter().chain(&race.order()[contenders..]).map(row).collect();
        Self {
            rows,
            has_clock: game.decided.is_none(),
            title: hud.title.clone(),
            hints: hud.hints.clone(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, text: &Messages) {
        let [label, _, _, rest] = bar_cells();
        if self.has_clock {
            canvas.label(&text[SharedMsg::NextDrop], label, Style::heavy(font::SMALL, INK).right());
            canvas.plate(fuse_area(), radius::KEY, OUTLINE);
        }
        let title = hints::line_at_right(canvas, &self.hints, rest);
        canvas.label(&self.title, title, Style::heavy(font::BODY, INK).right());
        let areas = RaceAreas::default().tower.grid(1, MOST_CARS, space::TIGHT);
        for (place, (row, area)) in self.rows.iter().zip(areas).enumerate() {
            row.draw(canvas, &text.place(place), area);
        }
    }
}

impl Row {
    fn draw(&self, canvas: &mut Canvas, place_words: &str, area: Rect) {
        let (color, line) = (self.who.color(canvas), Fixed(font::line(font::SMALL)));
        let [place, number, name, picture, note] =
            grown(area, -space::TIGHT).rows([REST, REST, line, REST, line], space::NONE);
        let is_racing = matches!(self.state, State::Safe | State::Last);
        if is_racing {
            canvas.plate(area, radius::ROW, PANEL.mix(color, 0.14));
        }
        let style = Style::display(font::LARGE, if is_racing { INK } else { MUTED });
        canvas.label(place_words, place, style.centred());
        badge(canvas, number.center(), &self.who);
        canvas.label(&self.who.name, name, Style::heavy(font::SMALL, color).centred());
        let sprite = match self.state {
            State::Retired => return,
            State::Bombing { .. } => sprites::BOMBER,
            State::Safe | State::Last => cars::sprite(self.model),
        };
        canvas
            .stamp(picture.center(), sprite.sized(cars::CAR_SIZE).painted(color).pointing(Vec2::X));
        if let State::Bombing { hits } = self.state {
            let [icon, count] = note.columns([REST, REST], space::NONE);
            canvas.stamp(
                icon.center() + Vec2::X * space::TIGHT,
                sprites::BOMB.sized(ICON_SIZE).scaled(0.75),
            );
            canvas.label(&hits.to_string(), count, Style::heavy(font::BODY, INK));
        } else if self.state == State::Last {
            canvas.border(area, radius::ROW, stroke::HEAVY, STOP);
            canvas.stamp(
                note.center() - Vec2::Y * space::TIGHT,
                icons::WARNING.sized(note.h).painted(STOP),
            );
        }
    }
}

/// The seconds until the next drop, and a fuse that burns down with them.
pub fn draw_clock(canvas: &mut Canvas, game: &Elimination, hud: &Hud<'_>) {
    let Some(left) = game.time_left() else { return };
    let ([_, figure, ..], fuse) = (bar_cells(), fuse_area());
    let ((seconds, swell), color) =
        (calls::count(left, hud), if game.is_final_count() { STOP } else { AMBER });
    let style = Style::display(font::HEADING, color).centred().scaled(swell);
    canvas.text(&seconds.to_string(), figure.center(), style);
    let length = fuse.h + (fuse.w - fuse.h) * left.0 as f32 / game.interval.0 as f32;
    canvas.plate(Rect { w: length, ..fuse }, radius::KEY, color);
}
