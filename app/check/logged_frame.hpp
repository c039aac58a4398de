// One request that a running game logged, and what is wrong with it.
#pragma once

#include "app/check/judge.hpp"

#include <map>
#include <string>

namespace vl {

/// From the mildest up.
enum class FrameProblem { None, Degenerate, WrongResults, BadInput };

struct LoggedFrame {
    std::uint64_t number; ///< from 1
    /// With a bad input, those of the last frame of this scene that had none.
    Values values;
    ResultValues results = ResultValues(); ///< what the game said that it got, if anything
    FrameProblem problem = FrameProblem::None;
    std::string note = {}; ///< names the bad input or the status
};

class FrameReader {
public:
    explicit FrameReader(Strictness strictness) : strictness_(strictness) {}

    /// None for a line that holds no request. Throws an Error for one that does, but cannot be read.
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
