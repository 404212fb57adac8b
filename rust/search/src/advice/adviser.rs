//! Ranking a position's moves.

use rummy_core::{Contest, Hand, Move, SortFew, Tile, TileSet, View};

use crate::advice::expectimax::{Breadth, Search, Stopped, plausible_discards};
use crate::advice::level::Pass;
use crate::model::features::Moment;
use crate::model::value::Valuer;
use crate::{Level, Model, Objective, Outlook, Stop};

/// How much of a move's value comes from the deeper search. The rest stays with the shallower estimate, whose errors
/// are partly different.
const TRUST_IN_DEPTH: f32 = 0.6;
/// How much larger the error is with no look-ahead.
const FIRST_LOOK_ERROR: f32 = 1.15;
/// Two draws are searched when they are this many times as far apart as two discards may be, since it costs far less.
const DRAW_MARGINS: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub play: Move,
    pub outlook: Outlook,
    /// For a discard, the chance that the next player takes it.
    pub feed_risk: f32,
    /// For a draw from the open pile, the discard after it. If the open pile is the better one, or is picked, this is
    /// the discard that the same adviser picks next.
    pub then_discards: Option<Tile>,
    /// For a drop, why it is never advised.
    pub ruled_out: Option<RuledOut>,
}

impl Choice {
    fn of(play: Move, outlook: Outlook) -> Choice {
        Choice { play, outlook, feed_risk: 0.0, then_discards: None, ruled_out: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuledOut {
    /// It would bring the player's total to this, which is at or over the pool's limit. With `is_unsure`, that is at
    /// the dearer price, since the table does not show which turn it is.
    Eliminates { total: i32, limit: u32, is_unsure: bool },
    /// It is not this many net points better than playing on.
    WithinMargin(f32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Every legal move, best first.
    pub choices: Vec<Choice>,
    /// The one to play: the first, unless a weak level makes a mistake.
    pub picked: Choice,
    /// Two moves whose values differ by no more than this are as good as each other, for all that the search can tell.
    pub error: f32,
    /// The difference in value that matters about as much as one net point.
    pub(crate) point: f32,
    /// The objective of one round that is most like the real one.
    pub(crate) style: Objective,
    /// The discards that break up the only pure sequence, if the best one keeps it.
    pure_breakers: TileSet,
    pub truncated: bool,
}

impl Advice {
    /// Whether the move is the best, or within the search's error of it. Nothing is close to a win but another,
    /// and no player would call it as good to give up the only pure sequence.
    pub fn is_close(&self, choice: &Choice, objective: Objective) -> bool {
        let (best, own) = (self.choices[0].outlook, choice.outlook);
        if choice.ruled_out.is_some() || choice.play.thrown().is_some_and(|tile| self.pure_breakers.contains(tile)) {
            return false;
        }
        if best.win == 1.0 { own.win == 1.0 } else { objective.value(best) - objective.value(own) <= self.error }
    }
}

#[derive(Clone, Copy)]
pub struct Adviser<'a> {
    pub model: &'a Model,
    pub objective: Objective,
    pub level: Level,
    pub seed: u64,
    /// The match that the round is part of.
    pub contest: Option<Contest>,
    /// If it is above 0, a drop must be this many net points better than playing on.
    pub drop_margin: f32,
    pub breadth: Breadth,
}

impl<'a> Adviser<'a> {
    /// For a single round.
    pub fn new(model: &'a Model, objective: Objective, level: Level) -> Self {
        Adviser { model, objective, level, seed: 0, contest: None, drop_margin: 0.0, breadth: Breadth::Pruned }
    }

    pub(crate) fn valuer(&self, view: &'a View) -> Valuer<'a> {
        Valuer::new(self.model, view, self.objective, self.contest)
    }

    /// Advice on the discard if the player has drawn, and otherwise on the draw.
    pub fn advise(&self, view: &View, stop: &Stop) -> Advice {
        self.advise_by(&self.valuer(view), stop)
    }

    pub(crate) fn advise_by(&self, valuer: &Valuer, stop: &Stop) -> Advice {
        let (view, mut choices) = (valuer.view, first_look(valuer));
        if !view.has_drawn() && view.game().is_complete(view.hand()) {
            win_with_any_draw(valuer, &mut choices);
        }
        let wins = choices[0].outlook.win == 1.0;
        let deepen = if view.has_drawn() { deepen_discards } else { deepen_draws };
        let mut truncated =
            !wins && deepen(valuer, &mut choices, self.level.passes(), self.breadth, stop) == Err(Stopped::ByCaller);
        let looked_ahead = !truncated && !self.level.passes().is_empty();
        let error = valuer.search_error() * if looked_ahead { 1.0 } else { FIRST_LOOK_ERROR };
        truncated |= self.plan_discard(valuer, &mut choices, stop).is_err();
        self.rule_out_drop(view, &mut choices);
        keep_jokers(valuer, &mut choices, error);
        let habitual = self.level.habits().filter(|_| !wins).map(|habits| habits.pick(view, self.seed, &choices));
        let picked = *choices.iter().find(|choice| Some(choice.play) == habitual).unwrap_or(&choices[0]);
        let pure_breakers = pure_breakers(view, choices[0].play);
        Advice { choices, picked, error, point: valuer.point(), style: valuer.style, pure_breakers, truncated }
    }

    /// Before the open tile is taken, asks for the advice that would follow. If that is to throw it back, taking it
    /// only wastes the turn, so it is worth no more than the closed pile.
    fn plan_discard(&self, valuer: &Valuer, choices: &mut [Choice], stop: &Stop) -> Result<(), Stopped> {
        let (view, rank_of) = (valuer.view, |play| choices.iter().position(|choice| choice.play == play));
        let (Some(open), Some(closed)) = (rank_of(Move::DrawOpen), rank_of(Move::DrawClosed)) else { return Ok(()) };
        let is_wanted = open < closed || self.level.habits().is_some_and(|habits| habits.is_tempted(view, self.seed));
        let Some(taken) = is_wanted.then(|| view.after_taking()).flatten() else { return Ok(()) };
        let next = self.advise(&taken, stop);
        let goes_back = |choice: Choice| taken.table().just_picked.map(Move::Discard) == Some(choice.play);
        if !goes_back(next.picked) {
            choices[open].then_discards = next.picked.play.thrown();
        }
        if open < closed && goes_back(next.choices[0]) {
            choices[open].outlook = choices[closed].outlook;
            choices[open..=closed].rotate_left(1);
        }
        if next.truncated { Err(Stopped::ByCaller) } else { Ok(()) }
    }

    fn rule_out_drop(&self, view: &View, choices: &mut [Choice]) {
        let Some(rank) = choices.iter().position(|choice| choice.play == Move::Drop) else { return };
        let net = |rank: usize| Objective::NetPoints.value(choices[rank].outlook);
        let total_after = |points: Option<u32>| view.table().total + points.unwrap_or(0) as i32;
        let (likely, total) = (total_after(view.drop_points()), total_after(view.dearest_drop_points()));
        choices[rank].ruled_out = match self.contest {
            Some(pool @ Contest::Pool { limit }) if pool.eliminates(total) => {
                Some(RuledOut::Eliminates { total, limit, is_unsure: !pool.eliminates(likely) })
            }
            _ if self.drop_margin > 0.0 && net(rank) - net(usize::from(rank == 0)) < self.drop_margin => {
                Some(RuledOut::WithinMargin(self.drop_margin))
            }
            _ => return,
        };
        choices[rank..].rotate_left(1);
    }
}

fn pure_breakers(view: &View, best: Move) -> TileSet {
    let keeps_pure = |tile| view.game().has_pure_sequence(&view.hand().without(tile));
    if !best.thrown().is_some_and(keeps_pure) {
        return TileSet::EMPTY;
    }
    view.hand().faces().into_iter().filter(|&tile| !keeps_pure(tile)).collect()
}

/// A player would take the advice to discard a joker for a bug, so it is never given where the search is unsure.
fn keep_jokers(valuer: &Valuer, choices: &mut [Choice], error: f32) {
    let is_joker = |choice: &&Choice| matches!(choice.play, Move::Discard(tile) if valuer.game().is_joker(tile));
    let jokers = choices.iter().take_while(is_joker).count();
    let Some(&plain) = choices.get(jokers) else { return };
    if valuer.value(choices[0].outlook) - valuer.value(plain.outlook) <= error {
        choices[..jokers].iter_mut().for_each(|joker| joker.outlook = plain.outlook);
        choices[..=jokers].rotate_right(1);
    }
}

/// Every legal move by the learned value alone, best first.
pub(crate) fn first_look(valuer: &Valuer) -> Vec<Choice> {
    let view = valuer.view;
    let mut choices = if view.has_drawn() {
        discards(valuer, view.hand(), view.legal_discards(), view.legal_finishes())
    } else {
        draws(valuer)
    };
    rank(valuer, &mut choices);
    choices
}

/// A win comes first whatever the estimates say, and no other move is valued above it.
fn rank(valuer: &Valuer, choices: &mut [Choice]) {
    let key = |choice: &Choice| (choice.outlook.win == 1.0, valuer.value(choice.outlook));
    choices.sort_few_by(|a, b| key(b).0.cmp(&key(a).0).then(key(b).1.total_cmp(&key(a).1)));
    if let Some((won, others)) = choices.split_first_mut().filter(|(first, _)| first.outlook.win == 1.0) {
        others.iter_mut().for_each(|other| other.outlook = other.outlook.at_most(won.outlook));
    }
}

fn discards(valuer: &Valuer, full: &Hand, faces: TileSet, finishes: TileSet) -> Vec<Choice> {
    let game = valuer.game();
    let finish = game.least_wanted(finishes);
    let won = finish.map(|tile| valuer.won(valuer.now(&full.without(tile), Moment::AfterThrowing(tile)).stake));
    let choice = |tile| match won {
        Some(outlook) if finishes.contains(tile) => Choice::of(Move::Declare(tile), outlook),
        _ => {
            let outlook = valuer.now(&full.without(tile), Moment::AfterThrowing(tile)).outlook;
            Choice { feed_risk: valuer.reading.feed_risk[tile], ..Choice::of(Move::Discard(tile), outlook) }
        }
    };
    // Ranking keeps the order of equals, so the likeliest finish tile leads.
    finish.into_iter().chain((faces | finishes) - finish.into_iter().collect()).map(choice).collect()
}

/// The best way on after taking `tile`, short of throwing it straight back.
fn best_after_taking(valuer: &Valuer, tile: Tile) -> Choice {
    let full = valuer.view.hand().with(tile);
    let faces = Some(plausible_discards(valuer, &full) - TileSet::of(tile)).filter(|faces| !faces.is_empty());
    let finishes = valuer.game().legal_finishes(&full, Some(tile));
    let mut choices = discards(valuer, &full, faces.unwrap_or(full.faces() - TileSet::of(tile)), finishes);
    rank(valuer, &mut choices);
    choices[0]
}

fn draws(valuer: &Valuer) -> Vec<Choice> {
    let view = valuer.view;
    let open = view.open_tile().map(|tile| {
        let after = best_after_taking(valuer, tile);
        Choice { then_discards: after.play.thrown(), ..Choice::of(Move::DrawOpen, after.outlook) }
    });
    let closed = Choice::of(Move::DrawClosed, valuer.now(view.hand(), Moment::BeforeClosedDraw).outlook);
    let drop = view.drop_points().map(|points| Choice::of(Move::Drop, valuer.lost(points)));
    [open, Some(closed), drop].into_iter().flatten().collect()
}

/// A hand that was dealt complete finishes with whichever tile it draws.
fn win_with_any_draw(valuer: &Valuer, choices: &mut [Choice]) {
    let hand = valuer.view.hand();
    let finish = valuer.game().least_wanted(hand.faces()).expect("a hand has tiles");
    let won = valuer.won(valuer.now(hand, Moment::AfterThrowing(finish)).stake);
    let is_barred = |tile| valuer.game().barred_from_finish(Some(tile), Some(&hand.with(tile))).contains(tile);
    let wins =
        |play| play == Move::DrawClosed || (play == Move::DrawOpen && !valuer.view.open_tile().is_some_and(is_barred));
    choices.iter_mut().filter(|choice| wins(choice.play)).for_each(|choice| choice.outlook = won);
    rank(valuer, choices);
}

fn thrown(choice: &Choice) -> Tile {
    choice.play.thrown().expect("the choice ends a turn")
}

/// A search of later turns does not see the opponents move, which shifts all its values alike. Only their differences
/// are used, so the outlooks stay calibrated, and comparable with those of the moves that were not searched.
fn centred(changes: Vec<Outlook>) -> Vec<Outlook> {
    let shift = changes.iter().copied().sum::<Outlook>() * (1.0 / changes.len() as f32);
    changes.into_iter().map(|change| change - shift).collect()
}

/// Applies the search's `changes` to the choices in order, passing over a drop, whose outlook is exact.
fn revise(valuer: &Valuer, choices: &mut [Choice], changes: Vec<Outlook>) {
    for (choice, change) in choices.iter_mut().filter(|choice| choice.play != Move::Drop).zip(changes) {
        choice.outlook = valuer.plausible(choice.outlook + change * TRUST_IN_DEPTH);
    }
    rank(valuer, choices);
}

fn deepen_discards(
    valuer: &Valuer,
    choices: &mut [Choice],
    passes: &[Pass],
    breadth: Breadth,
    stop: &Stop,
) -> Result<(), Stopped> {
    let full = valuer.view.hand();
    for (pass, depth) in passes.iter().zip(1..) {
        let floor = valuer.value(choices[0].outlook) - pass.margin * valuer.point();
        let close = choices.iter().take_while(|choice| valuer.value(choice.outlook) >= floor).count();
        if close < 2 {
            break;
        }
        let search = Search::new(valuer, &full.without(thrown(&choices[0])), thrown(&choices[0]), breadth, stop);
        let search = search.within(pass.steps());
        let mut changes = Vec::new();
        for choice in &choices[..close] {
            if changes.len() >= 2 && search.work() >= pass.hands {
                break;
            }
            match search.after_discard(&full.without(thrown(choice)), thrown(choice), depth) {
                Err(Stopped::OverBudget) if changes.len() >= 2 => break,
                searched => changes.push(searched? - choice.outlook),
            }
        }
        revise(valuer, choices, centred(changes));
    }
    Ok(())
}

/// Values the closed pile tile by tile, just as the open tile is valued.
fn deepen_draws(
    valuer: &Valuer,
    choices: &mut [Choice],
    passes: &[Pass],
    breadth: Breadth,
    stop: &Stop,
) -> Result<(), Stopped> {
    let (view, hand) = (valuer.view, valuer.view.hand());
    for (pass, depth) in passes.iter().zip(0..) {
        let gap = |pair: &[Choice]| (valuer.value(pair[0].outlook) - valuer.value(pair[1].outlook)) / valuer.point();
        if choices.len() < 2
            || gap(choices) > DRAW_MARGINS * pass.margin
            || valuer.reading.supply.faces().next().is_none()
        {
            break;
        }
        // The search for the discard that follows may be still to come.
        let search = Search::before_draw(valuer, breadth, stop).within(pass.steps() / 2);
        let searched = |choice: &Choice| match (choice.play, view.open_tile().zip(choice.then_discards)) {
            (Move::DrawClosed, _) => search.closed_draw(hand, depth).map(|(_, mean)| mean),
            (Move::DrawOpen, Some((tile, discard))) if depth > 0 => {
                search.after_discard(&hand.with(tile).without(discard), discard, depth)
            }
            _ => Ok(choice.outlook),
        };
        let draws = choices.iter().filter(|choice| choice.play != Move::Drop);
        let changes = draws.map(|c| Ok(searched(c)? - c.outlook)).collect::<Result<Vec<Outlook>, Stopped>>()?;
        revise(valuer, choices, if depth == 0 { changes } else { centred(changes) });
    }
    Ok(())
}
