//! The value network's inputs: the situation, the hand that is kept, and the move that led to it.

use rummy_core::{Exemption, Game, Hand, Melding, Opponent, RuleFields, Rules, Tile, TileSet, TileValues, View};

use crate::Objective;
use crate::model::network::Inputs;
use crate::model::parts::{self, GROUP_INPUTS, Parts};
use crate::model::reading::{Reading, discard_value};

const SITUATION_INPUTS: usize = 41;
const HAND_INPUTS: usize = 84;
const DRAW_INPUTS: usize = 9 + parts::REGROUPING_INPUTS;
const MOMENT_INPUTS: usize = 5;
const TABLE_INPUTS: usize = 20;
const HAND_DETAILS_INPUTS: usize = 6 + DRAW_INPUTS + GROUP_INPUTS;
pub(crate) const VALUE_INPUTS: usize = block::HAND_DETAILS + HAND_DETAILS_INPUTS;

/// Where each block of inputs starts. New inputs go at the end, so that older weights keep their meaning.
pub(crate) mod block {
    pub const SITUATION: usize = 0;
    pub const HAND: usize = SITUATION + super::SITUATION_INPUTS;
    pub const MOMENT: usize = HAND + super::HAND_INPUTS;
    pub const TABLE: usize = MOMENT + super::MOMENT_INPUTS;
    pub const HAND_DETAILS: usize = TABLE + super::TABLE_INPUTS;
}

/// Points as an input. House rules far beyond those trained on are read as the nearest that were.
pub(super) fn scaled(points: u32) -> f32 {
    points.min(200) as f32 / 40.0
}

/// The table and the rules, `turns_ahead` of now.
pub(crate) fn situation(view: &View, objective: Objective, turns_ahead: u32) -> [f32; SITUATION_INPUTS] {
    let (game, opponents) = (view.game(), view.opponents().len());
    let turns = view.turns_taken().min(24) + turns_ahead;
    let opponents_turns = (turns as f32 * opponents as f32).sqrt() / 4.0;
    let (live_jokers, all_jokers) = (view.live(game.joker_faces()) as f32 / 8.0, game.joker_supply() as f32 / 10.0);
    let mut inputs = Inputs::new();
    inputs.flags([objective == Objective::FewestPoints, objective == Objective::Win]);
    inputs.one_of(opponents as u32 - 1, 5);
    inputs.one_of(turns, 7);
    inputs.push([turns as f32 / 8.0, opponents_turns]);
    inputs.push(opponents_progress(view));
    inputs.push([live_jokers, all_jokers]);
    inputs.push(rule_inputs(game.rules()));
    inputs.finish()
}

/// Signs of how near the opponents are to a show: what they have taken, and how low their discards have become.
fn opponents_progress(view: &View) -> [f32; 11] {
    let (opponents, next) = (view.opponents(), &view.opponents()[0]);
    let taken = |opponent: &Opponent| opponent.holding.len().min(8) as f32 / 3.0;
    let taken_by_all = opponents.iter().map(taken).sum::<f32>() / 2.0;
    let most_taken = opponents.iter().map(taken).fold(0.0, f32::max);
    let holdings = opponents.iter().flat_map(|opponent| &opponent.holding);
    let jokers_taken = holdings.filter(|&&tile| view.game().is_joker(tile)).count().min(3) as f32;
    let lowest_discards = opponents.iter().map(|opponent| discard_value(view, opponent, 2)).fold(1.5, f32::min);
    let is_a_turn_ahead = |opponent: &&Opponent| opponent.discarded.len() > view.turns_taken() as usize;
    let share_ahead = opponents.iter().filter(is_a_turn_ahead).count() as f32 / opponents.len() as f32;
    let mut inputs = Inputs::new();
    inputs.push([taken(next), taken_by_all, most_taken, jokers_taken, lowest_discards]);
    inputs.push([1, 2, 4].map(|last| discard_value(view, next, last)));
    inputs.push([share_ahead]);
    inputs.flags([next.discarded.is_empty(), next.passed.is_empty()]);
    inputs.finish()
}

