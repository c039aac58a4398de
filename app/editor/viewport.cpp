#include "app/editor/viewport.hpp"

#include "app/view/framing.hpp"

#include <algorithm>

namespace vl {
namespace {

constexpr double glideSeconds = 0.3;
constexpr double slideGlideSeconds = 0.7;

} // namespace

Projector Viewport::projector() const {
    return shown_.projector(slide_.values.convention().world, layout_->figureArea);
}

std::vector<Vec3> Viewport::framedPoints() {
    const Values& values = slide_.values;
    const Figure& figure = live_.figure();
    std::vector<Vec3> points = pointsToFrame(figure, shownSweep ? sphereOf(*shownSweep, values, figure) : std::nullopt);
    if (!framesMotion_)
        return points;
    const Timeline& timeline = *values.scene().timeline();
    Values moment = values;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        moment.set(timeline.input.index, share * timeline.pace(values).span);
        const std::vector<Vec3> more = pointsToFrame(values.scene().figure(moment));
        points.insert(points.end(), more.begin(), more.end());
    }
    return points;
}

void Viewport::arrange(const Rect& area, const PageParts& parts, const Style& style, double seconds) {
    const PageLayout next(area, slide_.values.scene(), live_.figure().insets().size(), parts, style);
    if (slide_.cameraIsFitted && layout_ && fit_ == Fit::No &&
        (next.figureArea != layout_->figureArea || style.scale != scale_))
        fit_ = Fit::Jump;
    scale_ = style.scale;
    layout_ = next;
    layout_->hasLegend = shownSweep.has_value();

    if (glide_)
        glide_->progress += seconds / glide_->seconds;
    if (fit_ != Fit::No) {
        slide_.camera = layout_->frame(slide_.camera, framedPoints(), slide_.values.convention().world, scale_);
        glide_ = fit_ == Fit::Glide && slide_.camera != shown_
                     ? std::optional(Glide{shown_, glide_ ? glide_->seconds : glideSeconds})
                     : std::nullopt;
        fit_ = Fit::No;
    }
    if (glide_ && glide_->progress >= 1)
        glide_.reset();
    shown_ = glide_ ? glide_->from.toward(slide_.camera, glm::smoothstep(0.0, 1.0, glide_->progress)) : slide_.camera;
}

void Viewport::jumpToSlide() {
    fit_ = slide_.cameraIsFitted ? Fit::Jump : Fit::No;
    framesMotion_ = false;
    shownSweep.reset();
    glide_.reset();
}

void Viewport::glideToSlide() {
    jumpToSlide();
    if (!layout_)
        return;
    glide_ = Glide{shown_, slideGlideSeconds};
    fit_ = fit_ == Fit::No ? fit_ : Fit::Glide;
}

void Viewport::glideToCamera() {
    fit_ = layout_ ? Fit::No : fit_;
    glide_ = layout_ && shown_ != slide_.camera ? std::optional(Glide{shown_, glideSeconds}) : std::nullopt;
}

void Viewport::jumpToCamera() {
    shown_ = slide_.camera;
    glide_.reset();
}

void Viewport::frameAll() {
    slide_.cameraIsFitted = true;
    fit_ = fit_ == Fit::Jump ? fit_ : Fit::Glide;
}

void Viewport::keepInView() {
    if (!layout_)
        return;
    const Projector view = projector();
    const std::vector<Vec3> points = framedPoints();
    const bool showsAll = std::all_of(points.begin(), points.end(), [&](const Vec3& at) { return view.shows(at); });
    const double fittedDistance = layout_->frame(shown_, points, slide_.values.convention().world, scale_).distance();
    if (!showsAll || fittedDistance < shown_.distance() / 10)
        frameAll();
}

void Viewport::keepInViewAtOnce() {
    if (slide_.cameraIsFitted && fit_ == Fit::No)
        keepInView();
    fit_ = fit_ == Fit::Glide ? Fit::Jump : fit_;
}

void Viewport::frameMotion() {
    if (framesMotion_ || slide_.values.scene().timeline()->repeat == Repeat::Never || !slide_.cameraIsFitted)
        return;
    framesMotion_ = true;
    keepInView();
}

void Viewport::show(NamedView view) {
    const std::array<Viewpoint, 4> viewpoints{{slide_.values.viewpoint(), {0, 0}, {90, 0}, {0, 90}}};
    const Viewpoint& from = viewpoints.at(static_cast<std::size_t>(view));
    slide_.camera.turnTo(from.yaw, from.pitch);
    framesMotion_ = framesMotion_ && view != NamedView::Home;
    frameAll();
}

void Viewport::lookAlong(const Vec3& normal) {
    slide_.camera.lookFrom(normal, slide_.values.convention().world);
    frameAll();
}

void Viewport::setCamera(const Camera& camera) {
    slide_.camera = shown_ = camera;
    slide_.cameraIsFitted = false;
    glide_.reset();
    fit_ = Fit::No;
}

} // namespace vl
