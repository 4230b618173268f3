from collections import deque
from functools import partial

import course_lib
from course_lib.chapters.ch04_bidirectional_bfs.bidirectional_distance import (
    graph_case,
    sparse_graph,
)
from course_lib.checks.graphs import chain, small_graphs


def layered(
    *, backward="predecessors", total=lambda mine, theirs: mine + 1 + theirs, at_goal=True, stop=all
):
    """The textbook search, with a switch for each slip."""

    def answer(problem):
        if at_goal and problem.start == problem.goal:
            return 0
        sides = [
            [[problem.start], {problem.start: 0}, problem.successors],
            [[problem.goal], {problem.goal: 0}, getattr(problem, backward)],
        ]
        while stop(side[0] for side in sides):
            sides.sort(key=lambda side: (not side[0], len(side[0])))
            (layer, mine, moves), (_, theirs, _) = sides
            sides[0][0] = []
            for state in layer:
                for child, _ in moves(state):
                    if child in theirs:
                        return total(mine[state], theirs[child])
                    if child not in mine:
                        mine[child] = mine[state] + 1
                        sides[0][0].append(child)
        return None

    return answer


def recursive_on_sets(problem):
    def grow(near, far, depth):
        (frontier, seen, moves), (other, _, _) = near, far
        if frontier & other:
            return depth
        reached = {child for state in frontier for child, _ in moves(state)} - seen
        return grow(far, (reached, seen | reached, moves), depth + 1) if reached else None

    start, goal = {problem.start}, {problem.goal}
    return grow((goal, goal, problem.predecessors), (start, start, problem.successors), 0)


def one_node_with_a_sound_stop(problem):
    """Takes single nodes, but goes on until no waiting node could improve the best meeting."""
    queues = [deque([problem.start]), deque([problem.goal])]
    depths = [{problem.start: 0}, {problem.goal: 0}]
    best, side = None, 0
    while all(queues):
        if best is not None and depths[0][queues[0][0]] + depths[1][queues[1][0]] > best + 1:
            break
        state = queues[side].popleft()
        for child in [
            state,
            *(c for c, _ in [problem.successors, problem.predecessors][side](state)),
        ]:
            if child not in depths[side]:
                depths[side][child] = depths[side][state] + 1
                queues[side].append(child)
            if child in depths[1 - side]:
                length = depths[0][child] + depths[1][child]
                best = length if best is None else min(best, length)
        side = 1 - side
    return best


def both_layers_each_turn(problem):
    """Grows both sides before it looks, lists moves backwards, and prints as it goes."""
    depths = [{problem.start: 0}, {problem.goal: 0}]
    for depth in range(10**6):
        print("depth", depth)
        if shared := depths[0].keys() & depths[1].keys():
            return min(depths[0][state] + depths[1][state] for state in shared)
        for seen, moves in zip(depths, [problem.successors, problem.predecessors], strict=True):
            layer = [state for state, d in seen.items() if d == depth]
            if not layer:
                return None
            for state in layer:
                for child, _ in list(moves(state))[::-1]:
                    seen.setdefault(child, depth + 1)
    return None


def one_node(choose, first=0, on_leaving=False, order=list):
    def answer(problem):
        if problem.start == problem.goal:
            return 0
        queues = [deque([problem.start]), deque([problem.goal])]
        depths = [{problem.start: 0}, {problem.goal: 0}]
        side = first
        while all(queues):
            state, mine, theirs = queues[side].popleft(), depths[side], depths[1 - side]
            if on_leaving and state in theirs:
                return mine[state] + theirs[state]
            for child, _ in order([problem.successors, problem.predecessors][side](state)):
                if not on_leaving and child in theirs:
                    return mine[state] + 1 + theirs[child]
                if child not in mine:
                    mine[child] = mine[state] + 1
                    queues[side].append(child)
            side = choose(side, queues)
        return None

    return answer


def in_turn(side, queues):
    return 1 - side


def shorter(side, queues):
    return int(len(queues[1]) < len(queues[0]))


def one_way(begin, end, moves):
    def answer(problem):
        depth, queue = {getattr(problem, begin): 0}, deque([getattr(problem, begin)])
        while queue:
            state = queue.popleft()
            if state == getattr(problem, end):
                return depth[state]
            for child, _ in getattr(problem, moves)(state):
                if child not in depth:
                    depth[child] = depth[state] + 1
                    queue.append(child)
        return None

    return answer


def spins_on_an_empty_frontier(problem):
    distance = recursive_on_sets(problem)
    while distance is None:
        pass
    return distance


def minus_one_for_no_path(problem):
    distance = recursive_on_sets(problem)
    return -1 if distance is None else distance


def gives_up_at_thirty(problem):
    distance = recursive_on_sets(problem)
    return None if distance and distance > 30 else distance


def borrows_ours(problem):
    return course_lib.bidirectional_bfs(problem).cost


RIGHT = [layered(), recursive_on_sets, one_node_with_a_sound_stop, both_layers_each_turn]
WRONG = {
    one_node(in_turn): "bidirectional_distance.leaves_a_layer_unfinished",
    one_node(in_turn, first=1): "bidirectional_distance.leaves_a_layer_unfinished",
    one_node(in_turn, on_leaving=True): "bidirectional_distance.leaves_a_layer_unfinished",
    one_node(
        in_turn, order=partial(sorted, reverse=True)
    ): "bidirectional_distance.leaves_a_layer_unfinished",
    one_node(shorter): "bidirectional_distance.leaves_a_layer_unfinished",
    one_node(shorter, on_leaving=True): "bidirectional_distance.leaves_a_layer_unfinished",
    layered(total=lambda mine, theirs: mine + 1): "bidirectional_distance.counts_one_side",
    layered(total=lambda mine, theirs: mine + theirs): "bidirectional_distance.off_by_one",
    layered(total=lambda mine, theirs: mine + 2 + theirs): "bidirectional_distance.off_by_one",
    layered(backward="successors"): "bidirectional_distance.successors_backwards",
    layered(at_goal=False): "bidirectional_distance.misses_start_at_goal",
    layered(stop=any): "bidirectional_distance.goes_on",
    spins_on_an_empty_frontier: "bidirectional_distance.goes_on",
    one_way("start", "goal", "successors"): "bidirectional_distance.searches_one_way",
    one_way("goal", "start", "predecessors"): "bidirectional_distance.searches_one_way",
    minus_one_for_no_path: None,
    gives_up_at_thirty: None,
    borrows_ours: None,
}


def further_cases(rng):
    sparse = (sparse_graph(rng, size, size % 2 == 0) for size in range(5, 200))
    return map(graph_case, [*small_graphs(5), *small_graphs(4, True), *sparse, chain(900)])
