//! Well-known ways to begin a game, as `assets/openers.txt` draws them.
//!
//! Bags are dealt as in any game until some come in which the opener, or its mirror image, can be built.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::stack::{ClearedRows, Stack, bag, paint};
use super::{Brief, Goal, Step, Task};
use crate::rules::fall::{Board, FallGame, Piece, PieceKind, Spin};
use crate::rules::{Outcome, Random, Tiles, WIDTH};

/// Enough for the longest opener, a hold and the previews.
const BAGS: usize = 3;

static OPENERS: LazyLock<Vec<Opener>> = LazyLock::new(|| {
    let text = include_str!("../../../assets/openers.txt");
    text.split("\nopener ").skip(1).map_while(Opener::parse).collect()
});

pub(crate) struct Opener {
    pub id: &'static str,
    goal: Goal,
    spins: usize,
    ways: Vec<Vec<Drawn>>,
}

/// Each by the pieces that are left, the held one and the T-spins so far.
/// They halve the time of the slowest seeds.
type DeadEnds = BTreeSet<(Vec<(i8, i8)>, Option<u8>, usize)>;

#[derive(Clone, Copy)]
struct Drawn {
    kind: PieceKind,
    /// From 0.
    bag: usize,
    cells: [(i8, i8); 4],
}

impl Opener {
    pub fn all() -> &'static [Self] {
        &OPENERS
    }

    pub fn brief(&self) -> Brief {
        Brief {
            goal: self.goal,
            moves: self.ways[0].len() as u32,
            pieces: 7 * BAGS,
            has_hold: false,
        }
    }

    /// Its first bag.
    pub fn picture(&self) -> Stack {
        let mut stack = Tiles::EMPTY;
        for drawn in self.ways[0].iter().filter(|drawn| drawn.bag == 0) {
            Piece::on_cells(drawn.kind, drawn.cells)
                .inspect(|piece| paint(&mut stack, *piece, Some(drawn.kind.tile())));
        }
        stack
    }

    /// Whether a board is what one of its ways leaves, or would with a piece more.
    pub fn leaves(&self, board: &Board) -> bool {
        self.ways_round().iter().any(|way| {
            let mut cells = Board::default();
            way.iter()
                .flat_map(|drawn| drawn.cells)
                .for_each(|(x, y)| cells.columns[x as usize] |= 1 << y);
            let full = cells.columns.iter().fold(u64::MAX, |full, column| full & column);
            let rows_left = Vec::from_iter((0..cells.height()).filter(|y| full >> y & 1 == 0));
            let is_drawn = |x: usize, y: usize| {
                rows_left.get(y).is_some_and(|drawn| cells.columns[x] >> drawn & 1 == 1)
            };
            (0..WIDTH).all(|x| {
                (0..board.height()).all(|y| board.columns[x] >> y & 1 == 0 || is_drawn(x, y))
            })
        })
    }

    /// Its ways, and then their mirror images.
    fn ways_round(&self) -> Vec<Vec<Drawn>> {
        let mirrored = |way: &Vec<Drawn>| way.iter().map(|drawn| drawn.mirrored()).collect();
        self.ways.iter().cloned().chain(self.ways.iter().map(mirrored)).collect()
    }

    pub fn task(&self, seed: u64) -> Task {
        let random = &mut Random::named(self.id, seed);
        let ways = self.ways_round();
        loop {
            let pieces = Vec::from_iter((0..BAGS).flat_map(|_| bag(random)));
            let task = Task {
                goal: self.goal,
                tiles: Tiles::EMPTY,
                hold: None,
                pieces,
                answer: Vec::new(),
            };
            let game = task.game();
            let none = ClearedRows::default();
            let mut likely =
                ways.iter().filter(|way| has_an_order([0; WIDTH], (None, &task.pieces), way));
            if let Some(answer) =
                likely.find_map(|way| self.build(&game, way, none, 0, &mut DeadEnds::default()))
            {
                return Task { answer, ..task };
            }
        }
    }

    /// An order in which the pieces that are `left` meet the goal, after so many T-spins.
    fn build(
        &self,
        game: &FallGame,
        left: &[Drawn],
        cleared: ClearedRows,
        spins: usize,
        dead_ends: &mut DeadEnds,
    ) -> Option<Vec<Piece>> {
        if let Some(outcome) = self.brief().outcome(game) {
            return (outcome == Outcome::Cleared && left.is_empty() && spins == self.spins)
                .then(Vec::new);
        }
        // The search ends at its first success, so a position that comes again has failed.
        let places = left.iter().map(|drawn| drawn.cells[0]).collect();
        dead_ends.insert((places, game.hold().map(|kind| kind as u8), spins)).then_some(())?;
        left.iter().enumerate().find_map(|(index, drawn)| {
            let is_its_turn =
                left.iter().all(|other| other.kind != drawn.kind || other.bag >= drawn.bag);
            let piece = cleared.lower(drawn.kind, drawn.cells).filter(|_| is_its_turn)?;
            let (step, rest) =
                (Step::to(game, piece)?, [&left[..index], &left[index + 1..]].concat());
            let rows = { *game.board() }.lock(piece);
            let is_spin = step.spin == Spin::Full && rows != 0;
            // In an opener for spins, nothing else clears.
            (rows == 0 || is_spin || self.spins == 0).then_some(())?;
            let spins = spins + usize::from(is_spin && self.spins > 0);
            Some(
                [vec![piece], self.build(&step.after, &rest, cleared.and(rows), spins, dead_ends)?]
                    .concat(),
            )
        })
    }

    fn parse(block: &'static str) -> Option<Self> {
        let (head, pictures) = block.split_once('\n')?;
        let words = Vec::from_iter(head.split(' '));
        let ways = pictures.trim().split("\n\n").map(pieces_of).collect::<Option<_>>()?;
        let spins = words.get(3).map_or(Some(0), |count| count.parse().ok())?;
        Some(Self { id: words[0], goal: Goal::parse(&words[1..])?, spins, ways })
    }
}

