//! The crate's modules stand in layers, which lib.rs lists from the bottom up with a blank line between.

use std::fs;
use std::path::Path;

fn sources(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![fs::read_to_string(path.with_extension("rs")).unwrap()],
    }
}

#[test]
fn each_module_uses_only_lower_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(root.join("lib.rs")).unwrap();
    let declared = |line: &str| line.split_once("mod ")?.1.strip_suffix(';').map(str::to_owned);
    let mut below: Vec<String> = Vec::new();
    for layer in lib.split("\n\n").map(|block| block.lines().filter_map(declared).collect::<Vec<_>>()) {
        for (module, source) in layer
            .iter()
            .flat_map(|module| sources(&root.join(module)).into_iter().map(move |source| (module, source)))
        {
            for path in source.split("crate::").skip(1) {
                let used = path.split(|mark: char| !mark.is_alphanumeric() && mark != '_').next().unwrap();
                assert!(used == module || below.iter().any(|lower| lower == used), "{module} uses {used}");
            }
        }
        below.extend(layer);
    }
    assert!(below.len() > 10);
}
