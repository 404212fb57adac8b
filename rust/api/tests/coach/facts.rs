//! Confirms what a reason states, with the reference solver alone.

use rummy_api::pb::{self, ReasonCode as Code};

use crate::hints::{Explained, Hint, tile, tiles};
use crate::reference::{Face, Meld, PRINTED, Reference, face};

pub struct Checker<'a> {
    hint: &'a Hint,
    reference: Reference,
    hand: Vec<Face>,
    /// Whether to check distances and outs too, which takes the reference up to seconds.
    is_thorough: bool,
}

fn faces(texts: &[String]) -> Vec<Face> {
    tiles(texts).into_iter().map(face).collect()
}

fn plus(group: &[Face], tile: Face) -> Vec<Face> {
    [group, &[tile]].concat()
}

fn minus(hand: &[Face], tile: Face) -> Vec<Face> {
    let mut rest = hand.to_vec();
    rest.remove(hand.iter().position(|&held| held == tile).unwrap());
    rest
}

fn all_faces() -> impl Iterator<Item = Face> {
    (1..=13).flat_map(|number| (0..4).map(move |suit| (number, suit))).chain([PRINTED])
}

impl<'a> Checker<'a> {
    pub fn new(hint: &'a Hint, is_thorough: bool) -> Self {
        let reference = Reference::new(hint.rules, Some(hint.wild.indicates().get()));
        Checker { hint, reference, hand: hint.hand.iter().copied().map(face).collect(), is_thorough }
    }

    fn live(&self, wanted: Face) -> u32 {
        let (rules, table) = (self.hint.rules, &self.hint.table);
        let holdings = table.opponents.iter().chain(&table.left).flat_map(|player| faces(&player.holding));
        let seen = holdings.chain(faces(&table.open_pile)).chain(self.hand.clone()).chain([face(self.hint.wild)]);
        let copies = if wanted == PRINTED { rules.printed_jokers } else { rules.decks };
        let pile = faces(&table.open_pile);
        let under_top = pile.len() - usize::from(self.hand.len() == rules.hand_size as usize && !pile.is_empty());
        let reshuffled = if table.closed_count == Some(0) { &pile[..under_top] } else { &[] };
        reshuffled.iter().filter(|&&tile| tile == wanted).count() as u32 + copies
            - seen.filter(|&tile| tile == wanted).count() as u32
    }

    fn live_if(&self, helps: impl Fn(Face) -> bool) -> f64 {
        all_faces().filter(|&tile| self.live(tile) > 0 && helps(tile)).map(|tile| self.live(tile)).sum::<u32>().into()
    }

    fn is_meld(&self, group: &[Face]) -> bool {
        self.reference.meld(group).is_some()
    }

    fn is_pure(&self, group: &[Face]) -> bool {
        self.reference.meld(group) == Some(Meld::Pure)
    }

    fn is_sequence(&self, group: &[Face]) -> bool {
        matches!(self.reference.meld(group), Some(Meld::Pure | Meld::Impure))
    }

    fn makes_pure(&self, hand: &[Face], tile: Face) -> bool {
        (0..hand.len()).any(|a| (0..a).any(|b| self.is_pure(&[hand[a], hand[b], tile])))
    }

    pub fn has_pure(&self, hand: &[Face]) -> bool {
        hand.iter().any(|&tile| self.makes_pure(&minus(hand, tile), tile))
    }

    fn are_partners(&self, a: Face, b: Face) -> bool {
        let share_run = || self.reference.runs.iter().any(|run| run.len() == 3 && run.contains(&a) && run.contains(&b));
        a != b && !self.reference.is_joker(b) && (a.0 == b.0 || share_run())
    }

    fn distance(&self, hand: &[Face]) -> u32 {
        (0..).find(|&draws| self.reference.is_within(hand, draws)).unwrap()
    }

    fn points(&self, hand: &[Face]) -> f64 {
        let cap = self.hint.rules.max_points;
        self.reference.best(hand).0.min(if cap == 0 { u32::MAX } else { cap }).into()
    }

