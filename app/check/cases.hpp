// Generates the cases that a search tries: ordinary figures of the sizes that games use, each scene's edge cases, and
// figures close to those.
#pragma once

#include "scenes/kit/scene.hpp"

namespace vl {

class CaseGenerator {
public:
    /// Every case keeps the convention of `start`, its display-only inputs, and its `pinned` inputs.
    CaseGenerator(const Values& start, const std::vector<std::size_t>& pinned, std::uint64_t seed);

    [[nodiscard]] const Values& start() const { return start_; }
    [[nodiscard]] const std::vector<std::size_t>& varied() const { return varied_; }

    /// Writes a case of float32 numbers into `values`, which must be a copy of `start()` or an earlier case. The same
    /// seed and number always give the same case.
    void make(std::uint64_t number, Values& values) const;

    /// Returns true if a search may give the input this value: it is in range, and of a size that games use.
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
