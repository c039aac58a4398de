#include "app/check/gap.hpp"

#include "scenes/math/rotation.hpp"

namespace vl {
namespace {

constexpr double incomparable = std::numeric_limits<double>::infinity();

class Gap {
public:
    explicit Gap(const ResultPart& part) : part_(part) {}

    double operator()(Nothing, Nothing) const { return 0; }
    double operator()(bool a, bool b) const { return a == b ? 0 : incomparable; }
    double operator()(double a, double b) const { return std::abs(a - b); }
    double operator()(Angle a, Angle b) const { return std::abs(a.radians - b.radians); }
    double operator()(const Vec3& a, const Vec3& b) const { return glm::distance(a, b); }
    /// For two unit quaternions that are close, this is the angle between their rotations.
    double operator()(const Quat& a, const Quat& b) const {
        return 2 * glm::length(glm::dot(a, b) < 0 ? a + b : a - b);
    }

    template <int Size>
    double operator()(const glm::mat<Size, Size, double>& a, const glm::mat<Size, Size, double>& b) const {
        const Mat4 difference = Mat4(a) - Mat4(b);
        if (part_.isTranslation)
            return glm::length(Vec3(difference[3]));
        return std::max({glm::length(difference[0]), glm::length(difference[1]), glm::length(difference[2]),
                         std::abs(difference[3].w)});
    }

    template <class Item>
    double operator()(const std::vector<Item>& a, const std::vector<Item>& b) const {
        if (a.size() != b.size())
            return incomparable;
        double worst = 0;
        for (std::size_t i = 0; i < a.size(); ++i)
            worst = std::max(worst, (*this)(a[i], b[i]));
        return worst;
    }

private:
    const ResultPart& part_;
};

double magnitudeOf(const ResultPart& part, const Datum& datum) {
    if (const auto* matrix = std::get_if<Mat3>(&datum))
        return Gap(part)(*matrix, Mat3(0));
    if (const auto* matrix = std::get_if<Mat4>(&datum))
        return Gap(part)(*matrix, Mat4(Mat3(0)));
    if (const auto* v = std::get_if<Vec3>(&datum))
        return glm::length(*v);
    if (const auto* number = std::get_if<double>(&datum))
        return std::abs(*number);
    double largest = 0;
    if (const auto* numbers = std::get_if<std::vector<double>>(&datum))
        for (const double number : *numbers)
            largest = std::max(largest, std::abs(number));
    return largest;
}

} // namespace

std::vector<ResultPart> partsOf(const std::vector<ResultSpec>& results) {
    std::vector<ResultPart> parts;
    for (std::size_t i = 0; i < results.size(); ++i) {
        parts.push_back({i, results[i].measure});
        if (results[i].measure == Measure::Transform)
            parts.push_back({i, Measure::Position, true});
        if (results[i].measure == Measure::Matrix)
            parts.push_back({i, Measure::Amount, true});
    }
    return parts;
}

std::optional<std::size_t> countOf(const Datum& datum) {
    if (const auto* numbers = std::get_if<std::vector<double>>(&datum))
        return numbers->size();
    const auto* points = std::get_if<std::vector<Vec3>>(&datum);
    return points != nullptr ? std::optional(points->size()) : std::nullopt;
}

double gapBetween(const ResultPart& part, const Datum& right, const Datum& given) {
    if (right.index() != given.index())
        return std::holds_alternative<Nothing>(right) || countOf(right) == 0 ? 0 : incomparable;
    return std::visit([&]<class T>(const T& value) { return Gap(part)(value, *std::get_if<T>(&given)); }, right);
}

Residual asResidual(const ResultPart& part, const Datum& right, double gap, const Extent& extent) {
    switch (part.measure) {
    case Measure::Position:
    case Measure::Length:
        return {gap, std::max(extent.reach, magnitudeOf(part, right)), invisibleFraction * extent.size, Unit::Length};
    case Measure::Fraction: {
        const double scale = std::max(magnitudeOf(part, right), 1.0);
        return {gap, scale, invisibleFraction * scale, Unit::None};
    }
    case Measure::Matrix:
    case Measure::Amount: {
        const double scale = magnitudeOf(part, right);
        return {gap, scale, invisibleFraction * scale, Unit::None};
    }
    default:
        return Rules::angle(gap);
    }
}

Datum errorBetween(const ResultSpec& spec, const Datum& right, const Datum& given) {
    if (right.index() != given.index() || std::holds_alternative<Nothing>(right) || !isFinite(given) ||
        spec.measure == Measure::Verdict)
        return Nothing{};
    const double gap = gapBetween({0, spec.measure}, right, given);
    if (!std::isfinite(gap))
        return Nothing{};
    if (std::holds_alternative<Mat4>(right))
        return std::max(gap, gapBetween({0, spec.measure, true}, right, given));
    if (const auto* q = std::get_if<Quat>(&given))
        return *q == xyzw(0, 0, 0, 0) ? Datum() : Angle{math::turnBetween(std::get<Quat>(right), *q).radians};
    if (spec.measure != Measure::Direction)
        return spec.measure == Measure::Angle ? Datum(Angle{gap}) : gap;
    if (const auto* v = std::get_if<Vec3>(&given))
        return math::isZero(*v) ? Datum() : Angle{Rules::angleFromSame(std::get<Vec3>(right), *v).value};
    return Angle{2 * std::asin(std::min(gap / 2, 1.0))};
}

double excessLength(const Datum& datum) {
    if (const auto* v = std::get_if<Vec3>(&datum))
        return glm::length(*v) - 1;
    if (const auto* q = std::get_if<Quat>(&datum))
        return glm::length(*q) - 1;
    double worst = 0;
    if (const auto* list = std::get_if<std::vector<Vec3>>(&datum))
        for (const Vec3& v : *list)
            worst = std::max(worst, glm::length(v) - 1, [](double a, double b) { return std::abs(a) < std::abs(b); });
    return worst;
}

} // namespace vl
