//! One thing that speaks for or against a move, as data.
//!
//! These builders, like the helpers in `kept`, have many callers. They are not inlined, to keep the download small.

use arrayvec::ArrayVec;
use rummy_core::{Group, MAX_TILES, Move, Tile, TileSet};

use crate::Objective;

/// Hands every topic to a macro. Each has the name of its `ReasonCode` in `advice.proto`, which describes it.
#[macro_export]
macro_rules! with_topics {
    ($use:ident) => {
        $use! {
            Declares MissesShow WrongShow BetterEstimate WorseEstimate
            NeedsPureSequence NeedsSecondSequence NeedsLongSequence NeedsMeld NeedsFinish
            Isolated Loose HighestLoose SpareCopy DeadPair WeakestPair SplitsPair IdlePair SparePair SetPair
            PoorPair NoRoom TrimsMeld BetterPlaced OthersCanGo
            KeepsJoker ThrowsJoker KeepsPureSequence LosesPureSequence KeepsPureDraw LosesPureDraw KeepsMeld BreaksMeld
            KeepsStart KeepsRegrouping PointsCanWait LosesStart StaysNearer SetsBack MoreOuts FewerOuts MorePartners
            FewerPartners FewerPoints MorePoints KeepsHighTile KeepsPointsMeld Safer Riskier SafeDiscard
            HoldsBack FeedsOpponent
            TakesJoker MakesPureSequence MakesMeld Regroups ExtendsMeld FreesJoker StartsMeld GetsNearer TakesLowTile
            PreparesRegrouping MeldsMore SparesJoker ThenDiscard LeavesWin LeavesJoker LeavesMeld LeavesUsefulTile
            OpenFitsNothing OpenIsCopy OpenOnlyPairs OpenNotPure OpenOnlySet OpenCostsGroup
            OpenExtendsMeld OpenLeavesFewOuts NoNearer DrawOdds ForbiddenJoker
            WeakHand FairHand SlowHand RivalsStayed DropPrice DropInMatch DropEliminates DropWithinMargin
        }
    };
}

macro_rules! topic {
    ($($name:ident)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Topic { $($name),+ }
    };
}
with_topics!(topic);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    For,
    Against,
    Neutral,
}

impl Stance {
    pub(super) fn for_if(is_good: bool) -> Stance {
        if is_good { Stance::For } else { Stance::Against }
    }
}

/// A reason's place in the summary of the advised move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// It shares the move's sentence, as its cause or, if it is against the move, after a "though".
    Lead,
    /// The second sentence.
    Aside,
    /// The last sentence.
    Wait,
    /// The same, with only the sequence that the hand lacks, and no tiles.
    Lack,
    Unsaid,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub topic: Topic,
    pub stance: Stance,
    pub part: Part,
    /// The move that it compares with.
    pub versus: Option<Move>,
    pub tiles: ArrayVec<Tile, { MAX_TILES + 1 }>,
    pub groups: ArrayVec<Group, 4>,
    pub needs: TileSet,
    pub values: ArrayVec<(&'static str, f64), 8>,
    /// What decides, if its numbers depend on that.
    pub objective: Option<Objective>,
}

impl Topic {
    #[inline(never)]
    pub(crate) fn with(self, stance: Stance) -> Reason {
        let (tiles, groups, needs, values) = Default::default();
        Reason { topic: self, stance, part: Part::Unsaid, versus: None, tiles, groups, needs, values, objective: None }
    }

    pub(crate) fn favours(self) -> Reason {
        self.with(Stance::For)
    }

    pub(crate) fn against(self) -> Reason {
        self.with(Stance::Against)
    }
}

impl Reason {
    #[inline(never)]
    pub(crate) fn tiles(mut self, tiles: impl IntoIterator<Item = Tile>) -> Reason {
        self.tiles.extend(tiles);
        self
    }

    #[inline(never)]
    pub(super) fn groups(mut self, groups: impl IntoIterator<Item = Group>) -> Reason {
        self.groups.extend(groups);
        self
    }

    pub(super) fn needs(self, needs: TileSet) -> Reason {
        Reason { needs, ..self }
    }

    #[inline(never)]
    pub(crate) fn value(mut self, name: &'static str, value: impl Into<f64>) -> Reason {
        self.values.push((name, value.into()));
        self
    }

    /// Changes a value that it has already.
    #[inline(never)]
    pub(super) fn set(&mut self, name: &str, value: u32) {
        self.values.iter_mut().filter(|(own, _)| *own == name).for_each(|(_, old)| *old = value.into());
    }

    /// Sets a flag that it has already.
    pub(super) fn flagged(mut self, flag: &str) -> Reason {
        self.set(flag, 1);
        self
    }

    /// Whether a value that is a flag is set.
    #[inline(never)]
    pub fn has(&self, flag: &str) -> bool {
        self.values.contains(&(flag, 1.0))
    }

    pub(super) fn tenths(self, name: &'static str, value: f32) -> Reason {
        self.value(name, (f64::from(value) * 10.0).round() / 10.0)
    }

    pub(super) fn versus(self, other: Move) -> Reason {
        Reason { versus: Some(other), ..self }
    }

    pub(super) fn said(self, part: Part) -> Reason {
        Reason { part, ..self }
    }
}
