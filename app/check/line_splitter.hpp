// Cuts a stream into lines, without their ends.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace vl {

class LineSplitter {
public:
    static constexpr std::size_t longestLine = 4 << 20;

    /// `take` gets each whole line, and returns whether to go on. Of one that is too long, it gets just over
    /// `longestLine` bytes, once.
    bool feed(std::string_view bytes, const std::function<bool(std::string_view)>& take);
    /// Whether what has come of the last line ends as a request does, so that it may lack only its newline.
    [[nodiscard]] bool mayBeWhole() const;
    /// The last line, if it had no end.
    void finish(const std::function<bool(std::string_view)>& take);

private:
    std::string partial_;
    bool skipping_ = false;
};

} // namespace vl
