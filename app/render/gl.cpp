#include "app/render/gl.hpp"

#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <array>

namespace vl::gl {
namespace {

void attach(GLuint program, GLenum stage, std::string_view source) {
    const std::string text = fmt::format("#version 330 core\n{}", source);
    const char* start = text.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &start, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    // OpenGL keeps a deleted shader for as long as the shader is attached to a program.
    glDeleteShader(shader);

    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == 0) {
        std::array<char, 1024> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw Error(fmt::format("the OpenGL driver refused a shader: {}", log.data()));
    }
}

} // namespace

std::string_view driverAdvice() {
    return "update the graphics driver, or install Mesa's software renderer (Debian: libgl1-mesa-dri) and set "
           "LIBGL_ALWAYS_SOFTWARE=1";
}

void load(Loader loader) {
#ifdef VECTORLAB_GLAD2
    gladLoadGL(loader);
#else
    gladLoadGLLoader(reinterpret_cast<GLADloadproc>(loader));
#endif
    if (GLAD_GL_VERSION_3_3 == 0)
        throw Error(fmt::format("OpenGL 3.3 is not available; {}", driverAdvice()));
}

void checkErrors(std::string_view doing) {
    const GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY)
        throw Error(fmt::format("OpenGL ran out of memory while {}; try a smaller --size", doing));
    if (error != GL_NO_ERROR)
        throw Error(fmt::format("OpenGL error {:#x} while {}", error, doing));
}

Object::Object(Kind kind) : kind_(kind) {
    if (kind == Kind::Program) {
        id_ = glCreateProgram();
        return;
    }
    const std::array makers{glGenBuffers, glGenVertexArrays, glGenTextures, glGenFramebuffers, glGenRenderbuffers};
    makers.at(static_cast<std::size_t>(kind))(1, &id_);
}

Object::~Object() {
    if (kind_ == Kind::Program) {
        glDeleteProgram(id_);
        return;
    }
    const std::array deleters{glDeleteBuffers, glDeleteVertexArrays, glDeleteTextures, glDeleteFramebuffers,
                              glDeleteRenderbuffers};
    deleters[static_cast<std::size_t>(kind_)](1, &id_);
}

void link(const Object& program, std::string_view vertexSource, std::string_view fragmentSource) {
    attach(program.id(), GL_VERTEX_SHADER, vertexSource);
    attach(program.id(), GL_FRAGMENT_SHADER, fragmentSource);
    glLinkProgram(program.id());
    GLint linked = 0;
    glGetProgramiv(program.id(), GL_LINK_STATUS, &linked);
    if (linked == 0) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program.id(), log.size(), nullptr, log.data());
        throw Error(fmt::format("the OpenGL driver could not link the shaders: {}", log.data()));
    }
}

} // namespace vl::gl
