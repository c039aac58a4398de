// Splits a stream of bytes into lines, and removes their line ends.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace vl {

class LineSplitter {
public:
    static constexpr std::size_t longestLine = 4 << 20;

    /// Calls `take` with each complete line. Stops, and returns false, when `take` returns false. A line that is too
    /// long is passed once, cut off a little after `longestLine` bytes.
    bool feed(std::string_view bytes, const std::function<bool(std::string_view)>& take);
    /// Returns true if the unfinished last line ends as a request does, so that it may lack only its newline.
    [[nodiscard]] bool mayBeWhole() const;
    /// Calls `take` with the unfinished last line, if there is one.
    void finish(const std::function<bool(std::string_view)>& take);

private:
    std::string partial_;
    bool skipping_ = false;
};

} // namespace vl
