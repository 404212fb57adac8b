//! Generates the messages, their JSON forms and the list of methods from the protos, with no need for `protoc`.
//! It also lists the languages.

use std::error::Error;
use std::path::PathBuf;

use prost::Message;

fn main() -> Result<(), Box<dyn Error>> {
    let root = "../../protos";
    println!("cargo::rerun-if-changed={root}");
    let protos = protox::compile(["rummy_solver/v1/solver.proto"], [root])?;

    let methods = protos.file.iter().flat_map(|file| &file.service).flat_map(|service| &service.method);
    let methods: Vec<&str> = methods.map(|method| method.name()).collect();
    let messages = protos.file.iter().flat_map(|file| &file.message_type);
    let rules = messages.filter(|message| message.name() == "Rules").flat_map(|rules| &rules.field);
    let last_rule_field = rules.map(|field| field.number()).max().unwrap_or(0);
    let service = format!("methods!({}); const LAST_RULE_FIELD: u32 = {last_rule_field};", methods.join(" "));
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(out.join("service.rs"), service)?;
    std::fs::write(out.join("languages.rs"), languages()?)?;

    // A missing `valid` is easily mistaken for a fault, so `false` and `0` are written out.
    pbjson_build::Builder::new()
        .register_descriptors(&protos.encode_to_vec())?
        .emit_fields()
        .btree_map(["."])
        .build(&["."])?;
    prost_build::Config::new().disable_comments(["."]).btree_map(["."]).compile_fds(protos)?;
    Ok(())
}

/// An array of each language's tag and messages, English first.
fn languages() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut files = Vec::new();
    for entry in std::fs::read_dir(std::path::absolute("languages")?)? {
        let path = entry?.path();
        let tag = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl"));
        files.extend(tag.map(|tag| (tag != "en", format!("({tag:?}, include_str!({path:?})),"))));
    }
    files.sort();
    Ok(format!("[{}]", files.into_iter().map(|(_, item)| item).collect::<String>()))
}
