//! Compiles this same crate to wasm and lists the page's files for the binary to embed.
//!
//! Only release builds of the binary do so: editors, `cargo check`, `cargo test` and crates that
//! use the library never need the wasm target.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "cli")]
    if let Err(error) = page::embed() {
        println!("cargo::error={error}");
    }
}

#[cfg(feature = "cli")]
mod page {
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::{env, fs};

    type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

    const TARGET: &str = "wasm32-unknown-unknown";

    pub fn embed() -> Result<()> {
        let out = PathBuf::from(env::var("OUT_DIR")?);
        let mut files = Vec::new();
        if env::var("PROFILE")? == "release" {
            for path in ["src", "www", "Cargo.toml", "Cargo.lock"] {
                println!("cargo::rerun-if-changed={path}");
            }
            require_target()?;
            bind(&compile(&out.join("wasm"))?, &out.join("pkg"))?;
            list(&Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("www"), "", &mut files)?;
            list(&out.join("pkg"), "pkg/", &mut files)?;
        }
        files.sort();
        Ok(fs::write(out.join("files.rs"), format!("&[{}]", files.concat()))?)
    }

    fn require_target() -> Result<()> {
        let rustc = Command::new(env::var("RUSTC")?)
            .args(["--print", "target-libdir", "--target", TARGET])
            .output()?;
        if Path::new(String::from_utf8(rustc.stdout)?.trim()).is_dir() {
            return Ok(());
        }
        Err(format!("the page needs Rust's wasm target. Add it with: rustup target add {TARGET}").into())
    }

    fn compile(target_dir: &Path) -> Result<PathBuf> {
        let status = Command::new(env::var("CARGO")?)
            .args(["rustc", "--lib", "--crate-type", "cdylib", "--no-default-features", "--features", "web"])
            .args(["--profile", "wasm", "--target", TARGET, "--target-dir"])
            .arg(target_dir)
            // The outer build's flags are for the host, and its build directory is locked.
            .env("CARGO_ENCODED_RUSTFLAGS", "")
            .env("CARGO_BUILD_BUILD_DIR", target_dir)
            .env_remove("RUSTC_WORKSPACE_WRAPPER")
            .status()?;
        if !status.success() {
            return Err("compiling the page's wasm module failed".into());
        }
        Ok(target_dir.join(TARGET).join("wasm/gridstep.wasm"))
    }

    fn bind(module: &Path, out: &Path) -> Result<()> {
        Ok(wasm_bindgen_cli_support::Bindgen::new()
            .input_path(module)
            .out_name("engine")
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(out)?)
    }

    /// Adds a `(path on the site, bytes)` entry, as Rust source, for every file under `dir`.
    fn list(dir: &Path, prefix: &str, files: &mut Vec<String>) -> Result<()> {
        for entry in fs::read_dir(dir)? {
            let entry = entry?;
            let (name, path) = (format!("{prefix}{}", entry.file_name().display()), entry.path());
            if path.is_dir() {
                list(&path, &format!("{name}/"), files)?;
            } else {
                files.push(format!("({name:?}, include_bytes!({path:?})),"));
            }
        }
        Ok(())
    }
}
