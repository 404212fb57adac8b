//! Gives the shared library its own name, so that a program does not record the path that it was linked from.

fn main() {
    let flags: &[&str] = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        // Android refuses a library that is not aligned for pages of 16 KB.
        Ok("linux" | "android") => &["-Wl,-soname,librummy_solver.so", "-Wl,-z,max-page-size=16384"],
        Ok("macos" | "ios") => &["-Wl,-install_name,@rpath/librummy_solver.dylib"],
        _ => &[],
    };
    flags.iter().for_each(|flag| println!("cargo::rustc-link-arg-cdylib={flag}"));
    println!("cargo::rerun-if-changed=build.rs");
}
