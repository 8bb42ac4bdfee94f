//! Another Gomocup engine, asked for its opinion of a position. That is evidence, not proof.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tictactoe::rules::Game;

pub struct Checker(Child, BufReader<ChildStdout>);

impl Checker {
    /// Starts the engine with this command. It must print its scores as Rapfi does.
    pub fn start(command: &str) -> Self {
        let mut words = command.split(' ');
        let mut command = Command::new(words.next().unwrap());
        let mut child =
            command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        writeln!(child.stdin.as_mut().unwrap(), "INFO timeout_match 0\nSTART 15").unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    /// The plies to the end of a forced result that the engine sees, negative if the side to move loses.
    pub fn plies(&mut self, game: &Game, millis: u32) -> Option<i32> {
        self.score(game, millis).filter(|score| score.contains('M'))?.replace('M', "").parse().ok()
    }

    /// The chances of the side to move, in percent, on Rapfi's own scale.
    pub fn chances(&mut self, game: &Game, millis: u32) -> f64 {
        match self.score(game, millis) {
            Some(lost) if lost.starts_with("-M") => 0.0,
            Some(points) if !points.contains('M') => {
                100.0 / (1.0 + (-points.parse::<f64>().unwrap() / 200.0).exp())
            }
            Some(_) => 100.0,
            // The engine plays an opening's first moves without a search.
            None => 50.0,
        }
    }

    fn score(&mut self, game: &Game, millis: u32) -> Option<String> {
        let input = self.0.stdin.as_mut().unwrap();
        writeln!(input, "INFO timeout_turn {millis}\nBOARD").unwrap();
        for &cell in game.moves() {
            let (x, y) = game.shape().locate(cell);
            let owner = if game.board().mark(cell) == Some(game.turn()) { 1 } else { 2 };
            writeln!(input, "{x},{y},{owner}").unwrap();
        }
        writeln!(input, "DONE").unwrap();
        let lines = (&mut self.1).lines().map(Result::unwrap);
        let said = lines.take_while(|line| !line.starts_with(|c: char| c.is_ascii_digit()));
        let score = |line: String| Some(line.split_once("Eval ")?.1.split(' ').next()?.to_owned());
        said.filter_map(score).last()
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).expect("the checker can be ended");
    }
}
