//! The six rules once more, as plainly as they can be put. It shares no code with the app.

use std::collections::{BTreeMap, BTreeSet};

/// Of January 2026.
pub type Day = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    Classic,
    Standard,
    DailyFit(Day),
    Puzzle,
    Stage(u64),
}

impl Mode {
    pub fn id(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Standard => "fit-standard",
            Self::DailyFit(_) => "fit-daily",
            Self::Puzzle => "fit-puzzle",
            Self::Stage(_) => "fit-challenge",
        }
    }

    pub fn is_endless(self) -> bool {
        matches!(self, Self::Classic | Self::Standard | Self::DailyFit(_))
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    pub mode: Mode,
    pub seed: u64,
    pub is_from_link: bool,
    pub first_move: Option<Day>,
    pub last_move: Day,
    pub moves: u32,
    pub pieces: u64,
    pub score: u64,
    pub score_before_help: Option<u64>,
    /// Those that its puzzle had shown when it was solved.
    pub hints: Option<u64>,
    pub is_over: bool,
    /// It has ended, or has been set aside.
    pub is_counted: bool,
}

impl Game {
    /// Rule 1.
    fn ranked_score(&self) -> u64 {
        self.score_before_help.unwrap_or(self.score)
    }

    /// Rule 3.
    fn day_counted(&self) -> Option<Day> {
        let Mode::DailyFit(day) = self.mode else { return None };
        self.first_move.filter(|first| (day..=day + 1).contains(first)).map(|_| day)
    }
}

#[derive(Clone, Copy)]
struct SetAside {
    game: usize,
    on: Day,
    is_imported: bool,
}

/// One phone. Games are known by a number that is the same on every phone.
#[derive(Clone, Default)]
pub struct Model {
    pub today: Day,
    pub games: BTreeMap<usize, Game>,
    /// At most one for each mode, oldest first.
    waiting: Vec<usize>,
    /// Oldest first.
    set_aside: Vec<SetAside>,
    /// A puzzle's seed, and the shapes that had been placed.
    hints: BTreeSet<(u64, u64)>,
}

impl Model {
    pub fn waiting_in(&self, mode: Mode) -> Option<usize> {
        self.waiting.iter().copied().find(|game| self.games[game].mode.id() == mode.id())
    }

    pub fn begin(&mut self, id: usize, mode: Mode, seed: u64, is_from_link: bool) {
        self.make_room(mode, self.today);
        let game = Game {
            mode,
            seed,
            is_from_link,
            first_move: None,
            last_move: 0,
            moves: 0,
            pieces: 0,
            score: 0,
            score_before_help: None,
            hints: None,
            is_over: false,
            is_counted: false,
        };
        self.games.insert(id, game);
        self.go_on_with(id);
    }

    pub fn go_on_with(&mut self, id: usize) {
        if self.set_aside.iter().any(|aside| aside.game == id) {
            self.make_room(self.games[&id].mode, self.today);
        }
        self.forget_place_of(id);
        self.waiting.push(id);
        self.let_old_games_go();
    }

    pub fn has_set_aside(&self, mode: Mode) -> bool {
        self.set_aside.iter().any(|aside| self.games[&aside.game].mode == mode)
    }

    pub fn note_move(&mut self, id: usize, score: u64, pieces: u64) {
        let game = self.games.get_mut(&id).unwrap();
        game.first_move.get_or_insert(self.today);
        (game.last_move, game.moves, game.score, game.pieces) =
            (self.today, game.moves + 1, score, pieces);
    }

    /// Rule 1.
    pub fn asks_before_help(&self, id: usize) -> bool {
        let game = &self.games[&id];
        game.mode.is_endless() && game.score >= 500 && game.score_before_help.is_none()
    }

    /// Rules 1 and 2.
    pub fn note_hint(&mut self, id: usize) {
        let game = self.games.get_mut(&id).unwrap();
        if game.mode == Mode::Puzzle {
            self.hints.insert((game.seed, game.pieces));
        } else {
            game.score_before_help.get_or_insert(game.score);
        }
        let (score, pieces) = (game.score, game.pieces);
        self.note_move(id, score, pieces);
    }

    pub fn hints_of(&self, puzzle: u64) -> u64 {
        self.hints.iter().filter(|(seed, _)| *seed == puzzle).count() as u64
    }

    /// Returns whether it is a new record.
    pub fn end(&mut self, id: usize) -> bool {
        let hints = self.hints_of(self.games[&id].seed);
        self.forget_place_of(id);
        let mut game = self.games.remove(&id).unwrap();
        let rivals = self.games.values().filter(|other| other.mode.id() == game.mode.id());
        let is_record = match game.mode {
            Mode::Puzzle => rivals.filter_map(|other| other.hints).all(|other| hints < other),
            _ => {
                game.score_before_help.is_none()
                    && game.score > rivals.map(Game::ranked_score).max().unwrap_or(0)
            }
        };
        (game.is_over, game.is_counted) = (true, true);
        game.hints = (game.mode == Mode::Puzzle).then_some(hints);
        self.games.insert(id, game);
        is_record
    }

    pub fn best(&self, mode: Mode) -> Option<u64> {
        let games = self.games.values().filter(|game| game.mode == mode);
        match mode {
            Mode::Puzzle => games.filter_map(|game| game.hints).min(),
            _ => Some(games.map(Game::ranked_score).max().unwrap_or(0)),
        }
    }

    pub fn games_counted(&self) -> usize {
        self.games.values().filter(|game| game.is_counted).count()
    }

