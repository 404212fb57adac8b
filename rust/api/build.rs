//! Generates the messages, their JSON forms and the list of methods from the protos, with no need for `protoc`.

use std::error::Error;
use std::path::Path;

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
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("service.rs"), service)?;

    // A missing `valid` is easily mistaken for a fault, so `false` and `0` are written out.
    pbjson_build::Builder::new().register_descriptors(&protos.encode_to_vec())?.emit_fields().build(&["."])?;
    prost_build::Config::new().disable_comments(["."]).compile_fds(protos)?;
    Ok(())
}
