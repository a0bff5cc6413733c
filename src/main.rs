#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    wraparound::cli::main()
}

#[cfg(target_family = "wasm")]
fn main() -> anyhow::Result<()> {
    wraparound::host::run()
}
