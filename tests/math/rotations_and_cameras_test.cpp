#include "scenes/math/dot_cross.hpp"
#include "scenes/math/fov_cone.hpp"
#include "scenes/math/from_to.hpp"
#include "scenes/math/pivot_rotation.hpp"
#include "scenes/math/quaternion_steps.hpp"
#include "scenes/math/slerp.hpp"
#include "scenes/math/view_matrix.hpp"
#include "tests/math/trials.hpp"

namespace vl::test {
namespace {

/// The first three directions, which must also be right-handed.
template <class T>
bool orthogonal(const QueryResult<T>& out) {
    const auto& d = out.directions;
    return lengthOf(crossOf(d[0], d[1]) - WideVector(d[2])) <= Sample<T>::slack;
}

template <class T>
math::Matrix3<T> textbookFrame(const Sample<T>& s) {
    const auto forward = glm::normalize(s.b - s.a);
    const auto right = glm::normalize(glm::cross(forward, s.u));
    return {right, glm::cross(right, forward), -forward};
}

template <class T>
struct QuaternionSteps {
    static constexpr math::Vector<T> up{0, 1, 0};

    static QueryResult<T> ours(const Sample<T>& s) {
        const auto turn = math::quaternionSteps(s.p, s.q);
        const auto whole = turn.twist.part(1) * turn.swung(1);
        return {static_cast<int>(turn.ups.alignment),
                {},
                {},
                {turn.swung(1) * up, turn.oneCall * turn.upFrom, turn.slerped(1) * up, whole * up},
                {turn.ups.radians}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto from = glm::normalize(s.p) * up;
        const auto to = glm::normalize(s.q) * up;
        const T angle = std::acos(glm::dot(from, to));
        return {0, {}, {}, {glm::angleAxis(angle, glm::normalize(glm::cross(from, to))) * from}, {angle}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        const auto to = glm::normalize(s.q) * up;
        return within(out.numbers[0], angleOf(glm::normalize(s.p) * up, to), s.slack) &&
               std::all_of(out.directions.begin(), out.directions.end(),
                           [&](const auto& end) { return angleOf(end, to) <= s.slack + math::tolerance<T>; });
    }
};

template <class T>
struct DotCross {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto found = math::dotCross(s.b - s.a, s.u);
        return {static_cast<int>(found.status), {*found.projection}, {}, {}, {found.angle ? found.angle->radians : 0}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto v = s.b - s.a;
        return {0,
                {glm::dot(v, s.u) / glm::dot(s.u, s.u) * s.u},
                {},
                {},
                {std::acos(glm::dot(glm::normalize(v), glm::normalize(s.u)))}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        const WideVector v = s.b - s.a;
        return within(out.numbers[0], angleOf(v, s.u), s.slack) &&
               within(dotOf(v - WideVector(out.points[0]), s.u) / lengthOf(s.u), 0, s.lengthSlack());
    }
};

template <class T>
struct FromTo {
    static math::Vector<T> start(const Sample<T>& s) { return s.a == s.b ? -s.u : s.b - s.a; }

    static QueryResult<T> ours(const Sample<T>& s) {
        const auto found = math::fromTo(start(s), s.u);
        return {static_cast<int>(found.status), {}, {}, {found.rotation * math::unit(start(s))}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto a = glm::normalize(start(s));
        const auto b = glm::normalize(s.u);
        return {0, {}, {}, {glm::normalize(math::Quaternion<T>(1 + glm::dot(a, b), glm::cross(a, b))) * a}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        return angleOf(out.directions[0], s.u) <= s.slack + math::tolerance<T>;
    }
};

template <class T>
struct Slerp {
    /// The turns from the start to the blend and from there to the end, and the whole one.
    static QueryResult<T> turnsOf(const Sample<T>& s, const math::Quaternion<T>& blend) {
        const auto turn = [](const auto& a, const auto& b) { return math::turnBetween(a, b).radians; };
        return {0, {}, {}, {blend * math::Vector<T>(1, 0, 0)}, {turn(s.p, blend), turn(blend, s.q), turn(s.p, s.q)}};
    }
    static QueryResult<T> ours(const Sample<T>& s) { return turnsOf(s, math::slerp(s.p, s.q, s.share).rotation); }
    static QueryResult<T> naive(const Sample<T>& s) {
        return turnsOf(s, glm::mix(glm::normalize(s.p), glm::normalize(s.q), s.share));
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        const Wide slack = s.slack + math::tolerance<T>;
        return within(out.numbers[0], s.share * out.numbers[2], slack) &&
               within(out.numbers[1], (1 - s.share) * out.numbers[2], slack);
    }
};

template <class T>
struct LookAt {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto aim = math::lookAt(s.a, s.b, s.u);
        return {static_cast<int>(aim.status),
                {},
                {},
                {aim.axes.right, aim.axes.up, -aim.axes.forward, aim.rotation * math::Vector<T>(1, 0, 0)}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto frame = textbookFrame(s);
        return {0, {}, {}, {frame[0], frame[1], frame[2], frame[0]}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        const auto& d = out.directions;
        const bool upright = dotOf(d[1], s.u) >= -(s.slack + math::tolerance<T>)*lengthOf(s.u);
        return orthogonal(out) && upright && angleOf(d[0], d[3]) <= s.slack &&
               (s.a == s.b || angleOf(-d[2], between(s.a, s.b)) <= s.slack);
    }
};

template <class T>
struct ViewMatrix {
    static QueryResult<T> outcomeOf(const math::Matrix4<T>& view, const math::Vector<T>& seen) {
        const auto rows = glm::transpose(math::Matrix3<T>(view));
        return {0, {view[3], seen}, {}, {rows[0], rows[1], rows[2]}};
    }
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto found = math::viewMatrix(s.a, s.b, s.u, s.c);
        return outcomeOf(found.view, found.pointInView);
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto view = glm::inverse(math::affine(textbookFrame(s), s.a));
        return outcomeOf(view, view * glm::vec<4, T>(s.c, 1));
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        bool right = orthogonal(out);
        for (int i = 0; i < 3; ++i)
            right = right && within(dotOf(out.directions[i], s.a), -out.points[0][i], s.lengthSlack()) &&
                    within(dotOf(out.directions[i], between(s.a, s.c)), out.points[1][i],
                           s.slack * lengthOf(between(s.a, s.c)));
        return right;
    }
};

template <class T>
struct PivotRotation {
    static math::Vector<T> anglesOf(const Sample<T>& s) { return s.share * math::Vector<T>(100, -500, 250); }

    static QueryResult<T> ours(const Sample<T>& s) {
        const auto found = math::pivotRotation(s.a, s.b, s.u, anglesOf(s));
        const auto& turret = *found.turret;
        return {static_cast<int>(found.status),
                {found.world, turret.local},
                {turret.height, turret.reach},
                {turret.frame[0], turret.frame[1], turret.frame[2]}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const auto v = s.b - s.a;
        const auto y = glm::normalize(s.u);
        const auto rest = v - glm::dot(v, y) * y;
        const math::Matrix3<T> frame(glm::cross(y, glm::normalize(rest)), y, glm::normalize(rest));
        const auto rotation = math::eulerMatrix(anglesOf(s), math::orderYXZ);
        const math::Vector<T> local{0, glm::dot(v, y), glm::length(rest)};
        return {0,
                {s.a + rotation * v, s.a + frame * rotation * local},
                {local.y, local.z},
                {frame[0], frame[1], frame[2]}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        const Wide length = lengthOf(between(s.a, s.b));
        return orthogonal(out) && angleOf(out.directions[1], s.u) <= s.slack &&
               within(lengthOf(between(s.a, out.points[0])), length, s.lengthSlack()) &&
               within(lengthOf(between(s.a, out.points[1])), length, s.lengthSlack()) &&
               within(std::hypot(Wide{out.lengths[0]}, Wide{out.lengths[1]}), length, s.lengthSlack());
    }
};

template <class T>
struct FovCone {
    static QueryResult<T> ours(const Sample<T>& s) {
        const auto sight = math::ViewCone<T>(s.a, s.u, s.share * math::pi<T>, 3 * s.radius).look(s.b);
        return {sight.visible(), {}, {sight.distance}, {}, {sight.angle ? sight.angle->radians : 0}};
    }
    static QueryResult<T> naive(const Sample<T>& s) {
        const T distance = glm::distance(s.a, s.b);
        const T angle = distance == 0 ? 0 : std::acos(glm::dot(glm::normalize(s.u), (s.b - s.a) / distance));
        return {distance < 3 * s.radius && angle <= s.share * math::pi<T>, {}, {distance}, {}, {angle}};
    }
    static bool holds(const Sample<T>& s, const QueryResult<T>& out) {
        const Wide angle = angleOf(s.u, between(s.a, s.b));
        const bool seen = lengthOf(between(s.a, s.b)) < 3 * s.radius && angle <= s.share * math::pi<Wide>;
        return within(out.numbers[0], angle, s.slack) && (out.status == 1) == seen;
    }
};

TEST(Properties, EveryWayOfSteppingEndsOnTheTargetsUp) {
    checkProperties<QuaternionSteps>();
}

TEST(Properties, DotCross) {
    checkProperties<DotCross>();
}

TEST(Properties, FromTo) {
    checkProperties<FromTo>();
}

TEST(Properties, Slerp) {
    checkProperties<Slerp>();
}

TEST(Properties, LookAtIsOrthonormalAndFacesTheTarget) {
    checkProperties<LookAt>();
}

TEST(Properties, ViewMatrixIsRigidAndTakesTheEyeToTheOrigin) {
    checkProperties<ViewMatrix>();
}

TEST(Properties, TurretFrameIsOrthonormalAndKeepsTheDistance) {
    checkProperties<PivotRotation>();
}

TEST(Properties, ConeAngleIsAccurateAndDecidesWhatIsSeen) {
    checkProperties<FovCone>();
}

TEST(ViewCone, TheCrowdsShortcutAgreesWithTheFullTestEvenOnTheBoundary) {
    const auto agrees = [](const Sample<double>& s) {
        const auto exact = math::ViewCone<double>(s.a, s.u, 1, 1).look(s.b);
        const double angle = exact.angle ? exact.angle->radians : 0;
        for (const double nudge : {-1e-9, -1e-13, 0.0, 1e-13, 1e-9, 0.3})
            for (const auto& cone :
                 {math::ViewCone<double>(s.a, s.u, std::clamp(angle + nudge, 0.0, math::pi<double>), 100),
                  math::ViewCone<double>(s.a, s.u, 2, exact.distance * (1 + nudge))})
                if (cone.sees(s.b) != cone.look(s.b).visible())
                    return false;
        return true;
    };
    EXPECT_EQ(countFailures<double>(agrees), 0);
}

} // namespace
} // namespace vl::test
