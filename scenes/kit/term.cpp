#include "scenes/kit/term.hpp"

namespace vl {
namespace {

bool finite(double x) {
    return std::isfinite(x);
}

/// Vectors, quaternions and matrices.
template <class T>
requires requires {
    T::length();
}
bool finite(const T& parts) {
    for (int i = 0; i < T::length(); ++i)
        if (!finite(parts[i]))
            return false;
    return true;
}

template <class T>
bool finite(const std::vector<T>& items) {
    return std::all_of(items.begin(), items.end(), [](const T& item) { return finite(item); });
}

} // namespace

bool isFinite(const Datum& datum) {
    return std::visit(Overloaded{[](Nothing) { return true; }, [](bool) { return true; },
                                 [](Angle angle) { return finite(angle.radians); },
                                 [](const auto& numbers) { return finite(numbers); }},
                      datum);
}

} // namespace vl
