// The system's clipboard, which GLFW reaches through the window.
#pragma once

#include "app/platform/clipboard.hpp"

#include <GLFW/glfw3.h>

namespace vl {

class WindowClipboard final : public Clipboard {
public:
    std::string text() override {
        const char* text = glfwGetClipboardString(nullptr);
        return text != nullptr ? text : "";
    }
    void setText(const std::string& text) override { glfwSetClipboardString(nullptr, text.c_str()); }
};

} // namespace vl
