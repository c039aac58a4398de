#include "app/draw/live_map.hpp"

#include <utility>

namespace vl {

LiveMap::LiveMap(Platform& platform, ErrorHandler onError)
    : runner_(platform.makeRunner([this, onError = std::move(onError)](const std::exception& error) {
          if (isStale_)
              map_.reset();
          onError(error);
      })) {}

void LiveMap::update(const Implementation& tested, const SweptSurface& surface, Strictness strictness,
                     const Theme& theme) {
    if (request_ && request_->tested == tested && request_->strictness == strictness && request_->theme == &theme &&
        surface.looksLike(request_->surface))
        return;
    request_ = {tested, surface, strictness, &theme};
    isStale_ = !tested.method;
    if (tested.method) {
        makeCoarseMap(*request_);
        refine(*request_, {3, 1});
        return;
    }
    // A program's old map stays on show until the new one comes, unless it would be drawn in the wrong place.
    if (map_ &&
        (map_->map.surface().projector() != surface.projector() || map_->map.surface().sweep() != surface.sweep()))
        map_.reset();
    refine(*request_, {24, 8, 3});
}

void LiveMap::clear() {
    if (std::exchange(request_, std::nullopt))
        runner_->cancel();
    map_.reset();
}

void LiveMap::makeCoarseMap(const Request& request) {
    constexpr std::chrono::microseconds timeInFrame{3000};
    const auto started = Budget::Clock::now();
    map_ = std::make_shared<ColouredMap>(failureMapOf(request.surface, request.tested, request.strictness, coarseCell_),
                                         request.tested.name, *request.theme);
    const double excess = 1.0 * (Budget::Clock::now() - started) / timeInFrame;
    coarseCell_ = std::clamp(static_cast<int>(std::ceil(coarseCell_ * std::sqrt(excess))), 5, 64);
}

void LiveMap::refine(const Request& request, std::vector<int> cells) {
    runner_->start([this, request, cells = std::move(cells), builder = std::shared_ptr<MapBuilder>(),
                    hasWaited = false](const Budget& budget, const Post& post) mutable {
        // While the view is moving, the next frame replaces this job before it has taken a core from the drawing.
        if (!std::exchange(hasWaited, true))
            return JobState::Waiting;
        if (!builder)
            builder = std::make_shared<MapBuilder>(request.surface, request.tested, request.strictness, cells.front());
        if (!builder->advance(budget))
            return JobState::Working;
        post([this, made = std::make_shared<ColouredMap>(builder->takeMap(), request.tested.name, *request.theme)] {
            map_ = made;
            isStale_ = false;
        });
        builder.reset();
        cells.erase(cells.begin());
        return cells.empty() ? JobState::Finished : JobState::Working;
    });
}

} // namespace vl