    /// Whether some melds of `tiles` hold `count` of them.
    fn can_meld(&self, tiles: &[Face], count: usize) -> bool {
        let [first, rest @ ..] = tiles else { return count == 0 };
        let with_first = |mask: u32| {
            let part =
                |is_in| (0..rest.len()).filter(move |index| (mask >> index & 1 == 1) == is_in).map(|index| rest[index]);
            let meld: Vec<Face> = part(true).chain([*first]).collect();
            self.is_meld(&meld) && self.can_meld(&part(false).collect::<Vec<_>>(), count.saturating_sub(meld.len()))
        };
        // A longer meld splits into shorter ones.
        let mut masks = (0..1u32 << rest.len()).filter(|mask| (2..=4).contains(&mask.count_ones()));
        count == 0 || (count <= tiles.len() && (masks.any(with_first) || self.can_meld(rest, count)))
    }

    fn is_out(&self, hand: &[Face], distance: u32, tile: Face) -> bool {
        self.reference.is_within(&plus(hand, tile), distance - 1)
    }

    /// The hand after the move, and after the discard that it names.
    pub fn kept(&self, explained: &Explained) -> Vec<Face> {
        let next = explained.reasons.iter().find(|reason| reason.code() == Code::ThenDiscard);
        match (explained.discard, next) {
            (Some(tile), _) => minus(&self.hand, face(tile)),
            (_, Some(next)) => minus(&plus(&self.hand, self.open_tile()), faces(&next.tiles)[0]),
            _ => self.hand.clone(),
        }
    }

    fn open_tile(&self) -> Face {
        *faces(&self.hint.table.open_pile).last().unwrap()
    }

