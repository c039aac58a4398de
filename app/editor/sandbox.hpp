// The sandbox: one figure for each scene, to explore with. It is always kept, and never asks to be saved.
#pragma once

#include "app/document/sandbox_store.hpp"
#include "app/editor/figure_history.hpp"

#include <map>

namespace vl {

class Sandbox {
public:
    /// Without a store, the figures last only as long as the window. `report` is told of a file that cannot be read.
    Sandbox(const SandboxStore* store, std::function<void(const std::string&)> report)
        : store_(store), report_(std::move(report)) {}

    /// Returns the scene's figure as the user left it, in this window or in any other, or else the default figure. If
    /// the scene has been built again since, the figure is carried over to it as an edit that can be undone.
    Slide open(const Scene& scene, const Convention& convention);
    /// The convention that the scene's figure was left in, or `usual` if the scene has never been opened.
    const Convention& conventionOf(const Scene& scene, const Convention& usual) {
        return entryFor(scene, usual).figure.values.convention();
    }
    /// Puts a whole figure, such as a pasted one, in the place of its scene's figure. This can be undone, and the
    /// figure that was stored can be recovered later.
    void replace(const Slide& figure);
    /// Does the same, but leaves the stored figure alone until the user changes the new one.
    void replaceOnceChanged(const Slide& figure);

    /// Takes a figure as it is at the end of a gesture. `beforePlaying` is the same figure without the time that was
    /// played. Returns whether that made an undo entry.
    bool record(const Slide& figure, const Slide& beforePlaying);
    FigureHistory& historyOf(const Scene& scene) { return entries_.at(scene.id()).history; }

    /// Writes the figures that have changed. Throws an Error that names the cause.
    void save();

private:
    enum class Unsaved { Nothing, View, Values };

    struct Entry {
        Slide figure;
        FigureHistory history;
        /// The figure that the store held when this window last read or wrote it.
        std::optional<Slide> stored = std::nullopt;
        /// False if `figure` replaced the stored figure as a whole, and was not made from it by the user's gestures.
        bool derivesFromStored = true;
        Unsaved unsaved = Unsaved::Nothing;
    };

    /// Finds the scene's entry, and takes in what another window has stored since this one last looked.
    Entry& entryFor(const Scene& scene, const Convention& convention);

    const SandboxStore* store_;
    std::function<void(const std::string&)> report_;
    std::map<std::string, Entry> entries_; ///< by the scene's id
};

} // namespace vl
