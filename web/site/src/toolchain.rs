//! Finds a Rust toolchain that can build WebAssembly, or installs one.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub const TARGET: &str = "wasm32-unknown-unknown";
const VARIABLE: &str = "GRIDWISE_WASM_RUST";
const CONDA_RUST: &str = "1.96.0";

/// A `cargo` command whose compiler has the WebAssembly target.
pub fn cargo(web: &Path) -> Result<Command> {
    if let Some(folder) = env::var_os(VARIABLE).filter(|folder| !folder.is_empty()) {
        return cargo_in(&std::path::absolute(folder)?).context(VARIABLE);
    }
    if has_target(Path::new("rustc")) {
        return Ok(Command::new("cargo"));
    }
    let own = web.join("target").join(format!("rust-{CONDA_RUST}"));
    if let Ok(cargo) = cargo_in(&own) {
        return Ok(cargo);
    }
    if Command::new("micromamba").arg("--version").output().is_ok() {
        install_from_conda_forge(&own)?;
        return cargo_in(&own);
    }
    succeed(Command::new("rustup").args(["target", "add", TARGET])).with_context(|| {
        format!("this Rust has no {TARGET} target; install rustup or micromamba, or set {VARIABLE}")
    })?;
    Ok(Command::new("cargo"))
}

/// Runs `command` with its output shown, and fails if it does.
pub fn succeed(command: &mut Command) -> Result<()> {
    let program = PathBuf::from(command.get_program());
    let status = command
        .status()
        .with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(status.success(), "{} failed", program.display());
    Ok(())
}

fn has_target(rustc: &Path) -> bool {
    Command::new(rustc)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

fn cargo_in(toolchain: &Path) -> Result<Command> {
    // On Windows, conda-forge keeps programs under `Library`.
    let programs = [toolchain.join("bin"), toolchain.join("Library").join("bin")]
        .into_iter()
        .find(|programs| has_target(&programs.join("rustc")))
        .with_context(|| format!("{} holds no Rust with {TARGET}", toolchain.display()))?;
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = std::iter::once(programs.clone()).chain(env::split_paths(&inherited));
    let mut cargo = Command::new(programs.join("cargo"));
    cargo
        .env("PATH", env::join_paths(path)?)
        .env("RUSTC", programs.join("rustc"));
    Ok(cargo)
}

fn install_from_conda_forge(toolchain: &Path) -> Result<()> {
    println!("Installing Rust for WebAssembly in {}", toolchain.display());
    succeed(
        Command::new("micromamba")
            .args(["create", "--yes", "--quiet", "--prefix"])
            .arg(toolchain)
            .args(["--channel", "conda-forge", "--override-channels"])
            .arg(format!("rust={CONDA_RUST}"))
            .arg(format!("rust-std-{TARGET}={CONDA_RUST}")),
    )
}
