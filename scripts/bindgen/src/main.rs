//! Writes the JavaScript bindings for a wasm file: `bindgen INPUT.wasm OUTPUT_DIR NAME`.
//!
//! The generator must have the same version as the `wasm-bindgen` crate. As a member of this
//! workspace it shares `Cargo.lock`, so the two cannot drift apart.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output, name] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_DIR NAME".into());
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        // Lets the page start a fresh instance after a panic.
        .reset_state_function(true)
        .generate(output)?;
    Ok(())
}
