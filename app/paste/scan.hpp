// Finds the tuples of numbers in pasted text, and the label of each. It does not depend on the type of the input.
#pragma once

#include "app/paste/tokens.hpp"
#include "scenes/kit/notation.hpp"

namespace vl::paste {

struct Number {
    double value;
    int decimals;
    std::string suffix;
    int bracket;                   ///< numbers in the same innermost bracket share this; 0 outside any
    int depth;                     ///< how many brackets enclose it
    std::optional<AngleUnit> unit; ///< from a suffix, or a call such as math.rad(90)
    bool isCutOff = false;         ///< as in 3.1...
};

/// A tuple holds numbers that have only punctuation between them, or components that were gathered by their labels.
struct Tuple {
    enum class Order {
        AsWritten,
        Xyzw,        ///< labelled, and put in this order
        Rotator,     ///< Unreal's, in the order pitch, yaw, roll
        PitchYawRoll ///< the same words in lower case, from any engine
    };

    std::string label; ///< as written
    std::vector<Number> numbers = {};
    Order order = Order::AsWritten;
    bool hasArithmetic = false;

    [[nodiscard]] std::size_t size() const { return numbers.size(); }
    double operator[](std::size_t i) const { return numbers.at(i).value; }
    [[nodiscard]] Vec3 vectorAt(std::size_t i) const { return {(*this)[i], (*this)[i + 1], (*this)[i + 2]}; }
    [[nodiscard]] bool isRotator() const { return order == Order::Rotator || order == Order::PitchYawRoll; }
    /// Returns whether the label is one of these lower-case names, ignoring case and a prefix such as m_.
    [[nodiscard]] bool hasLabel(std::initializer_list<std::string_view> names) const;
    void append(const Tuple& more);
};

struct Scan {
    Scan(std::string_view text, Comma comma);

    /// Returns whether any word of the text is exactly one of these words.
    [[nodiscard]] bool hasWord(std::initializer_list<std::string_view> words) const;
    /// Returns whether any word of the text contains one of these lower-case parts, ignoring case.
    [[nodiscard]] bool hasWordContaining(std::initializer_list<std::string_view> parts) const;

    std::vector<Token> tokens;
    std::vector<Tuple> tuples;
    std::string missing; ///< a component that the labels lack, such as "z"
};

} // namespace vl::paste
