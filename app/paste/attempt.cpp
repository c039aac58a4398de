#include "app/paste/attempt.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <functional>

namespace vl::paste {
namespace {

/// Returns how many decimals the numbers were rounded to, if they look printed and the rounding matters. A program
/// prints every number with the same decimals, trailing zeros included, and people do not.
std::optional<int> roundingOf(const std::vector<Number>& numbers) {
    double largest = 0;
    for (const Number& number : numbers) {
        if (number.decimals != numbers.front().decimals || number.suffix == "f")
            return std::nullopt;
        largest = std::max(largest, std::abs(number.value));
    }
    const int decimals = numbers.empty() ? 0 : numbers.front().decimals;
    const bool printed = decimals >= (numbers.size() > 1 ? 1 : 2);
    // A float32 is accurate to about one part in ten million, so rounding by more than a millionth loses many ulps.
    return printed && 0.5 * std::pow(10.0, -decimals) > 1e-6 * largest ? std::optional(decimals) : std::nullopt;
}

bool sameNumbers(const Tuple& a, const Tuple& b) {
    return std::equal(a.numbers.begin(), a.numbers.end(), b.numbers.begin(), b.numbers.end(),
                      [](const Number& x, const Number& y) { return x.value == y.value; });
}

bool isRotation(const InputSpec& spec) {
    return spec.kind == InputKind::Orientation || spec.kind == InputKind::Euler;
}

/// Returns whether the tuple's label is an engine's name for this input, as printed in a transform, a ray or a box.
bool hasSynonymOf(const Tuple& tuple, const InputSpec& spec) {
    const auto both = [&](std::initializer_list<std::string_view> names) {
        return isAmong(spec.name, names) && tuple.hasLabel(names);
    };
    return both({"translation", "position", "pos", "location", "loc"}) || both({"direction", "dir"}) ||
           both({"scale", "scale3d", "localscale"}) || both({"half_size", "extents", "extent"}) ||
           (isRotation(spec) && tuple.hasLabel({"rotation", "rot"}));
}

} // namespace

Attempt::Attempt(const InputSpec& input, std::string_view pasted, Comma comma, const ReadOptions& settings)
    : spec_(input), text_(pasted), scan_(pasted, comma), options_(settings) {}

void Attempt::refuse(const std::string& cause) const {
    throw Error(fmt::format("{}: {}", spec_.name, cause));
}

void Attempt::refuseAsCutOff() const {
    refuse(fmt::format("{} is cut off; expand it in the debugger and copy it again", quote(text_)));
}

ParsedValue Attempt::read() {
    ParsedValue reading =
        std::visit(Overloaded{[&](const Vec3&) { return spec_.kind == InputKind::Euler ? rotation() : vector(); },
                              [&](const Quat&) { return rotation(); }, [&](const Plane&) { return plane(); },
                              [&](const auto&) { return scalar(); }},
                   spec_.initial);
    reading.roundedTo = roundingOf(used_);
    return reading;
}

const Tuple* Attempt::find(std::size_t size, std::initializer_list<std::string_view> labels) const {
    const auto found = std::find_if(scan_.tuples.begin(), scan_.tuples.end(),
                                    [&](const Tuple& tuple) { return tuple.size() == size && tuple.hasLabel(labels); });
    return found == scan_.tuples.end() ? nullptr : &*found;
}

const Tuple& Attempt::use(const Tuple& tuple) {
    for (const Number& number : tuple.numbers)
        if (!std::isfinite(number.value))
            refuse(fmt::format("{} holds {}, which an input cannot take", quote(text_),
                               std::isnan(number.value) ? "NaN" : "infinity"));
    if (tuple.hasArithmetic)
        refuse(fmt::format("{} is a calculation; give its result", quote(text_)));
    if (std::ranges::any_of(tuple.numbers, &Number::isCutOff))
        refuseAsCutOff();
    used_.insert(used_.end(), tuple.numbers.begin(), tuple.numbers.end());
    return tuple;
}

Tuple Attempt::pick(std::initializer_list<std::size_t> sizes, std::string_view expected) {
    const auto fits = [&](const Tuple& tuple) {
        return std::find(sizes.begin(), sizes.end(), tuple.size()) != sizes.end();
    };
    const std::vector<Tuple>& tuples = scan_.tuples;
    // Several tuples of one size may be one value together: the columns of a matrix, or three points.
    Tuple all;
    bool alike = true;
    for (const Tuple& tuple : tuples) {
        all.append(tuple);
        alike = alike && tuple.size() == tuples.front().size() && (tuple.size() > 1 || tuple.numbers.front().depth > 0);
    }
    // One label may name all the tuples together. If later tuples have labels too, each label names only its own tuple.
    const auto isTheInput = [&](const Tuple& tuple) {
        return tuple.hasLabel({spec_.name}) || hasSynonymOf(tuple, spec_) || tuple.isRotator();
    };
    const bool areParts =
        std::ranges::any_of(tuples, isTheInput) &&
        std::any_of(tuples.begin() + 1, tuples.end(), [](const Tuple& tuple) { return !tuple.label.empty(); });
    if (tuples.size() > 1 && alike && !areParts && fits(all) && scan_.missing.empty() &&
        (all.size() > 4 || tuples.front().label == tuples.back().label))
        return use(all);

    std::vector<const Tuple*> fitting;
    for (const Tuple& tuple : tuples) {
        if (fits(tuple) && tuple.hasLabel({spec_.name}))
            return use(tuple);
        if (fits(tuple) && (fitting.empty() || !sameNumbers(tuple, *fitting.back())))
            fitting.push_back(&tuple);
    }

    const auto narrowTo = [&](const auto& isLikelier) {
        if (std::any_of(fitting.begin(), fitting.end(), isLikelier))
            std::erase_if(fitting, std::not_fn(isLikelier));
    };
    narrowTo([&](const Tuple* tuple) { return hasSynonymOf(*tuple, spec_); });
    // Next to a position's three numbers, the rotation is the tuple that has more numbers, or that has a pitch.
    narrowTo([](const Tuple* tuple) { return tuple->size() > 3; });
    narrowTo([&](const Tuple* tuple) { return tuple->isRotator() == isRotation(spec_); });
    const bool cutOff = std::any_of(scan_.tokens.begin(), scan_.tokens.end(),
                                    [](const Token& token) { return token.is(Token::Kind::Ellipsis); });
    if (fitting.size() == 1 && !(cutOff && (fitting.front()->order != Tuple::Order::Xyzw ||
                                            (fitting.front()->size() == 3 && sizes.size() > 1))))
        return use(*fitting.front());

    if (fitting.size() > 1)
        refuse(fmt::format("{} holds {} values that would fit; give just one", quote(text_), fitting.size()));
    if (cutOff)
        refuseAsCutOff();
    if (tuples.size() == 1 && all.hasArithmetic)
        return use(all);
    if (!scan_.missing.empty())
        refuse(fmt::format("{} has no {}", quote(text_), scan_.missing));
    refuse(fmt::format("expected {}, but {} has {}{}", expected, quote(text_),
                       all.size() == 0 ? "none" : std::to_string(all.size()),
                       fits(all) ? " with words between them" : ""));
}

ParsedValue Attempt::scalar() {
    const Number number = pick({1}, "one number").numbers.front();
    if (spec_.kind != InputKind::Angle)
        return {number.value, "a number"};
    return {degreesOf(number, options_.angles),
            number.unit.value_or(options_.angles) == AngleUnit::Degrees ? "degrees" : "radians"};
}

ParsedValue Attempt::vector() {
    if (scan_.tuples.size() == 1) {
        const Tuple& only = scan_.tuples.front();
        if (only.size() == 1 && only.numbers[0].depth > 0 && scan_.hasWord({"vec3", "dvec3", "splat"}))
            return {Vec3(use(only)[0]), "the same x, y and z"};
        // A four-component vector whose w is 0 or 1 is a direction or a point.
        if (only.size() == 4 && (only[3] == 0 || only[3] == 1) &&
            scan_.hasWordContaining({"vec4", "vector4", "float4", "xmvector", "m128"}))
            return {use(only).vectorAt(0), "x, y, z, without its w"};
    }
    const Tuple tuple = pick({3}, "3 numbers (x, y, z)");
    if (tuple.isRotator() || scan_.hasWord({"FRotator", "Rotator"}))
        refuse(fmt::format("{} is a rotation, not a point or a direction", quote(text_)));
    return {tuple.vectorAt(0), tuple.order == Tuple::Order::Xyzw ? "x, y, z by their labels" : "x, y, z"};
}

} // namespace vl::paste
