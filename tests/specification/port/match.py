"""The match so far, as a game posts it. Places are in plan, and in world space."""

from collections import namedtuple

Event = namedtuple("Event", "time kind side place", defaults=("none", None))
BallKey = namedtuple("BallKey", "time position carrier in_play")
Score = namedtuple("Score", "time home away")
Match = namedtuple("Match", "events ball scores", defaults=((), ()))