fn rule_inputs(rules: &Rules) -> [f32; 12] {
    let mut inputs = Inputs::new();
    inputs.flags([rules.hand_size == 13, rules.decks == 1, rules.ace_high, !rules.wild_keeps_pure]);
    inputs.flags([rules.tile_values != TileValues::Face, rules.pick_discarded_joker, rules.deal_show_half]);
    inputs.flags([rules.exemption == Exemption::AnyMeld, rules.exemption == Exemption::TwoSequences]);
    inputs.push([rules.joker_points.min(50), rules.no_pure_points.min(100), rules.cap(120)].map(scaled));
    inputs.finish()
}

/// Who has stayed and who has left, and the rules that `rule_inputs` leaves out.
pub(crate) fn table(view: &View) -> [f32; TABLE_INPUTS] {
    // A new rule field does not compile here until it is an input, or is listed with the reason why it is not.
    let RuleFields {
        decks,
        long_sets,
        loose_jokers,
        tile_values,
        joker_melds,
        max_meld_jokers,
        long_sequence,
        triples,
        first_drop_points,
        middle_drop_points,
        // These are in `rule_inputs`, or in the count of jokers.
        hand_size: _,
        ace_high: _,
        wild_keeps_pure: _,
        pick_discarded_joker: _,
        deal_show_half: _,
        exemption: _,
        joker_points: _,
        no_pure_points: _,
        max_points: _,
        printed_jokers: _,
        // These have little or no effect on what a hand is worth.
        max_players: _,
        letter_ranks: _,
        wrong_show_points: _,
        wrong_show_ends_round: _,
        forfeit_points: _,
        valid_loser_points: _,
        discard_just_picked: _,
        skip_ends_first_drop: _,
        drop_out_of_turn: _,
        starter_joker_stays: _,
        finish_just_picked: _,
        discard_twin: _,
    } = **view.game().rules();
    let (opponents, left, may_drop) = (view.opponents().len(), view.table().left.len(), first_drop_points > 0);
    let is_undecided = |opponent: &&Opponent| view.turns_taken() == 0 && opponent.discarded.is_empty();
    let undecided = view.opponents().iter().filter(is_undecided).count();
    // Those who could have dropped, and did not, hold good hands.
    let [stayed, undecided] = [opponents - undecided, undecided].map(|count| f32::from(may_drop) * count as f32);
    let (dealt, beyond_six) = ((opponents + left) as f32, opponents.saturating_sub(5) as f32);
    let mut inputs = Inputs::new();
    inputs.flags([may_drop, middle_drop_points > 0]);
    inputs.push([first_drop_points.min(50), middle_drop_points.min(80)].map(scaled));
    inputs.push([stayed / 3.0, stayed.min(1.0), undecided / 3.0, f32::from(may_drop) * (dealt - 1.0) / 4.0]);
    inputs.push([left as f32 / 3.0, left as f32 / dealt, beyond_six / 3.0]);
    inputs.flags([decks == 3, decks == 3 && triples, long_sequence == 4, !joker_melds]);
    inputs.flags([
        max_meld_jokers == 1,
        max_meld_jokers == 2,
        tile_values == TileValues::AceOne,
        loose_jokers,
        long_sets,
    ]);
    inputs.finish()
}

/// When in the turn a hand is valued.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Moment {
    BeforeClosedDraw,
    AfterThrowing(Tile),
}

pub(crate) fn moment(game: &Game, moment: Moment, reading: &Reading) -> [f32; MOMENT_INPUTS] {
    match moment {
        // The first input marks this moment. The others are the risk of feeding the next player, in four forms.
        Moment::BeforeClosedDraw => [1.0, 0.0, 0.0, 0.0, 0.0],
        Moment::AfterThrowing(tile) => {
            let (risk, is_joker) = (2.0 * reading.feed_risk[tile], game.is_joker(tile));
            let value = if is_joker { 0.0 } else { game.value(tile) as f32 / 10.0 };
            [0.0, risk, risk * value, risk * risk, f32::from(is_joker) * risk]
        }
    }
}

