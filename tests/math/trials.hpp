// Seeded figures, most of them on or near an edge case, and the two properties that every query must have.
#pragma once

#include "scenes/math/rotation.hpp"

#include <gtest/gtest.h>

#include <random>

namespace vl::test {

using Wide = long double;
using WideVector = glm::vec<3, Wide>;

/// More than any one query needs. Each takes what it wants.
template <class T>
struct Sample {
    math::Vector<T> a, b, c; ///< points
    math::Vector<T> u;       ///< a direction
    math::Quaternion<T> p, q;
    T radius;
    T share; ///< from 0 to 1

    /// A power of two changes no digit, so the results must scale exactly.
    [[nodiscard]] Sample scaled(T factor) const {
        return {a * factor, b * factor, c * factor, u * factor, p * factor, q * factor, radius * factor, share};
    }

    /// What rounding can explain, in a direction and in a length.
    static constexpr Wide slack = 64 * std::numeric_limits<T>::epsilon();
    [[nodiscard]] Wide lengthSlack() const { return slack * (math::norm(a) + math::norm(b) + math::norm(c)); }
};

template <class T>
struct QueryResult {
    int status = 0;
    std::vector<math::Vector<T>> points = {};     ///< these grow with the figure
    std::vector<T> lengths = {};                  ///< so do these
    std::vector<math::Vector<T>> directions = {}; ///< these must be unit
    std::vector<T> numbers = {};

    bool operator==(const QueryResult&) const = default;
};

template <class T>
Sample<T> drawSample(std::mt19937_64& random) {
    using V = math::Vector<T>;
    const auto number = [&] { return static_cast<T>(static_cast<double>(random() >> 11U) * 0x1p-52 - 1); };
    const auto vector = [&] { return T(5) * V{number(), number(), number()}; };
    const T hair = std::pow(std::numeric_limits<T>::epsilon(), std::abs(number()));

    Sample<T> s{vector(),
                vector(),
                vector(),
                vector(),
                {number(), vector()},
                {number(), vector()},
                4 * std::abs(number()),
                std::abs(number())};
    const T sign = number() < 0 ? -1 : 1;
    switch (random() % 8) {
    case 0: // c nearly on the line, and a small sphere round it
        s.c = s.a + s.share * (s.b - s.a) + hair * vector();
        s.radius *= 4 * hair;
        break;
    case 1: // u nearly along the line, and the orientations nearly the same or half a turn apart
        s.u = sign * (s.b - s.a) + hair * vector();
        s.q = s.p * math::Quaternion<T>(sign > 0 ? 1 : hair, sign > 0 ? hair : 1, 0, 0);
        break;
    case 2: // u nearly across the line
        s.u = glm::cross(s.b - s.a, vector()) + hair * vector();
        break;
    case 3: // far from the origin
        for (V* point : {&s.a, &s.b, &s.c})
            *point += V(1000);
        break;
    case 4: // exactly degenerate
        s.b = sign > 0 ? s.a : s.a + V(0, 2, 0);
        s.u = {0, 1, 0};
        s.q = -s.p;
        break;
    case 5: // a very short direction
        s.u *= T(0x1p-30);
        break;
    default:
        break;
    }
    return s;
}

inline Wide lengthOf(const WideVector& v) {
    return std::sqrt(v.x * v.x + v.y * v.y + v.z * v.z);
}

inline Wide dotOf(const WideVector& a, const WideVector& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline WideVector crossOf(const WideVector& a, const WideVector& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Wide angleOf(const WideVector& a, const WideVector& b) {
    return std::atan2(lengthOf(crossOf(a, b)), dotOf(a, b));
}

template <class T>
WideVector between(const math::Vector<T>& from, const math::Vector<T>& to) {
    return WideVector(to) - WideVector(from);
}

/// False for NaN.
inline bool within(Wide a, Wide b, Wide slack) {
    return std::abs(a - b) <= slack;
}

template <class T>
bool allUnit(const QueryResult<T>& out) {
    return std::all_of(out.directions.begin(), out.directions.end(),
                       [](const auto& d) { return within(lengthOf(d), 1, Sample<T>::slack); });
}

template <class T>
int countFailures(const auto& holds) {
    std::mt19937_64 random(2027);
    int failures = 0;
    for (int trial = 0; trial < 2000; ++trial)
        failures += holds(drawSample<T>(random)) ? 0 : 1;
    return failures;
}

/// Query<T> has `ours`, `naive` and `holds`. Both properties must hold for ours, and must catch the naive formula.
template <template <class> class Query, class T>
void checkPropertiesIn() {
    SCOPED_TRACE((std::is_same_v<T, float> ? "float" : "double"));
    const auto invariants = [](auto run) {
        return countFailures<T>([&](const Sample<T>& s) { return allUnit(run(s)) && Query<T>::holds(s, run(s)); });
    };
    EXPECT_EQ(invariants(Query<T>::ours), 0);
    EXPECT_GT(invariants(Query<T>::naive), 0);

    // At these sizes a square overflows or underflows. A sample that is NaN at its own size says nothing of scale.
    const auto scaling = [](auto run) {
        int failures = 0;
        for (const T factor :
             std::is_same_v<T, float> ? std::array{T(0x1p-64), T(0x1p70)} : std::array{T(0x1p-600), T(0x1p600)})
            failures += countFailures<T>([&](const Sample<T>& s) {
                QueryResult<T> expected = run(s);
                if (expected != run(s))
                    return true;
                for (auto& point : expected.points)
                    point *= factor;
                for (T& length : expected.lengths)
                    length *= factor;
                return run(s.scaled(factor)) == expected;
            });
        return failures;
    };
    EXPECT_EQ(scaling(Query<T>::ours), 0);
    EXPECT_GT(scaling(Query<T>::naive), 0);
}

template <template <class> class Query>
void checkProperties() {
    checkPropertiesIn<Query, float>();
    checkPropertiesIn<Query, double>();
}

} // namespace vl::test
