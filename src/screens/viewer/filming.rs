//! A GIF on its way, and the box that shows how far it has got.

use glam::vec2;

use super::{clip::Clip, controls};
use crate::{
    gfx::{
        Canvas, LAYOUT, Revision, Style, grown,
        palette::{GROUND, INK},
    },
    profile::exchange::NamedFile,
    screens::{
        Camera, Film, context::Context, hints, playback::Playback, screen::Transition, transfer,
    },
    ui,
    ui::{
        input::Key,
        layout::{Length::Fixed, REST, Split, font, space},
        messages::{Msg, ShareMsg},
    },
};

const WIDTH: u16 = 640;
const DIMMING: f32 = 0.6;

pub struct Filming {
    film: Film,
    gif: Option<Vec<u8>>,
    /// The picture stands still meanwhile, which leaves the frame's time to the film.
    still: Revision,
}

impl Filming {
    pub fn new(clip: Clip, playback: &Playback) -> Self {
        let film = Film::new(clip.stretch(&*playback.session), WIDTH);
        Self { film, gif: None, still: Revision::fresh() }
    }

    pub fn advance(&mut self, playback: &mut Playback, camera: &mut dyn Camera, context: &Context) {
        self.gif =
            self.gif.take().or_else(|| self.film.advance(playback, context.resources(), camera));
    }

    /// None until it is done.
    pub fn export(&mut self, playback: &Playback, context: &mut Context) -> Option<Transition> {
        let gif = self.gif.take()?;
        let name = playback
            .name()
            .unwrap_or_else(|| context.resources().place_of(playback.session.plan()));
        Some(transfer::export(NamedFile::of_gif(gif, &name), context))
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context, picture: impl Fn(&mut Canvas)) {
        let inside = LAYOUT.middle(vec2(440.0, 130.0));
        let [title, bar, keys] =
            inside.rows([REST, Fixed(space::LARGE), Fixed(ui::hints::ROW_HEIGHT)], space::LARGE);
        canvas.backdrop(self.still, |canvas| {
            picture(canvas);
            canvas.veil(GROUND.faded(DIMMING));
            ui::panel(canvas, grown(inside, space::WIDE));
            canvas.label(
                &context.text[ShareMsg::MakingGif],
                title,
                Style::display(font::HEADING, INK).centred(),
            );
            ui::hints::line(canvas, &[hints::fixed(Key::Escape, "B", Msg::Cancel, context)], keys);
        });
        controls::progress_bar(canvas, bar, self.film.progress());
    }
}
