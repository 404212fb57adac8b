//! Puts the protos where maturin takes them from, so that the package ships them beside its stubs.

use std::path::PathBuf;

const PROTOS: &str = "../../protos/rummy_solver/v1";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={PROTOS}");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets it"));
    for file in std::fs::read_dir(PROTOS)? {
        let file = file?;
        std::fs::copy(file.path(), out.join(file.file_name()))?;
    }
    Ok(())
}
