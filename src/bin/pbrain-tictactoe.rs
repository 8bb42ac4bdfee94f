//! The engine as a native Gomocup program: flags, standard input and output.

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::LazyLock;
use std::time::Instant;

use lexopt::prelude::*;
use tictactoe::engine::{Engine, Level};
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

/// `None` if help was asked for.
fn session_from_flags() -> Result<Option<Session>, Box<dyn Error>> {
    let (mut level, mut line, mut seed) = (None, None, getrandom::u64().unwrap_or(0));
    let mut rank = None;
    let mut flags = lexopt::Parser::from_env();
    while let Some(flag) = flags.next()? {
        match flag {
            Long("level") => {
                let name = flags.value()?.string()?;
                let unknown =
                    format!("--level must be easy, medium, hard, expert or classic, not {name:?}");
                level = Some(Level::named(&name).ok_or(unknown)?);
            }
            Long("rank") => rank = Some(flags.value()?.string()?),
            Long("line") => {
                let text = flags.value()?.string()?;
                let length = text.parse().ok().filter(|length| (2..=20).contains(length));
                line = Some(length.ok_or(format!("--line must be from 2 to 20, not {text:?}"))?);
            }
            Long("seed") => {
                seed = flags.value()?.parse().map_err(|error| format!("--seed: {error}"))?
            }
            Short('h') | Long("help") => return Ok(None),
            _ => return Err(flag.unexpected().into()),
        }
    }
    let session = Session::new(Engine::new(seed, clock), level.unwrap_or(Level::Expert), line);
    let Some(text) = rank else { return Ok(Some(session)) };
    if level.is_some() {
        return Err("give --level or --rank, not both".into());
    }
    let ranked = text.trim().parse().ok().and_then(|number| session.at_rank(number));
    Ok(Some(ranked.ok_or(format!("--rank must be a whole number from 1 to 15, not {text:?}"))?))
}

fn converse(mut session: Session) -> io::Result<()> {
    let mut output = io::stdout().lock();
    let mut line = Vec::new();
    // A line may end in CR, LF or both, and the last in nothing.
    for byte in io::stdin().lock().bytes().chain([Ok(b'\n')]) {
        let byte = byte?;
        if byte != b'\r' && byte != b'\n' {
            // One byte too many is enough for the session to refuse it.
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
