#include "app/paste/attempt.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {

Plane planeFromEquation(const Vec3& normal, double d) {
    if (math::isZero(normal))
        return {Vec3(0), normal};
    const double scale = math::binaryScale(math::largestComponent(normal));
    const Vec3 safe = normal / scale;
    return {safe * (d / scale / glm::dot(safe, safe)) + 0.0, normal};
}

Plane planeThrough(const Vec3& a, const Vec3& b, const Vec3& c, std::string_view name) {
    const bool apart = !math::samePoint(a, b) && !math::samePoint(a, c) && !math::samePoint(b, c);
    const Vec3 normal = apart ? math::angleBetween(b - a, c - a).axis : Vec3(0);
    if (math::isZero(normal))
        throw Error(fmt::format("{}: the three points lie on one line, so they do not fix a plane", name));
    return {a, normal + 0.0};
}

namespace paste {

/// Reads an equation such as 2x + y − 3z = 4, whose terms may be on either side.
std::optional<ParsedValue> Attempt::planeEquation() {
    using Kind = Token::Kind;
    glm::dvec4 sums(0);
    double side = 1;
    double factor = 1;
    bool pending = false; // a number that may yet turn out to be a coefficient
    bool hasVariable = false;
    Tuple seen;
    const auto finishTerm = [&](int index) {
        sums[index] += side * factor;
        hasVariable = hasVariable || index < 3;
        factor = 1;
        pending = false;
    };
    for (const Token& token : scan_.tokens) {
        const std::size_t variable =
            token.text.size() == 1 ? std::string_view("xyz").find(lowerCase(token.text)) : std::string::npos;
        const bool equals = token.is(Kind::Assign) && token.text == "=" && side > 0;
        if (pending && (equals || token.is(Kind::Sign)))
            finishTerm(3);
        if (token.is(Kind::Number) && !pending) {
            seen.numbers.push_back({token.value, token.decimals, token.text, 0, 0, std::nullopt});
            pending = true;
        } else if (!equals && !token.is(Kind::Sign) && !token.is(Kind::Newline) && token.text != "*" &&
                   !(token.is(Kind::Word) && variable < 3)) {
            return std::nullopt;
        }
        factor *= token.is(Kind::Number) || token.is(Kind::Sign) ? token.value : 1;
        side = equals ? -1 : side;
        if (variable < 3)
            finishTerm(static_cast<int>(variable));
    }
    if (pending)
        finishTerm(3);
    if (side > 0 || !hasVariable)
        return std::nullopt;
    use(seen);
    return ParsedValue{planeFromEquation(Vec3(sums), -sums.w), "an equation"};
}

/// Reads a plane from its normal and constant. The constant's sign follows the engine that the text clearly comes from,
/// or else the convention.
ParsedValue Attempt::planeByConstant(const Vec3& normal, double constant) {
    PlaneForm form = options_.convention.planeForm;
    const bool numerics = text_.find(":<") != std::string_view::npos;
    if (scan_.hasWordContaining({"distance", "constant", "hyperplane"}) || numerics ||
        (scan_.hasWord({"new"}) && scan_.hasWord({"Plane"})))
        form = PlaneForm::DotPlusDIsZero;
    else if (scan_.hasWord({"FPlane"}) || (scan_.hasWord({"X"}) && scan_.hasWord({"W"})) ||
             (scan_.hasWord({"N"}) && scan_.hasWord({"D"})) || scan_.hasWord({"Plane"}))
        form = PlaneForm::DotEqualsD;
    if (form == PlaneForm::DotEqualsD)
        return {planeFromEquation(normal, constant), "the plane n · x = d"};
    return {planeFromEquation(normal, -constant), "the plane n · x + d = 0"};
}

ParsedValue Attempt::plane() {
    if (auto equation = planeEquation())
        return *equation;

    if (const Tuple* normal = find(3, {"normal", "n", "no", "innormal"})) {
        if (const Tuple* point =
                find(3, {"point", "p", "origin", "position", "pos", "center", "base", "co", "inpoint"}))
            return {Plane{use(*point).vectorAt(0), use(*normal).vectorAt(0)}, "a point and a normal, by their labels"};
        if (const Tuple* constant = find(1, {"distance", "d", "constant", "dist"}))
            return planeByConstant(use(*normal).vectorAt(0), use(*constant)[0]);
    }
    const Tuple tuple = pick({4, 6, 9}, "a, b, c, d (4 numbers), a point and a normal (6) or three points (9)");
    if (tuple.size() == 4)
        return planeByConstant(tuple.vectorAt(0), tuple[3]);
    if (tuple.size() == 9)
        return {planeThrough(tuple.vectorAt(0), tuple.vectorAt(3), tuple.vectorAt(6), spec_.name),
                "three points of the plane"};
    // Unity's and Godot's constructors take the normal first.
    if (scan_.hasWord({"Plane"}))
        return {Plane{tuple.vectorAt(3), tuple.vectorAt(0)}, "a normal, then a point"};
    return {Plane{tuple.vectorAt(0), tuple.vectorAt(3)}, "a point, then a normal"};
}

} // namespace paste
} // namespace vl
