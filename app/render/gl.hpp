// Loads OpenGL through glad 1 or glad 2, and owns OpenGL objects.
#pragma once

#ifdef VECTORLAB_GLAD2
#include <glad/gl.h>
#else
#include <glad/glad.h>
#endif

#include <string_view>

namespace vl::gl {

using Function = void (*)();
using Loader = Function (*)(const char*);

/// Loads the current context's functions. Throws an Error if the context is older than OpenGL 3.3.
void load(Loader loader);

/// Throws an Error if any call since the last check failed.
void checkErrors(std::string_view doing);

/// Returns advice for a user whose OpenGL is missing or too old.
std::string_view driverAdvice();

class Object {
public:
    enum class Kind { Buffer, VertexArray, Texture, Framebuffer, Renderbuffer, Program };

    explicit Object(Kind kind);
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object();

    [[nodiscard]] GLuint id() const { return id_; }

private:
    Kind kind_;
    GLuint id_ = 0;
};

/// Compiles and links two shaders, given without their #version lines.
void link(const Object& program, std::string_view vertexSource, std::string_view fragmentSource);

} // namespace vl::gl
