//! What to say when a grid was found but its symbols are unclear.

use std::fmt::Write;

use curlmaze::{Error, Meaning, Symbol};

/// The error, and the flags that would settle it if any would.
pub fn explain(error: &Error) -> String {
    let symbols = error.sketch().map_or(&[][..], |sketch| &sketch.symbols);
    let advice = match error.code() {
        "ambiguous_ones" => " with --ones wall or --ones open".into(),
        "ambiguous_marks" => {
            " with --marks true or --marks false, or name them as in --symbol 2=wall".into()
        }
        _ if symbols.iter().any(|symbol| symbol.meaning.is_none()) => ask(symbols),
        _ => String::new(),
    };
    format!("{error}{advice}")
}

/// Lists the symbols, with a flag for each that has no meaning yet.
fn ask(symbols: &[Symbol]) -> String {
    let mut text = String::from("\nThe grid has these symbols:");
    for Symbol { name, count, meaning, .. } in symbols {
        let meaning = meaning.map_or("?".into(), |meaning| meaning.to_string());
        _ = write!(text, "\n  {count:>8} × {:<6} {meaning}", format!("{name:?}"));
    }
    text += "\nSay what each ? means (wall, open, start or goal), for example:\n ";
    let mut taken: Vec<_> = symbols.iter().filter_map(|symbol| symbol.meaning).collect();
    for symbol in symbols.iter().filter(|symbol| symbol.meaning.is_none()) {
        let wanted =
            if symbol.count == 1 { &[Meaning::Start, Meaning::Goal][..] } else { &[Meaning::Wall] };
        let meaning = wanted.iter().copied().find(|meaning| !taken.contains(meaning));
        taken.extend(meaning);
        let flag = format!("{}={}", symbol.name, meaning.unwrap_or(Meaning::Open));
        _ = write!(text, " --symbol {}", quoted(&flag));
    }
    text
}

/// As a POSIX shell needs it.
fn quoted(word: &str) -> String {
    let is_plain = !word.starts_with('=')
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "=.+-".contains(c));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', r"'\''")) }
}
