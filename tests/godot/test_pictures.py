"""Compares pictures of a goal in each of Godot's renderers with the editor's preview."""

import json
import tempfile
import unittest
from pathlib import Path

from support import PROJECT, RENDERERS, cli, difference, script

SIZE = [480, 272]
GOAL, BEFORE_GOAL = 22, 12
SHOTS = {
    "front-row": {"pack": "league-ground", "eye": [-3, 3.6, -36.5], "target": [-4, 3.4, -44], "fov": 40},
    "meshes": {"pack": "league-ground", "eye": [-3, 3.6, -36.5], "target": [-4, 3.4, -44], "fov": 12},
    "home-end": {"pack": "league-ground", "eye": [-44, 9, 14], "target": [-66, 5, 8], "fov": 22},
    "air": {"pack": "league-ground", "eye": [-120, 125, 165], "target": [0, -6, 0], "fov": 34},
    "plants": {"pack": "park-pitch", "eye": [-40, 34, -32], "target": [-42, 3, -54], "fov": 30},
    "version-1": {"pack": "released-ground", "eye": [0, 6, -30], "target": [0, 3, -44], "fov": 40},
}
MOST_DIFFERENCE = 0.12


def preview(shot, time, file):
    view = [f"--{key}={','.join(map(str, shot[key]))}" for key in ("eye", "target")]
    cli("render", PROJECT / f"{shot['pack']}.gspack", *view, f"--fov={shot['fov']}", f"--time={time}",
        f"--size={SIZE[0]}x{SIZE[1]}", "--quality=best", "-o", file)
    return file


class Pictures(unittest.TestCase):
    def test_a_goal_looks_as_it_does_in_the_preview(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        previews = {name: preview(shot, GOAL, folder / f"{name}.png") for name, shot in SHOTS.items()}
        resting = preview(SHOTS["front-row"], BEFORE_GOAL, folder / "resting.png")
        for renderer in RENDERERS:
            files = {name: folder / f"{renderer}-{name}.png" for name in SHOTS}
            shots = [shot | {"time": GOAL, "size": SIZE, "file": str(files[name])} for name, shot in SHOTS.items()]
            (folder / "shots.json").write_text(json.dumps(shots))
            script(PROJECT, "pictures.gd", folder / "shots.json", renderer=renderer)
            for name in SHOTS:
                with self.subTest(renderer=renderer, shot=name):
                    share = difference(files[name], previews[name])
                    print(f"{renderer}, {name}: {share:.1%} of the tiles differ")
                    self.assertLess(share, MOST_DIFFERENCE)
            share = difference(files["front-row"], resting)
            print(f"{renderer}, front-row against no goal: {share:.1%}")
            self.assertGreater(share, 4 * MOST_DIFFERENCE)


unittest.main()
