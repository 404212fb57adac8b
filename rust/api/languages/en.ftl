### English. Each message is named after its code in the protos, which list its numbers. $tile, $tiles, $discard and
### $versus are tiles. The messages in lower case are parts of others.

## Faults

FAULT_CODE_NO_PURE_SEQUENCE = A show needs a pure sequence.
FAULT_CODE_NO_SECOND_SEQUENCE = A show needs two sequences.
FAULT_CODE_NO_LONG_SEQUENCE = A show needs a sequence of { $length } tiles or more.
FAULT_CODE_UNGROUPED_TILES = Every tile must be in a meld.
FAULT_CODE_INVALID_GROUP = Every group must be a sequence or a set.
FAULT_CODE_NOT_HAND_SIZE = A show has { $hand_size } tiles, not { $count }.
FAULT_CODE_TOO_SHORT = A meld needs at least three tiles.
FAULT_CODE_TOO_LONG = { $limit ->
        [4] A set has at most four tiles.
       *[other] A sequence has at most thirteen tiles.
    }
FAULT_CODE_REPEATED_SUIT = A set cannot have a suit twice.
FAULT_CODE_REPEATED_NUMBER = A sequence cannot have a number twice.
FAULT_CODE_GAP = The sequence lacks { $missing ->
        [one] { $missing } tile
       *[other] { $missing } tiles
    } and has { $jokers ->
        [one] { $jokers } joker
       *[other] { $jokers } jokers
    }.
FAULT_CODE_WRAPS_AROUND = { $ace_high ->
        [1] An ace may start or end a sequence, but not join its two ends.
       *[0] A sequence cannot go on from the highest number to the lowest.
    }
FAULT_CODE_MIXED_TILES = The tiles share neither a suit nor a number.
FAULT_CODE_JOKERS_ALONE = A meld needs a tile that is not a joker.
FAULT_CODE_TOO_MANY_JOKERS = A meld may have at most { $limit ->
        [one] { $limit } joker
       *[other] { $limit } jokers
    }, not { $jokers }.
FAULT_CODE_JOKER_IN_TRIPLE = A triple cannot have a joker.

## Score items

SCORE_ITEM_CODE_TILES = Tiles in no exempt meld
SCORE_ITEM_CODE_NO_PURE_SEQUENCE = No pure sequence
SCORE_ITEM_CODE_CAP = Over the cap
SCORE_ITEM_CODE_COMPLETE_HAND = A complete hand, declared too late
SCORE_ITEM_CODE_DEAL_SHOW = Had no turn
SCORE_ITEM_CODE_WRONG_SHOW = Wrong show
SCORE_ITEM_CODE_FIRST_DROP = First drop
SCORE_ITEM_CODE_MIDDLE_DROP = Middle drop
SCORE_ITEM_CODE_FORFEIT = Left the round

## Reasons for any move

other_move = { $versus_action ->
        [1] taking the open tile
        [2] drawing from the closed pile
        [3] dropping
       *[0] discarding { $versus }
    }
REASON_CODE_CLOSE = about as good as { other_move }
REASON_CODE_BETTER_ESTIMATE = { $objective ->
        [3] by the solver's estimate, wins { $gap }% more of the rounds than { other_move }
        [4] by the solver's estimate, wins { $gap }% more of the matches than { other_move }
       *[other] by the solver's estimate, { $gap ->
                [one] { $gap } point
               *[other] { $gap } points
            } better than { other_move }
    }
REASON_CODE_WORSE_ESTIMATE = { $objective ->
        [3] by the solver's estimate, wins { $gap }% fewer of the rounds than { other_move }
        [4] by the solver's estimate, wins { $gap }% fewer of the matches than { other_move }
       *[other] by the solver's estimate, { $gap ->
                [one] { $gap } point
               *[other] { $gap } points
            } worse than { other_move }
    }
REASON_CODE_DECLARES = { $draw ->
        [1] taking { $tile } lets you declare
       *[0] declares, with { $tile } as the finish tile
    }
REASON_CODE_MISSES_SHOW = passes up a valid show
REASON_CODE_WRONG_SHOW = a wrong show costs { $points ->
        [one] { $points } point
       *[other] { $points } points
    } and the round
REASON_CODE_LIVE_OUTS = you are { $distance ->
        [one] { $distance } draw
       *[other] { $distance } draws
    } from declaring, with { $live ->
        [one] { $live } live out
       *[other] { $live } live outs
    }

## Reasons for a discard

REASON_CODE_KEEPS_JOKER = keeps { $versus }, which is a joker
REASON_CODE_THROWS_JOKER = gives up a joker
REASON_CODE_STAYS_NEARER = leaves you { $distance ->
        [one] { $distance } draw
       *[other] { $distance } draws
    } from declaring, against { $versus_distance } if you discard { $versus }
REASON_CODE_SETS_BACK = leaves you { $distance ->
        [one] { $distance } draw
       *[other] { $distance } draws
    } from declaring, against { $versus_distance } if you discard { $versus }
outs = { $live ->
        [one] { $live } live out
       *[other] { $live } live outs
    }
