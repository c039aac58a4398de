#include "scenes/kit/shapes.hpp"

#include "scenes/math/rotation.hpp"

namespace vl {

Shape& Shape::as(Role newRole) {
    role = newRole;
    return *this;
}

Shape& Shape::withValue() {
    labelled = Labelled::SymbolAndValue;
    return *this;
}

Shape& Shape::unlabelled() {
    labelled = Labelled::No;
    return *this;
}

Shape& Shape::withRemark(std::string_view words) {
    remark = words;
    return *this;
}

Shape& Shape::scaled(double factor) {
    emphasis = factor;
    return *this;
}

Shape& Shape::dashed(bool on) {
    isDashed = on;
    return *this;
}

Shape& Shape::onTop() {
    isOnTop = true;
    return *this;
}

Shape& Shape::unframed() {
    isFramed = false;
    return *this;
}

Arc arcBetween(const Vec3& center, const Vec3& from, const Vec3& to, double radius,
               const std::optional<Vec3>& axisIfOpposite) {
    const auto turn =
        math::shortestTurn(math::angleBetween(from, to), axisIfOpposite.value_or(math::anyPerpendicular(from)));
    return {center, radius * math::unit(from), turn.axis, turn.radians};
}

std::vector<Vec3> pointsAlong(const Arc& arc) {
    constexpr double piecesPerTurn = 120;
    const double wanted = std::ceil(std::abs(arc.radians) / (2 * pi) * piecesPerTurn);
    const int pieces = wanted >= 2 ? static_cast<int>(std::min(wanted, piecesPerTurn)) : 2;
    const Vec3 along = glm::dot(arc.spoke, arc.axis) * arc.axis;
    const Vec3 first = arc.spoke - along;
    const Vec3 second = glm::cross(arc.axis, first);

    std::vector<Vec3> points;
    points.reserve(static_cast<std::size_t>(pieces) + 1);
    for (int i = 0; i <= pieces; ++i) {
        const double angle = arc.radians * i / pieces;
        points.push_back(arc.center + (along + std::cos(angle) * first + std::sin(angle) * second));
    }
    return points;
}

} // namespace vl
