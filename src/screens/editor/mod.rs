//! The level editor's screen, for any game: keys and pointer, test play, and saving.

mod document;
pub mod panels;

use std::{path::PathBuf, sync::Arc, time::Duration};

use document::OpenLevel;
use glam::Vec2;
pub use panels::Edit;
use panels::{EditorAreas, PanelMenu, ShareMenu};

use super::{
    context::Context,
    hints,
    menus::rename::Rename,
    play::Play,
    screen::{Answer, Layer, Request, Screen, Transition},
    transfer,
};
use crate::{
    games,
    games::Lineup,
    gfx::{
        Canvas, Style, View, icons,
        palette::{AMBER, INK, MUTED, PINK, TEAL},
    },
    profile::{
        drafts::Draft,
        exchange::NamedFile,
        levels::{Entry, Origin},
    },
    sim::{Direction, Stage},
    ui,
    ui::{
        hints::Hint,
        input::{Click, Command, InputMode, Intent, Key, KeyPress},
        layout::{
            Length::{Fixed, Share},
            REST, Split, font, radius, space, stroke,
        },
        messages::{Messages, Msg},
        sounds::MenuSound,
    },
};

pub struct Editor {
    pub open: OpenLevel,
    /// Moved by the mouse or the arrows, in layout units.
    pointer: Vec2,
    /// A test, a save or an export that waits for the level to be judged.
    wanted: Option<Edit>,
}

impl Editor {
    pub fn open(draft: Draft, context: &mut Context) -> Self {
        Self {
            open: OpenLevel::new(draft, context),
            pointer: EditorAreas::default().board.center(),
            wanted: None,
        }
    }

    /// From the level's own units to the layout.
    pub fn view(&self) -> View {
        self.open.level.view(EditorAreas::default().board)
    }

    fn place(&self) -> Vec2 {
        self.view().undo(self.pointer)
    }

    fn point_at(&mut self, at: Vec2) {
        self.pointer = at;
        let place = self.place();
        self.open.level.drag(place);
    }

    fn press(&mut self, is_erasing: bool) {
        let place = self.place();
        self.open.level.press(place, is_erasing);
    }

    fn perform(&mut self, edit: Edit, context: &mut Context) -> Transition {
        let level = &mut self.open.level;
        level.release();
        match edit {
            Edit::Tool(key) => level.use_button(key),
            Edit::Undo => level.undo(),
            Edit::Redo => level.redo(),
            Edit::Rename => return Transition::open(Rename::new(level.name().to_owned()), context),
            Edit::Share => return Transition::open(ShareMenu, context),
            Edit::Close => return Transition::Ask(Request::Pick),
            Edit::Test | Edit::BotTest | Edit::Save | Edit::Export if !level.is_judged() => {
                self.wanted = Some(edit)
            }
            Edit::Test | Edit::BotTest | Edit::Save | Edit::Export => {
                return match level.playable() {
                    None => Transition::Tell(context.text[Msg::FixItFirst].to_owned()),
                    Some(stage) if edit == Edit::Save => self.open.save(&*stage, &context.profile),
                    Some(stage) if edit == Edit::Export => {
                        transfer::export(NamedFile::of_level(&*stage), context)
                    }
                    Some(stage) => test(stage, usize::from(edit == Edit::Test), context),
                };
            }
        }
        Transition::Stay
    }

    fn click(&mut self, click: Click, at: Vec2, context: &mut Context) -> Transition {
        let panels = panels::page(&*self.open.level, context);
        if let Some(item) = panels.item_at(at) {
            context.sound(MenuSound::Confirm);
            return self.perform(panels.items[item].action, context);
        }
        if EditorAreas::default().board.contains(at) {
            self.pointer = at;
            self.press(click == Click::Right);
        }
        Transition::Stay
    }

    fn draw_captions(
        &self,
        canvas: &mut Canvas,
        hints: &[Hint],
        verdict: Option<&(String, bool)>,
        text: &Messages,
    ) {
        let (areas, level) = (EditorAreas::default(), &self.open.level);
        let rest = ui::hints::line_at_right(canvas, hints, areas.header);
        let [name, _] = rest.columns([Share(4.0), REST], space::LARGE);
        let width = canvas.label(level.name(), name, Style::display(font::HEADING, INK));
        if self.open.is_unsaved {
            let [_, note] = rest.columns([Fixed(width), REST], space::LARGE);
            canvas.label(&text[Msg::Unsaved], note, Style::body(font::SMALL, AMBER));
        }
        if let Some((words, is_good)) = verdict {
            let (icon, color) = if *is_good { (icons::FLAG, TEAL) } else { (icons::WARNING, PINK) };
            let row = areas.verdict.padded_across(space::HUGE);
            let width = canvas.label(words, row, Style::heavy(font::BODY, color).centred());
            canvas.stamp(
                row.center() - Vec2::X * (width / 2.0 + space::WIDE),
                icon.sized(row.h).painted(color),
            );
        }
        canvas.label(
            &text[level.how_to()],
            areas.how_to,
            Style::body(font::SMALL, MUTED).centred(),
        );
    }
}

