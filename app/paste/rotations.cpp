#include "app/paste/attempt.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl::paste {
namespace {

/// The order that the text itself names, if any. three.js lists the factors from the left, and Blender from the right.
std::optional<math::EulerOrder> statedOrder(const Scan& scan) {
    std::string letters;
    if (scan.says({"CFrame"}) && scan.says({"Angles", "fromEulerAnglesXYZ"}))
        letters = "XYZ";
    for (const Token& token : scan.tokens)
        if (token.text.size() == 3 && std::is_permutation(token.text.begin(), token.text.end(), "XYZ") &&
            scan.mentions({"euler"}))
            letters = scan.says({"_order", "isEuler", "THREE", "new"})
                          ? token.text
                          : std::string(token.text.rbegin(), token.text.rend());
    if (letters.empty())
        return std::nullopt;
    return math::EulerOrder{{{letters[0] - 'X', 1}, {letters[1] - 'X', 1}, {letters[2] - 'X', 1}}};
}

/// The types and calls that always hold radians. Unity's Quaternion.Euler and eulerAngles hold degrees.
bool holdsRadians(const Scan& scan) {
    return (scan.says({"Euler", "_Euler"}) && !scan.says({"Quaternion"})) ||
           scan.says({"from_euler", "fromOrientation", "Angles"}) || scan.mentions({"fromeulerangles"});
}

bool namesWFirst(const Scan& scan, const Tuple& tuple) {
    const auto& n = tuple.numbers;
    if (scan.mentions({"xyzw", "fromvalues"}))
        return false;
    // GLM prints w, {x, y, z}.
    if (n[1].bracket == n[3].bracket && n[1].depth > n[0].depth)
        return true;
    const bool blender = scan.says({"Quaternion"}) && (scan.says({"mathutils"}) ||
                                                       std::any_of(scan.tokens.begin(), scan.tokens.end() - 2,
                                                                   [](const Token& t) {
                                                                       return t.text == "Quaternion" &&
                                                                              (&t + 1)->text == "(" &&
                                                                              (&t + 2)->is(Token::Kind::Open);
                                                                   }) ||
                                                       scan.tokens.front().text == "<");
    // NumPy's quaternion has w first, and Unity.Mathematics's, which prints an f after each number, has it last.
    const bool numpy = scan.says({"quaternion"}) && n[0].depth > 0 && n[0].suffix != "f" &&
                       !scan.says({"new", "Quaternion", "set"}) && tuple.label == "quaternion";
    const bool glm = tuple.numbers[0].depth > 0 && !scan.says({"Quaternion", "FQuat", "Quat"}) &&
                     std::any_of(scan.tokens.begin(), scan.tokens.end() - 1, [](const Token& t) {
                         const bool isType = t.text == "quat" || t.text == "dquat" || t.text == "fquat" ||
                                             t.text == "qua" || t.text == "tquat";
                         return isType && !(&t + 1)->is(Token::Kind::Assign);
                     });
    return blender || numpy || glm || scan.says({"Eigen", "Quaterniond", "Quaternionf", "rotation_quaternion"}) ||
           scan.mentions({"wxyz"});
}

Mat3 byColumns(const Tuple& tuple, std::size_t first, std::size_t stride) {
    return {tuple.vectorAt(first), tuple.vectorAt(first + stride), tuple.vectorAt(first + 2 * stride)};
}

} // namespace

Reading Attempt::rotation() {
    // Godot prints a basis as its axes, and a transform with its origin after them.
    const std::array axes{find(3, {"x"}), find(3, {"y"}), find(3, {"z"})};
    Reading reading;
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
        reading.value = math::eulerAngles(math::rotationMatrix(q), options_.convention.euler);
    }
    return reading;
}

Reading Attempt::quaternion(const Tuple& tuple) {
    if (tuple.size() == 7) {
        if (!scan_.says({"CFrame"}))
            refuse(fmt::format("{} has 7 numbers, which are a rotation only in a CFrame", quote(text_)));
        return {Quat(tuple[6], tuple.vectorAt(3)), "a CFrame's quaternion"};
    }
    if (tuple.order == Tuple::Order::Xyzw)
        return {Quat(tuple[3], tuple.vectorAt(0)), "a quaternion, by its labels"};

    const auto& n = tuple.numbers;
    const bool vectorFirst = n[0].bracket == n[2].bracket && n[2].bracket != n[3].bracket;
    const bool godotAxis =
        vectorFirst && scan_.says({"Vector3"}) && scan_.says({"Quaternion", "Basis"}) && !scan_.says({"new"});
    if (scan_.mentions({"angleaxis", "axisangle", "axis_angle", "angle_axis"}) || godotAxis ||
        (vectorFirst && scan_.says({"FQuat"}))) {
        const bool angleLast = vectorFirst || scan_.mentions({"axisangle", "axis_angle"});
        const Vec3 axis = tuple.vectorAt(angleLast ? 0 : 1);
        if (math::isZero(axis))
            refuse(fmt::format("the axis in {} is zero", quote(text_)));
        const bool unity = scan_.says({"AngleAxis"}) && !scan_.says({"Eigen"});
        const double degrees = degreesOf(n[angleLast ? 3 : 0], unity ? AngleUnit::Degrees : AngleUnit::Radians);
        return {glm::angleAxis(glm::radians(degrees), math::unit(axis)),
                fmt::format("a turn of {}° about an axis", spell(degrees))};
    }

    const QuaternionOrder order =
        options_.order.value_or(namesWFirst(scan_, tuple) ? QuaternionOrder::WFirst : QuaternionOrder::WLast);
    if (order == QuaternionOrder::WFirst)
        return {Quat(tuple[0], tuple.vectorAt(1)), "a quaternion in the order w, x, y, z", std::nullopt, order};
    return {Quat(tuple[3], tuple.vectorAt(0)), "a quaternion in the order x, y, z, w", std::nullopt, order};
}

