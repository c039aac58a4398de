"""Shows that the model-based test finds the ways of losing work that it is meant to find.

Usage: mutations.py WORK_FOLDER

Copies the project into WORK_FOLDER. Then it puts one fault at a time into the copy, builds the editor's tests, and
requires the model-based test to fail. Exits with 1 if a fault goes unnoticed.
"""
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Fault:
    """The fault is put in by replacing the first `right` in the file with `wrong`."""

    description: str
    file: str
    right: str
    wrong: str


WORKSPACE = "app/editor/workspace.cpp"
FAULTS = [
    Fault("undo and redo reach the document during a presentation", WORKSPACE,
          "return !isPresenting() && (place_.isSlide", "return (place_.isSlide"),
    Fault("presenting writes into the slide", WORKSPACE,
          "return isPresenting() || slide.notes.exercise", "return slide.notes.exercise"),
    Fault("solving an exercise writes into the slide", WORKSPACE,
          "isPresenting() || slide.notes.exercise ||", "isPresenting() ||"),
    Fault("reading a lesson writes into its slides, and so leads to a question about saving", WORKSPACE,
          "(document_.isLesson() && !editsSlides_)", "false"),
    Fault("choosing a scene replaces the slide's figure", WORKSPACE,
          "    if (isPresenting())\n        enterPlayback(figure, false);",
          "    if (place_.owner == Owner::Slide)\n        stage_.show(figure);\n    else if (isPresenting())\n"
          "        enterPlayback(figure, false);"),
    Fault("playing writes the time into the slide", WORKSPACE,
          "const Slide edited = stage_.slideBeforePlaying();", "const Slide edited = stage_.slide();"),
    Fault("the first new slide is added twice", WORKSPACE,
          "    document_.apply(InsertSlide{index, figureAsSlide()});",
          "    for (int i = document_.empty() ? 0 : 1; i < 2; ++i)\n"
          "        document_.apply(InsertSlide{index, figureAsSlide()});"),
    Fault("a change of view does not count as unsaved, so it is lost or overwritten", "app/document/document.cpp",
          "mixedIn(fingerprint_.whole, each->fingerprint.whole)",
          "mixedIn(fingerprint_.whole, each->fingerprint.withoutViews)"),
    Fault("Save overwrites what another window saved", "app/editor/file_actions.cpp",
          "if (!files_.info(file))", "if (files_.info(file))"),
    Fault("a figure of the sandbox overwrites a newer one for good", "app/document/sandbox_store.cpp",
          "if (stored && stored->values.preset() == nullptr", "if (stored && false"),
    Fault("a window shows an older figure of the sandbox than the stored one", "app/editor/sandbox.cpp",
          "if (stored && stored != entry.stored", "if (stored && false"),
    Fault("a pasted document loses the unsaved one without a question", "app/editor/file_actions.cpp",
          "closeThen([this, document = Document(slides)] { workspace_.open(document); });",
          "workspace_.open(Document(slides));"),
    Fault("a caption loses its line breaks", "app/document/slide_json.cpp",
          "std::erase_if(text, isControlCharacter);", "std::erase(text, '\\n');"),
    Fault("a caption loses its characters beyond U+FFFF", "app/document/slide_json.cpp",
          "std::erase_if(text, isControlCharacter);", 'text = replaced(text, "😀", "\\uFFFD");'),
    Fault("a caption over the limit is accepted", "app/document/slide_json.cpp",
          "if (text.size() > Notes::longestText)", "if (false)"),
    Fault("unsaved work is cleared away at the next start", "app/document/autosave_store.cpp",
          "if (listed_.empty() || each.hasUnsavedChanges)", "if (listed_.empty())"),
]


def failure_of_model_test(build: Path) -> str:
    """Builds and runs the test. Returns where it failed, or an empty string if it passed."""
    subprocess.run(["cmake", "--build", str(build), "--target", "vectorlab_editor_tests", "--parallel",
                    str(os.cpu_count())], check=True, stdout=subprocess.DEVNULL)
    run = subprocess.run([str(build / "vectorlab_editor_tests"), "--gtest_filter=Model.*"], capture_output=True,
                         text=True, errors="replace", check=False)
    where = re.search(r"Seed \d+ fails at step \d+", run.stdout)
    return "" if run.returncode == 0 else where[0] if where else "It throws or crashes"


def main() -> int:
    source, build = Path(sys.argv[1], "source"), Path(sys.argv[1], "build")
    shutil.rmtree(sys.argv[1], ignore_errors=True)
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns("build", "build-*", ".git", "docs"))
    subprocess.run(["cmake", "-S", str(source), "-B", str(build), "-DVECTORLAB_TESTS=ON", "-DCMAKE_BUILD_TYPE=None",
                    "-DCMAKE_CXX_FLAGS=-w"], check=True, stdout=subprocess.DEVNULL)
    if failure_of_model_test(build):
        sys.exit("The model-based test fails even with no fault put in.")

    unnoticed = 0
    for fault in FAULTS:
        path = source / fault.file
        original = path.read_text(encoding="utf-8")
        if fault.right not in original:
            sys.exit(f"{fault.file} no longer has this text, so its fault must be written again: {fault.right}")
        path.write_text(original.replace(fault.right, fault.wrong, 1), encoding="utf-8")
        failure = failure_of_model_test(build)
        path.write_text(original, encoding="utf-8")
        print(f"{failure or 'UNNOTICED'}: {fault.description}", flush=True)
        unnoticed += not failure
    return 1 if unnoticed else 0


if __name__ == "__main__":
    sys.exit(main())
