#include "app/paste/attempt.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl::paste {
namespace {

/// Describes how a type or a call orders its Euler angles, where that differs from the convention.
struct EulerLayout {
    std::string factors;           ///< from the left, such as "YXZ"; empty for the convention's
    std::string arguments = "XYZ"; ///< the order in which the numbers are written
    bool radians = true;
};

EulerLayout layoutOf(const Scan& scan) {
    if (scan.hasWord({"CFrame"}) && scan.hasWord({"Angles", "fromEulerAnglesXYZ"}))
        return {"XYZ"};
    if (scan.hasWordContaining({"yawpitchroll"}))
        return {"YXZ", "YXZ"};
    if (scan.hasWordContaining({"rotationrollpitchyaw"}))
        return {"YXZ"};
    if (scan.hasWord({"quat", "dquat"}) && scan.hasWord({"vec3", "dvec3"}))
        return {"ZYX"};
    // glam and three.js name the factors from the left, and Blender from the right.
    for (const Token& token : scan.tokens) {
        const std::string& name = token.text;
        if (name.size() != 3 || !std::is_permutation(name.begin(), name.end(), "XYZ") ||
            !scan.hasWordContaining({"euler"}))
            continue;
        if (scan.hasWord({"EulerRot"}))
            return {name, name};
        return {scan.hasWord({"_order", "isEuler", "THREE", "new"}) ? name : std::string(name.rbegin(), name.rend())};
    }
    if (scan.hasWord({"THREE"}) && scan.hasWord({"Euler"}))
        return {"XYZ"};
    // Unity's Quaternion.Euler holds degrees.
    const bool radians = (scan.hasWord({"Euler", "_Euler"}) && !scan.hasWord({"Quaternion"})) ||
                         scan.hasWord({"from_euler", "fromOrientation"}) || scan.hasWordContaining({"fromeulerangles"});
    return {"", "XYZ", radians && !scan.hasWordContaining({"degrees"})};
}

/// Returns whether one of these words is used as a constructor, and not as a variable that is assigned.
bool constructs(const Scan& scan, std::initializer_list<std::string_view> types, std::size_t brackets = 0) {
    const std::vector<Token>& tokens = scan.tokens;
    for (std::size_t i = 0; i + brackets + 1 < tokens.size(); ++i) {
        const auto next = tokens.begin() + static_cast<std::ptrdiff_t>(i) + 1;
        const auto opens = [](const Token& token) { return token.is(Token::Kind::Open); };
        if (isAmong(tokens[i].text, types) && !next->is(Token::Kind::Assign) &&
            std::all_of(next, next + static_cast<std::ptrdiff_t>(brackets), opens))
            return true;
    }
    return false;
}

bool namesWFirst(const Scan& scan, const Tuple& tuple) {
    const auto& n = tuple.numbers;
    // Eigen's constructor takes w first, but its storage has w last.
    if (scan.hasWordContaining({"xyzw", "fromvalues", "coeffs"}))
        return false;
    // GLM prints w, {x, y, z}.
    if (n[1].bracket == n[3].bracket && n[1].depth > n[0].depth)
        return true;
    const bool blender =
        constructs(scan, {"Quaternion"}, 2) || (scan.hasWord({"Quaternion"}) && scan.tokens.front().text == "<");
    // NumPy's quaternion has w first, and Unity.Mathematics's, which prints an f after each number, has it last.
    const bool numpy = constructs(scan, {"quaternion"}, 1) && n[0].suffix != "f" && !scan.hasWord({"new"});
    const bool glm = n[0].depth > 0 && !scan.hasWord({"Quaternion", "FQuat", "Quat"}) &&
                     constructs(scan, {"quat", "dquat", "fquat", "qua", "tquat"});
    return blender || numpy || glm ||
           scan.hasWord({"Eigen", "Quaterniond", "Quaternionf", "mathutils", "rotation_quaternion"}) ||
           scan.hasWordContaining({"wxyz"}) || (scan.hasWord({"scalar_first"}) && scan.hasWord({"True"}));
}

Mat3 byColumns(const Tuple& tuple, std::size_t first, std::size_t stride) {
    return {tuple.vectorAt(first), tuple.vectorAt(first + stride), tuple.vectorAt(first + 2 * stride)};
}

} // namespace

