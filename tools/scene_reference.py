#!/usr/bin/env python3
"""Writes docs/scenes.md, a page for each scene and its picture, from what the scenes declare.

usage: scene_reference.py PROGRAM DOCS_FOLDER [--no-pictures]
"""
import itertools
import json
import pathlib
import subprocess
import sys
import textwrap

MADE_BY = "<!-- Made by `./run docs` from the scenes' declarations. Edit those, not this. -->\n"

RULES = """
## Rules that hold everywhere

- Inputs are doubles, finite and at most 1e30 in size. They are kept as given: directions, normals and quaternions
  need not be unit. Angles are in degrees.
- Degenerate geometry is an answer. It has a status, and what does not exist is `null`. So is a result that is too
  large for a double. An answer never holds NaN or infinity.
- There are no absolute epsilons, so a figure has the same status at any size. Two things are equal when they differ
  by at most 1e-12, relative. A length is compared with the largest distance from the origin among the points involved,
  and a sine, an angle in radians or a segment's `t` with 1. Only (0, 0, 0) is a zero direction.
- A plane is a point and a normal. Its `size` (half the side of the quad) and `tangent` affect only the drawing. The
  front of a quad is tinted and ruled; the back is grey and hatched.
- Inputs in *italics* are not part of the problem: [`check`](checking.md) does not vary them, and they change only what is shown
  unless the scene's page says otherwise.
- The scenes are described in the `opengl` [convention](conventions.md). `vectorlab eval SCENE` prints a scene's steps.
"""


def table(heads, rows):
    lines = [heads, ["---"] * len(heads)] + [[cell.replace("|", "\\|") for cell in row] for row in rows]
    return "\n" + "".join("| " + " | ".join(line) + " |\n" for line in lines)


def spelled(value):
    if isinstance(value, dict):
        return f"point {spelled(value['point'])}, normal {spelled(value['normal'])}"
    if isinstance(value, list):
        return "(" + ", ".join(map(spelled, value)) + ")"
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


def type_of(spec):
    if "choices" in spec:
        return ", ".join(f"`{choice}`" for choice in spec["choices"])
    bounds = [f"{words} {spec[key]:g}" for key, words in [("min", "from"), ("above", "above"), ("max", "to")] if key in spec]
    return " ".join([spec["type"]] + bounds)


def page_of(scene):
    text = f"{MADE_BY}# {scene['title']}: `{scene['id']}`\n\n{scene['question']}\n\n![{scene['title']}]({scene['id']}.png)\n"
    if scene["notes"]:
        text += "\n" + textwrap.fill(scene["notes"], 120, break_on_hyphens=False) + "\n"
    text += table(["Input", "Type", "Default", "Meaning"],
                  [["*`{}`*".format(spec["name"]) if spec.get("aside") else f"`{spec['name']}`", type_of(spec),
                    spelled(spec["default"]), spec["help"]] for spec in scene["inputs"]])
    for key, heads in [("results", ["Result", "Meaning"]), ("statuses", ["Status", "Meaning"]),
                       ("presets", ["Preset", "Shows"]), ("methods", ["Method", "What it does"])]:
        text += table(heads, [[f"`{name}`", meaning] for name, meaning in scene["meanings"][key].items()])
    return text + "\nSee also the [rules that hold for every scene](../scenes.md#rules-that-hold-everywhere).\n"


def gallery_of(scenes):
    text = MADE_BY + "# Scenes\n\nIn teaching order. Each picture leads to the scene's inputs, results, cases and methods.\n"
    for topic, group in itertools.groupby(scenes, lambda scene: scene["topic"]):
        cells = [f"[![](scenes/{s['id']}.png)<br>{s['title']}](scenes/{s['id']}.md)" for s in group]
        cells += [""] * (-len(cells) % 3)
        text += f"\n## {topic}\n" + table([""] * 3, [cells[i:i + 3] for i in range(0, len(cells), 3)])
    return text + RULES


def main(program, folder, *options):
    docs = pathlib.Path(folder)
    (docs / "scenes").mkdir(parents=True, exist_ok=True)
    scenes = json.loads(subprocess.check_output([program, "list", "--json"]))
    (docs / "scenes.md").write_text(gallery_of(scenes), encoding="utf-8")
    for scene in scenes:
        page = docs / "scenes" / f"{scene['id']}.md"
        page.write_text(page_of(scene), encoding="utf-8")
        if "--no-pictures" not in options:
            subprocess.run([program, "render", scene["id"], "--size", "760x600", "-o", page.with_suffix(".png")], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
