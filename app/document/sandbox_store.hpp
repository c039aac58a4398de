// The files that keep the sandbox between runs: one figure for each scene, which all windows share.
#pragma once

#include "app/document/slide.hpp"
#include "app/platform/file_system.hpp"

namespace vl {

/// A figure that the user made in the sandbox, and that was replaced while it was out of sight.
struct EarlierFigure {
    FileInfo file;
    Slide figure;
};

/// Every failure is thrown as an Error that names the cause.
class SandboxStore {
public:
    SandboxStore(FileSystem& files, Path folder) : files_(files), folder_(std::move(folder)) {}

    /// Returns the scene's stored figure, if it has one. A file that cannot be read is moved aside, so that it is not
    /// overwritten, and is then reported.
    [[nodiscard]] std::optional<Slide> load(const std::string& sceneId) const;

    /// Stores the figure for its scene. `basis` is the stored figure that the user changed to make this one. If the
    /// store holds another figure that is more than a preset, such as one from another window, that figure is kept
    /// as an earlier figure.
    void save(const Slide& figure, const std::optional<Slide>& basis) const;

    /// The newest first. Files that cannot be read are left out, and are left alone.
    [[nodiscard]] std::vector<EarlierFigure> earlierFigures() const;
    void discard(const EarlierFigure& earlier) const { files_.remove(earlier.file.path); }

private:
    [[nodiscard]] Path fileOf(const std::string& sceneId) const { return folder_ / (sceneId + ".json"); }
    [[nodiscard]] Slide read(const Path& path) const;

    FileSystem& files_;
    Path folder_;
};

} // namespace vl
