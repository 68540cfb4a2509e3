"""Plays a stadium in Godot's editor, and exports over it."""

import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from support import HERE, KIT_PACKS, cli, godot, new_project, script

SCENE = """[gd_scene format=3]
[ext_resource type="PackedScene" path="res://town.gspack" id="1"]
[ext_resource type="Script" path="res://with_tool.gd" id="2"]
[ext_resource type="Script" path="res://without_tool.gd" id="3"]
[node name="Game" type="Node3D"]
[node name="WithTool" parent="." instance=ExtResource("1")]
script = ExtResource("2")
changes = {"attendance": 0.25}
[node name="WithoutTool" parent="." instance=ExtResource("1")]
script = ExtResource("3")
changes = {"attendance": 0.75}
[node name="Stadium" parent="." instance=ExtResource("1")]
time = 22.0
changes = {"attendance": 0.5}
"""
PLUGIN = '[plugin]\nname="driver"\ndescription=""\nauthor=""\nversion=""\nscript="editor_driver.gd"\n'


class Editor(unittest.TestCase):
    def test_it_plays_and_reloads_and_saves_only_the_changes(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        project = new_project(folder / "game")
        shutil.copy(KIT_PACKS / "ball-and-ring.gspack", project / "town.gspack")
        (project / "game.tscn").write_text(SCENE)
        (project / "with_tool.gd").write_text("@tool\nextends GrandstandStadium\n")
        (project / "without_tool.gd").write_text("extends GrandstandStadium\n")
        calm = {"format": "grandstand-project", "version": 2, "scenarios": [{"id": "calm", "windStrength": 0.125}]}
        (folder / "calm.grandstand").write_text(json.dumps(calm))
        cli("export", folder / "calm.grandstand", "-o", folder / "calm.gspack")
        shutil.move(folder / "calm.gspack", project / "next.bin")
        godot(project, "--import")
        driver = project / "addons" / "driver"
        driver.mkdir()
        shutil.copy(HERE / "scripts" / "editor_driver.gd", driver)
        (driver / "plugin.cfg").write_text(PLUGIN)
        settings = project / "project.godot"
        settings.write_text(settings.read_text().replace('cfg")', 'cfg", "res://addons/driver/plugin.cfg")'))

        output = godot(project, "--editor")

        self.assertEqual(re.findall(r"SEEN (.*)", output), [
            "it plays on from 22.0", "9 blocks, attendance 0.5, wind 0.900",
            "meshes from 900.0 m: false", "meshes from 0.5 m: true", "0 blocks, attendance 0.5, wind 0.125"])
        saved = (project / "game.tscn").read_text()
        self.assertIn("uid=", saved)
        stored = re.findall(r"^(\S+) = ", saved, re.MULTILINE)
        self.assertEqual(sorted(stored), ["changes"] * 3 + ["script"] * 2 + ["time"])
        self.assertEqual(re.findall(r"SEEN (.*)", script(project, "describe_scene.gd")), [
            "WithTool at 0.0, attendance 0.25, wind 0.125", "WithoutTool at 0.0, attendance 0.75, wind 0.125",
            "Stadium at 22.0, attendance 0.5, wind 0.125"])


unittest.main()