REASON_CODE_MORE_OUTS = leaves { outs }, against { $versus_live } if you discard { $versus }
REASON_CODE_FEWER_OUTS = leaves { outs }, against { $versus_live } if you discard { $versus }
REASON_CODE_FURTHER_WITH_MORE_OUTS = { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    } further from declaring than discarding { $versus }, but { outs } against { $versus_live }
REASON_CODE_NEARER_WITH_FEWER_OUTS = { $draws ->
        [one] { $draws } draw
       *[other] { $draws } draws
    } nearer to declaring than discarding { $versus }, but only { outs } against { $versus_live }
REASON_CODE_KEEPS_PURE_SEQUENCE = keeps your pure sequence, which discarding { $versus } would break
REASON_CODE_LOSES_PURE_SEQUENCE = leaves you with no pure sequence
pure_tiles = { $live ->
        [one] { $live } live tile
       *[other] { $live } live tiles
    }
REASON_CODE_KEEPS_PURE_DRAW = keeps { $tiles }: { pure_tiles } would make your pure sequence, against { $versus_live } if you discard { $versus }
REASON_CODE_LOSES_PURE_DRAW = leaves { pure_tiles } to make your pure sequence, against { $versus_live } if you discard { $versus }
points_held = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
REASON_CODE_FEWER_POINTS = leaves { points_held } in your hand, against { $versus_points } if you discard { $versus }
REASON_CODE_MORE_POINTS = leaves { points_held } in your hand, against { $versus_points } if you discard { $versus }
REASON_CODE_SAFER = the next player is less likely to take it: { $percent }%, against { $versus_percent }% for { $versus }
REASON_CODE_RISKIER = the next player is more likely to take it: { $percent }%, against { $versus_percent }% for { $versus }
REASON_CODE_FEEDS_OPPONENT = { $picked_up ->
        [0] the next player
       *[other] the next player picked up { $tiles }, and
    } may well take this discard: { $percent }%, against { $versus_percent }% for { $versus }
REASON_CODE_BREAKS_MELD = breaks up { $tiles }
REASON_CODE_ISOLATED = { $tile } goes with nothing else in your hand
REASON_CODE_SPARE_COPY = you keep another { $tile }
REASON_CODE_SHEDS_POINTS = sheds { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
REASON_CODE_SAFE_DISCARD = the next player has already let { $tile } go

## Reasons for a draw. Each one about the open tile is also shown under the closed pile.

REASON_CODE_TAKES_JOKER = the open { $tile } is a joker
REASON_CODE_MAKES_PURE_SEQUENCE = taking { $tile } makes your pure sequence
REASON_CODE_MAKES_MELD = taking { $tile } makes { $tiles }
REASON_CODE_GETS_NEARER = taking { $tile } brings you to { $distance ->
        [one] { $distance } draw
       *[other] { $distance } draws
    } from declaring
REASON_CODE_SAVES_POINTS = taking { $tile } saves { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
REASON_CODE_CHANGES_OUTS = taking { $tile } in place of { $discard } leaves { outs }, against { $versus_live } now
REASON_CODE_CHANGES_PURE_DRAW = with { $tile } in place of { $discard }, { pure_tiles } would make your pure sequence, against { $versus_live } now
REASON_CODE_CHANGES_POINTS = taking { $tile } in place of { $discard } leaves { points_held } in your hand, against { $versus_points } now
REASON_CODE_NARROWS_OUTS = { REASON_CODE_GETS_NEARER }, but leaves only { outs }, against { $versus_live } now
REASON_CODE_NO_NEARER = taking { $tile } brings you no nearer to declaring
REASON_CODE_NO_PURE_HELP = you still need a pure sequence: { $tile } does not make one, but { $live ->
        [one] { $live } other tile
       *[other] { $live } other tiles
    } would
REASON_CODE_DRAW_ODDS = { $live } of the { $reshuffled ->
        [1] { $unseen ->
                [one] { $unseen } reshuffled tile
               *[other] { $unseen } reshuffled tiles
            }
       *[0] { $unseen ->
                [one] { $unseen } unseen tile
               *[other] { $unseen } unseen tiles
            }
    } would { $distance ->
        [0] let you declare
        [1] let you declare
       *[other] bring you nearer to declaring
    }
REASON_CODE_DROP_PRICE = dropping costs { $points ->
        [one] { $points } point
       *[other] { $points } points
    }; { $objective ->
        [2] playing on, you pay about { $penalty } on average
        [3] playing on, you have a { $win_percent }% chance of winning
       *[other] playing on, you pay about { $penalty } and win about { $winnings } on average
    }
REASON_CODE_FORBIDDEN_JOKER = { $tile } is a discarded joker, and these rules do not let you take one
REASON_CODE_DROP_IN_MATCH = dropping costs { $points ->
        [one] { $points } point
       *[other] { $points } points
    } and leaves a { $drop_percent }% chance to win the match; playing on, it is { $play_percent }%
REASON_CODE_DROP_ELIMINATES = dropping would bring your total to { $total }, and at { $limit } you are out of the pool
REASON_CODE_DROP_WITHIN_MARGIN = at this table you drop only if that is { $margin ->
        [one] { $margin } point
       *[other] { $margin } points
    } better than playing on, and it is not
