// The system's clipboard. On a desktop it belongs to the window, so it is handed over apart from the `Platform`.
#pragma once

#include <string>

namespace vl {

class Clipboard {
public:
    virtual ~Clipboard() = default;

    /// Returns an empty string if the clipboard holds no text.
    virtual std::string text() = 0;
    virtual void setText(const std::string& text) = 0;
};

} // namespace vl
