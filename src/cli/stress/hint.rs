//! Advice for a program that cannot be started.

use std::{ffi::OsString, path::Path};

/// What the person probably meant by these words.
pub fn hint(words: &[OsString]) -> Option<String> {
    let (first, path) = (words.first()?.to_str()?, Path::new(&words[0]));
    if first.contains(char::is_whitespace) && !path.exists() {
        return Some(format!("No shell reads the command, so leave out the quotes: -- {first}"));
    }
    let compile = |compiler| {
        format!(
            "That is source code. Compile it first: {compiler} {first} -o solution, and then give -- ./solution"
        )
    };
    let interpret = |runner| format!("Name what runs it too: -- {runner} {first}");
    Some(match path.extension().and_then(|extension| extension.to_str()) {
        Some("cpp" | "cc" | "cxx") => compile("g++ -O2"),
        Some("c") => compile("gcc -O2"),
        Some("rs") => compile("rustc -O"),
        Some("cs" | "go" | "kt" | "pas") => {
            "That is source code. Compile it first, and give the program that comes out".into()
        }
        Some("py") => interpret("python3"),
        Some("js" | "mjs") => interpret("node"),
        Some("rb") => interpret("ruby"),
        Some("sh") => interpret("sh"),
        Some("java") => interpret("java"),
        Some("jar") => interpret("java -jar"),
        Some("class") => format!("Name what runs it: -- java {}", path.file_stem()?.display()),
        None if path.with_extension("class").is_file() => interpret("java"),
        _ if path.is_file() && path.components().count() == 1 => {
            format!("A program in this folder needs ./ before its name: -- ./{first}")
        }
        _ if path.is_file() && cfg!(unix) => format!("If it is a program, run: chmod +x {first}"),
        _ => return None,
    })
}
