// The C++ that computes a scene, from the math headers as they were when the program was built.
#pragma once

#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"

namespace vl {

struct SourceFile {
    std::string_view name;
    std::vector<std::string_view> lines; ///< without its #pragma and #include lines
};

struct SourceLine {
    std::size_t file;
    std::size_t line;

    bool operator==(const SourceLine&) const = default;
};

class Listing {
public:
    explicit Listing(const Scene& scene);

    /// The scene's own header, then those that it needs.
    [[nodiscard]] const std::vector<SourceFile>& files() const { return files_; }

    /// The lines that do a step's work. A trap has none.
    [[nodiscard]] std::vector<SourceLine> linesOf(const Step& step) const;

    /// One piece of C++20 that needs only GLM. It ends with a call on these values, in float.
    [[nodiscard]] std::string standalone(const Values& values) const;

private:
    void add(std::string_view name);

    std::vector<SourceFile> files_; ///< each before the files that it includes
    std::vector<std::string_view> includes_;
};

} // namespace vl
