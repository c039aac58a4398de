#include "app/render/renderer.hpp"

namespace vl {

namespace embedded {
std::string_view markVertexShader();
std::string_view shapeFragmentShader();
std::string_view glyphFragmentShader();
} // namespace embedded

namespace {

/// OpenGL takes an offset into a bound buffer as a pointer.
const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

void clearTo(const Color& color) {
    glClearColor(color.r, color.g, color.b, color.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

template <class Item>
void upload(GLenum target, const std::vector<Item>& items) {
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STREAM_DRAW);
}

} // namespace

Renderer::Renderer(Typeface& typeface) : atlas_(typeface) {
    gl::link(shapeProgram_, embedded::markVertexShader(), embedded::shapeFragmentShader());
    gl::link(glyphProgram_, embedded::markVertexShader(), embedded::glyphFragmentShader());

    glBindVertexArray(vertexArray_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.id());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_.id());
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, position)));
    glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offsetof(Vertex, params)));
    glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Vertex), bufferOffset(offsetof(Vertex, color)));
    for (GLuint attribute = 0; attribute < 3; ++attribute)
        glEnableVertexAttribArray(attribute);
}

void Renderer::append(Pass pass, const auto& addTriangles) {
    const std::size_t first = mesh_.indices.size();
    addTriangles();
    if (mesh_.indices.size() == first)
        return;
    if (batches_.empty() || batches_.back().pass != pass || batches_.back().region != region_)
        batches_.push_back({pass, region_, first, 0});
    batches_.back().count += mesh_.indices.size() - first;
}

GLuint Renderer::textureOf(const std::shared_ptr<const Pixels>& pixels) {
    const auto [entry, isNew] = textures_.try_emplace(pixels, gl::Object::Kind::Texture);
    if (isNew) {
        glBindTexture(GL_TEXTURE_2D, entry->second.id());
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, pixels->size.x, pixels->size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels->rgba.data());
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
        for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    }
    return entry->second.id();
}

void Renderer::collect(const Mark& mark) {
    std::visit(Overloaded{[&](const ClipRegion& region) {
                              region_ = region.area;
                              if (region.background)
                                  batches_.push_back({Pass::Clear, region_, 0, 0, 1, *region.background});
                          },
                          [&](const TextMark& text) {
                              for (const Bar& bar : text.block.bars)
                                  append(Pass::Shapes, [&] {
                                      mesh_.add(Rect{bar.area.min + text.at, bar.area.max + text.at}, bar.color);
                                  });
                              append(Pass::Glyphs, [&] {
                                  for (const PlacedGlyph& glyph : text.block.glyphs)
                                      if (glyph.glyph.character != U' ')
                                          mesh_.add(atlas_.quadOf(glyph, text.at), glyph.color);
                              });
                          },
                          [&](const Raster& raster) {
                              const std::size_t first = mesh_.indices.size();
                              mesh_.add(raster);
                              batches_.push_back({Pass::Raster, region_, first, mesh_.indices.size() - first, 1,
                                                  Color(0), textureOf(raster.pixels)});
                          },
                          [&](const PointCloud& specks) {
                              batches_.push_back({Pass::Points, region_, mesh_.vertices.size(), specks.points.size(),
                                                  static_cast<float>(specks.size)});
                              const auto color = toBytes(specks.color);
                              for (const glm::vec2& point : specks.points)
                                  mesh_.vertices.push_back({point, {0, 0, 0, 1}, color});
                          },
                          [&](const auto& shape) { append(Pass::Shapes, [&] { mesh_.add(shape); }); }},
               mark.form);
}

void Renderer::draw(const Picture& picture, const glm::ivec2& size, const Color& background, int rowsBelow) {
    mesh_.clear();
    batches_.clear();
    std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });
    region_ = {Vec2(0), size};
    for (const Mark& mark : picture)
        collect(mark);

    glViewport(0, -rowsBelow, size.x, size.y);
    glDisable(GL_SCISSOR_TEST);
    clearTo(background);
    submit(size, rowsBelow);
}

void Renderer::submit(const glm::ivec2& size, int rowsBelow) {
    glBindVertexArray(vertexArray_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.id());
    upload(GL_ARRAY_BUFFER, mesh_.vertices);
    upload(GL_ELEMENT_ARRAY_BUFFER, mesh_.indices);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_PROGRAM_POINT_SIZE);
    glEnable(GL_SCISSOR_TEST);

    for (const Batch& batch : batches_) {
        const glm::ivec2 extent = glm::max(batch.region.size(), Vec2(0));
        glScissor(static_cast<GLint>(batch.region.min.x), size.y - rowsBelow - static_cast<GLint>(batch.region.max.y),
                  extent.x, extent.y);
        if (batch.pass == Pass::Clear) {
            clearTo(batch.clearColor);
            continue;
        }
        const bool textured = batch.pass == Pass::Glyphs || batch.pass == Pass::Raster;
        if (textured)
            glBindTexture(GL_TEXTURE_2D, batch.pass == Pass::Raster ? batch.texture : atlas_.texture());
        const GLuint program = (textured ? glyphProgram_ : shapeProgram_).id();
        glUseProgram(program);
        glUniform2f(glGetUniformLocation(program, "targetSize"), static_cast<float>(size.x),
                    static_cast<float>(size.y));
        glUniform1f(glGetUniformLocation(program, "pointSize"), batch.pointSize);
        if (batch.pass == Pass::Points)
            glDrawArrays(GL_POINTS, static_cast<GLint>(batch.first), static_cast<GLsizei>(batch.count));
        else
            glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.count), GL_UNSIGNED_INT,
                           bufferOffset(batch.first * sizeof(std::uint32_t)));
    }
    glDisable(GL_SCISSOR_TEST);
}

} // namespace vl
