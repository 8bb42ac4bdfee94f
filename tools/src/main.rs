//! The project's offline tools. Each is run by a script, from the project's folder.

mod auto;
mod calibration;
mod checker;
mod headless;
mod openings;
mod parallel;
mod puzzles;
mod renju_check;
mod review_benchmark;
mod training;

use std::process::ExitCode;
use std::{env, fs};

use tictactoe::rules::Rule;

const USAGE: &str = "\
Usage: tools COMMAND

  train                          rewrites the network's weights (scripts/tune)
  calibrate                      fits the chances to the weights (scripts/calibrate)
  puzzles                        adds to the list of puzzles (scripts/puzzles)
  openings freestyle|renju       rewrites those even openings (scripts/openings)
  auto                           measures Auto (scripts/bench --part auto)
  check-puzzles [ENGINE]         proves every puzzle again (scripts/bench --part puzzles)
  renju ENGINE                   checks renju against that engine (scripts/bench --part renju)
  chances SEED                   measures the calibration (scripts/bench --part review)
  reviews SEED SPEED [ENGINE]    measures the review (scripts/bench --part review)

ENGINE is the command of another Gomocup engine, whose opinion is asked too.
SPEED is how many positions a second the search visits in the browser.";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["train"] => return write("src/engine/network/weights.bin", training::tune()),
        ["calibrate"] => return write("src/engine/network/calibration.rs", calibration::fit()),
        ["chances", seed] => match seed.parse() {
            Ok(seed) => calibration::measure(seed),
            Err(_) => return fail(&format!("SEED must be a number, not {seed:?}")),
        },
        ["puzzles"] => return write("public/app/puzzles.txt", puzzles::make()),
        ["openings", "renju"] => {
            return write("src/engine/openings/renju.txt", openings::make(&[Rule::Renju]));
        }
        ["openings", "freestyle"] => {
            let list = openings::make(&[Rule::Freestyle, Rule::ExactlyFive]);
            return write("src/engine/openings/freestyle.txt", list);
        }
        ["renju", engine] => renju_check::measure(engine),
        ["auto"] => auto::measure(),
        ["check-puzzles", ref engine @ ..] => puzzles::check(engine.first().copied()),
        ["reviews", seed, speed, ref engine @ ..] => match (seed.parse(), speed.parse()) {
            (Ok(seed), Ok(speed)) => {
                review_benchmark::measure(seed, speed, engine.first().copied())
            }
            _ => {
                return fail(&format!(
                    "SEED and SPEED must be numbers, not {seed:?} and {speed:?}"
                ));
            }
        },
        _ => return fail(USAGE),
    }
    ExitCode::SUCCESS
}

fn write(path: &str, contents: impl AsRef<[u8]>) -> ExitCode {
    match fs::write(path, contents) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&format!("{path} could not be written: {error}")),
    }
}

fn fail(message: &str) -> ExitCode {
    eprintln!("{message}");
    ExitCode::FAILURE
}
