// Seeded random numbers, and the game-sized values that a search for failures is made of.
#pragma once

#include "scenes/kit/geometry.hpp"

#include <cstdint>

namespace vl {

/// SplitMix64 (Steele, Lea and Flood, 2014): the same on every machine, and as good from one seed as from the next.
class RandomBits {
public:
    explicit RandomBits(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    /// Evenly spread in the ball of radius 1. One draw has bits for all three coordinates.
    Vec3 inBall() {
        for (;;) {
            const std::uint64_t bits = next();
            const auto part = [bits](unsigned shift) {
                return static_cast<int>((bits >> shift) & 0x1FFFFFU) / 1048576.0 - 1;
            };
            if (const Vec3 point{part(0), part(21), part(42)}; glm::dot(point, point) <= 1)
                return point;
        }
    }

private:
    std::uint64_t state_;
};

/// The values of one figure. They share a style, a size and a place in the world. In the styles of whole numbers, sums
/// and products of them are exact in float32, so an edge case that is built from them is exactly on its edge.
/// Draw once in an expression, or inside braces: compilers differ on the order of operands, and a seed must not.
class Random {
public:
    static constexpr double smallest = 1e-3;
    static constexpr double largest = 1e5;

    explicit Random(std::uint64_t seed);

    /// From 0 to `count` − 1.
    int below(int count) { return static_cast<int>(((bits_.next() >> 32U) * static_cast<unsigned>(count)) >> 32U); }
    bool oneIn(int count) { return below(count) == 0; }
    double sign() { return oneIn(2) ? 1 : -1; }
    double evenly(double low, double high) {
        return low + (high - low) * (static_cast<double>(bits_.next() >> 11U) * 0x1p-53);
    }
    /// Every power of ten between them is as likely.
    double logarithmically(double low, double high);

    /// In the range, and often a round number or one of its ends.
    double between(double low, double high);
    /// Positive, and of about the figure's size.
    double length();
    /// Positive, and of about 1.
    double factor();
    double signedFactor();
    /// Of about the figure's size, and never zero.
    Vec3 offset();
    /// The same, perpendicular to `direction`.
    Vec3 offsetAcross(const Vec3& direction);
    /// From `least` to a tenth of an offset.
    Vec3 slightOffset(double least);
    /// In the plane that the two span.
    Vec3 combinationOf(const Vec3& a, const Vec3& b);
    Vec3 point() { return origin_ + (oneIn(8) ? Vec3(0) : offset()); }
    /// Never zero, and often unit.
    Vec3 direction();
    /// Never zero, and often unit.
    Quat orientation();

private:
    enum class Style { OnAxes, Whole, OneSize, MixedSizes };

    [[nodiscard]] bool isWhole() const { return style_ <= Style::Whole; }
    /// Of length about 1, or made of small whole numbers.
    Vec3 shape();

    RandomBits bits_;
    Style style_;
    double size_ = 1;
    Vec3 origin_{0};
};

} // namespace vl
