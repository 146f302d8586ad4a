//! What a hunt prints.

use super::Finding;
use super::program::{Ending, Program};
use crate::base::text::{Phrase, Text, catalog, say};
use crate::cli::args::Hunt;
use crate::cli::console::{Outcome, locale, print, print_line, save};
use crate::cli::serve::{self, Server, USUAL_PORT};
use crate::tools::check::{self, Match, Suspect};
use crate::tools::link::{Link, View};

/// How much of an input or an output is shown.
const LINES: usize = 45;
const WIDTH: usize = 160;
const LINES_OF_LARGE: usize = 4;
const STDERR_LINES: usize = 12;

fn slowest(program: &Program) -> Text {
    let (time, size) = program.slowest;
    say!(SLOWEST, runs = program.runs, seconds = format!("{:.2}", time.as_secs_f64()), size)
}

pub fn clean(program: &Program) -> Outcome {
    print_line(say!(CLEAN).then(slowest(program)))
}

/// Prints a titled text, cut short if it is large. Control characters would act on the terminal.
fn block(title: &Phrase, text: &str) -> Outcome {
    let large = text.lines().count() > LINES || text.lines().any(|line| line.len() > WIDTH);
    let mut block = format!("\n{}\n", title.get(locale().lang));
    for line in text.lines().take(if large { LINES_OF_LARGE } else { LINES }) {
        block.extend(line.chars().take(WIDTH).map(|c| if c.is_control() && c != '\t' { '�' } else { c }));
        block += if line.len() > WIDTH { "…\n" } else { "\n" };
    }
    if large || text.is_empty() {
        block +=
            &(if large { say!(CUT, n = text.lines().count()) } else { say!(EMPTY) }.string(locale()) + "\n");
    }
    print(block)
}

fn headline(finding: &Finding, program: &Program) -> Text {
    let size = finding.puzzle.size();
    match &finding.ending {
        Ending::Output(output) => {
            match check::compare(&finding.expected, output, finding.puzzle.problem.output) {
                Match::Form(how) => say!(WRONG_FORM, size).then(say!(check::FORM, how)),
                _ => say!(WRONG, size),
            }
        }
        Ending::Crash { status, .. } => say!(CRASH, size, status = status.to_string()),
        Ending::TimeOut => say!(TIME_OUT, size, seconds = program.time_limit.as_secs_f64().to_string()),
        Ending::Flood => say!(FLOOD, size),
    }
}

pub fn found(finding: &Finding, suspects: &[Suspect], program: &Program, options: &Hunt) -> Outcome {
    let input = finding.puzzle.to_judge_text();
    let saved = options.save.as_ref().map(|path| save(path, &input).map(|()| path.display().to_string()));
    print_line(headline(finding, program))?;
    block(&INPUT, &String::from_utf8_lossy(&input))?;
    block(&EXPECTED, &finding.expected)?;
    match &finding.ending {
        Ending::Output(output) => block(&YOURS, output)?,
        Ending::Crash { stderr, .. } => {
            let lines: Vec<String> =
                stderr.lines().map(|line| line.chars().take(WIDTH / 2 + 40).collect()).collect();
            block(&STDERR, &lines[lines.len().saturating_sub(STDERR_LINES)..].join("\n"))?;
        }
        Ending::TimeOut | Ending::Flood => {}
    }
    print("\n")?;
    diagnosis(finding, suspects).into_iter().try_for_each(print_line)?;
    print_line(slowest(program))?;
    let server = options.open.then(|| Server::bind(None)).transpose()?;
    let address =
        link(finding, suspects, server.as_ref().map(|server| &server.url).or(options.base_url.as_ref()))?;
    if let Some(path) = saved.transpose()? {
        print_line(say!(SAVED, path))?;
    }
    if let Some(server) = server {
        let address = address.unwrap_or_else(|| server.url.clone());
        server.run(Some(&address));
    }
    Ok(())
}

