### English. A message in upper case is named after its code in the protos, which list its numbers, or is part of a
### summary. One in lower case is a part of others, and each language has its own.
###
### A reason is a clause, so that it can follow a move and a colon, or stand as a sentence. It is given:
### - its first two tiles ($tile, $other), its last ($last), all in a row ($tiles) or as a choice ($any_tile), and all but the first ($others);
### - its first two groups ($group, $second_group), all of them ($groups), and all but the first ($other_groups);
### - the wild tiles that are jokers in those ($wilds);
### - its needs as a choice ($needs; for two groups, also $group_needs and $second_needs);
### - $versus, the counts ($tile_count, $group_count, $need_count, $wild_count), and $game, which is "tiles" or "cards".
### To shorten a summary, what the hand lacks may be cut at its colon.

tile = { $game ->
        [cards] card
       *[tiles] tile
    }
tiles = { $game ->
        [cards] cards
       *[tiles] tiles
    }
points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
draws = { $distance ->
        [one] { $distance } good draw
       *[other] { $distance } good draws
    }
unseen_tiles = { $live ->
        [one] { $live } unseen { tile }
       *[other] { $live } unseen { tiles }
    }
EITHER = { $first } or { $last }
ALL = { $first } and { $last }
ANY_JOKER = any joker

## Faults

FAULT_CODE_NO_PURE_SEQUENCE = A show needs a pure sequence.
FAULT_CODE_NO_SECOND_SEQUENCE = A show needs two sequences.
FAULT_CODE_NO_LONG_SEQUENCE = A show needs a sequence of { $length } { tiles } or more.
FAULT_CODE_UNGROUPED_TILES = Every { tile } must be in a meld.
FAULT_CODE_INVALID_GROUP = Every group must be a sequence or a set.
FAULT_CODE_NOT_HAND_SIZE = A show has { $hand_size } { tiles }, not { $count }.
FAULT_CODE_TOO_SHORT = A meld needs at least three { tiles }.
FAULT_CODE_TOO_LONG = { $limit ->
        [4] A set has at most four { tiles }.
       *[other] A sequence has at most thirteen { tiles }.
    }
FAULT_CODE_REPEATED_SUIT = A set cannot have a suit twice.
FAULT_CODE_REPEATED_NUMBER = A sequence cannot have a number twice.
FAULT_CODE_GAP = The sequence lacks { $missing ->
        [one] { $missing } { tile }
       *[other] { $missing } { tiles }
    } and has { $jokers ->
        [one] { $jokers } joker
       *[other] { $jokers } jokers
    }.
FAULT_CODE_WRAPS_AROUND = { $ace_high ->
        [1] An ace may start or end a sequence, but not join its two ends.
       *[0] A sequence cannot go on from the highest number to the lowest.
    }
FAULT_CODE_MIXED_TILES = The { tiles } share neither a suit nor a number.
FAULT_CODE_JOKERS_ALONE = A meld needs a { tile } that is not a joker.
FAULT_CODE_TOO_MANY_JOKERS = A meld may have at most { $limit ->
        [one] { $limit } joker
       *[other] { $limit } jokers
    }, not { $jokers }.
FAULT_CODE_JOKER_IN_TRIPLE = A triple cannot have a joker.

## Illegal moves

ILLEGAL_OVER = the round is over
ILLEGAL_OUT_OF_TURN = it is not this player's turn
ILLEGAL_HAS_LEFT = the player has already left the round
ILLEGAL_EMPTY_SEAT = that seat is empty
ILLEGAL_ALREADY_DRAWN = the player has already drawn, and must discard or declare
ILLEGAL_NOT_DRAWN = the player must draw first
ILLEGAL_DISCARDED_JOKER = { $tile } is a discarded joker, which these rules do not let a player take
ILLEGAL_EMPTY_PILE = the open pile is empty
ILLEGAL_OTHER_TILE = the top of that pile is { $tile }
ILLEGAL_UNNAMED_DRAW = the player's own draw must name its { tile }
ILLEGAL_NO_DROP = these rules allow no drop at this point
ILLEGAL_NOT_HELD = the player does not hold { $tile }
ILLEGAL_ONE_TOO_MANY = { $tile } is one copy too many: all the others are in sight
ILLEGAL_DISCARDS_JUST_PICKED = { $tile } was just taken from the open pile, and these rules do not let it go straight back
ILLEGAL_FINISHES_JUST_PICKED = { $tile } was just taken from the open pile, and these rules do not let it be the finish { tile }
ILLEGAL_NO_SHOW = the hand has no valid show with { $tile } as the finish { tile }
ILLEGAL_NOTHING_TO_LAY_DOWN = only a loser to a valid show lays down a hand, and only once

