#pragma once

#include <optional>

namespace vl {

/// Shows progress on standard error, if that is a terminal. The bar is wiped when this object is destroyed.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `share` is from 0 to 1.
    void show(double share);

private:
    std::optional<int> percent_; ///< empty until the bar has been drawn
};

} // namespace vl
