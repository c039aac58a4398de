// Reads one request that a running game logged, and finds what is wrong with it.
#pragma once

#include "app/check/judge.hpp"

#include <map>
#include <string>

namespace vl {

/// The things that can be wrong with a frame, with the mildest first.
enum class FrameProblem { None, Degenerate, WrongResults, BadInput };

struct LoggedFrame {
    std::uint64_t number; ///< counted from 1
    /// If an input is bad, these are the values of this scene's last valid frame.
    Values values;
    ResultValues results = ResultValues(); ///< the results that the game logged, if any
    FrameProblem problem = FrameProblem::None;
    std::string note = {}; ///< names the bad input or the status
};

class FrameReader {
public:
    explicit FrameReader(Strictness strictness) : strictness_(strictness) {}

    /// Returns nothing for a line that holds no request. Throws an Error if a request is there but cannot be read.
    std::optional<LoggedFrame> read(std::string_view line);

private:
    struct SceneState {
        Judge judge;
        Values lastValid;
    };

    Strictness strictness_;
    std::uint64_t count_ = 0;
    std::map<std::string, SceneState> scenes_; ///< by id
};

} // namespace vl
