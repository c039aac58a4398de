#include "app/check/float32.hpp"

#include "scenes/kit/scene.hpp"

#include <charconv>

namespace vl {
namespace {

constexpr float tiniest = std::numeric_limits<float>::denorm_min();

double narrowed(double number) {
    const auto single = static_cast<float>(number);
    // Rounding the largest allowed input to float32 would take it out of range.
    return std::abs(single) > largestInput ? std::nextafter(single, 0.0F) : single;
}

} // namespace

Value roundedToFloats(const Value& given, const InputSpec& spec) {
    if (const auto* v = std::get_if<Vec3>(&given))
        return Vec3(narrowed(v->x), narrowed(v->y), narrowed(v->z));
    Value value = given;
    forEachNumber(value, [](double& number) { number = narrowed(number); });
    // A value that may not be zero must not underflow to zero.
    if (const auto* q = std::get_if<Quat>(&value); q != nullptr && *q == xyzw(0, 0, 0, 0))
        return roundedToFloats(math::rescaled(std::get<Quat>(given)) * 0x1p-100, spec);
    if (const auto* number = std::get_if<double>(&value); number != nullptr && spec.range.excludesMin && *number == 0)
        return double{tiniest};
    return value;
}

Values asFloat32Inputs(Values values) {
    values.scene().foldDisplayInputs(values);
    for (std::size_t i = 0; i < values.size(); ++i)
        values.set(i, roundedToFloats(values.at(i), values.spec(i)));
    return values;
}

double shortestDecimal(double number) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<float>(number)).ptr;
    std::from_chars(digits.data(), end, number);
    return number + 0.0;
}

Values shortened(const Values& asked) {
    Values values = asked;
    for (std::size_t i = 0; i < values.size(); ++i) {
        Value value = values.at(i);
        forEachNumber(value, [](double& number) { number = shortestDecimal(number); });
        values.set(i, value);
    }
    const Scene& scene = asked.scene();
    return scene.answer(values).status == scene.answer(asked).status ? values : asked;
}

double nextFloat(double number, int direction) {
    const float limit = std::numeric_limits<float>::infinity();
    return std::nextafter(static_cast<float>(number), direction > 0 ? limit : -limit);
}

} // namespace vl
