//! The engine's speed and strength, natively. `scripts/bench --help` has the flags.

mod openings;
mod opponent;
mod players;
mod referee;
mod sprt;

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use lexopt::prelude::*;
use opponent::Settings;
use players::{TOP_RANK, clock, computer, expert, outsider, ranked};
use referee::{Entrant, Player, Terms};
use tictactoe::engine::{Engine, Level, Limit};
use tictactoe::rules::{Game, Mark, Outcome, Rule, Shape};

type Fallible<T> = Result<T, Box<dyn Error>>;

const USUAL_GAMES: usize = 200;
/// A sequential test that has no answer after this many games is given up.
const MAX_GAMES: usize = 1_000;
/// A move may be this late, as a busy machine can hold any program up.
const GRACE: Duration = Duration::from_millis(200);

/// The lesser amount of work in the test of scaling.
const SCALING_NODES: u32 = 10_000;

/// For each move of the games that show how even the openings are.
const EVEN_OPENING_NODES: u32 = 50_000;

/// A hint gives its first search a third of this, and the solver three fifths of that: a minute.
const MILLIS_FOR_A_PROOF: u32 = 300_000;

/// The scores that Expert is meant to reach against Rapfi: the rule, the board's side, each side's
/// milliseconds, and the percentage.
const TARGETS: [(Rule, usize, [u32; 2], u32); 5] = [
    (Rule::Freestyle, 15, [100, 1_600], 50),
    (Rule::Freestyle, 15, [950, 950], 85),
    (Rule::Freestyle, 20, [100, 100], 80),
    (Rule::ExactlyFive, 15, [100, 100], 75),
    (Rule::Renju, 15, [100, 100], 75),
];

#[derive(Default)]
struct Bench {
    parts: Vec<String>,
    opponent: Option<String>,
    millis: u32,
    their_millis: Option<u32>,
    nodes: Option<u32>,
    rule: Rule,
    side: usize,
    games: Option<usize>,
    is_sequential: bool,
}

