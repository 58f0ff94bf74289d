//! What one placement cost: the worth of the best line from its position, less that of the best line
//! that begins with it.

use super::aim::Aim;
use super::effect::Effect;
use super::search::{Choice, Effort, Search};
use crate::rules::fall::{FallGame, Piece, Spin};

/// Less than this, which is under the cost of one hole, is a matter of taste.
pub(super) const LEAST_COST: i32 = 200;
/// For each cell that a placement covers beyond the bot's. The bot mends those cheaply; people don't.
const REPAIR: i32 = 80;

/// One placement of the player's.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    /// As the piece entered.
    pub game: FallGame,
    /// Where it locked, or where the held or next piece did.
    pub played: Piece,
    pub spin: Spin,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Verdict {
    /// The bot's own choice, or a cleaner one.
    pub best: Choice,
    /// Never below zero.
    pub cost: i32,
}

pub(super) struct Weighing {
    decision: Decision,
    aim: Aim,
    search: Search,
    stage: Stage,
}

/// What the search is after.
#[derive(Clone, Copy)]
enum Stage {
    Best,
    /// The worth of the player's move, to set against this choice and its worth.
    Played(Choice, i32),
    /// A move that covers fewer cells. One that builds an overhang is no answer to a player who made a hole.
    Cleaner(Verdict),
    Done(Option<Verdict>),
}

impl Weighing {
    pub fn new(decision: Decision, aim: Aim, effort: Effort) -> Self {
        let mut search = Search::new(effort);
        search.begin(&decision.game, aim.judge());
        Self { decision, aim, search, stage: Stage::Best }
    }

    /// Works until it is done or `budget` is spent. Returns whether it is done.
    pub fn think(&mut self, budget: &mut u32) -> bool {
        while !matches!(self.stage, Stage::Done(_)) {
            if !self.search.think(budget) {
                return false;
            }
            self.stage = self.next_stage();
        }
        true
    }

    /// `None` until it is done, and if the piece had nowhere to go, or wasn't to be had.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Stage::Done(verdict) = self.stage { verdict } else { None }
    }

    fn next_stage(&mut self) -> Stage {
        let Some((found, worth)) = self.search.best() else { return Stage::Done(None) };
        match self.stage {
            Stage::Best => self.after_best(found, worth),
            Stage::Played(best, best_worth) => self.after_played(best, best_worth - worth),
            Stage::Cleaner(verdict) => self.after_cleaner(found, verdict),
            done @ Stage::Done(_) => done,
        }
    }

    fn after_best(&mut self, best: Choice, worth: i32) -> Stage {
        let Decision { ref game, played, spin } = self.decision;
        if best.locks_as(played, spin) {
            return Stage::Done(Some(Verdict { best, cost: 0 }));
        }
        self.search.begin(game, self.aim.judge());
        self.search.force(played, spin);
        Stage::Played(best, worth)
    }

    fn after_played(&mut self, best: Choice, worth_lost: i32) -> Stage {
        let [own, bots] = [self.decision.played, best.piece].map(|piece| self.effect_of(piece));
        let extra_holes = own.after.holes().saturating_sub(bots.after.holes());
        let verdict = Verdict { best, cost: (worth_lost + REPAIR * extra_holes as i32).max(0) };
        // Two covered cells may cost nothing in theory, and still stay in this player's way.
        let may_be_marked = own.new_holes().count() > u32::from(verdict.cost < LEAST_COST);
        if self.aim == Aim::Attack && may_be_marked && bots.new_holes().count() > 0 {
            self.search.begin(&self.decision.game, Aim::Lines.judge());
            Stage::Cleaner(verdict)
        } else {
            Stage::Done(Some(verdict))
        }
    }

    fn after_cleaner(&self, found: Choice, verdict: Verdict) -> Stage {
        let covered = |piece| self.effect_of(piece).new_holes().count();
        let to_beat = covered(verdict.best.piece).min(covered(self.decision.played));
        let best = if covered(found.piece) < to_beat { found } else { verdict.best };
        Stage::Done(Some(Verdict { best, ..verdict }))
    }

    fn effect_of(&self, piece: Piece) -> Effect {
        Effect::of(&self.decision.game, piece, Spin::None)
    }
}