## Score items

SCORE_ITEM_CODE_TILES = { $game ->
        [cards] Cards
       *[tiles] Tiles
    } in no exempt meld
SCORE_ITEM_CODE_NO_PURE_SEQUENCE = No pure sequence
SCORE_ITEM_CODE_CAP = Over the cap
SCORE_ITEM_CODE_COMPLETE_HAND = A complete hand, declared too late
SCORE_ITEM_CODE_DEAL_SHOW = Had no turn
SCORE_ITEM_CODE_WRONG_SHOW = Wrong show
SCORE_ITEM_CODE_FIRST_DROP = First drop
SCORE_ITEM_CODE_MIDDLE_DROP = Middle drop
SCORE_ITEM_CODE_FORFEIT = Left the round

## Summaries. $kind is the number of a MoveKind, $grade that of a Grade, and $why is a reason.

order = { $kind ->
        [1] Take { $tile }
        [2] Draw from the closed pile
        [3] Drop
        [4] Discard { $tile }
       *[5] Declare
    }
doing = { $kind ->
        [1] Taking { $tile }
        [2] Drawing from the closed pile
        [3] Dropping
        [4] Discarding { $tile }
       *[5] Declaring
    }
graded = { $grade ->
        [1] was right
        [2] was good
        [3] was not the best
       *[4] was a mistake
        [5] was a big mistake
    }
MOVE_NAME = { $kind ->
        [1] taking { $tile }
        [2] a closed draw
        [3] dropping
        [4] discarding { $tile }
       *[5] declaring
    }
SENTENCE = { $text }.
SUMMARY_MOVE = { order }.
SUMMARY_BECAUSE = { order }: { $why }.
SUMMARY_THOUGH = { order }, even though { $why }.
SUMMARY_LOOK_FOR = { $lack }: look for a { tile } such as { $needs }.
REVIEW_MOVE = { doing } { graded }.
REVIEW_BECAUSE = { doing } { graded }: { $why }.
REVIEW_BETTER = { doing } was better.
REVIEW_BETTER_BECAUSE = { doing } was better: { $why }.
REVIEW_LESSON = { $lesson }: in turn { $turn }, { $best } was better than { $played }.
REVIEW_NO_MISTAKES = You made no mistakes in this round.
REVIEW_OUT_OF_TIME = Time ran out before every move was reviewed.
REVIEW_NO_MOVES = You made no move to review.
LESSON_DECLARE = Look for a show in every turn
LESSON_CHECK_SHOW = Check every group before you declare
LESSON_KEEP_JOKERS = Keep your jokers
LESSON_PURE_FIRST = Put the pure sequence first
LESSON_KEEP_MELDS = Keep finished melds together
LESSON_KEEP_PAIRS = Keep the { tiles } that are nearest to a meld
LESSON_SHED_POINTS = Let high { tiles } go early
LESSON_WATCH_NEXT = Watch what the next player picks up
LESSON_TAKE_OPEN = Take the open { tile } when it helps
LESSON_LEAVE_OPEN = Leave the open { tile } unless it really helps
LESSON_DROP = Drop a hand that is likely to cost more than the drop
LESSON_PLAY_ON = Do not give up too soon
LESSON_COMPARE = Compare your discards with care

## Reasons for any move

other_move = { $versus_action ->
        [1] taking the open { tile }
        [2] drawing from the closed pile
        [3] dropping
       *[0] discarding { $versus }
    }
gap = { $gap ->
        [one] { $gap } point
       *[other] { $gap } points
    }
REASON_CODE_BETTER_ESTIMATE = { $objective ->
        [3] it should win { $gap }% more rounds than { other_move }
        [4] it should win { $gap }% more matches than { other_move }
       *[other] on average, it should do { gap } better than { other_move }
    }
REASON_CODE_WORSE_ESTIMATE = { $objective ->
        [3] it should win { $gap }% fewer rounds than { other_move }
        [4] it should win { $gap }% fewer matches than { other_move }
       *[other] on average, it should do { gap } worse than { other_move }
    }
