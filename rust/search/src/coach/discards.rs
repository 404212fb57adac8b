//! The reasons for and against a discard: what the tile is to the hand, and how another discard would differ.

use std::cmp::Reverse;

use rummy_core::{Move, Tile, TileSet};

use super::kept::faces;
use super::{Coach, Part, Reason, Stance, Topic};

/// A player throws a spare copy without a thought, unless a loose tile is this many points higher.
const MUCH_HIGHER: u32 = 4;

impl Coach<'_> {
    pub(super) fn discarded(&self, rank: usize) -> Tile {
        self.advice.choices[rank].play.thrown().expect("a player who has drawn discards")
    }

    pub(super) fn discard_reasons(&self, rank: usize, versus: Option<usize>) -> Vec<Reason> {
        let tile = self.discarded(rank);
        let mut reasons = match (self.advice.choices[0].play, self.advice.choices[rank].play) {
            (_, Move::Declare(_)) => {
                return vec![
                    Topic::Declares
                        .favours()
                        .tiles([tile])
                        .groups(self.kept(rank).pure_sequence().cloned())
                        .value("draw", 0)
                        .said(Part::Lead),
                ];
            }
            (best @ Move::Declare(_), _) => return vec![Topic::MissesShow.against().tiles([tile]).versus(best)],
            _ if rank == 0 => self.case_for_best(versus),
            _ => self.case_versus_best(rank),
        };
        // Two measures can come down to the same meld or pair.
        let mut said = Vec::new();
        reasons.retain(|reason| {
            let key = (reason.stance, reason.groups.first().map(|group| faces(group)).ok_or(reason.topic));
            let is_new = !said.contains(&key);
            said.push(key);
            is_new
        });
        if rank == 0 {
            self.add_lack(&mut reasons, self.kept(0));
        }
        reasons
    }

    fn case_for_best(&self, versus: Option<usize>) -> Vec<Reason> {
        let role = self.role(0).said(Part::Lead);
        let Some(other) = versus.or_else(|| self.tempting(&role)) else { return vec![role] };
        let causes: Vec<Reason> = self.contrasts(0, other, Stance::For).take(2).collect();
        let role = self.excused(role, other, causes.first());
        if let Some(cause) = self.worth_breaking(&role, other) {
            return [cause.said(Part::Lead), role.said(Part::Unsaid)].into_iter().chain(causes).collect();
        }
        let aside = self.answer_to(other, &role, &causes).map(|reason| reason.said(Part::Aside));
        let role = self.softened(role, other);
        let estimate = (causes.is_empty() && aside.is_none()).then(|| self.estimate(0, other));
        [role].into_iter().chain(aside).chain(causes).chain(estimate).collect()
    }

    fn case_versus_best(&self, rank: usize) -> Vec<Reason> {
        let role = Some(self.role(rank));
        let praise = role.clone().filter(|role| {
            role.stance == Stance::For
                && self.is_close(rank)
                && self.kept(rank).reach.distance <= self.now().reach.distance
        });
        let blame = role.filter(|role| role.stance == Stance::Against);
        let (costs, gains) = (self.contrasts(0, rank, Stance::Against), self.contrasts(rank, 0, Stance::For));
        let mut reasons: Vec<Reason> =
            praise.into_iter().chain(costs.take(2)).chain(blame).chain(gains.take(1)).collect();
        if reasons.iter().any(|reason| reason.topic == Topic::BreaksMeld) {
            // The pairs within a meld are lost with it.
            reasons.retain(|reason| reason.topic != Topic::LosesStart);
        }
        reasons
    }

    /// The discard that a player would make by rule of thumb, if it is not the best one: the highest loose tile or,
    /// with none, the higher tile of the weakest pair.
    fn tempting(&self, role: &Reason) -> Option<usize> {
        let (game, view, tile, kept) = (self.game(), self.view, self.discarded(0), self.kept(0));
        let spared = role.groups.first().filter(|_| role.stance == Stance::Against || role.topic == Topic::NoRoom);
        let spared = spared.map_or(TileSet::EMPTY, |group| faces(group));
        let has_no_room = kept.is_full(game) && !kept.lacks_sequence() && kept.reach.distance > 1;
        let loose = if has_no_room { kept.unmelded() - game.joker_faces() } else { kept.loose(game) } - spared;
        let weakest = || kept.starts(view).min_by_key(|start| view.live(start.needs)).map(|start| faces(&start.tiles));
        let higher_by =
            |points| loose.into_iter().filter(|&other| game.value(other) >= game.value(tile) + points).collect();
        let among: TileSet = match role.topic {
            Topic::WeakestPair => return None,
            Topic::TrimsMeld => loose,
            Topic::SpareCopy | Topic::DeadPair => higher_by(MUCH_HIGHER),
            _ if role.stance == Stance::For => higher_by(1),
            _ if loose.is_empty() => weakest().unwrap_or(kept.hand.faces() - spared) - game.joker_faces(),
            _ => loose,
        };
        let ranks = (1..self.kept.len()).filter(|&rank| among.contains(self.discarded(rank)));
        ranks.min_by_key(|&rank| Reverse(game.value(self.discarded(rank))))
    }
}
