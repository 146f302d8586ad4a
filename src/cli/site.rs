//! The page's files, which `build.rs` embeds in release builds.

use std::borrow::Cow;
use std::path::Path;

use super::console::{Outcome, save};
use crate::base::text::{catalog, say};
use crate::problems::ALL;

static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// Paths within the site, and contents.
pub type Files = Vec<(&'static str, Cow<'static, [u8]>)>;

pub fn files() -> Outcome<Files> {
    if EMBEDDED.is_empty() {
        return Err(say!(NO_PAGE).into());
    }
    let embedded = EMBEDDED.iter().map(|&(path, bytes)| (path, Cow::Borrowed(bytes)));
    Ok(embedded.chain([("gridstep.d.ts", declarations().into_bytes().into())]).collect())
}

/// The types of `gridstep.js`, with each problem's steps.
fn declarations() -> String {
    let mut text = include_str!("api.d.ts").to_owned();
    for problem in ALL {
        let (id, (initial, rest)) = (problem.id, problem.id.split_at(1));
        text += &format!(
            "\n{}export interface Steps {{ {id}: {}{rest}Step }}\n",
            problem.declarations,
            initial.to_uppercase()
        );
    }
    text
}

pub fn write(dir: &Path) -> Outcome {
    files()?.iter().try_for_each(|(path, bytes)| save(&dir.join(path), bytes))
}

catalog! {
    NO_PAGE "This debug build has no page in it. Use: cargo run --release" "디버그 빌드에는 페이지가 들어 있지 않습니다. cargo run --release 명령을 쓰세요."
}
