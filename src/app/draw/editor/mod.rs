//! The editor: the level as it will look, with handles, and its faults marked in place.

mod maze;
mod track;

use glam::vec2;

use super::{
    Canvas, Sprite, Style, hud, page,
    palette::{AMBER, INK, MUTED, PINK, TEAL},
};
use crate::{
    app::{
        geometry::grown,
        messages::{Messages, Msg, clock},
        screens::{
            Shell,
            editor::{BOARD, Editor, Verdict},
        },
    },
    sim::{Draft, Stage, driving::track::Medal},
};

pub fn draw(canvas: &mut Canvas, shell: &Shell, editor: &Editor) {
    let (panels, hints) = (editor.panels(&shell.text), shell.editor_hints());
    let state = (
        editor.work.id,
        editor.revision,
        editor.brush,
        editor.tool,
        editor.is_mirroring,
        editor.is_unsaved(),
        &hints,
    );
    canvas.backdrop(("editor", state), |canvas| {
        page::contents(canvas, &panels);
        captions(canvas, &shell.text, editor);
        hud::hint_line(
            canvas,
            &hints,
            vec2(1268.0 - hud::hint_line_width(canvas, &hints) / 2.0, 30.0),
        );
        canvas.viewed(editor.view(), |canvas| match &editor.work.draft {
            Draft::Maze(design) => maze::level(canvas, design, &editor.verdict),
            Draft::Track(design) => track::level(canvas, design, &editor.verdict),
        });
    });
    if let Some(item) = panels.item_at(editor.pointer).filter(|_| !editor.is_dragging()) {
        return canvas.border(grown(panels.items[item].area, 1.0), 13.0, 2.5, AMBER);
    }
    canvas.clipped(BOARD, |canvas| {
        canvas.viewed(editor.view(), |canvas| match &editor.work.draft {
            Draft::Maze(design) => maze::pointer(canvas, design, editor),
            Draft::Track(design) => track::pointer(canvas, design, editor),
        });
    });
}

fn captions(canvas: &mut Canvas, text: &Messages, editor: &Editor) {
    let width = canvas.text(
        editor.work.draft.name(),
        vec2(16.0, 31.0),
        Style::display(30.0, INK).within(520.0),
    );
    if editor.is_unsaved() {
        canvas.text(&text[Msg::Unsaved], vec2(34.0 + width, 33.0), Style::body(17.0, AMBER));
    }
    let (verdict, color) = match &editor.verdict {
        Verdict::Playable(Stage::Maze(maze)) => (
            text.fill(
                Msg::MazeIsFine,
                &[&(maze.grid().size().x + 2), &(maze.grid().size().y + 2), &maze.food.count()],
            ),
            TEAL,
        ),
        Verdict::Playable(Stage::Track(track)) => {
            let gold = track
                .design
                .medals
                .map_or("–".to_owned(), |medals| clock(medals.time(Medal::Gold)));
            (text.fill(Msg::TrackIsFine, &[&track.design.laps, &gold]), TEAL)
        }
        Verdict::MazeFault(fault) => (text.flaw(fault.flaw), PINK),
        Verdict::TrackFault(fault) => (text.flaw(fault.flaw), PINK),
    };
    let width = canvas.text(
        &verdict,
        vec2(654.0, 662.0),
        Style::heavy(19.0, color).centred().within(1180.0),
    );
    let icon = if color == TEAL { Sprite::Flag } else { Sprite::Warning };
    canvas.stamp(vec2(634.0 - width / 2.0, 662.0), icon.sized(26.0).painted(color));
    canvas.text(
        &text[editor.how_to()],
        vec2(640.0, 696.0),
        Style::body(18.0, MUTED).centred().within(1240.0),
    );
}
