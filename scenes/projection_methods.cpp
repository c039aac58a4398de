#include "scenes/projection_methods.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_projection.hpp>

namespace vl::projection {

template <class T>
math::Matrix4<T> ProjectionMethods::usualMatrix(Calculation<T>& c) const {
    const bool reversed = c[range] == DepthRange::Reversed;
    const bool fromZero = c[range] != DepthRange::MinusOneToOne;
    const T n = c[reversed ? farPlane : nearPlane];
    const T f = c[reversed ? nearPlane : farPlane];
    const T aspect = static_cast<T>(c[width]) / static_cast<T>(c[height]);
    const T half = c[size] / 2;
    const auto matrix =
        c[lens] == LensKind::Perspective
            ? (fromZero ? glm::perspectiveRH_ZO<T> : glm::perspectiveRH_NO<T>)(glm::radians(c[fov]), aspect, n, f)
            : (fromZero ? glm::orthoRH_ZO<T> : glm::orthoRH_NO<T>)(-aspect * half, aspect * half, -half, half, n, f);
    return matrix * math::Matrix4<T>(c.local().onto({}));
}

template <class T>
math::Vector<T> ProjectionMethods::toPixel(Calculation<T>& c, const math::Matrix4<T>& matrix) const {
    const auto clip = matrix * glm::vec<4, T>(c[point], 1);
    const auto ndc = c.divide("ndc", "clip / w", c.step("clip", "P p", math::Vector<T>(clip)), "w", clip.w);
    c.set(clipOut, clip);
    c.set(wOut, clip.w);
    c.set(ndcOut, ndc);
    c.set(xOut, (1 + ndc.x) / 2 * static_cast<T>(c[width]));
    c.set(yOut, (1 - ndc.y) / 2 * static_cast<T>(c[height]));
    return ndc;
}

void ProjectionMethods::addMethods() {
    addTextbook("Multiplies by the matrix and divides by w, then takes the ray back through the inverse matrix.",
                [this]<class T>(Calculation<T>& c) {
                    const auto matrix = usualMatrix(c);
                    const auto ndc = toPixel(c, matrix);
                    const T lowest = c[range] == DepthRange::MinusOneToOne ? -1 : 0;
                    const auto back = [&](std::string_view name, bool isNear) {
                        const auto at =
                            glm::inverse(matrix) *
                            glm::vec<4, T>(ndc.x, ndc.y, isNear == (c[range] == DepthRange::Reversed) ? 1 : lowest, 1);
                        return c.divide(name, "P⁻¹ (x, y, z, 1) / w", math::Vector<T>(at), "its w", at.w);
                    };
                    const auto origin = back("near", true);
                    c.set(matrixOut, matrix);
                    c.set(depthOut, (ndc.z - lowest) / (1 - lowest));
                    c.set(visibleOut, std::abs(ndc.x) <= 1 && std::abs(ndc.y) <= 1 && ndc.z >= lowest && ndc.z <= 1);
                    c.set(originOut, origin);
                    c.set(directionOut, c.unit("direction", "far − near", back("far", false) - origin));
                });
    addGlm("glm::perspective or glm::ortho, glm::project and glm::unProject.", [this](Calculation<float>& c) {
        const glm::mat4 matrix = usualMatrix(c);
        const glm::vec4 viewport(0, 0, c[width], c[height]);
        const bool fromZero = c[range] != DepthRange::MinusOneToOne;
        const glm::vec3 at =
            (fromZero ? glm::projectZO<float, float, glm::defaultp>
                      : glm::projectNO<float, float, glm::defaultp>)(c[point], glm::mat4(1), matrix, viewport);
        const glm::vec3 onNear(at.x, at.y, c[range] == DepthRange::Reversed ? 1 : 0);
        c.set(matrixOut, matrix);
        c.set(xOut, at.x);
        c.set(yOut, viewport.w - at.y);
        c.set(depthOut, at.z);
        c.set(originOut, fromZero ? glm::unProjectZO(onNear, glm::mat4(1), matrix, viewport)
                                  : glm::unProjectNO(onNear, glm::mat4(1), matrix, viewport));
    });
    addTrap("no-w-test", "Tests the pixel and the distance, and not the sign of w.",
            [this]<class T>(Calculation<T>& c) {
                const auto ndc = toPixel(c, usualMatrix(c));
                const T ahead = glm::dot(c[point], c.local().forward);
                const bool visible = std::abs(ndc.x) <= 1 && std::abs(ndc.y) <= 1 && std::abs(ahead) >= c[nearPlane] &&
                                     std::abs(ahead) <= c[farPlane];
                c.set(visibleOut,
                      ahead >= 0 ? visible
                                 : c.mistake("visible", "|x| ≤ 1 and |y| ≤ 1", visible,
                                             "w is negative, so the divide has mirrored the point through the eye."));
            });
}

} // namespace vl::projection
