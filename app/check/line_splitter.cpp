#include "app/check/line_splitter.hpp"

#include <algorithm>

namespace vl {

bool LineSplitter::feed(std::string_view bytes, const std::function<bool(std::string_view)>& take) {
    while (!bytes.empty()) {
        const std::size_t end = bytes.find('\n');
        std::string_view line = bytes.substr(0, end);
        bytes.remove_prefix(std::min(line.size() + 1, bytes.size()));
        const bool isWhole = end != std::string_view::npos;
        if (skipping_) {
            skipping_ = !isWhole;
            continue;
        }
        if (!isWhole || !partial_.empty())
            line = partial_.append(line);
        if (!isWhole && line.size() <= longestLine)
            break;
        skipping_ = !isWhole;
        const bool goOn = take(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
        partial_.clear();
        if (!goOn)
            return false;
    }
    return true;
}

bool LineSplitter::mayBeWhole() const {
    return partial_.ends_with("}}") &&
           std::count(partial_.begin(), partial_.end(), '{') == std::count(partial_.begin(), partial_.end(), '}');
}

void LineSplitter::finish(const std::function<bool(std::string_view)>& take) {
    if (!partial_.empty())
        feed("\n", take);
}

} // namespace vl