Reading Attempt::euler(const Tuple& tuple) {
    if (scan_.says({"Quaternion", "Quat", "FQuat", "quat"}) && !scan_.mentions({"euler", "rotator", "vec3"}))
        refuse(fmt::format("{} is a quaternion with only 3 numbers", quote(text_)));
    const Convention& current = options_.convention;
    const bool rotator =
        tuple.order == Tuple::Order::Rotator || (tuple.order == Tuple::Order::AsWritten && scan_.says({"FRotator"}));
    const Convention& source = rotator || scan_.says({"Rotator"}) ? findConvention("unreal") : current;
    const bool alwaysDegrees = &source != &current || rotator ||
                               scan_.says({"Euler", "eulerAngles", "localEulerAngles", "Orientation"}) ||
                               scan_.mentions({"degrees"});
    const AngleUnit unit = holdsRadians(scan_) ? AngleUnit::Radians
                           : alwaysDegrees     ? AngleUnit::Degrees
                                               : options_.angles;

    Vec3 degrees{degreesOf(tuple.numbers[0], unit), degreesOf(tuple.numbers[1], unit),
                 degreesOf(tuple.numbers[2], unit)};
    if (rotator || tuple.order == Tuple::Order::PitchYawRoll)
        degrees =
            Mat3(glm::abs(source.world.right), glm::abs(source.world.up), glm::abs(source.world.forward)) * degrees;
    const auto stated = statedOrder(scan_);
    const math::EulerOrder order = stated.value_or(source.euler);
    const std::string how = fmt::format(
        "Euler angles in {}, in {}", tuple.numbers[0].unit.value_or(unit) == AngleUnit::Degrees ? "degrees" : "radians",
        stated ? "the order that the text names" : fmt::format("{}'s order", source.title));

    validate({spec_, InputKind::Euler, degrees}, degrees);
    const Mat3 rotation = math::eulerMatrix(degrees, order);
    if (spec_.kind == InputKind::Orientation)
        return {math::quaternionOf(rotation), how};
    return {order == current.euler ? degrees : math::eulerAngles(rotation, current.euler), how};
}

Reading Attempt::matrix(const Tuple& tuple) {
    const auto& n = tuple.numbers;
    const bool grouped = n[0].bracket != n.back().bracket;
    // The types that list each axis in turn. Row vectors, as in Unreal's FMatrix, come to the same thing.
    bool columns =
        tuple.label == "columns" || (grouped && scan_.mentions({"vector3", "vector4", "vec3", "vec4"})) ||
        (scan_.mentions({"mat3", "mat4", "elements", "float32array", "fmatrix", "xmmatrix"}) && !scan_.says({"set"})) ||
        (scan_.says({"value"}) && scan_.says({"x"})) || (scan_.says({"M11"}) && scan_.says({"M44"}));
    std::size_t first = 0;
    std::size_t stride = 3;
    std::string_view what = "a matrix";
    if (tuple.size() == 16) {
        // The translation gives the layout away, when there is one.
        const bool inLastRow = !math::isZero(tuple.vectorAt(12));
        const bool inLastColumn = tuple[3] != 0 || tuple[7] != 0 || tuple[11] != 0;
        columns = inLastRow != inLastColumn ? inLastRow : columns;
        stride = 4;
    } else if (tuple.size() == 12 && n[2].bracket == n[3].bracket && n[3].bracket != n[4].bracket) {
        stride = 4;
    } else if (tuple.size() == 12 && !scan_.says({"Transform3D", "Transform"})) {
        first = 3;
        what = "a CFrame's rotation";
    }

    Mat3 axes = columns ? byColumns(tuple, first, stride) : glm::transpose(byColumns(tuple, first, stride));
    for (int i = 0; i < 3; ++i)
        axes[i] = math::isZero(axes[i]) ? axes[i] : math::unit(axes[i]);
    // Loose enough for entries that were printed with one or two decimals.
    const double volume = glm::determinant(axes);
    if (!(volume > 0.99))
        refuse(fmt::format("the matrix in {} is not a rotation: {}", quote(text_),
                           volume < -0.99 ? "it mirrors" : "its axes are not perpendicular"));
    return {math::quaternionOf(axes), fmt::format("{}, {}", what, columns ? "column by column" : "row by row")};
}

} // namespace vl::paste
