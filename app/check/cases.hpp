// The cases that a search tries: game-sized figures, each scene's edge cases, and their near neighbours.
#pragma once

#include "scenes/kit/scene.hpp"

namespace vl {

class CaseGenerator {
public:
    /// `start` gives the convention, the asides, and the values of the `pinned` inputs, which every case keeps.
    CaseGenerator(const Values& start, const std::vector<std::size_t>& pinned, std::uint64_t seed);

    [[nodiscard]] const Values& start() const { return start_; }
    [[nodiscard]] const std::vector<std::size_t>& varied() const { return varied_; }

    /// Writes a case, in float32 numbers, over a copy of `start` or an earlier case. One seed and number give one case.
    void make(std::uint64_t number, Values& values) const;

    /// Whether the input's value is of a size that games use, and is one that a search may give it.
    [[nodiscard]] bool isGameSized(std::size_t input, Value value) const;

private:
    void makeDegenerate(Values& values, Random& random) const;
    void moveOffEdge(Values& values, Random& random) const;
    [[nodiscard]] std::size_t anyVaried(Random& random) const;

    Values start_;
    std::vector<std::size_t> pinned_;
    std::vector<std::size_t> varied_;
    std::vector<std::size_t> places_;
    std::uint64_t seed_;
};

} // namespace vl