fn main() -> ExitCode {
    let run = Bench::from_flags().and_then(|bench| bench.run());
    run.inspect_err(|cause| eprintln!("error: {cause}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

impl Bench {
    fn from_flags() -> Fallible<Self> {
        let mut bench = Self { millis: 100, side: 15, ..Self::default() };
        let mut flags = lexopt::Parser::from_env();
        while let Some(flag) = flags.next()? {
            match flag {
                Long("part") => bench.parts.push(flags.value()?.string()?),
                Long("millis") => bench.millis = flags.value()?.parse()?,
                Long("their-millis") => bench.their_millis = Some(flags.value()?.parse()?),
                Long("exact") => bench.rule = Rule::ExactlyFive,
                Long("renju") => bench.rule = Rule::Renju,
                Long("size") => bench.side = flags.value()?.parse()?,
                Long("nodes") => bench.nodes = Some(flags.value()?.parse()?),
                Long("games") => bench.games = Some(flags.value()?.parse()?),
                Long("sprt") => bench.is_sequential = true,
                Long("bench") => {}
                Value(value) => bench.opponent = Some(value.string()?),
                _ => return Err(flag.unexpected().into()),
            }
        }
        match bench.side {
            15..=20 => Ok(bench),
            other => Err(format!("--size must be from 15 to 20, not {other}").into()),
        }
    }

    fn run(&self) -> Fallible<()> {
        match &self.opponent {
            Some(command) if self.parts == ["scaling"] => self.scaling(command, |nodes, _| {
                outsider(command, Settings { nodes: Some(nodes), ..self.settings() })
            }),
            Some(command) if self.parts.is_empty() => self.against(command),
            _ => self.parts.iter().try_for_each(|part| self.part(part)),
        }
    }

    fn part(&self, part: &str) -> Fallible<()> {
        match part {
            "speed" => speed(),
            "wins" => forced_wins(),
            "proof" => hardest_proof(),
            "openings" => self.first_players_share(),
            "levels" => self.levels(),
            "scaling" => {
                self.scaling("Expert", |nodes, seed| Ok(expert(Limit::Nodes(nodes), seed)))
            }
            // Expert is meant to grow stronger, so it has no namesake to keep to.
            "ranks" if self.opponent.is_some() => (2..TOP_RANK).try_for_each(|it| self.rank(it)),
            "ranks" => {
                println!("Target for each step below Expert: 60–85%");
                (2..=TOP_RANK).try_for_each(|rank| self.rank(rank))
            }
            other => match other.strip_prefix("rank-") {
                Some(rank) => self.rank(rank.parse()?),
                None => Err(format!("there is no part called {part}").into()),
            },
        }
    }

    fn shape(&self) -> Shape {
        Shape::up_to(self.side, self.side, self.side, None).expect("a square").preferring(self.rule)
    }

    fn settings(&self) -> Settings {
        let millis = self.their_millis.unwrap_or(self.millis);
        Settings { millis, nodes: self.nodes, shape: self.shape() }
    }

    fn against(&self, command: &str) -> Fallible<()> {
        let (ours, theirs) = (self.millis, self.settings());
        let deadline = |millis: u32| Duration::from_millis(millis.into()) + GRACE;
        self.play(
            &format!("Expert at {ours} ms against {command} at {} ms", theirs.millis),
            [&|seed| Ok(expert(Limit::Millis(ours), seed)), &|_| outsider(command, theirs)],
            self.nodes.is_none().then(|| [ours, theirs.millis].map(deadline)),
        )?;
        for (rule, side, millis, percent) in TARGETS {
            if (rule, side, millis) == (self.rule, self.side, [ours, theirs.millis]) {
                println!("Target against Rapfi: {percent}%");
            }
        }
        Ok(())
    }

    /// How much an engine gains from ten times the work.
    fn scaling(
        &self,
        name: &str,
        player: impl Fn(u32, u64) -> Fallible<Player> + Sync,
    ) -> Fallible<()> {
        let few = self.nodes.unwrap_or(SCALING_NODES);
        let many = few.saturating_mul(10);
        let title = format!("{name} with {many} nodes against itself with {few}");
        self.play(&title, [&|seed| player(many, seed), &|seed| player(few, seed)], None)
    }

    /// How Expert does with black against itself.
    fn first_players_share(&self) -> Fallible<()> {
        let limit = Limit::Nodes(self.nodes.unwrap_or(EVEN_OPENING_NODES));
        let even: Vec<_> = openings::even(self.shape()).collect();
        for (name, starts, games) in [
            ("the even openings", &even, 4 * even.len()),
            ("an empty board", &vec![Game::new(self.shape(), Mark::X)], USUAL_GAMES),
        ] {
            let mut counts = [0; 3];
            for (seed, mut game) in
                (0..self.games.unwrap_or(games) as u64).zip(starts.iter().cloned().cycle())
            {
                let players = [seed, !seed].map(|seed| expert(limit, seed));
                match referee::play_out(&mut game, players, Mark::X, &mut Default::default())? {
                    Outcome::Won(Mark::X) => counts[0] += 1,
                    Outcome::Draw => counts[1] += 1,
                    Outcome::Won(Mark::O) => counts[2] += 1,
                }
            }
            let [won, drawn, lost] = counts.map(f64::from);
            let share = 100.0 * (won + drawn / 2.0) / (won + drawn + lost);
            println!("Black from {name}: {share:.1}% ({won} won, {drawn} drawn, {lost} lost)");
        }
        println!("Target from the even openings: 45–55%");
        Ok(())
    }

    fn levels(&self) -> Fallible<()> {
        let at = |level, seed| Ok(computer(level, Limit::Millis(self.millis), seed));
        for pair in [Level::Easy, Level::Medium, Level::Hard, Level::Expert].windows(2) {
            let title = format!("{} against {}", pair[1].name(), pair[0].name());
            self.play(&title, [&|seed| at(pair[1], seed), &|seed| at(pair[0], seed)], None)?;
        }
        Ok(())
    }

    /// Against the rank below, or if the opponent is another release, against its namesake there.
    fn rank(&self, rank: usize) -> Fallible<()> {
        let (ours, below): (Entrant, _) = (&|seed| ranked(rank, seed), rank.saturating_sub(1));
        let Some(release) = &self.opponent else {
            let title = format!("Rank {rank} against {below}");
            return self.play(&title, [ours, &|seed| ranked(below, seed)], None);
        };
        let namesake = &format!("{release} --rank {rank}");
        let title = format!("Rank {rank} against {namesake}");
        self.play(&title, [ours, &|_| outsider(namesake, self.settings())], None)
    }

    fn play(
        &self,
        title: &str,
        entrants: [Entrant; 2],
        deadlines: Option<[Duration; 2]>,
    ) -> Fallible<()> {
        let is_sequential = self.is_sequential;
        let games = self.games.unwrap_or(if is_sequential { MAX_GAMES } else { USUAL_GAMES });
        let terms =
            Terms { games, is_sequential, deadlines: deadlines.unwrap_or([Duration::MAX; 2]) };
        let on_the_board = |game| openings::on(self.shape(), &game);
        let record = if is_sequential {
            referee::play_match(entrants, openings::made_up().map(on_the_board), terms)?
        } else if self.rule == Rule::Renju {
            // Under renju, an opening that is even under freestyle is mostly won by White.
            referee::play_match(entrants, openings::even(self.shape()).cycle(), terms)?
        } else {
            referee::play_match(entrants, openings::listed().map(on_the_board), terms)?
        };
        println!("{title}: {record}");
        Ok(())
    }
}

/// The moves chosen are a fingerprint: a change that is only meant to be faster must keep them.
fn speed() -> Fallible<()> {
    let (mut engine, started) = (Engine::new(1, clock), clock());
    let mut fingerprint = String::new();
    for game in openings::listed().take(5) {
        let cell = engine.choose(Level::Expert, game.board(), game.turn(), Limit::Nodes(1_000_000));
        fingerprint += &game.shape().name(cell.ok_or("no move")?);
    }
    let per_second = engine.nodes() as f64 / (clock() - started) * 1000.0;
    println!("Native search: {per_second:.0} positions a second (fingerprint {fingerprint})");
    Ok(())
}

/// 8×8 with 5 is a published draw.
fn hardest_proof() -> Fallible<()> {
    let (game, started) = (Game::new(Shape::new(8, 8, 5)?, Mark::X), clock());
    let hint =
        Engine::new(1, clock).hint(&game, Limit::Millis(MILLIS_FOR_A_PROOF)).ok_or("no move")?;
    println!("8,8,5: {:?} after {:.0} s", hint.verdict, (clock() - started) / 1000.0);
    Ok(())
}

fn forced_wins() -> Fallible<()> {
    let (mut converted, mut total) = (0, 0);
    for row in include_str!("../../tests/data/forced-wins.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let mut game = openings::gomoku(fields[0]);
        let (winner, latest) = (game.turn(), game.moves().len() + fields[1].parse::<usize>()? + 6);
        let players = [1, 2].map(|seed| expert(Limit::Millis(300), seed));
        let outcome = referee::play_out(&mut game, players, winner, &mut Default::default())?;
        converted += u32::from(outcome == Outcome::Won(winner) && game.moves().len() <= latest);
        total += 1;
    }
    println!("Forced wins converted at 300 ms, within six plies: {converted} of {total}");
    Ok(())
}
