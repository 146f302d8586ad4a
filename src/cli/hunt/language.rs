//! What the judge does differently for each language, as far as a command shows its language.

use std::ffi::{OsStr, OsString};
use std::path::Path;

pub const JAVA_STACK: &str = "-Xss512m";
pub const NODE_STACK: &str = "--stack-size=65536";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Python,
    Java,
    Node,
    Other,
}

impl Language {
    pub fn of(program: &OsStr) -> Self {
        let name = Path::new(program).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "python" | "py" | "pypy" => Self::Python,
            "java" => Self::Java,
            "node" | "nodejs" => Self::Node,
            _ => Self::Other,
        }
    }

    /// The flag that gives the judge's stack, unless these arguments already set a size.
    pub fn missing_stack_flag(self, arguments: &[OsString]) -> Option<&'static str> {
        let (flag, prefix) = match self {
            Self::Java => (JAVA_STACK, "-Xss"),
            // Node takes the flag on trust, and on Windows we cannot make its real stack that large.
            Self::Node if cfg!(unix) => (NODE_STACK, "--stack-size"),
            _ => return None,
        };
        let sets_size =
            |argument: &OsString| argument.to_string_lossy().replace('_', "-").starts_with(prefix);
        (!arguments.iter().any(sets_size)).then_some(flag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_is_known_by_its_command() {
        for python in ["python", "/usr/bin/python3.12", "py.exe", "pypy3"] {
            assert_eq!(Language::of(python.as_ref()), Language::Python, "{python}");
        }
        assert_eq!(Language::of("jdk/bin/Java.exe".as_ref()), Language::Java);
        assert_eq!(Language::of("./a.out".as_ref()), Language::Other);
    }

    #[test]
    fn a_stack_size_that_was_given_is_kept() {
        assert_eq!(Language::Java.missing_stack_flag(&["Main".into()]), Some("-Xss512m"));
        assert_eq!(Language::Java.missing_stack_flag(&["-Xss1m".into(), "Main".into()]), None);
        assert_eq!(Language::Node.missing_stack_flag(&["--stack_size=900".into()]), None);
    }
}