/// The two blocks of inputs for a hand, and its points.
pub(crate) fn hand(
    game: &Game,
    hand: &Hand,
    reading: &Reading,
) -> ([f32; HAND_INPUTS], [f32; HAND_DETAILS_INPUTS], u32) {
    let (ace_high, jokers, supply) = (game.rules().ace_high, game.jokers(hand), &reading.supply);
    let chances = |faces: TileSet| [4.0 * supply.closed.of_any(faces), 4.0 * supply.offered.of_any(faces)];
    let mut inputs = Inputs::new();

    let reach = game.quick_reach(hand);
    let outs = chances(reach.outs);
    inputs.one_of(reach.distance, 7);
    inputs.push(outs);
    inputs.push(if reach.distance == 1 { outs } else { [0.0; 2] });
    inputs.push(if reach.distance == 2 { outs } else { [0.0; 2] });
    let joker_is_out = reach.outs.contains(Tile::PRINTED_JOKER);
    inputs.flags([joker_is_out]);
    inputs.one_of(jokers, 5);

    let cheapest = game.cheapest(hand);
    let melding = game.with_unexempt_melds(hand, cheapest);
    let points = game.rules().cap(cheapest.cost());
    inputs.push([scaled(points), scaled(cheapest.cost()), scaled(points).sqrt(), scaled(game.total_value(hand)) / 2.0]);

    let has_pure = game.has_pure_sequence(hand);
    let pure_faces = hand.faces() & game.pure_faces();
    let pure_makers = pure_faces.run_makers(ace_high) & game.pure_faces();
    let pure_starters = (pure_faces.neighbours(1, ace_high) | pure_faces.neighbours(2, ace_high)) - pure_faces;
    let all_melds_are_exempt = cheapest.melds().len() == melding.melds().len();
    inputs.flags([has_pure, all_melds_are_exempt]);
    inputs.push(if has_pure { [0.0; 2] } else { chances(pure_makers) });
    inputs.push([if has_pure { 0.0 } else { supply.closed.of_any(pure_starters) }]);

    // Jokers can move, so the hand is described both with them in their best places and without them.
    let plain = game.without_jokers(hand);
    let with_jokers = Parts::new(game, &plain, &melding, reading);
    let natural = (jokers > 0).then(|| Parts::new(game, &plain, &natural_melds(game, &plain), reading));
    let natural = natural.as_ref().unwrap_or(&with_jokers);
    inputs.push(with_jokers.inputs);
    inputs.push(natural.inputs);

    let mut details = Inputs::new();
    details.push([5, 12, 24].map(|most| points.min(most) as f32 / most as f32));
    details.push([outs[0].sqrt()]);
    details.push(if reach.distance == 3 { outs } else { [0.0; 2] });

    // The kinds of out say what will be left to do after one has come.
    let chance = |faces: TileSet| 5.0 * supply.closed.of_any(faces - game.joker_faces());
    let first_pure = if has_pure { TileSet::EMPTY } else { pure_makers };
    let mere_partners = reach.outs - natural.makers - natural.extenders;
    details.push([reach.outs & natural.makers, reach.outs & first_pure, mere_partners].map(chance));
    details.push([1.0 / (1.0 + 3.0 * outs[0]), chance(first_pure).sqrt()]);
    // A hand whose melds are not exempt sheds all their points with the sequence that it lacks.
    let at_risk = scaled(points.saturating_sub(with_jokers.rest_value));
    details.push([at_risk, at_risk * chance(first_pure), at_risk * chance(with_jokers.run_makers)]);
    let next_to = if has_pure { TileSet::EMPTY } else { pure_faces.neighbours(1, ace_high) - pure_faces };
    details.push([chance(next_to - pure_makers) / 2.0]);
    details.push(with_jokers.regrouping(game, &plain, supply));
    details.push(natural.groups);
    (inputs.finish(), details.finish(), points)
}

fn natural_melds(game: &Game, plain: &Hand) -> Melding {
    game.with_unexempt_melds(plain, game.cheapest(plain))
}
