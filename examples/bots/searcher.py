#!/usr/bin/env python3
"""Minimax for any game, in a program that knows no rules: it asks Sower where moves lead.

    sower match uthi 'exec:python3 searcher.py' greedy

It grows the tree a level at a time, with one question for each level, while its budget lasts.
"""
import json
import sys
import time

WIN = 1000
MOST_POSITIONS = 10000  # in one question


def say(message):
    print(json.dumps(message), flush=True)


def expand(nodes):
    """Gives each node its "outcomes", one for each legal move, and returns them all."""
    say({"positions": [node["position"] for node in nodes]})
    for node, answer in zip(nodes, json.loads(sys.stdin.readline())["positions"]):
        node["outcomes"] = answer["outcomes"]
    return [outcome for node in nodes for outcome in node["outcomes"]]


def value(node, me):
    if "winner" in node:
        return {me: WIN, "draw": 0}.get(node["winner"], -WIN)
    if "outcomes" not in node:
        scores = node["scores"]
        return scores[me] - max(score for seat, score in scores.items() if seat != me)
    values = [value(outcome, me) for outcome in node["outcomes"]]
    if node["turn"] == "chance":
        weights = [outcome["weight"] for outcome in node["outcomes"]]
        return sum(v * w for v, w in zip(values, weights)) / sum(weights)
    return max(values) if node["turn"] == me else min(values)


def choose(root):
    began, level, depth, asked, seen = time.monotonic(), [root], 0, 0, 0
    while level:
        outcomes = expand(level)
        depth, asked, seen = depth + 1, asked + len(level), seen + len(outcomes)
        level = [node for node in outcomes if "winner" not in node]
        # What it will have spent after the next level, going by the levels so far.
        growth = 1 + len(level) / asked
        too_slow = "time" in root and (time.monotonic() - began) * 1000 * growth > root["time"]
        too_many = "nodes" in root and seen * growth > root["nodes"]
        if too_slow or too_many or len(level) > MOST_POSITIONS or depth == 20:
            break
    best = max(root["outcomes"], key=lambda outcome: value(outcome, root["turn"]))
    return {"move": best["move"], "report": f"depth {depth}, {seen} positions"}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "move":
        say(choose(message))
