//! Reads what a crash left behind: its exit code and its stderr.

use super::language::{JAVA_STACK, NODE_STACK};
use super::resources::STACK_BYTES;
use crate::base::text::{Text, catalog, say};

/// Windows has stand-ins called `python` and `python3` that only point to its store.
const COMMAND_NOT_FOUND: i32 = 9009;
const WINDOWS_STACK_OVERFLOW: &str = "0xc00000fd";

/// A complaint, if this exit code means that the program never ran.
pub fn never_ran(code: Option<i32>, program: &str) -> Option<Text> {
    (code == Some(COMMAND_NOT_FOUND)).then(|| say!(STUB, program))
}

/// The name of the exception that ended the program, and the index of its line in `stderr`.
pub fn exception(stderr: &str) -> Option<(usize, &str)> {
    let named = stderr.lines().enumerate().filter_map(|(index, line)| Some((index, exception_name(line)?)));
    named.last()
}

fn exception_name(line: &str) -> Option<&str> {
    if let Some(quoted) = line.strip_prefix("terminate called after throwing an instance of ") {
        return Some(quoted.trim().trim_matches('\''));
    }
    // Java names the thread first. Python and Node start the line with the name.
    let after_thread = line.strip_prefix("Exception in thread \"").and_then(|rest| rest.split_once("\" "));
    let line = after_thread.map_or(line, |(_, rest)| rest);
    let name = line.split(':').next()?.trim_end();
    let is_one_word = name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '.' | '_' | '$'));
    (is_one_word && (name.ends_with("Error") || name.ends_with("Exception"))).then_some(name)
}

/// Whether the program failed to open a file, in the words of Python, Java or Node.
pub fn missed_a_file(stderr: &str) -> bool {
    ["FileNotFound", "NoSuchFile", "ENOENT"].iter().any(|sign| stderr.contains(sign))
}

/// How to get the judge's stack, if the program ran out of a smaller one.
pub fn stack_advice(name: &str, stderr: &str) -> Option<Text> {
    if name.contains("StackOverflowError") {
        Some(say!(STACK_FLAG, program = "java", flag = JAVA_STACK))
    } else if stderr.contains("Maximum call stack size exceeded") {
        Some(say!(STACK_FLAG, program = "node", flag = NODE_STACK))
    } else if name.contains(WINDOWS_STACK_OVERFLOW) {
        Some(say!(LINKER_FLAG, bytes = STACK_BYTES.to_string()))
    } else {
        None
    }
}

catalog! {
    STUB "{program} is not installed: it exited with 9009, as the Microsoft Store's stand-in does. For Python, try `py` or `python`."
        "{program} 명령이 설치되어 있지 않습니다. Microsoft Store 바로 가기처럼 종료 코드 9009로 끝났습니다. Python이라면 `py`나 `python`을 써 보세요."
    STACK_FLAG "The stack ran out. The judge runs `{program} {flag}`, so add that flag before you blame the recursion."
        "스택이 부족합니다. 채점에서는 `{program} {flag}`로 실행하므로, 재귀를 고치기 전에 이 옵션을 붙여 보세요."
    LINKER_FLAG "The stack ran out, and the judge's is larger. Link with `-Wl,--stack,{bytes}` (g++) or `/link /STACK:{bytes}` (MSVC)."
        "스택이 부족합니다. 채점의 스택은 더 큽니다. `-Wl,--stack,{bytes}`(g++) 또는 `/link /STACK:{bytes}`(MSVC) 옵션으로 링크하세요."
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::text::Locale;

    #[test]
    fn the_exception_is_found_in_each_language() {
        let java = "debug\nException in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 3\n\tat Main.go(Main.java:4)";
        assert_eq!(exception(java), Some((1, "java.lang.ArrayIndexOutOfBoundsException")));
        let python =
            "Traceback (most recent call last):\n    raise KeyError\nIndexError: list index out of range";
        assert_eq!(exception(python), Some((2, "IndexError")));
        let node = "a.js:1\nTypeError: x is not a function\n    at a.js:1:1\n\nNode.js v20.1.0";
        assert_eq!(exception(node), Some((1, "TypeError")));
        let cpp = "terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector";
        assert_eq!(exception(cpp), Some((0, "std::out_of_range")));
        assert_eq!(exception("there was an Error: oh"), None);
    }

    #[test]
    fn the_stand_in_of_windows_is_no_crash() {
        let complaint = never_ran(Some(9009), "python3").unwrap().string(Locale::default());
        assert!(complaint.starts_with("python3 is not installed") && complaint.contains("`py`"));
        assert_eq!(never_ran(Some(1), "python3"), None);
    }

    #[test]
    fn a_stack_overflow_is_met_with_the_exact_flag() {
        let advice = |name| stack_advice(name, "").map(|text| text.string(Locale::default()));
        assert!(advice("exit code: 0xc00000fd").unwrap().contains("-Wl,--stack,536870912"));
        assert!(advice("java.lang.StackOverflowError").unwrap().contains("java -Xss512m"));
        assert_eq!(advice("exit code: 1"), None);
    }
}
