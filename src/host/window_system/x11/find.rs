//! Finding the window that miniquad opened, which it does not tell.

use anyhow::{Result, bail};
use x11rb::{
    connection::Connection,
    protocol::{
        res::{ClientIdMask, ClientIdSpec, ConnectionExt as _},
        xproto::{AtomEnum, ConnectionExt as _, Window},
    },
    rust_connection::RustConnection,
};

use crate::host::window_system::CLASS;

/// The first resource number of each connection from this process. The server is asked for the
/// process's number too, since a sandbox has numbers of its own.
fn own_clients(x: &RustConnection) -> Result<Vec<u32>> {
    let everyone = ClientIdSpec { client: x11rb::NONE, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let clients = x.res_query_client_ids(&[everyone])?.reply()?.ids;
    let own = clients.iter().find(|id| id.spec.client == x.setup().resource_id_base);
    let siblings = clients.iter().filter(|id| own.is_some_and(|own| own.value == id.value));
    Ok(siblings.map(|id| id.spec.client).collect())
}

fn has_own_class(x: &RustConnection, window: Window) -> Result<bool> {
    let length = CLASS.len() as u32;
    let class = x.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, length)?;
    Ok(class.reply()?.value.starts_with(CLASS.as_bytes()))
}

/// It searches level by level, since a window manager puts the window in frames.
pub fn own_window(x: &RustConnection, root: Window) -> Result<Window> {
    let (clients, mut level) = (own_clients(x)?, vec![root]);
    while !level.is_empty() {
        for &window in &level {
            let client = window & !x.setup().resource_id_mask;
            if clients.contains(&client) && has_own_class(x, window)? {
                return Ok(window);
            }
        }
        let trees: Vec<_> = level.iter().flat_map(|&window| x.query_tree(window)).collect();
        // Another program's window may have closed meanwhile.
        level = trees
            .into_iter()
            .flat_map(|tree| tree.reply())
            .flat_map(|tree| tree.children)
            .collect();
    }
    bail!("this process has no X11 window")
}
