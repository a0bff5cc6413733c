//! The editor's layout and its buttons, each with its shortcut.

use crate::{
    games::{LevelEditor, ToolButton},
    gfx::{LAYOUT, Rect, grown},
    screens::{
        context::Context,
        menus::{Action, MenuScreen, back_button, button, folder_button, import_button},
        screen::{Request, Transition},
        transfer::Purpose,
    },
    ui::{
        Form, Item, Page, Widget,
        input::{Cap, Key, KeyPress},
        layout::{Length::Fixed, REST, Split, font, space},
        messages::{Message, Msg, ShareMsg},
    },
};

const PANEL_WIDTH: f32 = 212.0;
/// Its button is behind Share.
const EXPORT_KEY: Key = Key::F3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// One of the game's own buttons.
    Tool(Key),
    Test,
    BotTest,
    Save,
    Export,
    Share,
    Undo,
    Redo,
    Rename,
    Close,
}

pub struct EditorAreas {
    pub header: Rect,
    pub board: Rect,
    pub verdict: Rect,
    pub how_to: Rect,
    panels: [Rect; 2],
}

impl Default for EditorAreas {
    fn default() -> Self {
        let line = Fixed(font::line(font::BODY));
        let [header, body, verdict, how_to] = grown(LAYOUT, -space::MEDIUM)
            .rows([Fixed(font::line(font::HEADING)), REST, line, line], space::SMALL);
        let [left, board, right] =
            body.columns([Fixed(PANEL_WIDTH), REST, Fixed(PANEL_WIDTH)], space::MEDIUM);
        Self { header, board, verdict, how_to, panels: [left, right] }
    }
}

struct EditButton {
    edit: Edit,
    label: &'static dyn Message,
    key: Key,
    /// What its cap says, if Control goes with the key.
    chord: Option<&'static str>,
    is_lit: bool,
}

/// The left panel and the right.
fn buttons(level: &dyn LevelEditor) -> [Vec<EditButton>; 2] {
    let own = |ToolButton { label, key, is_lit, .. }| EditButton {
        edit: Edit::Tool(key),
        label,
        key,
        chord: None,
        is_lit,
    };
    let common = |edit, label, key, chord| EditButton { edit, label, key, chord, is_lit: false };
    let [tools, commands] = level.buttons();
    let mut right = vec![
        common(Edit::Test, &Msg::TestPlay, Key::F5, None),
        common(Edit::BotTest, &Msg::BotTest, Key::F6, None),
        common(Edit::Save, &Msg::Save, Key::S, Some("Ctrl+S")),
        common(Edit::Undo, &Msg::Undo, Key::Z, Some("Ctrl+Z")),
        common(Edit::Redo, &Msg::Redo, Key::Y, Some("Ctrl+Y")),
        common(Edit::Rename, &Msg::Rename, Key::F2, None),
        common(Edit::Share, &ShareMsg::Share, Key::F4, None),
    ];
    right.extend(commands.into_iter().map(own));
    right.push(common(Edit::Close, &Msg::Close, Key::Q, None));
    [tools.into_iter().map(own).collect(), right]
}

pub fn edit_for(
    KeyPress { letter, modifiers, .. }: KeyPress,
    level: &dyn LevelEditor,
) -> Option<Edit> {
    if letter == EXPORT_KEY {
        return Some(Edit::Export);
    }
    let is_it = |button: &EditButton| {
        button.key == letter && button.chord.is_some() == modifiers.control && !modifiers.alt
    };
    let edit = buttons(level).into_iter().flatten().find(is_it)?.edit;
    Some(if edit == Edit::Undo && modifiers.shift { Edit::Redo } else { edit })
}

pub fn page(level: &dyn LevelEditor, context: &Context) -> Page<Edit> {
    let (mut page, buttons) = (Page::empty(Form::Beside), buttons(level));
    let rows = buttons.iter().map(Vec::len).max().unwrap_or_default();
    let item = |EditButton { edit, label, key, chord, is_lit }| {
        Item::new(
            Widget::Binding {
                label: context.text[label].to_owned(),
                cap: Cap::Named(chord.unwrap_or(key.name())),
                is_lit,
            },
            edit,
        )
    };
    for (buttons, panel) in buttons.into_iter().zip(EditorAreas::default().panels) {
        page.add_all(panel.grid(1, rows, space::TIGHT), buttons.into_iter().map(item));
    }
    page
}

/// The same buttons as a menu, which is the way to them without a mouse.
pub struct PanelMenu(pub Page<Edit>);

impl MenuScreen for PanelMenu {
    type Choice = Edit;

    fn page(&mut self, _: usize, _: &Context) -> Page<Action<Edit>> {
        self.0.clone().map(Action::Own)
    }

    fn choose(&mut self, edit: Edit, _: &mut Context) -> Transition {
        Transition::Ask(Request::Edit(edit))
    }
}

/// The ways in and out of the editor, as files.
pub struct ShareMenu;

impl MenuScreen for ShareMenu {
    type Choice = Edit;

    fn page(&mut self, _: usize, context: &Context) -> Page<Action<Edit>> {
        let mut items =
            vec![button(Msg::Export, Edit::Export, context), import_button(Purpose::Edit, context)];
        items.extend(folder_button(context.profile.platform().folders.levels(), context));
        items.push(back_button(Msg::Back, context));
        Page::list(&context.text[ShareMsg::Share], items)
    }

    fn choose(&mut self, edit: Edit, _: &mut Context) -> Transition {
        Transition::Ask(Request::Edit(edit))
    }
}
