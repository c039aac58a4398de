// An OpenGL 3.3 context with no window. On Linux it needs no display either.
#pragma once

#include <memory>

namespace vl {

/// The context is current from construction to destruction. If no context can be made, the constructor throws an Error
/// that says what to do.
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
