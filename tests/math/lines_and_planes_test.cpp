#include "scenes/math/line_sphere.hpp"
#include "scenes/math/plane_distance.hpp"
#include "scenes/math/plane_normal.hpp"
#include "scenes/math/reflection.hpp"
#include "scenes/math/traveler.hpp"
#include "tests/math/trials.hpp"

namespace vl::test {
namespace {

template <class T>
Wide distanceToLine(const Sample<T>& s, const math::Vector<T>& point) {
    return lengthOf(crossOf(between(s.a, point), between(s.a, s.b))) / lengthOf(between(s.a, s.b));
}

/// The plane goes through c, with the normal u.
template <class T>
Wide heightOverPlane(const Sample<T>& s, const math::Vector<T>& point) {
    return dotOf(between(s.c, point), s.u) / lengthOf(s.u);
}

template <class T>
struct Traveler {
    static constexpr T duration = 3;
    static T timeOf(const Sample<T>& s) { return 100000 * (s.share - T(0.5)); }

    static QueryResult<T> ours(const Sample<T>& s) {
        const auto trip = math::travel(s.a, s.b, duration, timeOf(s));
        QueryResult<T> out{static_cast<int>(trip.status), {trip.position}, {trip.distance}};
        if (trip.direction)
            out.directions = {*trip.direction};
        return out;
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        return {0,
                {glm::mix(s.a, s.b, glm::fract(timeOf(s) / duration))},
                {glm::distance(s.a, s.b)},
                {glm::normalize(s.b - s.a)}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        const Wide left = Wide{timeOf(s)} - duration * std::floor(Wide{timeOf(s)} / duration);
        return lengthOf(between(s.a, out.points[0]) - left / duration * between(s.a, s.b)) <= s.lengthSlack();
    }
};

template <class T>
struct LinePoint {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto found = math::linePoint(s.a, s.b, s.c);
        return {static_cast<int>(found.status), {found.projected, found.closest}, {found.distance}, {}, {found.t}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto v = s.b - s.a;
        const auto w = s.c - s.a;
        const T t = glm::dot(w, v) / glm::dot(v, v);
        return {0,
                {s.a + t * v, s.a + std::clamp<T>(t, 0, 1) * v},
                {std::sqrt(glm::dot(w, w) - t * glm::dot(w, v))},
                {},
                {t}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        const Wide toClosest = lengthOf(between(s.c, out.points[1]));
        if (!(toClosest <= std::min(lengthOf(between(s.c, s.a)), lengthOf(between(s.c, s.b))) + s.lengthSlack()))
            return false;
        return within(out.lengths[0], lengthOf(between(s.c, out.points[0])), s.lengthSlack()) &&
               (s.a == s.b || (distanceToLine(s, out.points[0]) <= s.lengthSlack() &&
                               within(out.lengths[0], distanceToLine(s, s.c), s.lengthSlack())));
    }
};

template <class T>
struct LineSphere {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto found = math::lineSphere(s.a, s.b, s.c, s.radius);
        QueryResult<T> out{static_cast<int>(found.status)};
        for (const auto& crossing : found.crossings())
            out.points.push_back(crossing.point);
        return out;
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto v = s.b - s.a;
        const auto m = s.a - s.c;
        const T a = glm::dot(v, v);
        const T b = 2 * glm::dot(m, v);
        const T root = std::sqrt(b * b - 4 * a * (glm::dot(m, m) - s.radius * s.radius));
        return root > 0 ? QueryResult<T>{0, {s.a + (-b - root) / (2 * a) * v, s.a + (-b + root) / (2 * a) * v}}
                        : QueryResult<T>{};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        if (s.a == s.b)
            return out.points.empty();
        const Wide depth = s.radius - distanceToLine(s, s.c);
        // One hit is right exactly when the distance equals the radius, in the sense of "equal" that statuses use.
        if (out.points.size() == 1)
            return std::abs(depth) <= math::negligibleLength(s.a, s.b, s.c) + s.lengthSlack() &&
                   within(lengthOf(between(s.c, out.points[0])), distanceToLine(s, s.c), s.lengthSlack());
        const bool rightCount = std::abs(depth) <= s.lengthSlack() || out.points.size() == (depth > 0 ? 2U : 0U);
        return rightCount && std::all_of(out.points.begin(), out.points.end(), [&](const auto& hit) {
                   return within(lengthOf(between(s.c, hit)), s.radius, s.lengthSlack()) &&
                          distanceToLine(s, hit) <= s.lengthSlack();
               });
    }
};

template <class T>
struct PlaneNormal {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto plane = math::planeEquation(s.c, s.p);
        return {0, {plane.foot}, {plane.d}, {plane.normal}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto n = s.p * math::Vector<T>(0, 0, -1);
        return {0, {glm::dot(n, s.c) * n}, {glm::dot(n, s.c)}, {n}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        return lengthOf(between(out.directions[0], glm::normalize(s.p) * math::Vector<T>(0, 0, -1))) <= s.slack &&
               within(dotOf(between(s.c, out.points[0]), out.directions[0]), 0, s.lengthSlack()) &&
               lengthOf(crossOf(out.points[0], out.directions[0])) <= s.lengthSlack();
    }
};

template <class T>
struct PlaneDistance {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto found = math::planeDistance(s.c, s.u, s.a);
        return {static_cast<int>(found.status), {*found.projected}, {*found.distance}, {*found.normal}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const T distance = glm::dot(s.u, s.a - s.c);
        return {0, {s.a - distance * s.u}, {distance}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        return within(heightOverPlane(s, out.points[0]), 0, s.lengthSlack()) &&
               within(out.lengths[0], heightOverPlane(s, s.a), s.lengthSlack()) &&
               within(lengthOf(between(s.a, out.points[0])), std::abs(out.lengths[0]), s.lengthSlack());
    }
};

template <class T>
struct PlaneLine {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto line = math::planeLine(s.c, s.u, s.a, s.b);
        return line.hit ? QueryResult<T>{static_cast<int>(line.status), {*line.hit}, {}, {}, {*line.t}}
                        : QueryResult<T>{static_cast<int>(line.status)};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const T approach = glm::dot(s.u, s.b - s.a);
        return std::abs(approach) < T(1e-6)
                   ? QueryResult<T>{}
                   : QueryResult<T>{0, {s.a + glm::dot(s.u, s.c - s.a) / approach * (s.b - s.a)}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        if (out.points.empty())
            return s.a == s.b ||
                   within(angleOf(s.u, between(s.a, s.b)), math::pi<Wide> / 2, math::tolerance<T> + s.slack);
        const Wide slack = s.lengthSlack() + s.slack * lengthOf(out.points[0]);
        return within(heightOverPlane(s, out.points[0]), 0, slack) && distanceToLine(s, out.points[0]) <= slack;
    }
};

template <class T>
struct Reflection {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto bounce = math::reflection(s.c, s.u, s.a, s.b).bounce;
        return bounce ? QueryResult<T>{1, {}, {}, {bounce->reflected}, {bounce->radians}} : QueryResult<T>{};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        if (s.a == s.b)
            return {};
        const auto n = glm::normalize(s.u);
        const auto incoming = glm::normalize(s.b - s.a);
        return {1, {}, {}, {glm::reflect(incoming, n)}, {std::acos(std::abs(glm::dot(n, incoming)))}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        if (out.status == 0)
            return PlaneLine<T>::holds(s, out);
        const WideVector back = between(s.b, s.a) / lengthOf(between(s.b, s.a));
        const Wide angle = angleOf(s.u, back);
        return within(angleOf(s.u, out.directions[0]), angle, s.slack) &&
               within(out.numbers[0], std::min(angle, math::pi<Wide> - angle), s.slack) &&
               lengthOf(crossOf(back + WideVector(out.directions[0]), s.u)) <= s.slack * lengthOf(s.u);
    }
};

TEST(Properties, TravelerKeepsItsPlaceAfterManyLaps) {
    checkProperties<Traveler>();
}

TEST(Properties, ProjectionIsOnTheLineAndClosest) {
    checkProperties<LinePoint>();
}

TEST(Properties, HitsAreOnTheSphereAndTheLine) {
    checkProperties<LineSphere>();
}

TEST(Properties, PlaneNormalIsUnitAndItsFootIsOnThePlane) {
    checkProperties<PlaneNormal>();
}

TEST(Properties, ProjectionIsOnThePlane) {
    checkProperties<PlaneDistance>();
}

TEST(Properties, HitIsOnThePlaneAndTheLine) {
    checkProperties<PlaneLine>();
}

TEST(Properties, ReflectionIsUnitAndLeavesAtTheSameAngle) {
    checkProperties<Reflection>();
}

} // namespace
} // namespace vl::test
