//! Writes the JavaScript glue and the types for a compiled wasm file: `tilepath-glue WASM FOLDER`.
//!
//! This is `wasm-bindgen --target web`, made from the library inside that program. The whole
//! program takes minutes longer to compile, because it also holds a test runner and a web server.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("expected a wasm file and a folder".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.typescript(true).omit_default_module_path(true);
    bindgen.remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.generate(folder)?)
}