fn test(stage: Arc<dyn Stage>, people: usize, context: &mut Context) -> Transition {
    let plan =
        context.plan(games::level_kind(stage.kind()).usual, Lineup { people, ..context.lineup() });
    let plan = plan.on(&Entry { origin: Origin::File(PathBuf::new()), stage });
    Transition::push(Play::new(plan, context.take_seed(), None, context))
}

impl Screen for Editor {
    fn layer(&self) -> Layer {
        Layer::Scene
    }

    fn input_mode(&self) -> InputMode {
        InputMode::Menu
    }

    fn shortcut(&mut self, press: KeyPress, context: &mut Context) -> Option<Transition> {
        match panels::edit_for(press, &*self.open.level) {
            Some(edit) if !press.is_repeat || matches!(edit, Edit::Undo | Edit::Redo) => {
                return Some(self.perform(edit, context));
            }
            Some(_) => {}
            None if matches!(press.key, Key::Delete | Key::Backspace) && !press.is_repeat => {
                self.press(true);
                self.open.level.release();
            }
            None => return None,
        }
        Some(Transition::Stay)
    }

    fn handle(&mut self, intent: Intent, context: &mut Context) -> Transition {
        match intent {
            Intent::Command(Command::Pause | Command::Pick) => {
                return Transition::open(
                    PanelMenu(panels::page(&*self.open.level, context)),
                    context,
                );
            }
            Intent::PointerDown(click, at) => return self.click(click, at, context),
            Intent::PointerMoved(at) => self.point_at(at),
            Intent::Arrow(arrow) => {
                self.point_at(self.view().apply(self.open.level.nudge(self.place(), arrow)))
            }
            // Without a mouse, one press takes hold and the next lets go.
            Intent::Accept if !self.open.level.is_dragging() => self.press(false),
            Intent::Accept | Intent::PointerUp | Intent::FocusLost => self.open.level.release(),
            Intent::Wheel(step) => self.open.level.turn_wheel(step),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, _: Duration, context: &mut Context) -> Transition {
        self.open.keep_draft(&mut context.profile);
        self.open.level.poll(context.profile.platform());
        self.wanted
            .take_if(|_| self.open.level.is_judged())
            .map_or(Transition::Stay, |edit| self.perform(edit, context))
    }

    fn answer(&mut self, request: Request, context: &mut Context) -> Answer {
        match request {
            Request::Edit(edit) => return Answer::Break(self.perform(edit, context)),
            Request::Rename(name) => self.open.level.rename(name),
            Request::Saved(outcome) => self.open.note_saved(outcome, context),
            other => return Answer::Continue(other),
        }
        Answer::Break(Transition::Stay)
    }

    fn cover(&mut self, context: &mut Context) {
        self.open.level.release();
        self.open.keep_draft(&mut context.profile);
    }

    fn close(&mut self, context: &mut Context) {
        self.open.close(context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context, _: &dyn Fn(&mut Canvas)) {
        let level = &*self.open.level;
        let (panels, verdict) = (panels::page(level, context), level.verdict(context.resources()));
        let hints = [
            hints::arrows(&Direction::ALL, Msg::Move, context),
            hints::fixed(Key::Enter, "A", Msg::HoldOrDrop, context),
            hints::fixed(Key::Escape, "B", Msg::Buttons, context),
        ];
        let lit: Vec<bool> = level.buttons().iter().flatten().map(|button| button.is_lit).collect();
        let key =
            (level.revision(), level.is_judged(), self.open.is_unsaved, &verdict, lit, &hints);
        canvas.unhurried(|canvas| {
            canvas.backdrop(key, |canvas| {
                // The level is drawn once for each change, and not again for its verdict or another tool.
                canvas.backdrop(level.revision(), |canvas| {
                    canvas.viewed(self.view(), |canvas| level.draw(canvas))
                });
                panels.draw(canvas);
                self.draw_captions(canvas, &hints, verdict.as_ref(), &context.text);
                canvas.viewed(self.view(), |canvas| level.draw_fault(canvas));
            })
        });
        match panels.item_at(self.pointer).filter(|_| !level.is_dragging()) {
            Some(item) => {
                canvas.border(panels.items[item].area, radius::BUTTON, stroke::BOLD, AMBER)
            }
            None => canvas.clipped(EditorAreas::default().board, |canvas| {
                canvas.viewed(self.view(), |canvas| level.draw_pointer(canvas, self.place()))
            }),
        }
    }
}
