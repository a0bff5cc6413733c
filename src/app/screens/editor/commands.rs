//! The editor inside the shell: its keys and pointer, test play, and its files.

use glam::{IVec2, Vec2};
use strum::VariantArray;

use super::{BOARD, Edit, Editor, Verdict, maze_tools, track_tools};
use crate::{
    app::{
        draw::maze::TILE,
        input::{KeyCode, Modifiers},
        messages::Msg,
        screens::{
            Action, Mode, Shell, following,
            menus::Menu,
            page::Step,
            plan::{Lineup, Plan},
        },
    },
    sim::{Direction, Draft, Stage, driving::track::check::LAPS, text_file::MAX_NAME_CHARS},
    store::{
        drafts::{self, Obstacle, Work},
        levels::{Entry, Origin},
    },
};

fn next<T: VariantArray + Copy + PartialEq>(value: &mut T) {
    *value = T::VARIANTS[Step::More.round(
        T::VARIANTS.iter().position(|other| other == value).unwrap_or(0),
        T::VARIANTS.len(),
    )];
}

impl Shell {
    /// The editor, while it is what is on screen.
    pub fn editor(&self) -> Option<&Editor> {
        self.desk().editor.as_ref().filter(|_| self.desk().guest.is_none())
    }

    pub fn is_testing(&self) -> bool {
        self.desk().editor.is_some() && self.desk().guest.is_some() && self.viewer().is_none()
    }

    /// Lets `act` use the editor, and then keeps what it did safe.
    pub(in crate::app::screens) fn with_editor(&mut self, act: impl FnOnce(&mut Editor)) {
        let Some(editor) = &mut self.desks[self.mode as usize].editor else { return };
        let revision = editor.revision;
        act(editor);
        if editor.revision != revision {
            self.store.keep_draft(editor.work.clone(), editor.is_unsaved());
        }
    }

    /// Unsaved work on the same file is taken up where it was left.
    pub(in crate::app::screens) fn open_editor(&mut self, work: Work) {
        let is_same = |kept: &&Work| {
            kept.id == work.id
                || kept
                    .home
                    .as_ref()
                    .zip(work.home.as_ref())
                    .is_some_and(|(kept, asked)| kept.path == asked.path)
        };
        let kept = self.store.drafts.iter().find(is_same).cloned();
        let kept = kept.map(|kept| self.store.take_up_draft(kept));
        let fresh = Work { id: self.store.new_run(), ..work.clone() };
        let mut editor = Editor::new(kept.clone().unwrap_or(fresh), kept.is_some());
        if kept
            .is_some_and(|kept| kept.draft != work.draft && kept.draft.kind() == work.draft.kind())
        {
            editor.undo.push(work.draft);
            self.toast(self.text[Msg::Recovered].to_owned());
        }
        self.turn_to(Mode::of(editor.work.draft.kind()));
        self.desk_mut().editor = Some(editor);
        (self.new_file, self.next_seed) = (None, following(self.next_seed));
    }

    pub(in crate::app::screens) fn edit(&mut self, edit: Edit) {
        self.menus.clear();
        self.with_editor(Editor::release);
        match edit {
            Edit::Test | Edit::BotTest => self.test_play(edit == Edit::BotTest),
            Edit::Save => self.save_level(),
            Edit::Rename => self.act(Action::Open(Menu::Rename)),
            Edit::Close => {
                if let Some(unsaved) = self.desk_mut().editor.take().filter(Editor::is_unsaved) {
                    self.store.confirm_draft(unsaved.work.id);
                }
                self.act(Action::Open(Menu::Picker));
            }
            _ => self.with_editor(|editor| editor.perform(edit)),
        }
    }

    /// The level if it can be played. If not, the player is told why.
    fn playable(&mut self) -> Option<Stage> {
        match &self.editor()?.verdict {
            Verdict::Playable(stage) => return Some(stage.clone()),
            _ => self.toast(self.text[Msg::FixItFirst].to_owned()),
        }
        None
    }

    fn test_play(&mut self, is_bot: bool) {
        if let Some(stage) = self.playable() {
            let plan = Plan::of(
                Entry { origin: Origin::File("".into()), stage },
                Lineup { people: usize::from(!is_bot), ..self.lineup() },
            );
            let guest = self.new_session(plan, is_bot);
            self.invite(guest);
        }
    }

