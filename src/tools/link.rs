//! Share links: a puzzle and a view of it in a URL fragment. `docs/links.md` has the format.
//!
//! Version 1 links must open for ever. New fields may be added; no field may change its meaning.

use std::fmt::Write;
use std::hash::Hasher;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::lookup;
use crate::base::grid::{Grid, Size};
use crate::base::progress::Progress;
use crate::base::text::{Text, catalog, say};
use crate::model::problem::{Algorithm, Problem};
use crate::model::puzzle::{OUTSIDE, Puzzle};
use crate::model::recipe::{GenOptions, Recipe};
use crate::model::run::Choice;

/// The longest fragment worth sending: messengers and forums cut longer ones.
pub const LINK_LIMIT: usize = 8000;

const MARK: &str = "gridstep=";
const VERSION: &str = "1";

pub struct Link {
    pub puzzle: Puzzle,
    /// How the grid was generated, if it was: that travels instead of the cells.
    pub recipe: Option<Recipe>,
    pub view: View,
}

#[derive(Clone)]
pub struct View {
    pub algorithm: &'static Algorithm,
    /// The algorithm beside it. With one, `step` is a reading of the shared clock.
    pub rival: Option<&'static Algorithm>,
    pub choice: Choice,
    pub step: u32,
    /// Show only the board, the sentence and the controls.
    pub embed: bool,
    /// The steps to play round and round.
    pub repeat: Option<(u32, u32)>,
}

impl View {
    pub fn new(problem: &Problem) -> Self {
        Self {
            algorithm: problem.algorithms[0],
            rival: None,
            choice: Choice::default(),
            step: 0,
            embed: false,
            repeat: None,
        }
    }
}

impl Link {
    /// The fragment, without its `#`.
    pub fn write(&self) -> String {
        let (Puzzle { problem, range, .. }, Size { rows, cols }, view) =
            (&self.puzzle, self.puzzle.size(), &self.view);
        let mut link = format!("{MARK}{VERSION}&p={}&size={rows}x{cols}", problem.id);
        let mut field =
            |key: &str, value: Option<String>| _ = value.map(|value| write!(link, "&{key}={value}"));
        field("d", problem.limits.range.as_ref().map(|_| range.to_string()));
        field("a", Some(view.algorithm.id.into()));
        field("vs", view.rival.map(|rival| rival.id.into()));
        field(
            "at",
            view.choice
                .placement
                .as_ref()
                .map(|cols| cols.iter().map(i16::to_string).collect::<Vec<_>>().join(".")),
        );
        field("search", view.choice.search.then(|| "1".into()));
        field("step", (view.step > 0).then(|| view.step.to_string()));
        field("embed", view.embed.then(|| "1".into()));
        field("loop", view.repeat.map(|(from, to)| format!("{from}.{to}")));
        match self.recipe {
            Some(Recipe { pattern, density, seed, .. }) => {
                field("gen", Some(format!("{pattern}.{density}.{seed}")))
            }
            None => field("cells", Some(URL_SAFE_NO_PAD.encode(pack(&self.puzzle)))),
        }
        let sum = checksum(&link);
        link + "&sum=" + &sum
    }

    /// Whether a link will be short enough to send, without the work of writing it.
    pub fn fits(puzzle: &Puzzle, recipe: Option<Recipe>) -> bool {
        recipe.is_some() || puzzle.size().cells() * bits_per_cell(puzzle.problem) / 6 + 200 <= LINK_LIMIT
    }

    /// The fragment of a link in `text`, on any host.
    pub fn find(text: &str) -> Option<&str> {
        let head = text.as_bytes().windows(MARK.len() + 1).take(2000);
        let start = if text.starts_with(MARK) {
            0
        } else {
            head.into_iter().position(|part| part[0] == b'#' && part[1..] == *MARK.as_bytes())? + 1
        };
        text[start..]
            .split(|c: char| !c.is_ascii_alphanumeric() && !"=&.-_;".contains(c))
            .next()
            .map(|link| link.trim_end_matches(['.', ';']))
    }

    pub async fn read(fragment: &str, progress: Progress) -> Result<Self, Text> {
        // A link copied out of an embed snippet has its ampersands escaped.
        let fragment = fragment
            .split('&')
            .map(|field| field.strip_prefix("amp;").unwrap_or(field))
            .collect::<Vec<_>>()
            .join("&");
        let fields = Fields(&fragment);
        match fields.get("gridstep") {
            Some(VERSION) => {}
            Some(version) if version.parse::<u8>().is_ok() => return Err(say!(NEWER, version)),
            _ => return Err(say!(DAMAGED)),
        }
        let (body, sum) = fragment.rsplit_once('&').ok_or_else(damaged)?;
        if sum.strip_prefix("sum=") != Some(&checksum(body)) {
            return Err(damaged());
        }
        let problem = lookup::problem(fields.get("p").ok_or_else(damaged)?)?;
        let [rows, cols] = fields.list("size", 'x')?.ok_or_else(damaged)?[..] else { return Err(damaged()) };
        let (size, range) = (problem.admit(rows, cols)?, fields.one("d")?.unwrap_or(0));
        let recipe = fields
            .get("gen")
            .map(|text| {
                recipe(problem, text, GenOptions { rows, cols, range: Some(range), ..GenOptions::default() })
            })
            .transpose()?;
        let puzzle = match recipe {
            Some(recipe) => recipe.generate(problem, progress).await,
            None => {
                let packed = fields
                    .get("cells")
                    .and_then(|cells| URL_SAFE_NO_PAD.decode(cells).ok())
                    .ok_or_else(damaged)?;
                Puzzle::new(
                    problem,
                    unpack(problem, size, &packed, progress).await.ok_or_else(damaged)?,
                    range,
                )
            }
        };
        let view = fields.view(problem)?;
        puzzle.allows(&view.choice)?;
        Ok(Self { puzzle, recipe, view })
    }
}