fn diagnosis(finding: &Finding, suspects: &[Suspect]) -> Vec<Text> {
    let problem = finding.puzzle.problem;
    match &finding.ending {
        _ if !suspects.is_empty() => suspects.iter().map(Suspect::text).collect(),
        Ending::Output(output)
            if check::compare(&finding.expected, output, problem.output) == Match::Differs =>
        {
            vec![say!(NO_SUSPECT)]
        }
        _ => {
            let stress = problem.stresses.iter().find(|stress| Some(stress.recipe) == finding.recipe);
            stress.map(|stress| say!(STRESS, exposes = stress.exposes)).into_iter().collect()
        }
    }
}

/// Prints the link, which opens where the first suspect parts from the right run.
fn link(finding: &Finding, suspects: &[Suspect], base: Option<&String>) -> Outcome<Option<String>> {
    if !Link::fits(&finding.puzzle, finding.recipe) {
        return print_line(say!(NO_LINK)).map(|()| None);
    }
    let mut view = View::new(finding.puzzle.problem);
    if let Some(Suspect { outcome, .. }) = suspects.first() {
        (view.choice, view.step) = (outcome.choice.clone(), outcome.step);
    }
    let page = base.cloned().unwrap_or_else(|| serve::url(USUAL_PORT));
    let fragment = Link { puzzle: finding.puzzle.clone(), recipe: finding.recipe, view }.write();
    let address = format!("{}#{fragment}", page.split('#').next().unwrap_or_default());
    print(format!("\n{}\n{address}\n", if base.is_some() { &SEE } else { &SEE_LOCALLY }.get(locale().lang)))?;
    Ok(Some(address))
}

catalog! {
    CLEAN "No failure found." "반례를 찾지 못했습니다."
    SLOWEST "{runs} {runs|run|runs}; the slowest took {seconds} s, on {size}." "{runs}번 실행했고, 가장 느린 실행은 {size} 입력의 {seconds}초였습니다."
    WRONG "Wrong answer on this {size} input." "틀렸습니다. {size} 반례를 찾았습니다."
    WRONG_FORM "Wrong form of output on this {size} input." "{size} 입력에서 출력 형식이 잘못되었습니다."
    CRASH "Crash ({status}) on this {size} input." "런타임 에러({status})입니다. {size} 입력에서 일어났습니다."
    TIME_OUT "Time-out: no answer within {seconds} s on this {size} input." "시간 초과입니다. {size} 입력에서 {seconds}초 안에 끝나지 않았습니다."
    FLOOD "Endless output on this {size} input." "출력 초과입니다. {size} 입력에서 출력이 끝나지 않습니다."
    INPUT "Input:" "입력:"
    EXPECTED "Expected output:" "정답:"
    YOURS "Your output:" "내 출력:"
    STDERR "The end of stderr:" "표준 오류의 마지막 부분:"
    CUT "… ({n} {n|line|lines} in all)" "… (모두 {n}줄)"
    EMPTY "(nothing)" "(없음)"
    NO_SUSPECT "No mistake that gridstep knows matches this program on every input tried."
        "gridstep이 아는 실수 중에는 시도한 모든 입력에서 이 프로그램과 일치하는 것이 없습니다."
    STRESS "This input is {exposes}." "이 입력의 특징은 다음과 같습니다. {exposes}."
    SEE "Step through it:" "단계별로 보기:"
    SEE_LOCALLY "Step through it (run `gridstep` first to start the page, or hunt with --open):"
        "단계별로 보기(먼저 `gridstep`을 실행해 페이지를 띄우거나 --open을 붙이세요):"
    NO_LINK "The input is too large for a link: write it with --save, and open that file in the page."
        "입력이 커서 링크로 만들 수 없습니다. --save로 저장한 파일을 페이지에서 여세요."
    SAVED "The input is saved in {path}." "입력을 {path} 파일에 저장했습니다."
}