ParsedValue Attempt::rotation() {
    // Godot prints a basis as its axes, and a transform with its origin after them.
    const std::array axes{find(3, {"x"}), find(3, {"y"}), find(3, {"z"})};
    ParsedValue reading;
    if (std::count(axes.begin(), axes.end(), nullptr) == 0) {
        Tuple columns{"columns"};
        for (const Tuple* axis : axes)
            columns.append(use(*axis));
        reading = matrix(columns);
    } else {
        const Tuple tuple =
            pick({3, 4, 7, 9, 12, 16}, "a quaternion (4 numbers), Euler angles (3) or a matrix (9, 12 or 16)");
        if (tuple.size() == 3)
            return euler(tuple);
        reading = tuple.size() < 9 ? quaternion(tuple) : matrix(tuple);
    }
    if (spec_.kind == InputKind::Euler) {
        const Quat q = std::get<Quat>(reading.value);
        validate({spec_, InputKind::Orientation, q}, q);
        reading.value = math::eulerAngles(math::rotationMatrix(q), options_.euler.value_or(options_.convention.euler));
    }
    return reading;
}

ParsedValue Attempt::quaternion(const Tuple& tuple) {
    if (tuple.size() == 7) {
        if (!scan_.hasWord({"CFrame"}))
            refuse(fmt::format("{} has 7 numbers, which are a rotation only in a CFrame", quote(text_)));
        return {Quat(tuple[6], tuple.vectorAt(3)), "a CFrame's quaternion"};
    }
    if (tuple.order == Tuple::Order::Xyzw)
        return {Quat(tuple[3], tuple.vectorAt(0)), "a quaternion, by its labels"};

    const auto& n = tuple.numbers;
    const bool vectorFirst = n[0].bracket == n[2].bracket && n[2].bracket != n[3].bracket;
    // Godot's, Blender's and Unreal's constructors take a vector and a number as an axis and an angle.
    const bool constructed = vectorFirst && scan_.hasWord({"Quaternion", "Basis", "FQuat"}) && !scan_.hasWord({"new"});
    if (scan_.hasWordContaining({"angleaxis", "axisangle", "axis_angle", "angle_axis"}) || constructed) {
        const bool angleLast = vectorFirst || scan_.hasWordContaining({"axisangle", "axis_angle"});
        const Vec3 axis = tuple.vectorAt(angleLast ? 0 : 1);
        if (math::isZero(axis))
            refuse(fmt::format("the axis in {} is zero", quote(text_)));
        const bool unity = scan_.hasWord({"AngleAxis"}) && !scan_.hasWord({"Eigen"});
        const double degrees = degreesOf(n[angleLast ? 3 : 0], unity ? AngleUnit::Degrees : AngleUnit::Radians);
        return {glm::angleAxis(glm::radians(degrees), math::unit(axis)),
                fmt::format("a turn of {}° about an axis", formatNumber(degrees))};
    }

    const QuaternionOrder order =
        options_.order.value_or(namesWFirst(scan_, tuple) ? QuaternionOrder::WFirst : QuaternionOrder::WLast);
    if (order == QuaternionOrder::WFirst)
        return {Quat(tuple[0], tuple.vectorAt(1)), "a quaternion in the order w, x, y, z", std::nullopt, order};
    return {Quat(tuple[3], tuple.vectorAt(0)), "a quaternion in the order x, y, z, w", std::nullopt, order};
}