wild_note = { $wild_count ->
        [0] {""}
        [1] {" "}({ $wilds } is a joker)
       *[other] {" "}({ $wilds } are jokers)
    }
regroup = regroup to make { $groups }{ wild_note }
drawn = { $another ->
        [1] another{" "}
       *[0] {""}
    }{ $needs }
if_drawn = if { drawn } comes, you can { regroup }
REASON_CODE_DECLARES = { $draw ->
        [1] it completes your hand, and you can declare{ $group_count ->
            [0] {""}
           *[other] {" "}once you { regroup }, with { $other } left over
        }
       *[0] { $group } is your pure sequence, the other groups are melds too, and { $tile } is left over as the finish { tile }
    }
REASON_CODE_MISSES_SHOW = your hand is complete, and you could declare
REASON_CODE_WRONG_SHOW = the show is wrong, which costs { points } and the round

## What the hand lacks

examples = { $more ->
        [0] { $needs }
       *[other] a { tile } such as { $needs }
    }
gone = { $tile_count ->
        [0] {""}
       *[other] {" "}(no { $any_tile } is left)
    }
joker_too = { $group_count ->
        [2] { $or_joker ->
            [1] ; a joker would do too
           *[0] {""}
        }
       *[other] {""}
    }
for_example = { $more ->
        [0] {""}
       *[other] for example,{" "}
    }
makers = { $group_count ->
        [0] { examples } would make one
        [1] { for_example }{ $needs } would make one with { $group }{ gone }
       *[2] { for_example }{ $group_needs } would make one with { $group }, and { $second_needs } with { $second_group }{ gone }
    }
as_itself = { $wild_count ->
        [0] {""}
        [1] {" "}(the wild { $wilds } as itself)
       *[other] {" "}(the wild { $wilds } as themselves)
    }
cheaper = { $cheaper ->
        [1] , and your cheaper { tiles } can make it
       *[0] {""}
    }
REASON_CODE_NEEDS_PURE_SEQUENCE = { $instead ->
        [1] for now, wait for a { $regroup ->
            [1] cheaper pure sequence
           *[0] pure sequence that breaks no meld
        }
       *[0] { $anew ->
            [1] the price is that you will need a new
           *[0] { $delayed ->
                [1] the price is a longer wait for your
               *[0] you still need a
            }
        } pure sequence{ cheaper }
    }{ $need_count ->
        [0] , but no single { tile } that is left would make one
       *[other] : { makers }{ as_itself }{ $finishes ->
            [1] , and let you declare
           *[0] {""}
        }{ $regroup ->
            [1] , if you regroup
           *[0] {""}
        }
    }
REASON_CODE_NEEDS_SECOND_SEQUENCE = { $delayed ->
        [1] the price is a longer wait for your
       *[0] next you need a
    } second sequence{ cheaper }{ $need_count ->
        [0] { $tile_count ->
            [0] , since sets cannot replace it
           *[other] , so try to build one around a loose { tile } such as { $tile }
        }
       *[other] : { $splits ->
            [1] with { $needs }, you could split { $group } in two
           *[0] { makers }{ $regroup ->
                [1] { as_itself }, if you regroup
               *[0] { joker_too }
            }
        }
    }
REASON_CODE_NEEDS_LONG_SEQUENCE = you still need a sequence of { $length } { tiles }{ $need_count ->
        [0] {""}
       *[other] : { makers }
    }
extensions = { $group_count ->
        [1] { examples } would fit in { $group }{ wild_note }
       *[2] { $group_needs } would fit in { $group }, and { $second_needs } in { $second_group }
    }
REASON_CODE_NEEDS_MELD = { $full ->
        [1] a hand has no room for a fifth meld, so add to the four that you have{ $group_count ->
            [0] {""}
           *[other] : { extensions }
        }
       *[0] with both sequences made, { $group_count ->
            [0] { $need_count ->
                [0] any meld will do now
               *[other] wait for a { tile } such as { $needs } to pair with a loose one
            }
           *[other] { $extends ->
                [1] swap loose { tiles } for useful ones: { extensions }
               *[0] wait for { $group_count ->
                    [1] { examples } to complete { $group }
                   *[2] { $group_needs } to complete { $group }, or { $second_needs } to complete { $second_group }
                }{ wild_note }{ gone }{ joker_too }
            }
        }
    }
