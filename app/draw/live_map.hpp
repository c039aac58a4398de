// Keeps a failure map up to date in the background of a window: a coarse map at once, and then finer ones.
#pragma once

#include "app/draw/map_painter.hpp"
#include "app/platform/platform.hpp"

namespace vl {

class LiveMap {
public:
    /// `poll` calls `onError` if a program fails to answer.
    LiveMap(Platform& platform, ErrorHandler onError);
    LiveMap(const LiveMap&) = delete;
    LiveMap& operator=(const LiveMap&) = delete;

    /// Starts a new map, unless it would look like the last one that was asked for. Call it in every frame.
    void update(const Implementation& tested, const SweptSurface& surface, Strictness strictness, const Theme& theme);
    /// Stops the work, and drops the map.
    void clear();

    /// The finest map so far, or null.
    [[nodiscard]] const std::shared_ptr<const ColouredMap>& map() const { return map_; }
    /// Returns true if the map is for earlier inputs, because a program has not answered yet.
    [[nodiscard]] bool isStale() const { return isStale_; }

    /// Takes in finished work. Returns true if anything has changed.
    bool poll() { return runner_->poll(); }
    [[nodiscard]] bool isBusy() const { return runner_->isBusy(); }

private:
    struct Request {
        Implementation tested;
        SweptSurface surface;
        Strictness strictness;
        const Theme* theme;
    };

    void makeCoarseMap(const Request& request);
    /// Makes a map with each of these cell widths in turn.
    void refine(const Request& request, std::vector<int> cells);

    std::optional<Request> request_;
    std::shared_ptr<const ColouredMap> map_;
    bool isStale_ = false;
    int coarseCell_ = 16; ///< in pixels; it adapts to the speed of the method and the machine
    std::unique_ptr<JobRunner> runner_;
};

} // namespace vl
