fn main() -> std::process::ExitCode {
    monovariant::run_program()
}