    /// `None` for a reason that states only estimates and rules, or that only a thorough check confirms.
    pub fn confirms(&self, explained: &Explained, reason: &pb::Reason, is_advised: bool) -> Option<bool> {
        let (hand, own, named) = (&self.hand, &self.kept(explained), faces(&reason.tiles));
        let versus = (!reason.versus.is_empty()).then(|| face(tile(&reason.versus)));
        let other = &versus.map_or(hand.clone(), |tile| minus(hand, tile));
        let groups: Vec<Vec<Face>> = reason.groups.iter().map(|group| faces(&group.tiles)).collect();
        let needs: Vec<Face> = reason.needs.iter().map(|need| face(tile(&need.tile))).collect();
        let value = |name: &str| reason.values[name];
        let at_hand = if explained.discard.is_some() { hand.clone() } else { plus(hand, self.open_tile()) };
        let drawn = &needs[..usize::from(
            matches!(reason.code(), Code::NeedsFinish | Code::KeepsRegrouping | Code::PreparesRegrouping)
                && !groups.is_empty(),
        )];
        let at_hand = [&at_hand, drawn].concat();
        let count = |tiles: &[Face], tile| tiles.iter().filter(|&&own| own == tile).count();
        let is_held = groups.iter().all(|group| group.iter().all(|&tile| count(group, tile) <= count(&at_hand, tile)));
        let is_counted = reason.needs.iter().zip(&needs).all(|(need, &tile)| need.live == self.live(tile));
        let is_alive = reason.needs.iter().all(|need| (need.live == 0) == (reason.code() == Code::DeadPair));
        if !(is_held && is_counted && is_alive) {
            return Some(false);
        }

        let make = |is_wanted: &dyn Fn(&[Face]) -> bool| {
            groups.is_empty() || needs.iter().all(|&need| groups.iter().any(|group| is_wanted(&plus(group, need))))
        };
        let make_melds = || make(&|group| self.is_meld(group));
        let finishes = |tile| self.reference.is_within(&plus(own, tile), 0);
        // Of two discards, the hand and the tile of the better one, and then of the worse.
        let sides = || {
            let pair = [(own, explained.discard.map(face).unwrap()), (other, versus.unwrap())];
            if reason.stance() == pb::Stance::For { pair } else { [pair[1], pair[0]] }
        };
        let both = |name: &str, measure: &dyn Fn(&[Face]) -> f64| {
            (value(name), value(&format!("versus_{name}"))) == (measure(own), measure(other))
        };
        let plan = || self.hint.plan.groups.iter().map(|group| faces(&group.tiles));
        let loose = || faces(&self.hint.plan.ungrouped).into_iter().filter(|&tile| !self.reference.is_joker(tile));
        let is_isolated = || !own.iter().any(|&held| self.are_partners(named[0], held));
        let fits_no_group = || !plan().any(|group| self.is_meld(&plus(&group, named[0])));
        let all = groups.concat();
        let fit_one_hand = || all.iter().all(|&tile| count(&all, tile) <= count(&at_hand, tile));
        let are_melds_of_one_hand = || fit_one_hand() && groups.iter().all(|group| self.is_meld(group));
        let plan_is_own = is_advised && explained.discard.is_some();

        // With the named finish tile set aside, the rest is a show.
        let leaves_a_show = || {
            let hand = if reason.code() == Code::Declares { at_hand.clone() } else { plus(own, named[0]) };
            let rest = minus(&hand, named[1]);
            // What the new melds leave must be melds of the plan, with any of the jokers.
            let plain = |tiles: &[Face]| {
                let mut tiles: Vec<Face> =
                    tiles.iter().map(|&tile| if self.reference.is_joker(tile) { PRINTED } else { tile }).collect();
                tiles.sort_unstable();
                tiles
            };
            let melds: Vec<Vec<Face>> = plan().filter(|group| self.is_meld(group)).collect();
            let with = |mask: usize| {
                (0..melds.len())
                    .filter(|index| mask >> index & 1 == 1)
                    .flat_map(|index| melds[index].clone())
                    .chain(all.clone())
                    .collect::<Vec<_>>()
            };
            let spare_jokers = if self.hint.rules.loose_jokers { rest.len() } else { 0 };
            let is_shown = is_advised && (explained.discard.is_some() || *own == self.hand);
            let is_whole = !is_shown
                || (0..1 << melds.len()).any(|mask| {
                    (0..=spare_jokers).any(|spare| plain(&[with(mask), vec![PRINTED; spare]].concat()) == plain(&rest))
                });
            is_whole
                && all.iter().all(|&tile| count(&all, tile) <= count(&rest, tile))
                && self.reference.is_within(&rest, 0)
        };
        let are_gone = || named.iter().all(|&tile| self.live(tile) == 0);

        let are_cheaper = || {
            let cost = |tiles: &[Face]| tiles.iter().map(|&tile| self.reference.value(tile)).sum::<u32>();
            let mut pairs = explained.reasons.iter().filter_map(|reason| match reason.code() {
                Code::PoorPair => Some(faces(&reason.tiles)),
                Code::SparePair => Some(faces(&reason.groups[0].tiles)),
                _ => None,
            });
            let starts = || plan().filter(|start| needs.iter().any(|&need| self.is_sequence(&plus(start, need))));
            pairs.any(|pair| starts().any(|start| cost(&start) < cost(&pair)))
        };

        use Code::*;
        Some(match reason.code() {
            NeedsFinish if groups.is_empty() && !(are_gone() && named.iter().all(|&tile| finishes(tile))) => false,
            NeedsFinish | KeepsRegrouping | Declares if !groups.is_empty() && named.len() == 2 && !leaves_a_show() => {
                false
            }
            NeedsPureSequence | NeedsSecondSequence | NeedsLongSequence | NeedsMeld
                if !groups.is_empty() && !are_gone() =>
            {
                false
            }
            NeedsPureSequence | NeedsSecondSequence if value("cheaper") == 1.0 && !are_cheaper() => false,
            NeedsSecondSequence | NeedsMeld
                if reason.values.get("or_joker") == Some(&1.0)
                    && !groups.iter().all(|group| self.is_meld(&plus(group, PRINTED))) =>
            {
                false
            }
            OthersCanGo if value("points") > 0.0 && self.is_thorough => named
                .iter()
                .map(|&tile| minus(hand, tile))
                .chain([own.clone()])
                .all(|kept| self.points(&kept) == value("points")),
            NeedsPureSequence => {
                let do_finish = value("finishes") == 0.0 || needs.iter().all(|&need| finishes(need));
                !self.has_pure(own)
                    && needs.iter().all(|&need| self.makes_pure(own, need))
                    && make(&|group| self.is_pure(group))
                    && do_finish
            }
            NeedsSecondSequence => {
                let in_plan = !plan_is_own || plan().filter(|group| self.is_sequence(group)).count() == 1;
                // A start from other groups counts on no joker.
                let is_natural = reason.values.get("regroup") != Some(&1.0) || make(&|group| self.is_pure(group));
                self.has_pure(own) && in_plan && is_natural && make(&|group| self.is_sequence(group))
            }
            NeedsLongSequence => make(&|group| self.is_sequence(group) && group.len() >= 4),
            NeedsMeld
                if plan_is_own && value("full") == 1.0 && plan().filter(|group| self.is_meld(group)).count() != 4 =>
            {
                false
            }
            NeedsMeld
                if self.is_thorough
                    && value("extends") == 1.0
                    && !needs.iter().all(|&need| self.is_out(own, self.distance(own), need)) =>
            {
                false
            }
            NeedsMeld => make_melds() && (!plan_is_own || plan().filter(|group| self.is_sequence(group)).count() >= 2),
            NeedsFinish | Declares if !are_melds_of_one_hand() => false,
            NeedsFinish if self.is_thorough && value("distance") == 1.0 => {
                let mut jokers = all_faces().filter(|&tile| self.reference.is_joker(tile) && self.live(tile) > 0);
                needs.iter().all(|&need| finishes(need)) && (value("or_joker") == 0.0 || jokers.all(finishes))
            }
            Isolated => is_isolated(),
            Loose if plan_is_own => plan().all(|group| self.is_meld(&group) || !self.is_meld(&plus(&group, named[0]))),
            HighestLoose if plan_is_own => {
                let is_highest = loose().all(|held| self.reference.value(held) <= self.reference.value(named[0]));
                is_highest
                    && (value("isolated") == 1.0) == is_isolated()
                    && value("loose") == loose().count() as f64 + 1.0
            }
            SpareCopy => named.iter().all(|tile| own.contains(tile)),
            DeadPair => {
                self.live_if(|tile| !self.reference.is_joker(tile) && self.is_meld(&plus(&groups[0], tile))) == 0.0
            }
            IdlePair if plan_is_own && value("surplus") == 1.0 && plan().count() < 4 => false,
            IdlePair if value("covered") == 1.0 && !needs.iter().all(|&need| self.makes_pure(own, need)) => false,
            SparePair if self.is_thorough && self.distance(own) > self.distance(other) => false,
            WeakestPair | SplitsPair | SparePair | SetPair | IdlePair => {
                groups.iter().all(|group| group.contains(&named[0])) && make_melds()
            }
            NoRoom if plan_is_own => plan().filter(|group| self.is_meld(group)).count() == 4,
            TakesLowTile => {
                value("before") == f64::from(self.hint.plan.points)
                    && (!self.is_thorough || value("after") == self.points(&minus(&at_hand, named[1])))
                    && value("points") == value("before") - value("after")
            }
            TrimsMeld => {
                let do_count = || !self.has_pure(own) && self.reference.best(&groups[0]).0 > 0;
                self.is_meld(&groups[0])
                    && self.is_meld(&plus(&groups[0], named[0]))
                    && (value("counts") == 0.0 || do_count())
            }
            MeldsMore => {
                let melded = plan().filter(|group| self.is_meld(group)).flatten().count() as f64;
                value("before") == melded && value("after") > melded && self.can_meld(own, value("after") as usize)
            }
            SparesJoker => named.len() == 1 || self.is_meld(&plus(&named[1..], PRINTED)),
            OpenExtendsMeld => plan().any(|shown| shown == groups[0]) && self.is_meld(&plus(&groups[0], named[0])),
            KeepsJoker => self.reference.is_joker(versus?),
            ThrowsJoker | TakesJoker | LeavesJoker | ForbiddenJoker => self.reference.is_joker(named[0]),
            LosesPureSequence if versus.is_none() => self.is_pure(&groups[0]) && !self.has_pure(own),
            KeepsRegrouping | PointsCanWait
                if self.is_thorough && (value("nearer") == 1.0) != (self.distance(own) < self.distance(other)) =>
            {
                false
            }
            KeepsRegrouping => are_melds_of_one_hand() && all.contains(&versus?),
            PointsCanWait => {
                let tile = versus?;
                let are_outs = || needs.iter().all(|&need| self.is_out(own, self.distance(own), need));
                self.reference.value(tile) > self.reference.value(face(explained.discard?))
                    && (named.is_empty() || needs.iter().all(|&need| self.is_meld(&plus(&plus(&named, tile), need))))
                    && (!self.is_thorough || are_outs())
            }
            PoorPair => {
                let points: u32 = named.iter().map(|&tile| self.reference.value(tile)).sum();
                let completes = |tile| {
                    self.is_pure(&plus(&named, tile))
                        || !self.reference.is_joker(tile) && self.is_meld(&plus(&named, tile))
                };
                let is_only_need = |tile| self.reference.is_joker(tile) || self.live(tile) == 0 || needs == [tile];
                let is_narrow = all_faces().filter(|&tile| completes(tile)).all(is_only_need);
                let has = |flag| reason.values.get(flag) == Some(&1.0);
                let unmelded = plan().filter(|group| !self.is_meld(group)).flatten().chain(loose());
                let mut values =
                    unmelded.filter(|&tile| !self.reference.is_joker(tile)).map(|tile| self.reference.value(tile));
                let thrown = self.reference.value(face(explained.discard?));
                [0.0, points.into()].contains(&value("points"))
                    && value("live") == self.live_if(completes)
                    && (!has("narrow") || is_narrow)
                    && (!has("highest") || values.all(|value| value <= thrown))
            }
            SlowHand if value("taken") == 0.0 && self.is_thorough => {
                value("distance") == f64::from(self.distance(hand))
            }
            BetterPlaced => {
                let rest = |group: &[Face]| {
                    named.iter().fold(
                        group.to_vec(),
                        |rest, &tile| if rest.contains(&tile) { minus(&rest, tile) } else { rest },
                    )
                };
                let lends = |group: &Vec<Face>| rest(group).len() < group.len() && !self.is_meld(&rest(group));
                let is_kind = if value("pure") == 1.0 { self.is_pure(&named) } else { self.is_meld(&named) };
                let saves = || value("points") == 0.0 || !self.is_thorough || self.points(own) < self.points(other);
                is_kind
                    && named.contains(&face(explained.discard?))
                    && fit_one_hand()
                    && groups.iter().all(lends)
                    && saves()
            }
            KeepsPureSequence | LosesPureSequence => self.is_pure(&groups[0]) && !self.has_pure(sides()[1].0),
            KeepsPureDraw | LosesPureDraw => {
                let [_, (worse, _)] = sides();
                let are_lost = needs.iter().all(|&need| !self.makes_pure(worse, need));
                are_lost
                    && make(&|group| self.is_pure(group))
                    && both("live", &|hand| self.live_if(|tile| self.makes_pure(hand, tile)))
            }
            BreaksMeld => self.is_meld(&groups[0]) && groups[0].contains(&face(explained.discard?)),
            KeepsPointsMeld => {
                are_melds_of_one_hand()
                    && all.contains(&versus?)
                    && (!self.is_thorough || value("points") == self.points(own))
            }
            KeepsMeld => self.is_meld(&groups[0]) && groups[0].contains(&versus?),
            KeepsStart | LosesStart => groups[0].contains(&sides()[1].1) && !self.is_meld(&groups[0]) && make_melds(),
            StaysNearer | SetsBack if self.is_thorough => both("distance", &|hand| self.distance(hand).into()),
            MoreOuts | FewerOuts if self.is_thorough => {
                let ([(better, _), (worse, _)], distance) = (sides(), self.distance(own));
                distance == self.distance(other)
                    && needs
                        .iter()
                        .all(|&need| self.is_out(better, distance, need) && !self.is_out(worse, distance, need))
            }
            FewerPoints if plan_is_own => {
                let costs = [named[0], versus?].map(|tile| f64::from(self.reference.value(tile)));
                let is_plain = [value("cost"), value("versus_cost")] == costs
                    && value("versus_points") - value("points") == costs[0] - costs[1];
                value("points") == f64::from(self.hint.plan.points) && (value("cost") == 0.0 || is_plain)
            }
            MorePartners | FewerPartners => {
                let [(_, thrown), (_, kept)] = sides();
                let [more, fewer] = [kept, thrown].map(|own| self.live_if(|tile| self.are_partners(own, tile)));
                more > fewer
                    && (reason.code() == FewerPartners || [value("live"), value("versus_live")] == [more, fewer])
            }
            HoldsBack | FeedsOpponent => {
                let holding = faces(&self.hint.table.opponents[0].holding);
                named.iter().all(|tile| holding.contains(tile))
            }
            Declares if self.is_thorough => self.reference.is_within(&at_hand, 0),
            MakesPureSequence => !self.has_pure(hand) && self.is_pure(&groups[0]) && groups[0].contains(&named[0]),
            MakesMeld => self.is_meld(&groups[0]) && groups[0].contains(&named[0]),
            Regroups if value("for_points") == 1.0 && self.is_thorough && value("points") != self.points(own) => false,
            Regroups => {
                let is_group = |group: &Vec<Face>| self.is_meld(group) || group.len() == 2;
                fit_one_hand() && groups.iter().all(is_group) && groups.concat().contains(&named[0])
            }
            LeavesMeld => {
                self.is_meld(&groups[0]) && groups[0].contains(&named[0]) && plan().all(|shown| shown != groups[0])
            }
            ExtendsMeld => groups.iter().all(|group| self.is_meld(group)) && self.is_meld(&plus(&groups[0], named[0])),
            FreesJoker => {
                let mut jokers = groups[0].iter().filter(|&&tile| self.reference.is_joker(tile));
                jokers.any(|&joker| self.is_meld(&plus(&minus(&groups[0], joker), named[0])))
            }
            PreparesRegrouping => {
                let rest = || minus(&minus(&at_hand, named[1]), named[2]);
                are_melds_of_one_hand() && all.contains(&named[0]) && self.reference.is_within(&rest(), 0)
            }
            StartsMeld => {
                let joins = |run: &Vec<Face>| needs.iter().all(|&need| self.is_meld(&plus(&plus(run, named[0]), need)));
                groups[0].contains(&named[0]) && make_melds() && groups[1..].iter().all(joins)
            }
            GetsNearer if self.is_thorough => self.distance(&at_hand) < self.distance(hand),
            NoNearer
                if groups.iter().any(|meld| {
                    !self.is_meld(meld) || value("extends") == 1.0 && !self.is_meld(&plus(meld, named[0]))
                }) =>
            {
                false
            }
            NoNearer if self.is_thorough => {
                [self.distance(&at_hand), self.distance(hand)] == [value("distance") as u32; 2]
            }
            OpenFitsNothing => fits_no_group(),
            OpenIsCopy => hand.contains(&named[0]) && fits_no_group(),
            OpenOnlyPairs => fits_no_group() && self.are_partners(named[0], minus(&groups[0], named[0])[0]),
            OpenCostsGroup => {
                let lend = named.len() == 1
                    || self.is_meld(&named) && groups.iter().all(|group| named.iter().any(|tile| group.contains(tile)));
                lend && groups.iter().all(|group| plan().any(|shown| shown.iter().all(|tile| group.contains(tile))))
            }
            OpenOnlySet => self.reference.meld(&groups[0]) == Some(Meld::Set) && groups[0].contains(&named[0]),
            OpenNotPure => are_melds_of_one_hand() && !self.has_pure(&at_hand),
            DrawOdds if self.is_thorough && !needs.iter().all(|&need| self.is_out(hand, self.distance(hand), need)) => {
                false
            }
            DrawOdds if value("reshuffled") == 0.0 => value("unseen") == self.live_if(|_| true),
            WeakHand | FairHand => self.has_pure(hand) == (reason.code() == FairHand),
            _ => return None,
        })
    }
}
