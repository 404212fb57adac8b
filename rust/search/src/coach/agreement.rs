//! Keeps what the hand lacks from clashing with the rest of a summary.

use rummy_core::{Group, Tile, TileSet};

use super::kept::{Kept, cost, faces};
use super::{Coach, Part, Reason, Stance, Topic};

impl Coach<'_> {
    /// Ends `reasons` with what the hand lacks, in agreement with a start that one of them names.
    pub(super) fn add_lack(&self, reasons: &mut Vec<Reason>, kept: &Kept) {
        let mut lack = self.lack(kept);
        if !self.view.has_drawn()
            && lack.topic == Topic::NeedsPureSequence
            && lack.has("regroup")
            && reasons[0].groups.len() < 2
        {
            // The open tile may have hidden a start that the player still sees.
            let shown = self.lack(self.now());
            if shown.topic == lack.topic && (shown.needs - kept.pure_makers).is_empty() {
                lack = shown;
            }
        }
        let is_start = |reason: &&mut Reason| {
            use Topic::*;
            matches!(reason.topic, KeepsPureDraw | KeepsStart | KeepsRegrouping | StartsMeld)
        };
        if let Some(start) = reasons.iter_mut().filter(|reason| reason.part != Part::Unsaid).find(is_start) {
            agree(start, &mut lack, kept);
        }
        self.build_on_one_tile(reasons, &mut lack, kept);
        self.forget_the_discard(&reasons[0], &mut lack, kept);
        self.offer_cheaper_start(reasons, &mut lack, kept);
        reasons.push(lack);
    }

    fn build_on_one_tile(&self, reasons: &mut [Reason], lack: &mut Reason, kept: &Kept) {
        // Two sentences must not point to two tiles to build on, nor split a pair and then ask for one.
        let is_kept = |reason: &&Reason| reason.part == Part::Aside && reason.stance == Stance::For;
        let spared = reasons.iter().find(is_kept).and_then(|reason| reason.versus?.thrown());
        match lack.topic {
            Topic::NeedsSecondSequence if lack.needs.is_empty() => {
                let is_split =
                    |seed: &Tile| reasons[0].groups.iter().any(|group| group.len() == 2 && group.contains(seed));
                lack.tiles.retain(|seed| spared.is_none_or(|tile| tile == *seed) && !is_split(seed))
            }
            Topic::NeedsMeld if lack.groups.is_empty() && reasons[0].topic == Topic::SplitsPair => {
                lack.part = Part::Unsaid
            }
            _ => {}
        }
        // Nor build on a tile that could go just as well.
        let is_built_on =
            |tiles: &[Tile]| lack.groups.iter().any(|start| faces(start).meets(faces(tiles) & kept.loose(self.game())));
        for equals in reasons.iter_mut().filter(|reason| reason.topic == Topic::OthersCanGo && !reason.has("surprise"))
        {
            if lack.has("regroup") && is_built_on(&equals.tiles) {
                equals.part = Part::Unsaid;
            }
        }
    }

    /// The hand does not wait for the tile that was just thrown.
    fn forget_the_discard(&self, lead: &Reason, lack: &mut Reason, kept: &Kept) {
        let is_from_meld = matches!(lead.topic, Topic::BreaksMeld | Topic::TrimsMeld);
        let thrown = self.advice.choices[0].play.thrown().map_or(TileSet::EMPTY, TileSet::of);
        let is_wanted = |faces: TileSet| faces.meets(thrown);
        let regroups_with_it =
            lack.has("regroup") && (is_wanted(lack.needs) || lack.groups.iter().any(|start| is_wanted(faces(start))));
        if regroups_with_it || (is_from_meld && is_wanted(lack.needs)) {
            lack.part = if kept.lacks_sequence() { Part::Lack } else { Part::Unsaid };
        }
        if lead.topic == Topic::BetterPlaced && lead.has("pure") && lack.topic == Topic::NeedsPureSequence {
            wait_instead(lack);
        }
    }

    /// A player who splits a start on a sequence needs to hear that another is left.
    fn offer_cheaper_start(&self, reasons: &[Reason], lack: &mut Reason, kept: &Kept) {
        let game = self.game();
        let split = reasons.iter().filter(|reason| reason.part != Part::Unsaid).find_map(|reason| match reason.topic {
            Topic::PoorPair => Some(&reason.tiles[..]),
            Topic::SparePair => Some(&reason.groups[0][..]),
            _ => None,
        });
        let is_answered = |pair: &[Tile]| {
            let mut starts = kept.starts(self.view).filter(|start| !faces(&start.tiles).is_one_number());
            !faces(pair).is_one_number()
                && starts.any(|start| start.needs.meets(lack.needs) && cost(game, &start.tiles) < cost(game, pair))
        };
        if !lack.has("regroup") && split.is_some_and(is_answered) {
            lack.set("cheaper", 1);
        }
    }
}

/// After a pure sequence is turned down for what it breaks, the player is not sent to break a meld for another.
pub(super) fn wait_instead(lack: &mut Reason) {
    lack.set("instead", 1);
    if lack.has("regroup") {
        lack.part = Part::Lack;
    }
}

/// Leaves one plan to follow, of a `start` that is kept and what the hand lacks.
fn agree(start: &mut Reason, lack: &mut Reason, kept: &Kept) {
    let is_for_pure =
        lack.topic == Topic::NeedsPureSequence && (start.topic == Topic::KeepsPureDraw || start.has("pure"));
    let all = |groups: &[Group]| groups.iter().flatten().copied().collect::<TileSet>();
    let is_rival = match lack.topic {
        Topic::NeedsMeld => lack.has("extends") || all(&lack.groups).meets(all(&start.groups)),
        Topic::NeedsFinish => !lack.groups.is_empty(),
        _ => false,
    };
    if start.topic == Topic::KeepsPureDraw && (lack.needs - start.needs).is_empty() {
        // With one start on a pure sequence, what the hand waits for is also the cause.
        start.part = Part::Unsaid;
    } else if is_for_pure && !lack.has("finishes") && !(start.needs - lack.needs).is_empty() {
        (lack.needs, lack.groups) = (lack.needs | start.needs, Default::default());
        lack.set("more", (kept.pure_makers - lack.needs).len());
    } else if is_rival {
        lack.part = Part::Unsaid;
    }
}