REASON_CODE_NEEDS_FINISH = { $distance ->
        [0] your hand is complete
       *[other] you are one { tile } from declaring{ $need_count ->
            [0] , but none that you need is left
           *[other] : { $group_count ->
                [0] wait for { examples }{ gone }
               *[other] { for_example }{ if_drawn }, with { $other } left over
            }
        }
    }

## What a discard is to the hand

REASON_CODE_ISOLATED = it fits nothing in your hand
REASON_CODE_LOOSE = none of your groups needs it
loose_rank = { $loose ->
        [1] your only loose { tile }
       *[other] { $equals ->
            [0] your highest loose { tile }
           *[other] one of your highest loose { tiles }
        }
    }
REASON_CODE_HIGHEST_LOOSE = { $isolated ->
        [1] it fits nothing, and it is { loose_rank }
       *[0] it is { loose_rank }
    }
REASON_CODE_SPARE_COPY = you hold another { $tile }, and { $pairs ->
        [1] one is enough
       *[0] this one is spare
    }
REASON_CODE_DEAD_PAIR = { $group } cannot be completed without a joker, since no { $needs } is left to draw
twin = { $group_count ->
        [2] {" "}(your other { $tile } is in { $second_group })
       *[other] {""}
    }
REASON_CODE_WEAKEST_PAIR = { $pairs ->
        [1] the pair { $group } must give way, since the rest of your hand is in melds
       *[other] one pair must give way, and { $group } is { $equals ->
            [0] your weakest
           *[other] among your weakest
        }, with { unseen_tiles } left to complete it
    }{ twin }
REASON_CODE_SPLITS_PAIR = it splits the pair { $group }{ twin }
REASON_CODE_IDLE_PAIR = { $covered ->
        [1] you do not need the pair { $group }, since { $needs } would make a pure sequence with your other { tiles } anyway{ twin }
       *[0] { $group_count ->
            [2] your other { $tile } is in { $second_group }
           *[other] a hand has room for only four melds
        }, and you have enough groups without the pair { $group }
    }
REASON_CODE_SPARE_PAIR = you are just as near to declaring without the pair { $group }{ twin }
REASON_CODE_SET_PAIR = { $group } can only make a set, and sequences come first{ twin }
REASON_CODE_POOR_PAIR = { $points ->
        [0] that pair is a long shot: jokers aside, it needs { $needs }, and only { $live } of those { $live ->
            [one] is
           *[other] are
        } left
       *[other] { $highest ->
            [1] no { tile } outside your melds costs more, and the pair { $tiles }
           *[0] { $either ->
                [1] either { tile } can go, since that pair
               *[0] that pair
            }
        } is costly to hold, at { points }{ $narrow ->
            [1] , while only { $needs } or a joker would complete it
           *[0] {" "}if someone declares first
        }
    }
REASON_CODE_NO_ROOM = you have four melds and no room for a fifth, so you do not need the pair { $group }{ twin }
REASON_CODE_TRIMS_MELD = { $group } is a meld without it{ $counts ->
        [1] , and every { tile } counts until you have a pure sequence
       *[0] {""}
    }
so_close = { $close ->
        [1] , so it is a close call
       *[0] {""}
    }
REASON_CODE_BETTER_PLACED = keeping it would make { $pure ->
        [1] the pure sequence{" "}
       *[0] {""}
    }{ $tiles }, but only by breaking up { $groups }{ $for_sequence ->
        [1] , and sequences come first
       *[0] { $points ->
            [0] { so_close }
           *[other] , which would cost you points
        }
    }
REASON_CODE_OTHERS_CAN_GO = { $surprise ->
        [1] it is a close call: you could let { $any_tile } go instead{ $dearer ->
            [1] , but that sheds fewer points
           *[0] {""}
        }
       *[0] { $any_tile } could go just as well{ $points ->
            [0] { $early ->
                [1] : this early in the round, points matter little
               *[0] {""}
            }
           *[other] , since your hand is at the limit of { points } either way
        }
    }

## How a discard differs from another

REASON_CODE_KEEPS_JOKER = keep { $versus }, which is a joker
REASON_CODE_THROWS_JOKER = it gives up a joker
REASON_CODE_KEEPS_PURE_SEQUENCE = keep { $versus } for your only pure sequence, { $group }
REASON_CODE_LOSES_PURE_SEQUENCE = it breaks up your only pure sequence, { $group }
REASON_CODE_KEEPS_PURE_DRAW = keep { $versus }, since { $needs } would turn { $group }{ as_itself } into a pure sequence{ $regroup ->
        [1] , which is worth regrouping for
       *[0] {""}
    }