fn damaged() -> Text {
    say!(DAMAGED)
}

struct Fields<'a>(&'a str);

impl Fields<'_> {
    fn get(&self, key: &str) -> Option<&str> {
        self.0.split('&').find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
    }

    fn list(&self, key: &str, separator: char) -> Result<Option<Vec<u64>>, Text> {
        self.get(key).map(|list| list.split(separator).map(parse).collect()).transpose()
    }

    fn one(&self, key: &str) -> Result<Option<u32>, Text> {
        self.get(key).map(parse).transpose()
    }

    fn view(&self, problem: &Problem) -> Result<View, Text> {
        let placement = self
            .list("at", '.')?
            .map(|cols| cols.into_iter().map(|col| col.try_into().unwrap_or(-1)).collect());
        let repeat =
            match self.get("loop").map(|range| range.split_once('.').ok_or_else(damaged)).transpose()? {
                Some((from, to)) => Some((parse(from)?, parse(to)?)),
                None => None,
            };
        Ok(View {
            algorithm: problem.algorithm_or_default(self.get("a"))?,
            rival: self.get("vs").map(|id| problem.algorithm(id)).transpose()?,
            choice: Choice { search: self.get("search").is_some(), placement },
            step: self.one("step")?.unwrap_or(0),
            embed: self.get("embed").is_some(),
            repeat,
        })
    }
}

fn parse<T: FromStr>(number: &str) -> Result<T, Text> {
    number.parse().map_err(|_| damaged())
}

fn recipe(problem: &Problem, text: &str, order: GenOptions) -> Result<Recipe, Text> {
    let [pattern, density, seed] = text.split('.').collect::<Vec<_>>()[..] else { return Err(damaged()) };
    let density = parse::<u32>(density)?.try_into().map_err(|_| damaged())?;
    Recipe::from_options(
        problem,
        &GenOptions { pattern: Some(pattern), density: Some(density), seed: parse(seed)?, ..order },
    )
}

/// The low 24 bits of 64-bit FNV-1a, with the top 24 folded in.
pub(super) fn checksum(body: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(body.as_bytes());
    let hash = hasher.finish();
    format!("{:06x}", (hash >> 40 ^ hash) & 0xFF_FFFF)
}

/// 1, 2, 4 or 8, so that no cell straddles two bytes.
fn bits_per_cell(problem: &Problem) -> usize {
    (problem.symbols().len().next_power_of_two().ilog2() as usize).next_power_of_two()
}

/// Cells in reading order, the first in the lowest bits of each byte.
fn pack(puzzle: &Puzzle) -> Vec<u8> {
    let bits = bits_per_cell(puzzle.problem);
    let mut packed = Vec::with_capacity((puzzle.size().cells() * bits).div_ceil(8));
    let (mut byte, mut used) = (0, 0);
    for row in puzzle.grid.rows() {
        for &cell in row {
            (byte, used) = (byte | cell << used, used + bits);
            if used == 8 {
                packed.push(byte);
                (byte, used) = (0, 0);
            }
        }
    }
    packed.extend((used > 0).then_some(byte));
    packed
}

async fn unpack(problem: &Problem, size: Size, packed: &[u8], progress: Progress) -> Option<Grid<u8>> {
    let (bits, mut largest) = (bits_per_cell(problem), 0);
    (packed.len() == (size.cells() * bits).div_ceil(8)).then_some(())?;
    let mut grid = Grid::filled(size, OUTSIDE);
    for row in 0..size.rows {
        for (cell, rank) in grid.row_mut(row).iter_mut().zip(row as usize * size.cols as usize..) {
            *cell = packed[rank * bits / 8] >> (rank * bits % 8) & u8::MAX >> (8 - bits);
            largest = largest.max(*cell);
        }
        progress.pause(row as usize, size.rows as usize).await;
    }
    (usize::from(largest) < problem.symbols().len()).then_some(grid)
}

catalog! {
    DAMAGED "This link is damaged: part of it was cut off or changed. Ask for it again."
        "링크가 손상되었습니다. 일부가 잘렸거나 바뀌었으니 다시 받아 주세요."
    NEWER "This link is in format {version}, which needs a newer gridstep." "이 링크({version}번 형식)를 열려면 더 새로운 gridstep이 필요합니다."
}
