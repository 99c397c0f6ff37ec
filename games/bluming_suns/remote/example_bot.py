#!/usr/bin/python3
"""A small bot for Blooming Suns, to start from. PROTOCOL.md describes the messages.

It builds legions, and sends each stack to the nearest building that it does not hold.

    example_bot.py ws://127.0.0.1:4747 K7QM-2XPD-9WFA
"""

import argparse
import asyncio
import json
import sys
from collections import defaultdict, deque
from typing import Any, Iterator

from websockets.client import WebSocketClientProtocol, connect
from websockets.exceptions import InvalidURI, WebSocketException

Json = dict[str, Any]
Cell = tuple[int, int]

VERSION = 1
RETRY_SECONDS = 1
VALUES_PER_LAYER = 32
LONGEST_MARCH = 12
RECRUIT = "legion"


class World:
    """All that the host has told this seat."""

    def __init__(self, welcome: Json) -> None:
        self.me: int = welcome["player"]
        self.rules: Json = welcome["rules"]
        self.facts: Json = {}
        self.tables: dict[str, dict[Any, Json]] = defaultdict(dict)
        self.apply(welcome)

    def apply(self, update: Json) -> None:
        self.facts.update(update["facts"])
        for table, rows in update["changed"].items():
            for row in rows:
                self.tables[table].setdefault(row["id"], {}).update(row)
        for table, ids in update["gone"].items():
            for gone in ids:
                del self.tables[table][gone]

    def mine(self, table: str) -> list[Json]:
        return [row for row in self.tables[table].values() if row["owner"] == self.me]

    def theirs(self, table: str, planet: str) -> set[Cell]:
        rows = [row for row in self.tables[table].values() if row["owner"] != self.me and row["planet"] == planet]
        return {(row["cell"][0], row["cell"][1]) for row in rows if row["cell"]}

    def passable(self, code: int, movements: set[str]) -> bool:
        tile = {}
        for layer, values in reversed(self.rules["tile_layers"].items()):
            code, place = divmod(code, VALUES_PER_LAYER)
            tile[layer] = values[place]
        goings = [tile["way"] or self.rules["grounds"][tile["ground"]]]
        if tile["feature"] and not tile["way"]:
            goings.append(self.rules["features"][tile["feature"]][0])
        columns = [self.rules["movements"].index(movement) for movement in movements]
        return all(self.rules["going"][going][column] for going in goings for column in columns)


def neighbours(cell: Cell, tiles: list[list[int]]) -> list[Cell]:
    """Odd columns lie half a hex lower, and the map joins east to west."""
    x, y = cell
    upper = y - 1 + x % 2
    around = [(x, y - 1), (x, y + 1), (x - 1, upper), (x - 1, upper + 1), (x + 1, upper), (x + 1, upper + 1)]
    return [(column % len(tiles[0]), row) for column, row in around if 0 <= row < len(tiles)]


def way_to_a_prize(world: World, stack: list[Json]) -> list[Json]:
    """The steps to the nearest building or enemy, by a breadth-first search."""
    planet = stack[0]["planet"]
    tiles = world.tables["planets"][planet]["tiles"]
    movements = {world.rules["unit_types"][unit["type"]]["movement"] for unit in stack}
    enemies, prizes = world.theirs("units", planet), world.theirs("buildings", planet)
    start: Cell = (stack[0]["cell"][0], stack[0]["cell"][1])
    ways: dict[Cell, list[Json]] = {start: []}
    frontier = deque([start])
    while frontier:
        cell = frontier.popleft()
        for x, y in neighbours(cell, tiles):
            if (x, y) in ways or not world.passable(tiles[y][x], movements):
                continue
            ways[x, y] = ways[cell] + [{"kind": "attack" if (x, y) in enemies else "move", "cell": [x, y]}]
            if (x, y) in enemies or (x, y) in prizes:
                return ways[x, y][:LONGEST_MARCH]
            frontier.append((x, y))
    return []


def orders_for_a_turn(world: World) -> Iterator[Json]:
    """The world is brought up to date between one order and the next."""
    stacks = defaultdict(list)
    for unit in world.mine("units"):
        marches = world.rules["unit_types"][unit["type"]]["movement"] in world.rules["movements"]
        if marches and unit["cell"] and unit["moves"] > 0:
            stacks[unit["planet"], *unit["cell"]].append(unit)
    for stack in stacks.values():
        if steps := way_to_a_prize(world, stack):
            yield {"type": "march", "units": [unit["id"] for unit in stack], "steps": steps}
    for building in world.mine("buildings"):
        idle = world.rules["buildings"][building["type"]].get("builds") and not building["making"]
        if idle and world.tables["players"][world.me]["credits"] >= world.rules["unit_types"][RECRUIT]["cost"]:
            yield {"type": "build", "building": building["id"], "unit": RECRUIT}
    yield {"type": "end_turn"}


async def play(socket: WebSocketClientProtocol, token: str) -> None:
    """Plays until the war is over. It sends an order only when the one before has been answered."""
    await socket.send(json.dumps({"type": "hello", "version": VERSION, "token": token}))
    plan: Iterator[Json] = iter([])
    sent, planned_turn, waiting = 0, None, False
    while True:
        message = json.loads(await socket.recv())
        match message:
            case {"type": "welcome"}:
                world = World(message)
            case {"type": "update"}:
                world.apply(message)
            case {"type": "status", "over": True}:
                print("I won" if world.facts["winner"] == world.me else "I lost")
                return
            case {"type": "accepted" | "refused", "id": _}:
                waiting = False
                print(f"turn {planned_turn}, order {sent}: {message.get('reason', 'accepted')}", flush=True)
            case {"type": "refused"}:
                sys.exit(f"The host refused: {message['detail']}")
        if waiting or world.facts["current"] != world.me or world.facts["winner"]:
            continue
        if planned_turn != world.facts["turn"]:
            plan, planned_turn = orders_for_a_turn(world), world.facts["turn"]
        sent, waiting = sent + 1, True
        await socket.send(json.dumps({"type": "order", "id": sent, "order": next(plan, {"type": "end_turn"})}))


async def keep_playing(url: str, token: str) -> None:
    while True:
        try:
            async with connect(url, max_size=None) as socket:
                return await play(socket, token)
        except InvalidURI as problem:
            sys.exit(str(problem))
        except (OSError, asyncio.TimeoutError, WebSocketException) as problem:
            print(f"No host ({problem}); trying again", file=sys.stderr)
            await asyncio.sleep(RETRY_SECONDS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays one seat of a war of Blooming Suns.")
    parser.add_argument("url", help="such as ws://127.0.0.1:4747")
    parser.add_argument("token", help="of the seat, from the host")
    arguments = parser.parse_args()
    asyncio.run(keep_playing(arguments.url, arguments.token))
