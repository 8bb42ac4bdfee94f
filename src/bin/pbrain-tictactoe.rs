//! The engine as a native Gomocup program: flags, standard input and output.

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::LazyLock;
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

Commands: START, RECTSTART, RESTART, BEGIN, TURN, BOARD, TAKEBACK, INFO, ABOUT, END

Example: printf 'START 15\\nTURN 7,7\\nEND\\n' | pbrain-tictactoe";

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
    let mut output = io::stdout().lock();
    let mut line = Vec::new();
    // A line may end in CR, LF or both, and the last in nothing.
    for byte in io::stdin().lock().bytes().chain([Ok(b'\n')]) {
        let byte = byte?;
        if byte != b'\r' && byte != b'\n' {
            // Keep one byte past the limit, so that the session refuses the line.
            if line.len() <= Session::LONGEST_LINE {
                line.push(byte);
            }
            continue;
        }
        match session.respond(&String::from_utf8_lossy(&std::mem::take(&mut line))) {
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

fn clock() -> f64 {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed().as_secs_f64() * 1000.0
}
