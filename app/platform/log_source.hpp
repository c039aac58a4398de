// Bytes that another program is still writing: a growing file, or standard input.
#pragma once

#include "app/platform/task.hpp"

#include <string>

namespace vl {

struct LogEvent {
    enum class Kind {
        Nothing,
        Bytes,
        CaughtUp, ///< all of the file has been read, though more may be added
        Replaced, ///< the file was emptied or replaced, and the next bytes are from its start
        Ended     ///< standard input was closed
    };

    Kind kind = Kind::Nothing;
    std::string bytes = {};
};

class LogSource {
public:
    virtual ~LogSource() = default;

    /// Returns the next event. It may wait for one until the budget is spent. Throws an Error if reading fails.
    virtual LogEvent read(const Budget& budget) = 0;
};

} // namespace vl
