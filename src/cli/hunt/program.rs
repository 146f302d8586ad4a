//! Runs the user's program as a judge would, with no shell.
//!
//! Its three streams are temporary files rather than pipes. So it cannot block us by ignoring its
//! input, nor by leaving a child that holds its output open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::reap::Family;
use crate::base::grid::Size;
use crate::base::text::{catalog, say};
use crate::cli::console::Outcome;
use crate::model::puzzle::Puzzle;

/// The largest right answer is 1 MB.
pub const OUTPUT_LIMIT: u64 = 32 << 20;
/// A judge ignores stderr; this only keeps it from filling the disk.
const STDERR_LIMIT: u64 = 512 << 20;
const STDERR_KEPT: u64 = 4096;

pub enum Ending {
    Output(String),
    Crash {
        status: ExitStatus,
        stderr: String,
    },
    TimeOut,
    /// Output with no end in sight.
    Flood,
}

pub struct Program {
    command: Vec<OsString>,
    pub time_limit: Duration,
    pub runs: usize,
    pub slowest: (Duration, Size),
}

impl Program {
    pub fn new(command: &[OsString], time_limit: Duration) -> Outcome<Self> {
        super::reap::prepare()?;
        Ok(Self {
            command: command.to_vec(),
            time_limit,
            runs: 0,
            slowest: (Duration::ZERO, Size::new(0, 0)),
        })
    }

    pub fn run(&mut self, puzzle: &Puzzle) -> Outcome<Ending> {
        let (mut stdin, stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(&puzzle.to_judge_text())?;
        stdin.rewind()?;
        let mut command = std::process::Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

        let started = Instant::now();
        let unstartable = |error: io::Error| {
            say!(CANNOT_START, program = self.command[0].display().to_string(), error = error.to_string())
        };
        let mut family = Family::spawn(command).map_err(unstartable)?;
        let ended = loop {
            let status = family.status()?;
            if stdout.metadata()?.len() > OUTPUT_LIMIT || stderr.metadata()?.len() > STDERR_LIMIT {
                break Err(Ending::Flood);
            } else if let Some(status) = status {
                break Ok(status);
            } else if started.elapsed() > self.time_limit {
                // A slow printer in an endless loop never reaches the limit on output.
                let printed = stdout.metadata()?.len() as usize;
                break Err(if printed > 4096 + 64 * puzzle.size().cells() {
                    Ending::Flood
                } else {
                    Ending::TimeOut
                });
            }
            std::thread::sleep(
                (started.elapsed() / 20).clamp(Duration::from_micros(200), Duration::from_millis(5)),
            );
        };
        self.runs += 1;
        if started.elapsed() > self.slowest.0 {
            self.slowest = (started.elapsed(), puzzle.size());
        }
        drop(family);
        Ok(match ended {
            Ok(status) if status.success() => Ending::Output(tail(stdout, OUTPUT_LIMIT)?),
            Ok(status) => Ending::Crash { status, stderr: tail(stderr, STDERR_KEPT)? },
            Err(ending) => ending,
        })
    }
}

fn tail(mut file: File, most: u64) -> io::Result<String> {
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(most)))?;
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

catalog! {
    CANNOT_START "Cannot start {program}: {error}" "{program} 명령을 실행할 수 없습니다: {error}"
}
