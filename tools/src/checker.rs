//! Another Gomocup engine, asked for its opinion of a position. That is evidence, not proof.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use tictactoe::rules::{Cell, Game, Rule};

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

    /// The points that are forbidden to Black, who must be to move.
    pub fn forbidden(&mut self, game: &Game) -> Vec<Cell> {
        self.send("YXBOARD", game);
        writeln!(self.0.stdin.as_mut().unwrap(), "YXSHOWFORBID").unwrap();
        let mut lines = (&mut self.1).lines().map(Result::unwrap);
        let list = lines
            .find_map(|line| Some(line.strip_prefix("FORBID ")?.trim_end_matches('.').to_owned()))
            .unwrap();
        let number = |at: usize| list[at..at + 2].parse().unwrap();
        (0..list.len())
            .step_by(4)
            .map(|at| game.shape().cell(number(at), number(at + 2)).unwrap())
            .collect()
    }

    fn score(&mut self, game: &Game, millis: u32) -> Option<String> {
        self.think(game, millis).1
    }

    /// The engine's move, and the last score that it printed.
    pub fn think(&mut self, game: &Game, millis: u32) -> (Cell, Option<String>) {
        self.send(&format!("INFO timeout_turn {millis}\nBOARD"), game);
        let mut score = None;
        for line in (&mut self.1).lines().map(Result::unwrap) {
            if let Some((x, y)) =
                line.split_once(',').filter(|_| line.starts_with(|c: char| c.is_ascii_digit()))
            {
                return (game.shape().cell(x.parse().unwrap(), y.parse().unwrap()).unwrap(), score);
            }
            let printed = line.split_once("Eval ").and_then(|(_, rest)| rest.split(' ').next());
            score = printed.map(String::from).or(score);
        }
        panic!("the checker has exited");
    }

    fn send(&mut self, command: &str, game: &Game) {
        let input = self.0.stdin.as_mut().unwrap();
        let rule = if game.shape().rule() == Rule::Renju { 4 } else { 0 };
        writeln!(input, "INFO rule {rule}\n{command}").unwrap();
        // The stones go by turns, Black's first, even if they were set up in another order.
        let mut stones: Vec<_> = game.moves().to_vec();
        let earlier_of_its_colour = |cell: Cell| {
            let earlier = game.moves().iter().take_while(|&&each| each != cell);
            earlier.filter(|&&each| game.board().mark(each) == game.board().mark(cell)).count()
        };
        stones.sort_by_cached_key(|&cell| {
            (earlier_of_its_colour(cell), game.board().mark(cell) != Some(game.black()))
        });
        for cell in stones {
            let (x, y) = game.shape().locate(cell);
            let owner = if game.board().mark(cell) == Some(game.turn()) { 1 } else { 2 };
            writeln!(input, "{x},{y},{owner}").unwrap();
        }
        writeln!(input, "DONE").unwrap();
    }
}

impl Drop for Checker {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).expect("the checker can be ended");
    }
}
