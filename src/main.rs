fn main() -> std::process::ExitCode {
    deepwarren::run()
}
