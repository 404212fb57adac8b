"""What holds for every hand under any rules."""

import math
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tests.game.deals import SUITS, deals, examples, face, full_set
from tests.support.hands import kind, kinds, tiles_of

GOALS = st.sampled_from(["fewest_points", "nearest_win"])
CLUB = {"level": "club"}


def summary(deal, tiles):
    reply = deal.ask("arrange_hand", tiles=tiles)
    return reply.arrangement.points, reply.arrangement.complete, reply.distance


def as_layout(arrangement):
    return {"groups": [group.tiles for group in arrangement.groups], "ungrouped": arrangement.ungrouped}


@examples(200)
@given(deals(), st.randoms())
def test_the_order_of_the_tiles_does_not_matter(deal, shuffler):
    assert summary(deal, shuffler.sample(deal.tiles, len(deal.tiles))) == summary(deal, deal.tiles)


@examples(200)
@given(deals(), st.permutations(SUITS))
def test_the_suits_are_interchangeable(deal, suits):
    swap = str.maketrans(SUITS, "".join(suits))
    assert summary(deal, [tile.translate(swap) for tile in deal.tiles]) == summary(deal, deal.tiles)


@examples(400)
@given(deals(), GOALS)
def test_an_arrangement_holds_each_tile_once_and_checks_back_to_itself(deal, goal):
    reply = deal.ask("arrange_hand", tiles=deal.tiles, goal=goal)
    best = reply.arrangement
    assert sorted([*tiles_of(best), *reply.finish_tile.split()]) == sorted(deal.tiles)
    assert best.complete == (reply.distance == 0)

    checked = deal.ask("check_groups", layout=as_layout(best)).arrangement
    assert (kinds(checked), checked.points, checked.complete) == (kinds(best), best.points, best.complete)
    assert [group.points for group in checked.groups] == [group.points for group in best.groups]
    assert [group.needs for group in checked.groups] == [group.needs for group in best.groups]


@examples(200)
@given(deals(drawn=[False]), st.data())
def test_no_regrouping_beats_the_fewest_points(deal, data):
    best = deal.ask("arrange_hand", tiles=deal.tiles).arrangement
    nearest = deal.ask("arrange_hand", tiles=deal.tiles, goal="nearest_win").arrangement
    assert best.points <= nearest.points

    groups = [*(list(group.tiles) for group in best.groups), list(best.ungrouped), []]
    for tile in data.draw(st.lists(st.sampled_from(deal.tiles), min_size=1, max_size=4)):
        groups = [[other for other in group if other != tile] for group in groups]
        groups[data.draw(st.integers(0, len(groups) - 1))].append(tile)
        assert deal.ask("check_groups", layout=groups).arrangement.points >= best.points


@examples(200)
@given(deals(), GOALS)
def test_what_a_meld_stands_for_is_a_meld_with_no_jokers(deal, goal):
    for group in deal.ask("arrange_hand", tiles=deal.tiles, goal=goal).arrangement.groups:
        if kind(group) == "INVALID":
            assert group.faults
            assert any(need.live for need in group.needs)
            continue
        assert not group.needs
        assert len(group.stands_for) == len(group.tiles)
        for tile, meant in zip(map(face, group.tiles), group.stands_for, strict=True):
            assert tile == meant or (kind(group) != "PURE_SEQUENCE" and (tile == "JK" or tile[:-1] == deal.wild))
        if meant := [tile for tile in group.stands_for if tile]:
            (plain,) = deal.without_wild().ask("check_groups", layout=[meant]).arrangement.groups
            assert (kind(plain), plain.tiles) == ("SET" if kind(group) == "SET" else "PURE_SEQUENCE", meant)


@examples(200)
@given(deals())
def test_a_hand_can_be_declared_exactly_at_distance_zero(deal):
    won = deal.ask("arrange_hand", tiles=deal.tiles).distance == 0
    verdict = deal.ask("check_declaration", tiles=deal.tiles)
    assert (verdict.valid, verdict.could_declare) == (won, won)

    shown = as_layout(verdict.arrangement)
    assert deal.ask("check_declaration", tiles=deal.tiles, layout=shown, finish_tile=verdict.finish_tile).valid == won


@examples(40)
@given(deals(drawn=[True]), st.data())
def test_a_candidate_describes_the_kept_hand_exactly(deal, data):
    reply = deal.ask("suggest_discard", tiles=deal.tiles, options=CLUB)
    assert sorted(each.tile for each in reply.candidates) == sorted({face(tile): tile for tile in deal.tiles}.values())
    distance = deal.ask("arrange_hand", tiles=deal.tiles).distance
    assert (min(each.distance for each in reply.candidates), reply.declare) == (distance, distance == 0)

    candidate = data.draw(st.sampled_from(reply.candidates))
    kept = [tile for tile in deal.tiles if tile != candidate.tile]
    points, _, distance = summary(deal, kept)
    assert (candidate.points, candidate.distance) == (points, distance)

    drawable = Counter(full_set(deal.in_force)) - Counter(map(face, kept))
    unseen = drawable - Counter([face(candidate.tile)])
    outs = {tile: unseen[tile] for tile in drawable if summary(deal, [*kept, tile])[2] < distance}
    assert {out.tile: out.live for out in candidate.outs} == outs


@examples(60)
@given(deals(drawn=[True]))
def test_estimates_stay_in_range_and_every_discard_has_a_reason(deal):
    for candidate in deal.ask("suggest_discard", tiles=deal.tiles, options=CLUB).candidates:
        assert math.isfinite(candidate.outlook.value)
        assert 0 <= candidate.outlook.win_probability <= 1
        assert 0 <= candidate.outlook.expected_penalty <= (deal.in_force.max_points or math.inf)
        assert 0 <= candidate.feed_risk <= 1
        assert candidate.reasons
        assert all(reason.code and reason.message for reason in candidate.reasons)


@examples(40)
@given(deals(drawn=[True]), st.randoms())
def test_advice_does_not_depend_on_the_order_of_the_tiles(deal, shuffler):
    def ranking(tiles):
        reply = deal.ask("suggest_discard", tiles=tiles, options=CLUB)
        return [(face(candidate.tile), candidate.outlook) for candidate in reply.candidates]

    assert ranking(shuffler.sample(deal.tiles, len(deal.tiles))) == ranking(deal.tiles)