REASON_CODE_LOSES_PURE_DRAW = it gives up { $group }, which { $needs } would turn into your pure sequence
REASON_CODE_KEEPS_MELD = keep { $versus } for the meld { $group }
REASON_CODE_BREAKS_MELD = it breaks up the meld { $group }
REASON_CODE_KEEPS_START = { $regroup ->
        [1] keep { $versus }: if { $needs } comes, you can regroup to complete { $group }
       *[0] keep { $versus }, since { drawn } would { $group_count ->
            [2] join it to { $second_group }
           *[other] turn { $group } into a meld
        }
    }
REASON_CODE_KEEPS_REGROUPING = { $tile_count ->
        [2] keep { $versus }{ $nearer ->
            [1] , to stay one { tile } from declaring
           *[0] {" "}for an extra way to declare
        }: { if_drawn }, with { $other } left over
       *[other] keep { $versus }{ $example ->
            [1] { $nearer ->
                [1] , to stay nearer to declaring
               *[0] , which gives you more useful draws
            }
           *[0] {""}
        }: { if_drawn }
    }
REASON_CODE_POINTS_CAN_WAIT = { $early ->
        [1] points can wait this early, so keep { $versus }
       *[0] keep { $versus }, though it costs more
    }: { $needs } would make a meld of it and your { $tiles }{ $regroup ->
        [1] , if you regroup
       *[0] {""}
    }{ $frees ->
        [1] , and free a joker
       *[0] {""}
    }
REASON_CODE_LOSES_START = { $group_count ->
        [2] { $needs } would join it to { $second_group }
       *[other] it gives up { $group }, which { $needs } would turn into a meld
    }
REASON_CODE_STAYS_NEARER = keep { $versus }: without it you would be { $versus_distance } good draws from declaring, not { $distance }
REASON_CODE_SETS_BACK = it leaves you { draws } from declaring, against { $versus_distance } if you discard { $versus }
REASON_CODE_MORE_OUTS = keep { $versus }, which gives you more ways to { $distance ->
        [1] declare
       *[other] get nearer to declaring
    }: { $needs } would do it, once you regroup
REASON_CODE_FEWER_OUTS = without it, { $needs } would no longer help you
REASON_CODE_MORE_PARTNERS = keep { $versus }, since { $live } unseen { tiles } can pair with it, against { $versus_live } for { $tile }
REASON_CODE_FEWER_PARTNERS = more unseen { tiles } can pair with it than with { $versus }
REASON_CODE_FEWER_POINTS = if someone declares first, { $cost ->
        [0] you pay { points } this way, and { $versus_points } if you discard { $versus }
       *[other] { $tile } would cost you { $cost } points, and your { $versus } only { $versus_cost }
    }
REASON_CODE_MORE_POINTS = it leaves { points } in your hand, against { $versus_points } if you discard { $versus }
REASON_CODE_KEEPS_HIGH_TILE = it leaves you holding { $versus }, a loose { tile } that costs more
REASON_CODE_KEEPS_POINTS_MELD = { $versus } is cheap to keep: if someone declares first, you can { regroup }, and pay { points } in all
REASON_CODE_SAFER = the next player is less likely to take { $tile } than { $versus }
REASON_CODE_SAFE_DISCARD = the next player has already let { $tile } go, so it is a safer discard than { $versus }
REASON_CODE_RISKIER = the next player is more likely to take it than { $versus }
REASON_CODE_HOLDS_BACK = hold back { $versus }, since the next player picked up { $tiles } and may want it
REASON_CODE_FEEDS_OPPONENT = the next player picked up { $tiles }, and may want this too

## The open pile

for_now = { $for_now ->
        [1] {" "}for now
       *[0] {""}
    }
REASON_CODE_TAKES_JOKER = it is a joker{ $starter ->
        [1] {" "}(not a discarded one)
       *[0] {""}
    }{ $group_count ->
        [0] , which can stand for any { tile } that you miss
       *[other] , and completes { $group }{ for_now }
    }
at_a_cost = { $group_count ->
        [1] {""}
       *[other] { $frees ->
            [1] , with a { tile } from { $other_groups }
           *[0] , though it breaks up { $other_groups }
        }
    }
