#include "app/render/offscreen_context.hpp"

#include "app/render/gl.hpp"

#ifdef __linux__

#include "scenes/kit/error.hpp"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <fmt/format.h>

#include <array>

struct vl::OffscreenContext::Platform {
    struct Terminate {
        void operator()(EGLDisplay display) const {
            eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
            eglTerminate(display);
        }
    };

    std::unique_ptr<void, Terminate> display{eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)};

    Platform() {
        if (!display || eglInitialize(display.get(), nullptr, nullptr) == EGL_FALSE)
            throw Error("cannot render: EGL has no driver that works without a display; install Mesa's (Debian: "
                        "libegl-mesa0 and libgl1-mesa-dri)");
        constexpr std::array<EGLint, 7> wanted{
            EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
        eglBindAPI(EGL_OPENGL_API);
        EGLContext context = eglCreateContext(display.get(), EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
        if (context == EGL_NO_CONTEXT ||
            eglMakeCurrent(display.get(), EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_FALSE)
            throw Error(fmt::format("cannot render: OpenGL 3.3 is not available; {}", gl::driverAdvice()));
        gl::load(eglGetProcAddress);
    }
};

#else

#include "app/render/gl_window.hpp"

struct vl::OffscreenContext::Platform {
    GlWindow window{glm::ivec2(1), GlWindow::Visibility::Hidden};
};

#endif

namespace vl {

OffscreenContext::OffscreenContext() : platform_(std::make_unique<Platform>()) {}

OffscreenContext::~OffscreenContext() = default;

} // namespace vl
