//! Standard streams and files: results to stdout, notes and errors to stderr.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::LazyLock;

use crate::base::text::{Lang, Locale, Text, catalog, say};
use crate::input::{self, Error};

pub enum Failure {
    /// Already reported on stdout.
    WrongAnswer,
    Refused(Text),
    /// Whoever read our output has gone, which is no error.
    ClosedPipe,
}

pub type Outcome<T = ()> = Result<T, Failure>;

/// Ends a command that found a wrong answer, whether or not anyone read all of its `report`.
pub fn wrong_answer(report: Outcome) -> Outcome {
    match report {
        Ok(()) | Err(Failure::ClosedPipe) => Err(Failure::WrongAnswer),
        failed => failed,
    }
}

impl From<Text> for Failure {
    fn from(cause: Text) -> Self {
        Self::Refused(cause)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Refused(error.text())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::Refused(error.to_string().into())
        }
    }
}

/// `--lang` is found before the arguments are parsed, since it applies to their help too.
pub fn locale() -> Locale {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let words: Vec<_> = std::env::args_os().take_while(|word| word != "--").collect();
        let korean = words.iter().any(|word| word == "--lang=ko")
            || words.windows(2).any(|pair| pair == ["--lang", "ko"]);
        if korean { Lang::Ko } else { Lang::En }
    });
    Locale { lang: *LANG, origin: 0 }
}

pub fn print(bytes: impl AsRef<[u8]>) -> Outcome {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes.as_ref())?;
    Ok(stdout.flush()?)
}

pub fn print_line(text: Text) -> Outcome {
    print(text.string(locale()) + "\n")
}

pub fn tell(text: Text) {
    let _ = writeln!(io::stderr(), "{}", text.string(locale()));
}

pub fn note(text: Text) {
    tell(say!(NOTE, text));
}

pub fn complain(text: Text) {
    tell(say!(ERROR, text));
}

/// A file, or standard input for `-`. One that is past the limit is refused unread.
pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    let unreadable =
        |error: io::Error| say!(UNREADABLE, path = path.display().to_string(), error = error.to_string());
    let (source, known_length): (Box<dyn Read>, u64) = if path == Path::new("-") {
        (Box::new(io::stdin().lock()), 0)
    } else {
        let file = File::open(path).map_err(unreadable)?;
        let length = file.metadata().map_err(unreadable)?.len();
        (Box::new(file), length)
    };
    input::admit(known_length)?;
    let mut bytes = Vec::with_capacity(known_length as usize + 1);
    source.take(input::TEXT_LIMIT + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    input::admit(bytes.len() as u64)?;
    Ok(bytes)
}

/// Writes a file, and the folders that lead to it.
pub fn save(path: &Path, bytes: &[u8]) -> Outcome {
    let unwritable =
        |error: io::Error| say!(UNWRITABLE, path = path.display().to_string(), error = error.to_string());
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(unwritable)?;
    }
    std::fs::write(path, bytes).map_err(unwritable)?;
    Ok(())
}

catalog! {
    NOTE "note: {text}" "참고: {text}"
    ERROR "error: {text}" "오류: {text}"
    UNREADABLE "Cannot read {path}: {error}" "{path} 파일을 읽을 수 없습니다: {error}"
    UNWRITABLE "Cannot write {path}: {error}" "{path} 파일에 쓸 수 없습니다: {error}"
}
