//! Leaves the unwind tables out of a Linux release. It aborts on a panic, so they are 0.7 MB that is
//! never read. `-C force-unwind-tables=no` does nothing under link-time optimisation.

use std::{env, fs, io, path::Path};

const LINKER_SCRIPT: &str = "SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/build.rs");
    let setting = |name| env::var(name).unwrap_or_default();
    let is_linux_release = setting("CARGO_CFG_TARGET_OS") == "linux"
        && setting("PROFILE") == "release"
        && setting("DEBUG") == "false";
    // Some linkers, such as mold, take no script.
    let is_usual_linker =
        setting("RUSTC_LINKER").is_empty() && !setting("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if is_linux_release && is_usual_linker {
        let script = Path::new(&setting("OUT_DIR")).join("release.ld");
        fs::write(&script, LINKER_SCRIPT)?;
        println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    }
    Ok(())
}
