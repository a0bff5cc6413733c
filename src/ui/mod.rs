//! What every screen is made of: input, words, layout, and menus as data. It knows no game, and a
//! page is generic over the action that its items yield.

mod animation;
mod draw;
pub mod hints;
pub mod input;
mod item;
pub mod layout;
mod menu;
pub mod messages;
mod page;
pub mod sounds;
mod step;
pub mod toast;

pub use animation::Animation;
pub use draw::{own_focus, panel, pill};
pub use item::{Award, Card, Item, Picture, Widget};
pub use menu::Menu;
pub use page::{BUTTON_HEIGHT, Decor, Form, Page, ScreenAreas};
pub use step::Step;
