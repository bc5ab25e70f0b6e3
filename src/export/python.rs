//! Values as Python source.

const WIDTH: usize = 88;

/// Always a float, since NumPy's integers overflow in a power.
pub fn number(value: f64) -> String {
    if value.is_finite() { format!("{value:?}") } else { "np.nan".to_owned() }
}

/// A literal that holds exactly `text`, on one line, with nothing in it that is unseen or that HTML reads.
pub fn string(text: &str) -> String {
    let escaped = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '<' => "\\x3c".to_owned(),
        _ if character.is_control() || character.escape_debug().len() > 2 => {
            format!("\\U{:08x}", u32::from(character))
        }
        _ => character.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

/// A list: on one line if it is short, and else wrapped under a line that is indented by `indent`.
pub fn list(items: impl IntoIterator<Item = String>, indent: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    let flat = items.join(", ");
    if flat.len() <= WIDTH * 2 / 3 {
        return format!("[{flat}]");
    }
    let lines = wrapped(items.iter().map(|item| format!("{item},")), &format!("{indent}    "));
    format!("[\n{lines}{indent}]")
}

/// Whole lines of comment; none for no words.
pub fn comment(text: &str) -> String {
    wrapped(text.split_whitespace().map(str::to_owned), "# ")
}

fn wrapped(words: impl Iterator<Item = String>, margin: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < WIDTH) {
            Some(line) => line.extend([" ", &word]),
            None => lines.push(format!("{margin}{word}")),
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
