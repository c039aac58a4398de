// What the command line said, and the work that it names.
#pragma once

#include "app/check/program.hpp"
#include "app/document/workspace.hpp"
#include "app/export/export.hpp"
#include "app/request/request.hpp"

namespace vl {

struct Arguments {
    Selection selection;
    std::vector<std::string> assignments;
    std::optional<std::string> size;
    std::optional<std::string> theme;
    std::optional<int> slide;
    std::string output;
    std::optional<int> benchFrames;
    std::optional<std::string> map;
    std::optional<std::string> follow;
    std::string language;
    CommandLine command;
    double timeout = 10;
    std::optional<std::uint32_t> seed;
    std::size_t cases = 0;
    std::optional<std::string> exportTo;
    std::optional<std::string> exercise;
    MovieOptions movie;
    bool steps = false;
    bool transparent = false;
    bool present = false;
    bool strict = false;
    bool json = false;

    [[nodiscard]] Strictness strictness() const { return strict ? Strictness::Strict : Strictness::Player; }

    // Each throws an Error that names the option at fault.
    [[nodiscard]] std::optional<Program> program() const;
    [[nodiscard]] Work work() const;
};

} // namespace vl
