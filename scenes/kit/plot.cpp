#include "scenes/kit/plot.hpp"

namespace vl {
namespace {

/// The inset reaches from −1 to 1 in height. These leave room for the labels.
const Vec2 lowCorner{-0.98, -0.68};
const Vec2 highCorner{1.16, 0.82};

double fractionOf(double value, const Plot::Axis& axis) {
    const double fraction = (value - axis.low) / (axis.high - axis.low);
    return std::isnan(fraction) ? 0 : std::clamp(fraction, -3.0, 4.0);
}

} // namespace

Plot::Plot(Figure& figure, std::string_view title, const Axis& across, const Axis& upward)
    : inset(figure.diagram(title)), across_(across), upward_(upward) {
    inset.draw(Polyline{{at(across.low, upward.high), at(across.low, upward.low)}}).as(Role::Guide);
    inset.draw(Segment{at(across.low, 0), at(across.high, 0)}).as(Role::Guide);
    const auto mark = [&](std::string_view label, const Vec3& place, const Vec3& along) {
        if (!label.empty())
            inset.draw(Tick{place, along}, {"", Hue::Grey}).withRemark(label);
    };
    mark(across.lowLabel, at(across.low, 0), {1, 0, 0});
    mark(across.highLabel, at(across.high, 0), {1, 0, 0});
    mark(upward.lowLabel, at(across.low, 0), {0, 1, 0});
    mark(upward.highLabel, at(across.low, upward.high), {0, 1, 0});
}

Vec3 Plot::at(double x, double y) const {
    return {glm::mix(lowCorner, highCorner, Vec2(fractionOf(x, across_), fractionOf(y, upward_))), 0};
}

Shape& Plot::curve(const std::function<double(double)>& function, const Term& term) {
    constexpr int pieces = 48;
    Polyline line;
    for (int i = 0; i <= pieces; ++i) {
        // The samples are closer together at the start, where decay and depth curves are steepest.
        const double fraction = static_cast<double>(i) / pieces;
        const double x = glm::mix(across_.low, across_.high, fraction * fraction);
        line.points.push_back(at(x, function(x)));
    }
    return inset.draw(std::move(line), term);
}

} // namespace vl
