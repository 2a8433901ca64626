"""How soon `kabale serve` answers a move, with 20 games in play and a search running.

Usage: python tests/benchmarks/web_moves.py [SECONDS]

Each of 20 players has a connection of its own and makes about two moves a second, by a tap or a
drop. After each it asks for the outlook, as the page does. Surveys of Spider run all the while.
"""

import json
import os
import random
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from statistics import median, quantiles

GAMES = (
    "freecell whitehead klondike spider yukon canfield forty-thieves pyramid golf montana".split()
)
PLAYERS = 20
TARGET_MS = 30


def send(connection, path, body=None):
    method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
    connection.request(method, f"/api/{path}", text, {"content-type": "application/json"})
    reply = connection.getresponse()
    assert reply.status == 200, reply.read()
    return reply


def search(port, searching, done):
    connection = HTTPConnection("127.0.0.1", port)
    while not done.is_set():
        table = json.load(send(connection, "tables", {"game": "spider"}))["id"]
        for line in send(connection, f"tables/{table}/survey", {"deals": 2000}):
            if b"tried" in line:
                searching.set()
            if done.is_set():
                return connection.close()


def play(port, number, seconds, seated):
    chooser, connection = random.Random(number), HTTPConnection("127.0.0.1", port)
    opening = {"game": GAMES[number % len(GAMES)], "deal": str(number + 1)}
    reply = json.load(send(connection, "tables", opening))
    seated.wait(timeout=120)
    table, times, end = f"tables/{reply['id']}", [], time.monotonic() + seconds
    while time.monotonic() < end:
        time.sleep(chooser.uniform(0.1, 0.9))
        action = {"do": "restart"}
        if legal := reply["state"]["legal"]:
            move = chooser.choice(legal)
            action = {"do": "play", "move": move}
            if move != "deal" and chooser.random() < 0.5:
                size = int(move.partition("-")[2].partition("x")[2] or 1)
                action = {"do": "tap", "pile": move.partition("-")[0], "size": size}
        start = time.perf_counter()
        reply = json.load(send(connection, table, action))
        times.append(1000 * (time.perf_counter() - start))
        send(connection, f"{table}/outlook").read()
    return times


def main(seconds):
    command = [sys.executable, "-m", "kabale", "serve", "--port", "0", "--no-open"]
    searching, done, seated = threading.Event(), threading.Event(), threading.Barrier(PLAYERS)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
        with ThreadPoolExecutor(PLAYERS + 1) as threads:
            try:
                searcher = threads.submit(search, port, searching, done)
                while not searching.wait(1):
                    assert not searcher.done(), searcher.exception()
                players = [threads.submit(play, port, n, seconds, seated) for n in range(PLAYERS)]
                times = [each for player in players for each in player.result()]
                assert not searcher.done(), searcher.exception()
            finally:
                done.set()
                server.terminate()
    percentiles = quantiles(times, n=100)
    load = f", load average {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"{len(times)} moves in {PLAYERS} games, {os.cpu_count()} cores{load}")
    print(
        f"median {median(times):.1f} ms, 95% {percentiles[94]:.1f} ms, 99% {percentiles[98]:.1f} ms"
    )
    return percentiles[94] >= TARGET_MS


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1]) if sys.argv[1:] else 30))