    /// The present streak, and the longest.
    pub fn streaks(&self) -> [usize; 2] {
        let days: BTreeSet<Day> = self.games.values().filter_map(Game::day_counted).collect();
        let run_with = |day: Day| {
            let earlier = (0..=day).rev().take_while(|day| days.contains(day)).count();
            let later = (day + 1..).take_while(|day| days.contains(day)).count();
            if earlier == 0 { 0 } else { earlier + later }
        };
        let longest = days.iter().map(|day| run_with(*day)).max().unwrap_or(0);
        [run_with(self.today).max(run_with(self.today - 1)), longest]
    }

    pub fn is_late(&self, id: usize) -> bool {
        let game = &self.games[&id];
        matches!(game.mode, Mode::DailyFit(day) if game.first_move.unwrap_or(self.today) > day + 1)
    }

    /// Rule 5.
    pub fn highest_open_stage(&self) -> u64 {
        let cleared = self.games.values().filter(|game| game.is_over && !game.is_from_link);
        let stages = cleared
            .filter_map(|game| if let Mode::Stage(stage) = game.mode { Some(stage) } else { None });
        stages.max().unwrap_or(0) + 1
    }

    /// Rule 4.
    pub fn to_bring_back(&self, id: usize) -> Option<usize> {
        let now = &self.games[&id];
        let is_offered = |aside: &&SetAside| {
            let game = &self.games[&aside.game];
            aside.on == self.today && game.mode == now.mode && game.pieces > now.pieces
        };
        self.set_aside.iter().rfind(is_offered).map(|aside| aside.game)
    }

    /// Each one's mode, seed and pieces, and whether it has been set aside.
    pub fn unfinished(&self) -> Vec<(String, u64, u64, bool)> {
        let waiting = self.waiting.iter().map(|id| (id, false));
        let all = waiting.chain(self.set_aside.iter().map(|aside| (&aside.game, true)));
        let row = |(id, is_set_aside)| {
            let game: &Game = &self.games[id];
            (game.mode.id().to_owned(), game.seed, game.pieces, is_set_aside)
        };
        let mut rows: Vec<_> = all.map(row).collect();
        rows.sort();
        rows
    }

    /// Rule 6.
    pub fn add_backup(&mut self, backup: &Self) {
        self.hints.extend(&backup.hints);
        let mut arriving = Vec::new();
        for (id, game) in backup.games.iter().filter(|(_, game)| game.moves > 0) {
            let own = self.games.get(id);
            // A hint alone takes a game no further.
            let reach = |game: &Game| (game.is_over, game.pieces);
            let is_further = own.is_none_or(|own| reach(own) < reach(game));
            let had_gone =
                own.is_some_and(|own| reach(own) == reach(game)) && !self.is_unfinished(*id);
            let arrives = backup.is_unfinished(*id) && (is_further || had_gone);
            let is_counted = game.is_counted || own.is_some_and(|own| own.is_counted);
            if arrives {
                arriving.push(*id);
            }
            if is_further || arrives {
                self.games.insert(*id, game.clone());
            }
            self.games.get_mut(id).unwrap().is_counted = is_counted;
            if is_further && !backup.is_unfinished(*id) {
                self.forget_place_of(*id);
            }
        }
        let has_own = self.unfinished_ids().any(|id| self.games[&id].moves > 0);
        for id in backup.unfinished_ids().filter(|id| arriving.contains(id)) {
            let place = if self.is_unfinished(id) { &*self } else { backup };
            let set_aside_on =
                place.set_aside.iter().find(|aside| aside.game == id).map(|aside| aside.on);
            self.forget_place_of(id);
            let (mode, last_move) = (self.games[&id].mode, self.games[&id].last_move);
            let is_taken = self.waiting_in(mode).is_some_and(|own| self.games[&own].moves > 0);
            if let Some(on) = set_aside_on.or(is_taken.then_some(last_move)) {
                self.put_aside(id, on, has_own);
            } else {
                self.make_room(mode, self.today);
                self.waiting.insert(0, id);
            }
        }
    }

    fn unfinished_ids(&self) -> impl Iterator<Item = usize> {
        self.waiting.iter().copied().chain(self.set_aside.iter().map(|aside| aside.game))
    }

    fn is_unfinished(&self, id: usize) -> bool {
        self.unfinished_ids().any(|other| other == id)
    }

    fn forget_place_of(&mut self, id: usize) {
        self.waiting.retain(|other| *other != id);
        self.set_aside.retain(|aside| aside.game != id);
    }

    /// Rule 4.
    fn make_room(&mut self, mode: Mode, on: Day) {
        let Some(id) = self.waiting_in(mode) else { return };
        self.forget_place_of(id);
        if self.games[&id].moves == 0 {
            self.games.remove(&id);
        } else {
            self.put_aside(id, on, false);
        }
    }

    fn put_aside(&mut self, game: usize, on: Day, is_imported: bool) {
        self.games.get_mut(&game).unwrap().is_counted = true;
        self.set_aside.push(SetAside { game, on, is_imported });
    }

    /// The latest 20 and each mode's longest stay. Those of a backup push none out.
    fn let_old_games_go(&mut self) {
        let all = self.set_aside.clone();
        for (place, aside) in all.iter().enumerate() {
            let later = all[place + 1..].iter().filter(|later| !later.is_imported).count();
            let mode = self.games[&aside.game].mode.id();
            let of_mode = all.iter().filter(|other| self.games[&other.game].mode.id() == mode);
            let longest = of_mode.max_by_key(|other| self.games[&other.game].pieces).unwrap();
            if later >= 20 && longest.game != aside.game {
                self.forget_place_of(aside.game);
            }
        }
    }
}
