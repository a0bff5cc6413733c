//! Which of a pad's numbered buttons and axes is which, by SDL_GameControllerDB.

use evdev::InputId;

const TABLE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/pads/linux.txt"));

/// Steam's own pad, which stands in for those that it hides.
const STEAM_VIRTUAL_PAD: (u16, u16) = (0x28de, 0x11ff);

/// Each pad's layout, and its bus, vendor, product and version in hexadecimal.
pub fn entries() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = TABLE.lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once('='))
        .flat_map(|(layout, pads)| pads.split_whitespace().map(move |pad| (layout, pad)))
}

/// The entry of the nearest version, since each update of a pad's firmware makes a new one.
pub fn layout_of(id: &InputId) -> Option<&'static str> {
    let model = format!("{:04x}{:04x}{:04x}", id.bus_type().0, id.vendor(), id.product());
    let versions = entries().filter_map(|(layout, pad)| {
        Some((layout, u16::from_str_radix(pad.strip_prefix(&model)?, 16).ok()?))
    });
    versions.min_by_key(|(_, version)| version.abs_diff(id.version())).map(|(layout, _)| layout)
}

/// Whether a pad is in a list such as `0x054c/0x09cc,0x045e/0x028e`, by which Steam Input names
/// the pads whose presses it repeats on its own.
pub fn is_hidden(id: &InputId, list: &str) -> bool {
    let number = |text: &str| {
        u16::from_str_radix(text.trim().to_lowercase().trim_start_matches("0x"), 16).ok()
    };
    let model = (id.vendor(), id.product());
    let mut listed = list.split(',').filter_map(|entry| {
        let (vendor, product) = entry.split_once('/')?;
        number(vendor).zip(number(product))
    });
    model != STEAM_VIRTUAL_PAD && listed.any(|hidden| hidden == model)
}

#[cfg(test)]
mod tests {
    use evdev::BusType;

    use super::*;

    #[test]
    fn a_new_version_takes_the_layout_of_the_nearest() {
        // Sony's own driver sets the top bit, and numbers the buttons in another way.
        let dualshock = |version| layout_of(&InputId::new(BusType::BUS_USB, 0x54c, 0x9cc, version));
        assert!(dualshock(0x0112).unwrap().starts_with("b1 b2 b0 b3"));
        assert!(dualshock(0x8112).unwrap().starts_with("b0 b1 b3 b2"));
        assert_eq!(layout_of(&InputId::new(BusType::BUS_USB, 0xfffe, 1, 1)), None);
    }

    #[test]
    fn steam_hides_the_real_pad_and_never_its_own() {
        let list = "nonsense,0x054C/0x09CC, 0x28de/0x11ff,0x1/";
        let is_hidden =
            |vendor, product| is_hidden(&InputId::new(BusType::BUS_USB, vendor, product, 1), list);
        assert!(is_hidden(0x54c, 0x9cc));
        assert!(!is_hidden(0x54c, 0x5c4));
        assert!(!is_hidden(0x28de, 0x11ff));
    }
}
