fn main() -> std::process::ExitCode {
    monovariant::internal::cli::main()
}
