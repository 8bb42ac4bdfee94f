//! Another engine, driven by the Gomocup protocol for one game.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use tictactoe::rules::{Cell, Game, Rule, Shape};

use crate::Fallible;

/// An engine that says nothing for this long has hung.
const PATIENCE: Duration = Duration::from_secs(100);

#[derive(Clone, Copy)]
pub struct Settings {
    pub millis: u32,
    /// With these, it is held to that much work a move, and has no clock to speak of.
    pub nodes: Option<u32>,
    pub shape: Shape,
}

pub struct Opponent {
    process: Child,
    input: ChildStdin,
    output: Receiver<String>,
    has_board: bool,
}

impl Opponent {
    pub fn start(command: &str, Settings { millis, nodes, shape }: Settings) -> Fallible<Self> {
        let mut shell = Command::new("sh");
        let mut process =
            shell.arg("-c").arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, pipe) = process.stdin.take().zip(process.stdout.take()).ok_or("no pipes")?;
        let (sender, output) = mpsc::channel();
        let mut lines = BufReader::new(pipe).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));

        let mut opponent = Self { process, input, output, has_board: false };
        let limits = match nodes {
            Some(nodes) => format!("INFO max_node {nodes}\nINFO timeout_turn 100000"),
            None => format!("INFO timeout_turn {millis}"),
        };
        let rule = match shape.rule() {
            Rule::ExactlyFive => 1,
            Rule::Renju => 4,
            Rule::Freestyle | Rule::Unknown => 0,
        };
        let side = shape.columns();
        let greeting = format!("{limits}\nINFO timeout_match 0\nINFO rule {rule}\nSTART {side}");
        opponent.ask(&greeting, |line| (line == "OK").then_some(()))?;
        Ok(opponent)
    }

    pub fn choose(&mut self, game: &Game) -> Fallible<Cell> {
        let shape = game.shape();
        let request = match game.moves().last() {
            Some(&last) if self.has_board => format!("TURN {}", place(shape, last)),
            _ => listing(game),
        };
        self.has_board = true;
        self.ask(&format!("INFO time_left {}\n{request}", i32::MAX), |line| cell_in(shape, line))
    }

    /// Sends a request, and passes over chatter until `read` accepts a line.
    fn ask<T>(&mut self, request: &str, read: impl Fn(&str) -> Option<T>) -> Fallible<T> {
        writeln!(self.input, "{request}").map_err(|_| "the opponent has exited")?;
        while let Ok(line) = self.output.recv_timeout(PATIENCE) {
            if line.starts_with("ERROR") {
                return Err(format!("the opponent said {line}").into());
            }
            if let Some(answer) = read(line.trim()) {
                return Ok(answer);
            }
        }
        self.process.kill().ok();
        Err("the opponent has exited or hung".into())
    }
}

fn place(shape: Shape, cell: Cell) -> String {
    let (x, y) = shape.locate(cell);
    format!("{x},{y}")
}

/// The command that asks for a move in a whole position.
fn listing(game: &Game) -> String {
    let stone = |(index, &cell)| {
        let owner = if game.mover(index) == game.turn() { 1 } else { 2 };
        format!("{},{owner}\n", place(game.shape(), cell))
    };
    format!("BOARD\n{}DONE", game.moves().iter().enumerate().map(stone).collect::<String>())
}

fn cell_in(shape: Shape, reply: &str) -> Option<Cell> {
    let (x, y) = reply.split_once(',')?;
    shape.cell(x.trim().parse().ok()?, y.trim().parse().ok()?)
}

impl Drop for Opponent {
    fn drop(&mut self) {
        writeln!(self.input, "END").ok();
        self.process.wait().ok();
    }
}
