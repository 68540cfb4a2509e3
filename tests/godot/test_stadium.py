"""Runs the GDScript tests of the stadium's calls and properties, and of what Godot's renderers make of it."""

import re
import unittest

from support import PROJECT, RENDERERS, errors_in, script


class Stadium(unittest.TestCase):
    def check(self, name, renderer=None):
        """A test prints EXPECTED before each error that it means to cause."""
        output = script(PROJECT, name, renderer=renderer, allows_errors=True)
        print(*re.findall(r"^(?:MEASURED|\d+ checks).*", output, re.MULTILINE), sep="\n")
        expected, errors = re.findall(r"^EXPECTED (.*)", output, re.MULTILINE), errors_in(output)
        self.assertRegex(output, r"\n[1-9]\d* checks, 0 failed", output)
        self.assertEqual(len(errors), len(expected), output)
        for text, error in zip(expected, errors):
            self.assertIn(text, error)

    def test_calls(self):
        self.check("calls_test.gd")

    def test_choice_of_meshes(self):
        self.check("mesh_choice_test.gd")

    def test_drawing(self):
        for renderer in RENDERERS:
            with self.subTest(renderer):
                self.check("drawing_test.gd", renderer)

    def test_change_from_mesh_to_card(self):
        for renderer in RENDERERS:
            with self.subTest(renderer):
                self.check("mesh_to_card_test.gd", renderer)


unittest.main()