ParsedValue Attempt::euler(const Tuple& tuple) {
    if (scan_.hasWord({"Quaternion", "Quat", "FQuat", "quat"}) &&
        !scan_.hasWordContaining({"euler", "rotator", "vec3", "yaw"}))
        refuse(fmt::format("{} is a quaternion with only 3 numbers", quote(text_)));
    const Convention& current = options_.convention;
    const bool rotator =
        tuple.order == Tuple::Order::Rotator || (tuple.order == Tuple::Order::AsWritten && scan_.hasWord({"FRotator"}));
    const Convention& source = rotator || scan_.hasWord({"Rotator"}) ? findConvention("unreal") : current;
    const EulerLayout layout = layoutOf(scan_);
    const bool alwaysDegrees = &source != &current || rotator || scan_.hasWord({"Euler", "Orientation"}) ||
                               scan_.hasWordContaining({"degrees", "eulerangles"});
    const AngleUnit unit = layout.radians ? AngleUnit::Radians : alwaysDegrees ? AngleUnit::Degrees : options_.angles;

    Vec3 degrees(0);
    // Bare numbers use the input's Euler order, and an engine's call uses that engine's order.
    const math::EulerOrder wanted = options_.euler.value_or(current.euler);
    const bool isOwn =
        wanted != current.euler && &source == &current && !rotator && !scan_.hasWord({"Euler", "Orientation"});
    math::EulerOrder order = isOwn ? wanted : source.euler;
    const bool stated = !layout.factors.empty();
    for (std::size_t i = 0; i < 3; ++i) {
        degrees[layout.arguments[i] - 'X'] = degreesOf(tuple.numbers[i], unit);
        if (stated)
            order.at(i) = {layout.factors[i] - 'X', 1};
    }
    if (rotator || tuple.order == Tuple::Order::PitchYawRoll)
        degrees =
            Mat3(glm::abs(source.world.right), glm::abs(source.world.up), glm::abs(source.world.forward)) * degrees;
    const std::string how = fmt::format(
        "Euler angles in {}, in {}", tuple.numbers[0].unit.value_or(unit) == AngleUnit::Degrees ? "degrees" : "radians",
        stated  ? "the order that the text names"
        : isOwn ? "the chosen order"
                : fmt::format("{}'s order", source.title));

    validate({spec_, InputKind::Euler, degrees}, degrees);
    const Mat3 rotation = math::eulerMatrix(degrees, order);
    if (spec_.kind == InputKind::Orientation)
        return {math::quaternionOf(rotation), how};
    return {order == wanted ? degrees : math::eulerAngles(rotation, wanted), how};
}

ParsedValue Attempt::matrix(const Tuple& tuple) {
    const auto& n = tuple.numbers;
    const bool grouped = n[0].bracket != n.back().bracket;
    // These types list one axis after another. Row vectors, as in Unreal's FMatrix, give the same layout.
    bool columns =
        tuple.label == "columns" || (grouped && scan_.hasWordContaining({"vector3", "vector4", "vec3", "vec4"})) ||
        (scan_.hasWordContaining({"mat3", "mat4", "elements", "float32array", "fmatrix", "xmmatrix"}) &&
         !scan_.hasWord({"set"})) ||
        (scan_.hasWord({"value"}) && scan_.hasWord({"x"})) || (scan_.hasWord({"M11"}) && scan_.hasWord({"M44"}));
    std::size_t first = 0;
    std::size_t stride = 3;
    std::string_view what = "a matrix";
    if (tuple.size() == 16) {
        // A translation that is not zero shows whether the matrix is listed by rows or by columns.
        const bool inLastRow = !math::isZero(tuple.vectorAt(12));
        const bool inLastColumn = tuple[3] != 0 || tuple[7] != 0 || tuple[11] != 0;
        columns = inLastRow != inLastColumn ? inLastRow : columns;
        stride = 4;
    } else if (tuple.size() == 12 && n[2].bracket == n[3].bracket && n[3].bracket != n[4].bracket) {
        stride = 4;
    } else if (tuple.size() == 12 && !scan_.hasWord({"Transform3D", "Transform"})) {
        first = 3;
        what = "a CFrame's rotation";
    }

    Mat3 axes = columns ? byColumns(tuple, first, stride) : glm::transpose(byColumns(tuple, first, stride));
    for (int i = 0; i < 3; ++i)
        axes[i] = math::isZero(axes[i]) ? axes[i] : math::unit(axes[i]);
    // The threshold is loose enough for entries that were printed with one or two decimals.
    const double volume = glm::determinant(axes);
    if (!(volume > 0.99))
        refuse(fmt::format("the matrix in {} is not a rotation: {}", quote(text_),
                           volume < -0.99 ? "it mirrors" : "its axes are not perpendicular"));
    return {math::quaternionOf(axes), fmt::format("{}, {}", what, columns ? "column by column" : "row by row")};
}

} // namespace vl::paste