    fn save_level(&mut self) {
        let (Some(_), Some(editor)) = (self.playable(), &mut self.desks[self.mode as usize].editor)
        else {
            return;
        };
        let message = match drafts::save(
            &editor.work.draft,
            editor.work.home.as_ref(),
            &self.store.folders.levels(),
        ) {
            Ok((home, obstacle)) => {
                let message = self.text.fill(
                    match obstacle {
                        None => Msg::Saved,
                        Some(Obstacle::Changed) => Msg::SavedAsCopy,
                        Some(Obstacle::ReadOnly) => Msg::SavedBesideReadOnly,
                    },
                    &[&home.path.file_name().unwrap_or_default().display()],
                );
                (editor.work.home, editor.clean) = (Some(home), Some(editor.work.draft.clone()));
                self.store.keep_draft(editor.work.clone(), false);
                message
            }
            Err(error) => self.text.fill(Msg::CannotSave, &[&editor.work.draft.name(), &error]),
        };
        self.toast(message);
    }

    /// Says whether the key was one of the editor's.
    pub(in crate::app::screens) fn editor_key(
        &mut self,
        key: KeyCode,
        modifiers: Modifiers,
    ) -> bool {
        let buttons = self.editor().map(|editor| editor.buttons().concat()).unwrap_or_default();
        match buttons
            .into_iter()
            .find(|button| button.key == key && button.needs_control == modifiers.control)
        {
            Some(button) => {
                self.act(Action::Edit(if button.edit == Edit::Undo && modifiers.shift {
                    Edit::Redo
                } else {
                    button.edit
                }))
            }
            None if matches!(key, KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space) => {
                self.with_editor(Editor::press_or_release)
            }
            None if matches!(key, KeyCode::Delete | KeyCode::Backspace) => {
                self.with_editor(|editor| {
                    editor.press(true);
                    editor.release();
                })
            }
            None => return false,
        }
        true
    }

    pub(in crate::app::screens) fn editor_click(&mut self, at: Vec2, is_erasing: bool) {
        let Some(panels) = self.editor().map(|editor| editor.panels(&self.text)) else { return };
        match panels.item_at(at) {
            Some(item) => self.choose(panels.items[item].action.clone()),
            None if BOARD.contains(at) => self.with_editor(|editor| {
                editor.pointer = at;
                editor.press(is_erasing);
            }),
            None => {}
        }
    }

    /// None takes a character away.
    pub(in crate::app::screens) fn type_name(&mut self, character: Option<char>) {
        self.with_editor(|editor| {
            editor.change(|draft| match (draft.name_mut(), character) {
                (name, None) => drop(name.pop()),
                (name, Some(character))
                    if !character.is_control() && name.chars().count() < MAX_NAME_CHARS =>
                {
                    name.push(character)
                }
                _ => {}
            });
        });
        self.refresh_menu();
    }
}

impl Editor {
    fn perform(&mut self, edit: Edit) {
        let selected = self.selected;
        match edit {
            Edit::Brush(brush) => self.brush = brush,
            Edit::Tool(tool) => (self.tool, self.selected) = (tool, None),
            Edit::Mirror => self.is_mirroring ^= true,
            Edit::Undo | Edit::Redo => self.step_history(edit == Edit::Undo),
            _ => self.change(|draft| match (draft, edit) {
                (Draft::Maze(design), Edit::NextTheme) => next(&mut design.theme),
                (Draft::Maze(design), Edit::Resize(margin)) => maze_tools::resize(design, margin),
                (Draft::Track(design), Edit::NextTheme) => next(&mut design.theme),
                (Draft::Track(design), Edit::Widen(step)) => {
                    track_tools::widen(design, selected, step)
                }
                (Draft::Track(design), Edit::NextLaps) => {
                    design.laps = if design.laps < 9 { design.laps + 1 } else { *LAPS.start() }
                }
                (Draft::Track(design), Edit::Reverse) => track_tools::reverse(design),
                _ => {}
            }),
        }
    }

    /// Without a mouse, one press takes hold and the next lets go.
    pub fn press_or_release(&mut self) {
        if self.is_dragging() { self.release() } else { self.press(false) }
    }

    /// One tile, or one step of the track's grid, round the edges as ever.
    pub fn nudge(&mut self, arrow: Direction) {
        let (view, way) = (self.view(), arrow.unit());
        let to = match &self.work.draft {
            Draft::Maze(design) => {
                let moved = self.tile_at(self.pointer).0 + way;
                let tile = if self.is_dragging() {
                    moved.clamp(IVec2::NEG_ONE, design.grid.size())
                } else {
                    (moved + 1).rem_euclid(design.grid.size() + 2) - 1
                };
                tile.as_vec2() * TILE
            }
            Draft::Track(_) => self
                .place_at(
                    self.pointer + way.as_vec2() * 2.0 * track_tools::SNAP as f32 * view.scale,
                )
                .as_vec2(),
        };
        self.move_pointer(view.apply(to));
    }
}