REASON_CODE_MAKES_PURE_SEQUENCE = it makes your pure sequence, { $group }{ $tile_count ->
        [2] {" "}with the wild { $other } as itself
       *[other] {""}
    }{ $group_count ->
        [1] {""}
       *[other] , and that is worth breaking up { $other_groups }
    }
REASON_CODE_MAKES_MELD = it makes { $second ->
        [1] your second sequence,
       *[0] { $set ->
            [1] the set
           *[0] the sequence
        }
    } { $group }{ at_a_cost }{ wild_note }
REASON_CODE_REGROUPS = { $for_points ->
        [1] it lowers your risk, since with { $other } gone, you can { regroup } if someone declares first, and pay { points }
       *[0] with it, you can { regroup }{ $second ->
            [1] , which gives you both sequences
           *[0] {""}
        }
    }
REASON_CODE_EXTENDS_MELD = it extends { $group }{ $group_count ->
        [2] {" "}to { $second_group }
       *[other] {""}
    }{ $tile_count ->
        [2] , if the wild { $other } moves into the gap as a joker
       *[other] {""}
    }
REASON_CODE_FREES_JOKER = it frees the joker { $other } from { $group }{ $group_count ->
        [2] , which can then complete { $second_group }{ for_now }
       *[other] { $full ->
            [1] , to lengthen another meld
           *[0] , to use in another group
        }
    }
REASON_CODE_STARTS_MELD = { $group_count ->
        [2] { $needs } would then join it to { $second_group }{ wild_note }
       *[other] { $regroup ->
            [1] if { $needs } then comes, you can regroup to turn { $group } into a { $pure ->
                [1] pure sequence
               *[0] meld
            }
           *[0] { $instead ->
                [1] or you can use it for
               *[0] it gives you
            } { $group }, { $pure ->
                [1] a start on a pure sequence
               *[0] which { $needs } would complete
            }
        }
    }
despite = { $group_count ->
        [0] {""}
       *[other] that breaks up { $groups }, but{" "}
    }
REASON_CODE_PREPARES_REGROUPING = once you discard { $other }, you are one { tile } from declaring; { if_drawn }, with { $last } left over
REASON_CODE_MELDS_MORE = { despite }you then have { $after } { tiles } in melds, not { $before }
REASON_CODE_SPARES_JOKER = that frees a joker{ $tile_count ->
        [1] {" "}to use in another group
       *[other] , which can then complete { $others }{ for_now }
    }
REASON_CODE_GETS_NEARER = { despite }{ $distance ->
        [1] it leaves you just one { tile } from declaring
       *[other] it leaves you { draws } from declaring, not { $versus_distance }
    }
REASON_CODE_TAKES_LOW_TILE = { despite }once you let { $spare ->
        [1] your second{" "}
       *[0] {""}
    }{ $other } go{ $regroup ->
        [1] {" "}and regroup
       *[0] {""}
    }, your hand counts { $after } { $after ->
        [one] point
       *[other] points
    }, not { $before }
REASON_CODE_THEN_DISCARD = you can then let { $spare ->
        [1] the spare { $tile }
       *[0] { $tile }
    } go

## The closed pile

REASON_CODE_LEAVES_WIN = the open { $tile } would let you declare
REASON_CODE_LEAVES_JOKER = it passes up { $tile }, which is a joker
REASON_CODE_LEAVES_MELD = it passes up { $tile }, which would make { $pure ->
        [1] your pure sequence, { $group }
       *[0] { $group }{ wild_note }
    }
REASON_CODE_LEAVES_USEFUL_TILE = it passes up { $tile }, which is of more use to you than { $other }
open = { $taken ->
        [1] it
       *[0] the open { $tile }
    }
REASON_CODE_OPEN_FITS_NOTHING = { open } fits none of your groups
REASON_CODE_OPEN_IS_COPY = { open } is a second copy, which none of your groups needs
REASON_CODE_OPEN_ONLY_PAIRS = { open } would only give you { $group }{ $group_count ->
        [2] {" "}or { $second_group }
       *[other] {""}
    }, not a whole meld
REASON_CODE_OPEN_NOT_PURE = { open } would { $group_count ->
        [0] not complete a pure sequence
       *[other] { $set ->
            [1] { $extends ->
                [1] only help a set,
               *[0] make only a set,
            } { $group }
           *[0] make { $group }{ wild_note }, which is not pure
        }
    }