impl Drawn {
    fn mirrored(self) -> Self {
        Self {
            kind: self.kind.mirrored(),
            cells: self.cells.map(|(x, y)| (WIDTH as i8 - 1 - x, y)),
            ..self
        }
    }
}

/// Whether the hold and the queue give each piece when its place has support. That rules out most bags,
/// and is far quicker than finding the routes.
fn has_an_order(
    filled: [u64; WIDTH],
    (hold, queue): (Option<PieceKind>, &[PieceKind]),
    left: &[Drawn],
) -> bool {
    let full = filled.iter().fold(u64::MAX, |full, column| full & column);
    let has_support = |&(x, y): &(i8, i8)| {
        let row_below = (0..y).rev().find(|row| full >> row & 1 == 0);
        row_below.is_none_or(|row| filled[x as usize] >> row & 1 == 1)
    };
    let can_go_first = |index: usize| {
        let Drawn { kind, cells, .. } = left[index];
        let pieces_after = match (hold, queue) {
            (_, [first, rest @ ..]) if *first == kind => (hold, rest),
            (Some(held), [first, rest @ ..]) if held == kind => (Some(*first), rest),
            (None, [first, next, rest @ ..]) if *next == kind => (Some(*first), rest),
            _ => return false,
        };
        let mut after = filled;
        cells.iter().for_each(|(x, y)| after[*x as usize] |= 1 << y);
        cells.iter().any(has_support)
            && has_an_order(after, pieces_after, &[&left[..index], &left[index + 1..]].concat())
    };
    left.is_empty() || (0..left.len()).any(can_go_first)
}

fn pieces_of(picture: &str) -> Option<Vec<Drawn>> {
    let mut cells = BTreeMap::<char, Vec<(i8, i8)>>::new();
    for (y, row) in (0..).zip(picture.lines().rev()) {
        (0..)
            .zip(row.chars())
            .filter(|(_, letter)| *letter != '.')
            .for_each(|(x, letter)| cells.entry(letter).or_default().push((x, y)));
    }
    let piece = |(letter, cells): (char, Vec<_>)| {
        let (kind, bag) = if letter == '*' {
            (PieceKind::T, 2)
        } else {
            (PieceKind::of_letter(letter)?, letter.is_lowercase().into())
        };
        Some(Drawn { kind, bag, cells: cells.try_into().ok()? })
    };
    cells.into_iter().map(piece).collect()
}
