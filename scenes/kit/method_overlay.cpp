#include "scenes/kit/method_overlay.hpp"

namespace vl {

Shape& MethodOverlay::draw(std::size_t result, Geometry geometry) {
    const ResultStyle& style = styles_.at(result);
    Shape& shape = figure.draw(std::move(geometry), style.term).as(Role::Wrong).onTop().unlabelled();
    shape.isFaint = isStale_;
    shape.emphasis = style.isWrong ? 1 : 0.6;
    // One mistake often spoils every result, and more than two labels would bury the figure. A result that agrees is
    // wrong only together with another, which gets the label.
    if (style.isWrong && !style.agrees && !shows(result) && ++labelled_ <= 2)
        shape.withRemark(style.remark).labelled = Labelled::Symbol;
    // A right answer is drawn on top of the reference, which already has labels. So it gets only the method's name,
    // once.
    if (!isWrong() && shown_.empty())
        shape.withRemark(name_);
    shown_.insert(result);
    return shape;
}

bool MethodOverlay::isWrong() const {
    return std::any_of(styles_.begin(), styles_.end(), [](const ResultStyle& style) { return style.isWrong; });
}

Inset& MethodOverlay::inset(Inset view) {
    view.role = isWrong() && !isStale_ ? Role::Wrong : Role::Working;
    return figure.inset(std::move(view));
}

void MethodOverlay::point(Output<Vec3> output) {
    if (const Vec3* at = (*this)[output])
        draw(output.index, Dot{*at});
}

void MethodOverlay::points(Output<std::vector<Vec3>> output) {
    // A user's program may give a list of any length.
    constexpr std::size_t mostDrawn = 32;
    if (const auto* list = (*this)[output])
        for (std::size_t i = 0; i < std::min(list->size(), mostDrawn); ++i)
            draw(output.index, Dot{(*list)[i]});
}

void MethodOverlay::arrow(Output<Vec3> output, const Vec3& origin, double scale) {
    if (const Vec3* v = (*this)[output]; v != nullptr && !math::isZero(*v))
        draw(output.index, Arrow{origin, origin + scale * *v});
}

void MethodOverlay::model(Output<Quat> output, Model pose) {
    if (const Quat* q = (*this)[output]) {
        pose.axes = pose.axes.turned(glm::mat3_cast(*q));
        draw(output.index, pose);
    }
}

void MethodOverlay::arc(Output<Angle> output, const Vec3& center, const Vec3& from, const Vec3& toward, double radius) {
    const Angle* angle = (*this)[output];
    if (angle == nullptr || math::isZero(from) || math::isZero(toward))
        return;
    Arc sweep = arcBetween(center, from, toward, radius);
    sweep.radians = std::clamp(angle->radians, -2 * pi, 2 * pi);
    if (!math::isZero(sweep.axis) && std::abs(sweep.radians) > 0.02)
        draw(output.index, sweep);
}

} // namespace vl
