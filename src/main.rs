//! The `gridstep` binary.

fn main() -> std::process::ExitCode {
    gridstep::__main()
}
