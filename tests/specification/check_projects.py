"""Exports each of projects.py, and checks the port against every reference value of its pack.

Usage: check_projects.py GRANDSTAND_CLI

The port was written from the manual alone, and shares no code with the runtime. If the two disagree, find out which of
docs/specification.md, the port and the runtime is wrong. Change the port only to follow the specification.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from projects import FRAMES_OF_PICTURES, animal_obj, cases, picture_of

HERE = Path(__file__).resolve().parent


def run(*command):
    """Keeps quiet about a command that succeeds, because these odd projects draw many warnings."""
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{result.stderr}")


def write_projects(cli, chosen_cases, folder):
    """Writes the cases' projects and their pictures in a folder, and returns the projects' paths."""
    for name, frames in FRAMES_OF_PICTURES.items():
        (folder / name).write_bytes(picture_of(frames))
    (folder / "animal.obj").write_text(animal_obj())
    projects = [folder / f"{case.name}.grandstand" for case in chosen_cases]
    for case, project in zip(chosen_cases, projects):
        project.write_text(json.dumps(case.project))
        if case.model:
            run(cli, "import", project, "model", HERE.parent / "fixtures" / case.model, "--find-seats")
    return projects


def export(cli, project):
    """Writes a project's pack beside it, and returns the pack's path."""
    pack = project.with_suffix("")
    run(cli, "export", project, "-o", pack)
    return pack


def unreached(packs):
    """What the projects are meant to put in their packs, and no longer do."""
    manifests = [json.loads((pack / "pack.json").read_bytes()) for pack in packs]
    moments = [moment for pack in packs for moment in json.loads((pack / "reference.json").read_bytes())["moments"]]
    persons = [person for manifest in manifests for person in manifest["crowd"]["persons"]]
    blocks = [block for manifest in manifests for block in manifest["crowd"]["blocks"]]
    views = [view for person in persons for clip in person["clips"] for view in clip]
    spectators = [spectator for moment in moments for spectator in moment["spectators"]]
    reached = {
        "a raised card": any(spectator["card"] > 0 for spectator in spectators),
        "a ninth pose": any(spectator["pose"] >= 8 for spectator in spectators),
        "a leaf and a swayed point": any(moment["leaves"] and moment["trees"] for moment in moments),
        "a strip that thins out": any(person["thinsOut"] for person in persons),
        "a standing step": any(block.get("standingStep") for block in blocks),
        "every stance": len({region["stance"] for each in manifests for region in each["crowd"]["regions"]}) == 4,
        "a reed bed": any(manifest["reeds"] for manifest in manifests),
        "an impostor": any(species["impostors"] for manifest in manifests for species in manifest["species"]),
        "a mirrored view": any(view.get("mirrored") for view in views),
        "a view from above": any(view.get("elevation") for view in views),
    }
    return [what for what, is_reached in reached.items() if not is_reached]


def main(cli):
    with tempfile.TemporaryDirectory() as folder:
        packs = [export(cli, project) for project in write_projects(cli, cases(), Path(folder))]
        status = subprocess.run([sys.executable, "-B", HERE / "port" / "check.py", *packs]).returncode
        missing = unreached(packs)
    return f"No pack has {', or '.join(missing)}." if missing else status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
