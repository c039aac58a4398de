// The closed set of input types. Gizmos, inspector rows and requests are all derived from these.
#pragma once

#include "scenes/kit/term.hpp"

#include <array>
#include <functional>
#include <string>

namespace vl {

struct Convention;
class Values;

enum class InputKind {
    Point,
    Vector,
    Direction,
    Euler,
    Orientation,
    Plane,
    Scale, ///< a factor for each axis
    Size,  ///< a length for each axis
    Length,
    Angle,
    Number,
    Integer,
    Choice,
    Switch
};

/// What differs from one kind of input to another.
struct InputKindTraits {
    std::string_view name;
    bool isPoint = false;   ///< a place in the figure; a vector is drawn from the origin, so its tip is one too
    bool isPerAxis = false; ///< three separate numbers, which follow their axes into another convention
    bool isLength = false;  ///< one or three distances, which grow with the figure
    bool isAngle = false;   ///< one or three angles, in degrees
    bool isWord = false;    ///< chosen by name, so a search leaves it alone
};

/// One row for each `InputKind`, in the same order.
inline constexpr std::array<InputKindTraits, 14> inputKinds{{{.name = "point", .isPoint = true},
                                                             {.name = "vector", .isPoint = true},
                                                             {.name = "direction"},
                                                             {.name = "euler", .isAngle = true},
                                                             {.name = "orientation"},
                                                             {.name = "plane"},
                                                             {.name = "scale", .isPerAxis = true},
                                                             {.name = "size", .isPerAxis = true, .isLength = true},
                                                             {.name = "length", .isLength = true},
                                                             {.name = "angle", .isAngle = true},
                                                             {.name = "number"},
                                                             {.name = "integer"},
                                                             {.name = "choice", .isWord = true},
                                                             {.name = "switch", .isWord = true}}};
static_assert(inputKinds.size() == static_cast<std::size_t>(InputKind::Switch) + 1);

struct Choice {
    std::size_t index;

    bool operator==(const Choice&) const = default;
};

/// Point, Vector, Direction, Euler, Scale and Size are Vec3. Length, Angle (degrees), Number and Integer are double.
using Value = std::variant<double, Vec3, Quat, Plane, Choice, bool>;

constexpr double largestInput = 1e30;

struct Range {
    double min = -largestInput;
    double max = largestInput;
    bool excludesMin = false;
};

constexpr Range positive{0, largestInput, true};

/// The names, colour and help text under which the user sees an input.
struct InputLabel {
    std::string name; ///< in requests and --set
    std::string symbol;
    Hue hue;
    std::string help;
    std::string unit = {};
};

/// Which axes an orientation turns.
enum class BodyAxes {
    Convention, ///< the convention's right, up and forward
    World,      ///< the coordinate axes, so that the identity is the identity in every convention
    FacesMinusZ ///< the same in every convention
};

struct InputSpec : InputLabel {
    InputKind kind;
    Value initial;
    Range range = {};
    std::vector<std::string> choices = {};
    BodyAxes body = BodyAxes::Convention;
    /// Says whether the input has any effect for the given values. If this is empty, it always has.
    std::function<bool(const Values&)> isRelevant = {};
    bool isDisplayOnly = false; ///< the input is no part of the problem that a method solves
    std::optional<Range> searched = std::nullopt;
    bool hasFullPrecision = false; ///< the length is accurate to its own last digit, however large the figure is

    [[nodiscard]] std::vector<std::string_view> choiceNames() const { return {choices.begin(), choices.end()}; }
    [[nodiscard]] const InputKindTraits& traits() const { return inputKinds[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] bool isPoint() const { return traits().isPoint; }
    [[nodiscard]] bool isPerAxis() const { return traits().isPerAxis; }
};

struct Assignment {
    std::size_t input;
    Value value;
};

/// A scene's typed key to one of its inputs. T is a Value type, int or an enum.
template <class T>
struct Input {
    std::size_t index;

    /// Pairs the input with a value, for a preset or `Values::set`: `radius(2)`.
    Assignment operator()(const T& value) const {
        if constexpr (std::is_enum_v<T>)
            return {index, Choice{static_cast<std::size_t>(value)}};
        else if constexpr (std::is_same_v<T, int>)
            return {index, static_cast<double>(value)};
        else
            return {index, value};
    }
};

std::string_view kindName(InputKind kind);

/// Throws an Error that names the input, unless it can take this value.
void validate(const InputSpec& spec, const Value& value);

/// Returns the value that looks the same on screen in another convention.
Value converted(const InputSpec& spec, const Value& value, const Convention& from, const Convention& to);

} // namespace vl
