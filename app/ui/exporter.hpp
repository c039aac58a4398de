// Exports from the window: the sheet that asks how, and the thread that does it.
#pragma once

#include "app/editor/editor.hpp"
#include "app/export/export.hpp"
#include "app/ui/panel.hpp"

struct GLFWwindow;

namespace vl {

class Exporter {
public:
    Exporter(Editor& editor, Platform& platform);

    /// Returns whether the sheet was closed.
    bool showSheet(Panel& panel);
    /// Starts one with the sheet's options, in the format that the extension names. Throws an Error if it names none.
    void start(const std::filesystem::path& path);

    /// Takes in progress, or the end. Returns whether there was any.
    bool poll() { return runner_->poll(); }
    [[nodiscard]] bool isBusy() const { return runner_->isBusy(); }
    /// In design units.
    [[nodiscard]] double barHeight() const { return editor_.exporting.empty() ? 0 : Panel::barRowHeight; }
    void showBar(Panel& panel);
    void cancel();

private:
    void chooseFile();

    Editor& editor_;
    Platform& platform_;
    ExportFormat format_ = ExportFormat::Png;
    std::size_t sizeChoice_ = 1;
    bool hasSteps_ = false;
    bool isTransparent_ = false;
    bool orbits_ = false;

    double progress_ = 0;
    /// Only for its context, which the job draws with.
    std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)> hidden_;
    std::unique_ptr<JobRunner> runner_;
};

} // namespace vl
