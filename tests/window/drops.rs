//! A file dropped on the window, by the XDND protocol, as a file manager would.

use std::{fs, path::Path};

use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, CURRENT_TIME,
    connection::Connection,
    protocol::{
        Event,
        xproto::{
            ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
            SelectionNotifyEvent, WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

use crate::{
    car_rows,
    desktop::{Desktop, eventually},
    is_maze,
};

const XDND_VERSION: u32 = 5;

fn drop_file(Desktop { x, window, .. }: &Desktop, file: &Path) {
    let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let (source, root, text) =
        (x.generate_id().unwrap(), x.setup().roots[0].root, atom("UTF8_STRING"));
    let (depth, class) = (COPY_DEPTH_FROM_PARENT, WindowClass::INPUT_ONLY);
    x.create_window(
        depth,
        source,
        root,
        0,
        0,
        1,
        1,
        0,
        class,
        COPY_FROM_PARENT,
        &Default::default(),
    )
    .unwrap();
    x.set_selection_owner(source, atom("XdndSelection"), CURRENT_TIME).unwrap();
    for (name, data) in [
        ("XdndEnter", [source, XDND_VERSION << 24, text, 0, 0]),
        ("XdndPosition", [source, 0, 0, CURRENT_TIME, atom("XdndActionCopy")]),
        ("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]),
    ] {
        let message = ClientMessageEvent::new(32, *window, atom(name), data);
        x.send_event(false, *window, EventMask::NO_EVENT, message).unwrap();
    }
    x.flush().unwrap();

    let request = eventually("a request for the path", || match x.poll_for_event().unwrap()? {
        Event::SelectionRequest(request) => Some(request),
        _ => None,
    });
    let path = file.as_os_str().as_encoded_bytes();
    x.change_property8(PropMode::REPLACE, *window, request.property, text, path).unwrap();
    let answer = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: request.time,
        requestor: *window,
        selection: request.selection,
        target: text,
        property: request.property,
    };
    x.send_event(false, *window, EventMask::NO_EVENT, answer).unwrap();
    x.flush().unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_level_is_kept_and_opened() {
    let desktop = Desktop::launch(&["--seed", "1"]);
    desktop.see("the car", |shot| car_rows(shot).len() > 20);
    let (file, text) =
        (desktop.home.path().join("gift.toml"), include_str!("../../assets/mazes/classic.toml"));
    fs::write(&file, text.replace("name = \"Classic\"", "name = \"Gift\"")).unwrap();
    drop_file(&desktop, &file);
    desktop.see("the maze", is_maze);
    let kept = desktop.home.path().join(".local/share/wraparound/levels/gift-1.toml");
    assert_eq!(fs::read(kept).unwrap(), fs::read(file).unwrap());
}
