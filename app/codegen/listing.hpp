// The C++ that computes a scene, from the math headers as they were when the program was built.
#pragma once

#include "scenes/kit/figure.hpp"
#include "scenes/kit/scene.hpp"

#include <map>

namespace vl {

struct SourceFile {
    std::string_view name;
    std::vector<std::string_view> lines;               ///< without #pragma lines, #include lines or tags
    std::multimap<std::string_view, std::size_t> tags; ///< from a tag, such as "@angle", to the lines that it marks
};

struct SourceLine {
    std::size_t file;
    std::size_t line;

    bool operator==(const SourceLine&) const = default;
};

/// A tag is a comment such as `// @angle`, by which a step names the lines that do its work. A tag at the end of a line
/// marks that line. A tag on a line of its own marks the statement that follows.
class Listing {
public:
    explicit Listing(const Scene& scene);

    /// The scene's own header, then those that it needs.
    [[nodiscard]] const std::vector<SourceFile>& files() const { return files_; }

    /// Returns the lines that a step's tags mark, each tag from the first file that has it. Returns none if the step
    /// has no tags, as a method's steps do, or if one of its tags is in no file.
    [[nodiscard]] std::vector<SourceLine> linesOf(const Step& step) const;

    /// One piece of C++20 that needs only GLM. It ends with a call on these values, in float.
    [[nodiscard]] std::string standalone(const Values& values) const;

private:
    void add(std::string_view name);

    std::vector<SourceFile> files_; ///< each before the files that it includes
    std::vector<std::string_view> includes_;
};

} // namespace vl