REASON_CODE_OPEN_ONLY_SET = { open } would make only a set, { $group }, and sequences come first
REASON_CODE_OPEN_COSTS_GROUP = { $tile_count ->
        [1] to make room for { open }, you would have to break up { $groups }
       *[other] { $pure ->
            [1] { open } would make a pure sequence with { $others }, but only by breaking up { $groups }{ so_close }
           *[0] { open } would make { $second ->
                [1] a second sequence with { $others }, but other { tiles } can do that without breaking up
               *[0] a meld with { $others } only if you broke up
            } { $groups }
        }
    }
REASON_CODE_OPEN_EXTENDS_MELD = { open } would lengthen { $group }, but a closed draw may do more for your other { tiles }
REASON_CODE_OPEN_LEAVES_FEW_OUTS = with { open } you would be nearer, but could get stuck, since only { unseen_tiles } would then help you
REASON_CODE_NO_NEARER = { open } would { $group_count ->
        [0] bring you no nearer to declaring
       *[other] { $joker ->
            [1] need a joker to make a meld, and bring you no nearer to declaring
           *[0] { $extends ->
                [1] lengthen
               *[0] make
            } { $group }{ wild_note }, but { $distance ->
                [1] not let you declare
               *[other] your quickest way to declare has no use for it
            }
        }
    }
REASON_CODE_DRAW_ODDS = { $distance ->
        [0] your hand is complete, so you can declare after any draw
       *[other] { $few ->
            [1] a closed draw is a long shot: only{" "}
           *[0] {""}
        }{ $live } of the { $unseen } { $reshuffled ->
            [1] reshuffled
           *[0] unseen
        } { $unseen ->
            [one] { tile }
           *[other] { tiles }
        } would { $distance ->
            [1] let you declare
           *[other] bring you nearer to declaring
        }{ $need_count ->
            [0] {""}
           *[other] , such as { $needs }
        }
    }
REASON_CODE_FORBIDDEN_JOKER = { $tile } is a discarded joker, and these rules do not let you take one

## Drops

REASON_CODE_WEAK_HAND = you have no pure sequence{ $jokers ->
        [0] {" "}and no joker
        [1] {" "}and only one joker
       *[other] , and jokers count for little without one
    }
REASON_CODE_FAIR_HAND = you have { $sequences ->
        [1] a pure sequence
       *[other] both sequences
    }
REASON_CODE_SLOW_HAND = { $taken ->
        [1] even with it, you would be
       *[0] you are still
    } { draws } from declaring, with { points } in your hand
REASON_CODE_RIVALS_STAYED = { $stayed ->
        [0] with { $players } others still in, someone is likely to declare before you
        [1] { $players ->
            [1] your opponent
           *[other] an opponent
        } did not drop, and so probably has a fair hand
       *[other] { $stayed } opponents did not drop, and so probably have fair hands
    }
play_on = { $play_on ->
        [1] do not drop:{" "}
       *[0] {""}
    }
playing_on = { $objective ->
        [2] costs about { $penalty } on average
        [3] gives you a { $win_percent }% chance to win
       *[other] { $cost ->
            [0] should cost you nothing on average
           *[other] costs about { $cost } on average
        }
    }
close_call = { $play_on ->
        [1] play on, but only just
       *[0] dropping is a close call
    }
REASON_CODE_DROP_PRICE = { $even ->
        [1] { close_call }: a drop costs { points }, and playing on costs about the same
       *[0] { $close ->
            [1] { close_call }:{" "}
           *[0] { play_on }
        }a drop costs { points }, and playing on { playing_on }
    }
REASON_CODE_DROP_IN_MATCH = { play_on }{ $room ->
        [0] your chance to win the match
       *[other] with { $room } points to your limit, your chance to win the pool
    } is { $drop_percent }% if you drop for { $points }, and { $play_percent }% if you play on
REASON_CODE_DROP_ELIMINATES = { $unsure ->
        [1] unless this is your first turn,{" "}
       *[0] {""}
    }a drop would bring your total to { $total }, and at { $limit } you are out of the pool
REASON_CODE_DROP_WITHIN_MARGIN = at this table you drop only if that is { $margin ->
        [one] { $margin } point
       *[other] { $margin } points
    } better than playing on, and it is not
