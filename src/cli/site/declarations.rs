//! Writes `gridstep.d.ts`: the three public functions, and the types that they need.
//!
//! The types are generated from the Rust ones into `pkg/api.d.ts`, along with the page's own. Only
//! the public ones are copied, so that the file stands alone.

use std::collections::HashMap;

use crate::problems::ALL;

pub fn public(generated: &str) -> String {
    let mut text = include_str!("functions.d.ts").to_owned();
    let mut exported = vec!["Pos".to_owned(), "StepOptions".to_owned()];

    text += "\n/** Each problem's type of step. */\nexport interface Steps {\n";
    for problem in ALL {
        let name = step_type(problem.id);
        text += &format!("    {}: {name};\n", problem.id);
        exported.push(name);
    }
    text += "}\n";

    let mut unused = types(generated);
    let mut wanted: Vec<&str> = exported.iter().map(String::as_str).rev().collect();
    while let Some(name) = wanted.pop() {
        let Some(Declaration { comment, code }) = unused.remove(name) else { continue };
        let keyword = if exported.iter().any(|public| public == name) { "export " } else { "" };
        text += &format!("\n{comment}{keyword}{code}\n");
        let code_lines = code.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
        wanted.extend(code_lines.flat_map(words));
    }
    // Without this, TypeScript exports everything that a declaration file holds.
    text + "\nexport {};\n"
}

/// `MazeStep` for `maze`.
fn step_type(problem: &str) -> String {
    let (initial, rest) = problem.split_at(1);
    format!("{}{rest}Step", initial.to_uppercase())
}

struct Declaration<'a> {
    comment: &'a str,
    /// From after `export`.
    code: &'a str,
}

/// The types and interfaces by name. wasm-bindgen leaves a blank line after each.
fn types(generated: &str) -> HashMap<&str, Declaration<'_>> {
    let mut types = HashMap::new();
    for block in generated.split("\n\n") {
        let Some((before, code)) = block.trim().rsplit_once("export ") else { continue };
        let comment = before.rfind("/**").map_or("", |start| &before[start..]);
        let mut code_words = words(code);
        if let (Some("type" | "interface"), Some(name)) = (code_words.next(), code_words.next()) {
            types.insert(name, Declaration { comment, code });
        }
    }
    types
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}
