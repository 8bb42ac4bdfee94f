//! The engine as a native Gomocup program: flags, standard input and output.

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{LazyLock, mpsc};
use std::time::Instant;

use lexopt::prelude::*;
use tictactoe::engine::{Engine, Level, Rank, Strength};
use tictactoe::formats::gomocup::{Response, Session};

const HELP: &str = "\
Plays tic-tac-toe and gomoku by the Gomocup (Piskvork) protocol, on standard
input and output. Boards go from 2x2 to 20x20.

Usage: pbrain-tictactoe [--level NAME | --rank N] [--line K] [--seed N]

  --level NAME  easy, medium, hard, expert or classic (default: expert)
  --rank N      one of the ranks that Auto plays at, from 1 (Easy) to 15 (Expert)
  --line K      marks in a row that win, 2 to 20 (default: the board's shorter
                side, but at most 5)
  --seed N      fixes the choice among equal moves (default: random)
  -h, --help    prints this text

Commands: START, RECTSTART, RESTART, BEGIN, TURN, BOARD, TAKEBACK, INFO, ABOUT, END,
and Yixin-Board's YXBOARD, YXSTOP and YXSHOWFORBID

Example: printf 'START 15\\nTURN 7,7\\nEND\\n' | pbrain-tictactoe";

/// How many lines that ask the engine to stop have been read, and not yet handed to the session.
static STOPS_WAITING: AtomicU64 = AtomicU64::new(0);

fn main() -> ExitCode {
    match session_from_flags() {
        Ok(Some(session)) => match converse(session) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => eprintln!("pbrain-tictactoe: {error}"),
        },
        Ok(None) => {
            println!("{HELP}");
            return ExitCode::SUCCESS;
        }
        Err(error) => eprintln!("pbrain-tictactoe: {error}\nTry --help."),
    }
    ExitCode::from(2)
}

/// What is wrong with the command line.
#[derive(Debug, thiserror::Error)]
enum FlagError {
    #[error("--level must be easy, medium, hard, expert or classic, not {0:?}")]
    Level(String),
    #[error("--rank must be a whole number from 1 to 15, not {0:?}")]
    Rank(String),
    #[error("give --level or --rank, not both")]
    LevelAndRank,
    #[error("--line must be from 2 to 20, not {0:?}")]
    Line(String),
    #[error("--seed: {0}")]
    Seed(lexopt::Error),
    #[error(transparent)]
    Syntax(#[from] lexopt::Error),
}

/// The session that the flags ask for, or `None` if they ask for help.
fn session_from_flags() -> Result<Option<Session>, FlagError> {
    let (mut level, mut rank, mut line) = (None, None, None);
    let mut seed = getrandom::u64().unwrap_or(0);
    let mut flags = lexopt::Parser::from_env();
    while let Some(flag) = flags.next()? {
        match flag {
            Long("level") => {
                let name = flags.value()?.string()?;
                level = Some(Level::named(&name).ok_or(FlagError::Level(name))?);
            }
            Long("rank") => {
                let text = flags.value()?.string()?;
                let number = text.trim().parse().ok();
                rank = Some(number.and_then(Rank::new).ok_or(FlagError::Rank(text))?);
            }
            Long("line") => {
                let text = flags.value()?.string()?;
                let length = text.parse().ok().filter(|length| (2..=20).contains(length));
                line = Some(length.ok_or(FlagError::Line(text))?);
            }
            Long("seed") => seed = flags.value()?.parse().map_err(FlagError::Seed)?,
            Short('h') | Long("help") => return Ok(None),
            _ => return Err(flag.unexpected().into()),
        }
    }
    let strength = match (level, rank) {
        (Some(_), Some(_)) => return Err(FlagError::LevelAndRank),
        (None, Some(rank)) => Strength::Rank(rank),
        (level, None) => Strength::Level(level.unwrap_or(Level::Expert)),
    };
    Ok(Some(Session::new(Engine::new(seed, clock), strength, line)))
}

fn converse(mut session: Session) -> io::Result<()> {
    let (sender, lines) = mpsc::channel();
    // A thread of its own reads on while the engine thinks, and so sees a request to stop.
    std::thread::spawn(move || {
        for line in input_lines() {
            if line.as_deref().is_ok_and(Session::asks_to_stop) {
                STOPS_WAITING.fetch_add(1, SeqCst);
            }
            sender.send(line).ok();
        }
    });
    let mut output = io::stdout().lock();
    for line in lines {
        let line = line?;
        if Session::asks_to_stop(&line) {
            STOPS_WAITING.fetch_sub(1, SeqCst);
        }
        match session.respond(&line) {
            Response::Say(reply) => {
                writeln!(output, "{reply}")?;
                output.flush()?;
            }
            Response::Silence => {}
            Response::End => break,
        }
    }
    Ok(())
}

/// A line may end in CR, LF or both, and the last in nothing.
fn input_lines() -> impl Iterator<Item = io::Result<String>> {
    let mut line = Vec::new();
    io::stdin().lock().bytes().chain([Ok(b'\n')]).filter_map(move |byte| match byte {
        Ok(b'\r' | b'\n') => Some(Ok(String::from_utf8_lossy(&std::mem::take(&mut line)).into())),
        Ok(byte) => {
            // Keep one byte past the limit, so that the session refuses the line.
            line.extend((line.len() <= Session::LONGEST_LINE).then_some(byte));
            None
        }
        Err(error) => Some(Err(error)),
    })
}

/// While a stop is waiting, each reading leaps past any time limit, which ends the search.
fn clock() -> f64 {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    static LEAPT_MILLIS: AtomicU64 = AtomicU64::new(0);
    if STOPS_WAITING.load(SeqCst) > 0 {
        LEAPT_MILLIS.fetch_add(u32::MAX.into(), SeqCst);
    }
    STARTED.elapsed().as_secs_f64() * 1000.0 + LEAPT_MILLIS.load(SeqCst) as f64
}
