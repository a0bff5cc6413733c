fn main() -> std::process::ExitCode {
    wraparound::cli::main()
}
