#include "app/check/cases.hpp"

#include "app/check/float32.hpp"
#include "scenes/kit/error.hpp"

namespace vl {
namespace {

double anyNumber(const InputSpec& spec, Random& random) {
    const Range& range = spec.searched.value_or(spec.range);
    if (range.max < largestInput) {
        const double number = random.between(range.min, range.max);
        return spec.kind == InputKind::Integer ? std::round(number) : number;
    }
    const double sign = range.min < 0 && random.oneIn(4) ? -1 : 1;
    return sign * (random.oneIn(2) ? random.factor() : random.logarithmically(Random::smallest, Random::largest));
}

Value anyValue(const InputSpec& spec, Random& random) {
    const auto degrees = [&] { return random.oneIn(4) ? 90.0 * (random.below(5) - 2) : random.between(-180, 180); };
    const auto factor = [&] {
        const double sign = random.oneIn(8) ? -1 : 1;
        return sign * (random.oneIn(6) ? random.logarithmically(0.01, 100) : random.factor());
    };
    switch (spec.kind) {
    case InputKind::Scale:
        return random.oneIn(4) ? Vec3(factor()) : Vec3{factor(), factor(), factor()};
    case InputKind::Size:
        return Vec3{random.length(), random.length(), random.length()};
    case InputKind::Point:
        return random.point();
    case InputKind::Vector:
        return random.offset();
    case InputKind::Direction:
        return random.direction();
    case InputKind::Euler:
        return Vec3{degrees(), degrees(), degrees()};
    case InputKind::Orientation:
        return random.orientation();
    case InputKind::Plane:
        return Plane{random.point(), random.direction()};
    case InputKind::Length:
        return random.length();
    default:
        return anyNumber(spec, random);
    }
}

} // namespace

CaseGenerator::CaseGenerator(const Values& start, const std::vector<std::size_t>& pinned, std::uint64_t seed)
    : start_(asFloat32Inputs(start)), seed_(RandomBits(seed).next()) {
    for (std::size_t i = 0; i < start.size(); ++i) {
        if (start.spec(i).isDisplayOnly)
            continue;
        (std::find(pinned.begin(), pinned.end(), i) != pinned.end() ? pinned_ : varied_).push_back(i);
        if (start.placeOf(i) != nullptr)
            places_.push_back(i);
    }
}

bool CaseGenerator::isGameSized(std::size_t input, Value value) const {
    const InputSpec& spec = start_.spec(input);
    // Most inputs are ordinary vectors, and a search asks about millions of them.
    if (const auto* v = std::get_if<Vec3>(&value); v != nullptr && spec.range.min <= -Random::largest)
        if (const double largest = math::largestComponent(*v); largest >= Random::smallest)
            return largest <= Random::largest;
    bool fits = true;
    forEachGroup(value, [&](const double* first, int count) {
        double largest = 0;
        for (int i = 0; i < count; ++i) {
            largest = std::max(largest, std::abs(first[i]));
            fits = fits && first[i] >= spec.range.min;
        }
        const bool mayBeTiny = spec.searched || spec.kind == InputKind::Angle || spec.kind == InputKind::Euler;
        fits = fits && largest <= Random::largest &&
               (largest >= Random::smallest || mayBeTiny || (largest == 0 && count != 4 && !spec.range.excludesMin));
    });
    const auto* number = std::get_if<double>(&value);
    const Range& range = spec.searched.value_or(spec.range);
    return fits && (number == nullptr || (*number >= range.min && *number <= range.max &&
                                          (spec.kind != InputKind::Integer || *number == std::floor(*number))));
}

std::size_t CaseGenerator::anyVaried(Random& random) const {
    return varied_[static_cast<std::size_t>(random.below(static_cast<int>(varied_.size())))];
}

void CaseGenerator::makeDegenerate(Values& values, Random& random) const {
    const std::size_t input = anyVaried(random);
    const InputKind kind = values.spec(input).kind;
    const auto anotherPlace = [&] {
        const auto at = static_cast<std::size_t>(random.below(static_cast<int>(places_.size())));
        return *values.placeOf(places_[places_[at] == input ? (at + 1) % places_.size() : at]);
    };
    if (kind == InputKind::Point)
        values.set(input, anotherPlace());
    else if (kind == InputKind::Vector || kind == InputKind::Direction || kind == InputKind::Euler)
        values.set(input, Vec3(0));
    else if (values.spec(input).isPerAxis())
        values.set(input, std::get<Vec3>(values.at(input)) * (1.0 - Mat3(1)[random.below(3)]) + 0.0);
    else if (kind == InputKind::Length)
        values.set(input, 0.0);
    else if (const auto* plane = std::get_if<Plane>(&values.at(input)))
        values.set(input, random.oneIn(2) ? Plane{plane->point, Vec3(0)} : Plane{anotherPlace(), plane->normal});
}

void CaseGenerator::moveOffEdge(Values& values, Random& random) const {
    const std::size_t input = anyVaried(random);
    const InputSpec& spec = values.spec(input);
    if (spec.kind == InputKind::Integer)
        return;
    const double share = random.logarithmically(1e-8, 0.1);
    Value value = values.at(input);
    forEachGroup(value, [&](double* first, int count) {
        double size = spec.kind == InputKind::Point ? random.length() : 0;
        for (int i = 0; i < count && spec.kind != InputKind::Point; ++i)
            size = std::max(size, std::abs(first[i]));
        for (int i = 0; i < count; ++i)
            if (count == 1 || !random.oneIn(3))
                first[i] = std::clamp(first[i] + share * size * random.evenly(-1, 1), spec.range.min, spec.range.max);
    });
    values.set(input, value);
}

void CaseGenerator::make(std::uint64_t number, Values& values) const {
    const std::vector<EdgeCaseGenerator>& edgeCases = start_.scene().edgeCases();
    const auto keepPinned = [&] {
        for (const std::size_t input : pinned_)
            values.set(input, start_.at(input));
    };
    RandomBits seeds(seed_ ^ RandomBits(number).next());
    for (bool fits = varied_.empty(); !fits;) {
        Random random(seeds.next());
        for (const std::size_t input : varied_)
            values.set(input, anyValue(values.spec(input), random));
        keepPinned();

        // A third of the cases are ordinary. The rest are put on one or two edge cases, and half of those are then
        // moved slightly off.
        if (const int kind = random.below(12); kind >= 4) {
            try {
                for (int edges = random.oneIn(6) ? 2 : 1; edges > 0; --edges)
                    if (kind < 6 || edgeCases.empty())
                        makeDegenerate(values, random);
                    else
                        edgeCases[static_cast<std::size_t>(random.below(static_cast<int>(edgeCases.size())))](values,
                                                                                                              random);
                if (random.oneIn(2))
                    moveOffEdge(values, random);
            } catch (const Error&) {
                // A huge pinned input can put an edge case out of range. Another case is then drawn.
                continue;
            }
            keepPinned();
        }

        fits = true;
        for (const std::size_t input : varied_) {
            const Value rounded = roundedToFloats(values.at(input), values.spec(input));
            values.set(input, rounded);
            fits = fits && isGameSized(input, rounded);
        }
    }
}

} // namespace vl
