// Seeded random numbers, and the game-sized values that a search for failures is made of.
#pragma once

#include "scenes/kit/geometry.hpp"

#include <cstdint>

namespace vl {

/// The SplitMix64 generator (Steele, Lea and Flood, 2014). It gives the same bits on every machine, and consecutive
/// seeds give unrelated streams.
class RandomBits {
public:
    explicit RandomBits(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
        return z ^ (z >> 31U);
    }

    /// Returns a uniform point in the ball of radius 1. One draw has enough bits for all three coordinates.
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

/// Draws the random values of one figure, which share a style, a size and a place in the world. Some styles use only
/// whole numbers. Their sums and products are exact in float32, so an edge case that is built from them lies exactly on
/// its boundary. Draw only once in an expression, or inside braces: compilers evaluate operands in different orders,
/// and a seed must give the same figure everywhere.
class Random {
public:
    static constexpr double smallest = 1e-3;
    static constexpr double largest = 1e5;

    explicit Random(std::uint64_t seed);

    /// Returns a whole number from 0 to `count` − 1.
    int below(int count) { return static_cast<int>(((bits_.next() >> 32U) * static_cast<unsigned>(count)) >> 32U); }
    bool oneIn(int count) { return below(count) == 0; }
    double sign() { return oneIn(2) ? 1 : -1; }
    double evenly(double low, double high) {
        return low + (high - low) * (static_cast<double>(bits_.next() >> 11U) * 0x1p-53);
    }
    /// Returns a number for which every power of ten in the range is equally likely.
    double logarithmically(double low, double high);

    /// Returns a number in the range, which is often a round number or one of the ends.
    double between(double low, double high);
    /// Returns a positive length of about the figure's size.
    double length();
    /// Returns a positive factor of about 1.
    double factor();
    double signedFactor();
    /// Returns a vector of about the figure's size, which is never zero.
    Vec3 offset();
    /// Returns such a vector that is perpendicular to `direction`.
    Vec3 offsetAcross(const Vec3& direction);
    /// Returns an offset that is scaled by a factor from `least` to 0.1.
    Vec3 slightOffset(double least);
    /// Returns a vector in the plane that `a` and `b` span.
    Vec3 combinationOf(const Vec3& a, const Vec3& b);
    Vec3 point() { return origin_ + (oneIn(8) ? Vec3(0) : offset()); }
    /// The result is never zero, and often has unit length.
    Vec3 direction();
    /// The result is never zero, and often has unit length.
    Quat orientation();

private:
    enum class Style { OnAxes, Whole, OneSize, MixedSizes };

    [[nodiscard]] bool isWhole() const { return style_ <= Style::Whole; }
    /// Returns a vector of length about 1, or one that is made of small whole numbers.
    Vec3 shape();

    RandomBits bits_;
    Style style_;
    double size_ = 1;
    Vec3 origin_{0};
};

} // namespace vl
