//! Generates the message types from the protos, with no need for `protoc`.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let root = "../../protos";
    println!("cargo::rerun-if-changed={root}");
    prost_build::Config::new()
        .disable_comments(["."])
        .compile_fds(protox::compile(["rummy_solver/v1/solver.proto"], [root])?)?;
    Ok(())
}
