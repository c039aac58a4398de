// An OpenGL 3.3 context with no window. On Linux it needs no display either.
#pragma once

#include <memory>

namespace vl {

/// Current from construction to destruction. Throws an Error that says what to do if there is none to be had.
class OffscreenContext {
public:
    OffscreenContext();
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

private:
    struct Platform;
    std::unique_ptr<Platform> platform_;
};

} // namespace vl
