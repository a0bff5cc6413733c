//! From keysyms to text, with dead keys and the Compose key, by the libxkbcommon that miniquad needs too.

use std::{
    env,
    ffi::{CStr, CString},
    ptr::NonNull,
    thread::{self, JoinHandle},
};

use x11rb::protocol::xproto::Keysym;
use xkbcommon_dl::{
    XkbCommonCompose, keysyms, xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS,
    xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED, xkb_compose_state,
    xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS, xkb_compose_status::*,
    xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES, xkb_log_level::XKB_LOG_LEVEL_CRITICAL,
    xkbcommon_compose_option, xkbcommon_option,
};

/// Nearly every locale's sequences are these.
const USUAL_LOCALE: &CStr = c"en_US.UTF-8";

pub fn character(keysym: Keysym) -> Option<char> {
    // SAFETY: it takes any number.
    let code = unsafe { (xkbcommon_option()?.xkb_keysym_to_utf32)(keysym) };
    char::from_u32(code).filter(|character| !character.is_control())
}

pub fn starts_sequence(keysym: Keysym) -> bool {
    keysym == keysyms::Multi_key || (keysyms::dead_grave..=keysyms::dead_greek).contains(&keysym)
}

/// Reading the sequences can take a frame or more, so that is done aside, and only for a keymap
/// that can start one.
#[derive(Default)]
pub struct Composer {
    is_prepared: bool,
    loading: Option<JoinHandle<Option<Sequences>>>,
    sequences: Option<Sequences>,
}

impl Composer {
    pub fn prepare(&mut self) {
        if !self.is_prepared {
            (self.is_prepared, self.loading) = (true, Some(thread::spawn(Sequences::load)));
        }
    }

    /// The text that this key completes.
    pub fn feed(&mut self, keysym: Keysym) -> String {
        if let Some(loading) = self.loading.take_if(|_| starts_sequence(keysym)) {
            self.sequences = loading.join().ok().flatten();
        }
        let composed = self.sequences.as_mut().and_then(|sequences| sequences.feed(keysym));
        composed.unwrap_or_else(|| String::from_iter(character(keysym)))
    }
}

struct Sequences {
    library: &'static XkbCommonCompose,
    state: NonNull<xkb_compose_state>,
}

// SAFETY: it has the only reference to its state, and through that to the table and the context.
unsafe impl Send for Sequences {}

impl Sequences {
    fn load() -> Option<Self> {
        let (common, library) = (xkbcommon_option()?, xkbcommon_compose_option()?);
        let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(env::var);
        let locale = locales.find(|name| !name.is_empty()).and_then(|name| CString::new(name).ok());
        // SAFETY: each pointer is checked before its use, and each object holds on to the one that
        // it was made from.
        unsafe {
            let context = NonNull::new((common.xkb_context_new)(XKB_CONTEXT_NO_DEFAULT_INCLUDES))?;
            (common.xkb_context_set_log_level)(context.as_ptr(), XKB_LOG_LEVEL_CRITICAL);
            let table = locale.as_deref().into_iter().chain([USUAL_LOCALE]).find_map(|locale| {
                let new_table = &library.xkb_compose_table_new_from_locale;
                NonNull::new(new_table(
                    context.as_ptr(),
                    locale.as_ptr(),
                    XKB_COMPOSE_COMPILE_NO_FLAGS,
                ))
            });
            (common.xkb_context_unref)(context.as_ptr());
            let table = table?.as_ptr();
            let state = (library.xkb_compose_state_new)(table, XKB_COMPOSE_STATE_NO_FLAGS);
            (library.xkb_compose_table_unref)(table);
            Some(Self { library, state: NonNull::new(state)? })
        }
    }

    /// None if the key is no part of a sequence, and so types what it usually does.
    fn feed(&mut self, keysym: Keysym) -> Option<String> {
        let (library, state, mut text) = (self.library, self.state.as_ptr(), [0u8; 64]);
        // SAFETY: the state is live, and the text goes with its length.
        unsafe {
            if (library.xkb_compose_state_feed)(state, keysym) == XKB_COMPOSE_FEED_IGNORED {
                return None;
            }
            match (library.xkb_compose_state_get_status)(state) {
                XKB_COMPOSE_NOTHING | XKB_COMPOSE_CANCELLED => return None,
                XKB_COMPOSE_COMPOSING => return Some(String::new()),
                XKB_COMPOSE_COMPOSED => {}
            }
            (library.xkb_compose_state_get_utf8)(state, text.as_mut_ptr().cast(), text.len());
        }
        Some(CStr::from_bytes_until_nul(&text).ok()?.to_str().ok()?.to_owned())
    }
}

impl Drop for Sequences {
    fn drop(&mut self) {
        // SAFETY: this is the last use of the state.
        unsafe { (self.library.xkb_compose_state_unref)(self.state.as_ptr()) }
    }
}
