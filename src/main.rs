// A double-click opens no console.
#![cfg_attr(not(test), windows_subsystem = "windows")]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    wraparound::host::windows::attach_console();
    wraparound::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() -> anyhow::Result<()> {
    wraparound::host::run()
}
