// Draws a Picture with OpenGL 3.3: two small programs, no depth buffer and no multisampling.
#pragma once

#include "app/render/glyph_atlas.hpp"
#include "app/render/tessellator.hpp"

#include <map>

namespace vl {

/// A Renderer needs a current OpenGL context for its whole lifetime.
class Renderer {
public:
    explicit Renderer(Typeface& typeface);

    /// Clears the bound framebuffer to `background` and draws a picture of `size` pixels into it. To draw one strip of
    /// a picture into a smaller framebuffer, give the number of the picture's rows that lie below the strip.
    void draw(const Picture& picture, const glm::ivec2& size, const Color& background, int rowsBelow = 0);

    GlyphAtlas& atlas() { return atlas_; }

private:
    enum class Pass { Shapes, Glyphs, Raster, Points, Clear };

    struct Batch {
        Pass pass;
        Rect region;
        std::size_t first; ///< the first index, or the first vertex for points
        std::size_t count;
        float pointSize = 1;
        Color clearColor{0};
        GLuint texture = 0; ///< the texture, for a raster
    };

    GLuint textureOf(const std::shared_ptr<const Pixels>& pixels);
    void collect(const Mark& mark);
    void append(Pass pass, const auto& addTriangles);
    void submit(const glm::ivec2& size, int rowsBelow);

    GlyphAtlas atlas_;
    gl::Object shapeProgram_{gl::Object::Kind::Program};
    gl::Object glyphProgram_{gl::Object::Kind::Program};
    gl::Object vertexArray_{gl::Object::Kind::VertexArray};
    gl::Object vertexBuffer_{gl::Object::Kind::Buffer};
    gl::Object indexBuffer_{gl::Object::Kind::Buffer};
    std::map<std::shared_ptr<const Pixels>, gl::Object>
        textures_; ///< a texture is kept until nothing else holds its pixels
    Tessellator mesh_;
    std::vector<Batch> batches_;
    Rect region_;
};

} // namespace vl
