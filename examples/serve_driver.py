#!/usr/bin/env python3
"""A driving program for a hosted race. It needs nothing but Python.

    racetrack serve builtin:oval --seats 1 --drivers novice
    python3 examples/serve_driver.py http://127.0.0.1:7878/KEY

It drives along the road as fast as it can still stop from. It knows nothing of checkpoints, slicks
or weapons, and it does not look for the best line. Can you make it beat a club driver?
"""

import json
import sys
import urllib.error
import urllib.request
from collections import deque

STEPS = [(1, 0), (-1, 0), (0, 1), (0, -1)]


def ask(url, body=None, token=None):
    """Gets the JSON at `url`, or posts `body` to it."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    data = json.dumps(body).encode() if body else None
    with urllib.request.urlopen(urllib.request.Request(url, data, headers), timeout=40) as answer:
        return json.load(answer)


def side(a, b, point):
    """Positive on one side of the line through `a` and `b`, and negative on the other."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def touch(a, b, c, d):
    """Whether the line from `a` to `b` touches that from `c` to `d`."""
    for axis in (0, 1):
        if max(a[axis], b[axis]) < min(c[axis], d[axis]) or max(c[axis], d[axis]) < min(a[axis], b[axis]):
            return False
    return side(a, b, c) * side(a, b, d) <= 1e-9 and side(c, d, a) * side(c, d, b) <= 1e-9


class Road:
    """The walls, and for each point on the road how many steps it is from the finish line."""

    def __init__(self, race_file):
        track = race_file["track"]
        self.walls = [piece for wall in race_file["course"]["walls"] for piece in zip(wall, wall[1:])]
        self.finish = (track.get("finish") or track["start"]).get("line")
        if not self.finish:
            sys.exit("This driver needs a track with a finish line.")
        width, height = track["size"]
        points = [(x, y) for x in range(width + 1) for y in range(height + 1)]
        self.steps_to_go = {p: 1 for p in points if any(self.finishes(p, q) for q in self.next_to(p))}
        waiting = deque(self.steps_to_go)
        while waiting:
            point = waiting.popleft()
            for other in self.next_to(point):
                is_new = other not in self.steps_to_go and not self.finishes(point, other)
                if is_new and self.is_clear(point, other):
                    self.steps_to_go[other] = self.steps_to_go[point] + 1
                    waiting.append(other)

    @staticmethod
    def next_to(point):
        return [(point[0] + x, point[1] + y) for x, y in STEPS]

    def is_clear(self, start, end):
        return not any(touch(start, end, *wall) for wall in self.walls)

    def finishes(self, start, end):
        is_forwards = side(*self.finish, start) > 0 >= side(*self.finish, end)
        return is_forwards and touch(start, end, *self.finish) and self.is_clear(start, end)

    def outlook(self, at, velocity, others):
        """How far from the finish the car would stop if it braked after this move. Less is better."""
        (x, y), (dx, dy) = at, velocity
        if (x + dx, y + dy) in others:
            return float("inf")
        laps = 0
        while (dx, dy) != (0, 0):
            if not self.is_clear((x, y), (x + dx, y + dy)):
                return float("inf")
            laps += self.finishes((x, y), (x + dx, y + dy)) - self.finishes((x + dx, y + dy), (x, y))
            x, y = x + dx, y + dy
            if abs(dx) > abs(dy):
                dx -= 1 if dx > 0 else -1
            else:
                dy -= 1 if dy > 0 else -1
        return self.steps_to_go.get((x, y), 10_000) - 100_000 * laps


def choose(state, road):
    """The action for our turn."""
    if state["phase"] == "placing":
        return {"place": state["places"][0]}
    if state["phase"] == "shopping":
        return {"done": True}
    race = state["race"]
    car = race["cars"][race["next"]]
    others = [tuple(other["at"]) for other in race["cars"] if other is not car and other["status"] == "racing"]

    def outlook(action):
        velocity = [old + change for old, change in zip(car["velocity"], action["drive"])]
        return road.outlook(car["at"], velocity, others)

    drives = [action for action in race["legal"] if "drive" in action]
    return min(drives, key=outlook) if drives else race["legal"][0]


def main(url, name="Python"):
    road = Road(ask(f"{url}/race.json"))
    token = ask(f"{url}/join", {"name": name})["token"]
    state = ask(f"{url}/state", token=token)
    while state["phase"] != "over":
        if state["seat"] != state["you"]:
            state = ask(f"{url}/state?after={state['revision']}", token=token)
            continue
        try:
            state = ask(f"{url}/act", {"revision": state["revision"], "action": choose(state, road)}, token)
        except urllib.error.HTTPError as refusal:
            if refusal.code != 409:
                raise
            # Our time ran out, and the game has moved on.
            state = ask(f"{url}/state", token=token)
    for car in state["race"]["cars"]:
        print(f"Player {car['player']}: {car['status']}, place {car['place']}, {car['moves']} moves")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
