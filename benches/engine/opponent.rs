//! Another engine, driven by the Gomocup protocol for one game.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

use tictactoe::rules::{Cell, Game, Shape};

use crate::Fallible;

/// Some engines drop input that comes in the instant after their own move.
const SETTLING: Duration = Duration::from_millis(10);

pub struct Opponent {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    has_board: bool,
}

impl Opponent {
    /// With `nodes`, it is held to that much work a move, and has no clock to speak of.
    pub fn start(command: &str, millis: u32, nodes: Option<u32>) -> Fallible<Self> {
        let mut shell = Command::new("sh");
        let mut process =
            shell.arg("-c").arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).ok_or("no pipes")?;
        let mut opponent =
            Self { process, input, output: BufReader::new(output), has_board: false };
        let limits = match nodes {
            Some(nodes) => format!("INFO max_node {nodes}\nINFO timeout_turn 100000"),
            None => format!("INFO timeout_turn {millis}"),
        };
        opponent
            .ask(&format!("{limits}\nINFO timeout_match 0\nINFO rule 0\nSTART 15"), |line| {
                (line == "OK").then_some(())
            })?;
        Ok(opponent)
    }

    pub fn choose(&mut self, game: &Game) -> Fallible<Cell> {
        let shape = game.shape();
        let request = match game.moves().last() {
            Some(&last) if self.has_board => format!("TURN {}", place(shape, last)),
            _ => listing(game),
        };
        self.has_board = true;
        std::thread::sleep(SETTLING);
        self.ask(&format!("INFO time_left {}\n{request}", i32::MAX), |line| cell_in(shape, line))
    }

    /// Sends a request, and passes over chatter until `read` accepts a line.
    fn ask<T>(&mut self, request: &str, read: impl Fn(&str) -> Option<T>) -> Fallible<T> {
        writeln!(self.input, "{request}").map_err(|_| "the opponent has exited")?;
        for line in (&mut self.output).lines() {
            let line = line?;
            if line.starts_with("ERROR") {
                return Err(format!("the opponent said {line}").into());
            }
            if let Some(answer) = read(line.trim()) {
                return Ok(answer);
            }
        }
        Err("the opponent has exited".into())
    }
}

fn place(shape: Shape, cell: Cell) -> String {
    let (x, y) = shape.locate(cell);
    format!("{x},{y}")
}

/// The command that asks for a move in a whole position.
pub fn listing(game: &Game) -> String {
    let stone = |(index, &cell)| {
        let owner = if game.mover(index) == game.turn() { 1 } else { 2 };
        format!("{},{owner}\n", place(game.shape(), cell))
    };
    format!("BOARD\n{}DONE", game.moves().iter().enumerate().map(stone).collect::<String>())
}

pub fn cell_in(shape: Shape, reply: &str) -> Option<Cell> {
    let (x, y) = reply.split_once(',')?;
    shape.cell(x.trim().parse().ok()?, y.trim().parse().ok()?)
}

impl Drop for Opponent {
    fn drop(&mut self) {
        writeln!(self.input, "END").ok();
        self.process.wait().ok();
    }
}
