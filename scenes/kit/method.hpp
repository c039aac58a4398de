// A method: a way to compute some of a scene's results in float32, which can be compared with the right answer.
#pragma once

#include <functional>
#include <memory>
#include <string>

namespace vl {

template <class T>
class Calculation;

enum class MethodKind {
    Robust,   ///< the scene's own query in float32, which should never fail
    Textbook, ///< the formula as tutorials write it, with no guards
    Library,  ///< a library's call for the same job
    Trap,     ///< a mistake or a shortcut that people are known to make
    Custom    ///< one that a user wrote
};

/// A method is a value of its own. A scene lists the methods that come with it, and `Values::compareWith` also takes
/// one that was made elsewhere for that scene.
struct Method {
    std::string name;
    std::string description; ///< a sentence that says how it computes the results
    /// Computes the results, which may be NaN.
    std::function<void(Calculation<float>&)> run;
    /// Runs the same steps in double, to tell rounding from a mistake. Empty if the method shows no steps.
    std::function<void(Calculation<double>&)> runInDouble = {};
    /// The text that the method was built from at run time. Empty for a method that is compiled in.
    std::string source = {};
    MethodKind kind = MethodKind::Custom;
};

using MethodRef = std::shared_ptr<const Method>;

/// Compares two methods of one scene by name and source, not by address. Two null references are the same.
inline bool isSameMethod(const MethodRef& a, const MethodRef& b) {
    return a == b || (a && b && a->name == b->name && a->source == b->source);
}

} // namespace vl
