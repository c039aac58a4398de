#include "app/editor/sandbox.hpp"

#include "scenes/kit/error.hpp"

#include <algorithm>
#include <utility>

namespace vl {
namespace {

/// The figure in a newer build of its scene. An input keeps its value if its name and kind are unchanged.
Slide carriedOverTo(const Scene& scene, Slide figure) {
    const Values old = std::exchange(figure.values, Values(scene, figure.values.convention()));
    for (std::size_t from = 0; from < old.size(); ++from) {
        const auto input = std::ranges::find(scene.inputs(), old.spec(from).name, &InputSpec::name);
        if (input == scene.inputs().end() || input->kind != old.spec(from).kind)
            continue;
        try {
            figure.values.set(static_cast<std::size_t>(input - scene.inputs().begin()), old.at(from));
        } catch (const Error&) {
            // The input's range has changed, so it starts from its default.
        }
    }
    if (old.method())
        figure.values.compareWith(scene.methodNamed(old.method()->name));
    figure.map.reset();
    return figure;
}

} // namespace

Sandbox::Entry& Sandbox::entryFor(const Scene& scene, const Convention& convention) {
    std::optional<Slide> stored;
    try {
        stored = store_ != nullptr ? store_->load(scene.id()) : std::nullopt;
    } catch (const Error& error) {
        report_(error.what());
    }
    const auto found = entries_.find(scene.id());
    if (found == entries_.end()) {
        const Slide start = stored.value_or(Slide(Values(scene, convention)));
        return entries_.emplace(scene.id(), Entry{start, FigureHistory(start), stored}).first->second;
    }
    Entry& entry = found->second;
    if (stored && stored != entry.stored && entry.unsaved != Unsaved::Values) {
        entry.history.record(*stored);
        entry.figure = *stored;
        entry.stored = stored;
        entry.derivesFromStored = true;
    }
    return entry;
}

Slide Sandbox::open(const Scene& scene, const Convention& convention) {
    Entry& entry = entryFor(scene, convention);
    // Merely looking at a figure in another convention is no change to it, so that is neither stored nor undone.
    entry.figure = entry.figure.convertedTo(convention);
    entry.history.rebase(entry.figure);
    if (entry.figure.values.scene() != scene) {
        const Slide carried = carriedOverTo(scene, entry.figure);
        record(carried, carried);
    }
    return entry.figure;
}

void Sandbox::replaceOnceChanged(const Slide& figure) {
    Entry& entry = entryFor(figure.values.scene(), figure.values.convention());
    entry.history.record(figure);
    entry.figure = figure;
    entry.derivesFromStored = false;
}

void Sandbox::replace(const Slide& figure) {
    replaceOnceChanged(figure);
    entries_.at(figure.values.scene().id()).unsaved = Unsaved::Values;
}

bool Sandbox::record(const Slide& figure, const Slide& beforePlaying) {
    Entry& entry = entries_.at(figure.values.scene().id());
    if (figure != entry.figure)
        entry.unsaved = std::max(entry.unsaved, figure.values != entry.figure.values ? Unsaved::Values : Unsaved::View);
    entry.figure = figure;
    return entry.history.record(beforePlaying);
}

void Sandbox::save() {
    for (auto& [id, entry] : entries_) {
        // A new view is not worth replacing another figure for, such as one that another window has stored since.
        if (store_ != nullptr && entry.unsaved == Unsaved::View &&
            (!entry.derivesFromStored || store_->load(id) != entry.stored))
            entry.unsaved = Unsaved::Nothing;
        if (store_ == nullptr || entry.unsaved == Unsaved::Nothing)
            continue;
        store_->save(entry.figure, entry.derivesFromStored ? entry.stored : std::nullopt);
        entry.stored = entry.figure;
        entry.derivesFromStored = true;
        entry.unsaved = Unsaved::Nothing;
    }
}

} // namespace vl
