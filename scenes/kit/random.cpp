#include "scenes/kit/random.hpp"

#include <array>

namespace vl {

Random::Random(std::uint64_t seed) : bits_(seed) {
    constexpr std::array styles{Style::OnAxes,  Style::Whole,   Style::Whole,   Style::OneSize,
                                Style::OneSize, Style::OneSize, Style::OneSize, Style::MixedSizes};
    style_ = styles[static_cast<std::size_t>(below(styles.size()))];
    if (isWhole()) {
        constexpr std::array sizes{1.0, 1.0, 1.0, 1.0, 0x1p-9, 0.125, 10.0, 1000.0};
        size_ = sizes[static_cast<std::size_t>(below(sizes.size()))];
        if (oneIn(4))
            origin_ = (size_ < 1 ? 1 : 1000.0) * shape();
        return;
    }
    size_ = oneIn(2) ? evenly(1, 20) : logarithmically(4 * smallest, largest / 4);
    if (oneIn(3)) {
        const Vec3 way = bits_.inBall();
        origin_ = logarithmically(size_, largest / 2) * way;
    }
}

double Random::logarithmically(double low, double high) {
    // A double's bits are its logarithm, to within a few percent. Using them avoids `log` and `exp`, whose results
    // differ between machines.
    const auto from = std::bit_cast<std::uint64_t>(low);
    const auto span = static_cast<double>(std::bit_cast<std::uint64_t>(high) - from);
    return std::bit_cast<double>(from + static_cast<std::uint64_t>(evenly(0, span)));
}

double Random::between(double low, double high) {
    return isWhole() ? low + (high - low) * below(13) / 12 : evenly(low, high);
}

double Random::factor() {
    return isWhole() ? 1 + below(4) : (oneIn(4) ? 1 : logarithmically(0.1, 3));
}

double Random::signedFactor() {
    const double side = sign();
    return side * factor();
}

double Random::length() {
    if (style_ == Style::MixedSizes)
        return logarithmically(smallest, largest / 4);
    return size_ * (isWhole() ? 1 + below(5) : evenly(0.25, 1));
}

Vec3 Random::shape() {
    Vec3 v(0);
    if (style_ == Style::OnAxes) {
        double signedLength = sign();
        signedLength *= 1 + below(5);
        v[below(3)] = signedLength;
        return v;
    }
    while (glm::dot(v, v) < 0.0625)
        v = isWhole() ? Vec3{below(9) - 4, below(9) - 4, below(9) - 4} : bits_.inBall();
    // Many directions in games are level or upright, so sometimes set one component to zero.
    if (const int axis = below(24); !isWhole() && axis < 3 && std::abs(v[axis]) < math::largestComponent(v))
        v[axis] = 0;
    return v;
}

Vec3 Random::offset() {
    const double size = style_ == Style::MixedSizes ? length() : size_;
    return size * shape();
}

Vec3 Random::slightOffset(double least) {
    const Vec3 whole = offset();
    return logarithmically(least, 0.1) * whole;
}

Vec3 Random::combinationOf(const Vec3& a, const Vec3& b) {
    const Vec3 second = between(-2, 2) * b;
    return between(-2, 2) * a + second;
}

Vec3 Random::offsetAcross(const Vec3& direction) {
    if (math::isZero(direction))
        return offset();
    for (;;) {
        const Vec3 across = glm::cross(math::rescaled(direction), offset());
        if (!math::isZero(across))
            return across;
    }
}

Vec3 Random::direction() {
    const Vec3 v = shape();
    if (isWhole())
        return oneIn(4) ? glm::normalize(v) : v;
    return oneIn(2) ? glm::normalize(v) : logarithmically(4 * smallest, largest / 4) * v;
}

Quat Random::orientation() {
    if (oneIn(16))
        return xyzw(0, 0, 0, 1);
    const Vec3 axis = shape();
    const Quat q(isWhole() ? below(9) - 4 : evenly(-1, 1), axis);
    return oneIn(isWhole() ? 2 : 8) ? q : glm::normalize(q);
}

} // namespace vl
