// Exports from the window: the sheet that asks how, and the thread that does it.
#pragma once

#include "app/editor/file_actions.hpp"
#include "app/editor/preferences.hpp"
#include "app/export/export.hpp"
#include "app/ui/panel.hpp"

struct GLFWwindow;

namespace vl {

class Exporter {
public:
    /// The parts of the editor that an export needs.
    struct Parts {
        const Stage& stage;
        const Workspace& workspace;
        const FileActions& files;
        const Preferences& preferences;
        Dialogs& dialogs;
        std::string& fileInProgress; ///< holds the file's name during an export, so that quitting can ask first
    };

    Exporter(const Parts& parts, Platform& platform);

    /// Returns whether the sheet was closed.
    bool showSheet(Panel& panel);
    /// Starts one with the sheet's options, in the format that the extension names. Throws an Error if it names none.
    void start(const std::filesystem::path& path);

    /// Takes in progress, or the end. Returns whether there was any.
    bool poll() { return runner_->poll(); }
    [[nodiscard]] bool isBusy() const { return runner_->isBusy(); }
    /// In design units.
    [[nodiscard]] double barHeight() const { return parts_.fileInProgress.empty() ? 0 : Panel::barRowHeight; }
    void showBar(Panel& panel);
    void cancel();

private:
    void chooseFile();

    Parts parts_;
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
