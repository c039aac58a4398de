#include "scenes/kit/convention.hpp"

#include "scenes/kit/error.hpp"

namespace vl {

std::span<const Convention> conventions() {
    static const auto all = [] {
        const Vec3 x{1, 0, 0};
        const Vec3 y{0, 1, 0};
        const Vec3 z{0, 0, 1};
        const Axes gl;
        constexpr math::EulerOrder yawPitchRoll{{{2, 1}, {1, -1}, {0, -1}}};
        constexpr math::EulerOrder orderZYX{{{2, 1}, {1, 1}, {0, 1}}};
        return std::array<Convention, 6>{{
            {Engine::OpenGl, "opengl", "OpenGL", gl, gl, math::orderYXZ, PlaneForm::DotEqualsD},
            {Engine::Unity, "unity", "Unity", {x, y, z}, {x, y, z}, math::orderYXZ, PlaneForm::DotPlusDIsZero},
            {Engine::Unreal, "unreal", "Unreal", {y, z, x}, {y, z, x}, yawPitchRoll, PlaneForm::DotEqualsD},
            {Engine::Godot, "godot", "Godot", gl, gl, math::orderYXZ, PlaneForm::DotEqualsD},
            {Engine::Roblox, "roblox", "Roblox", gl, gl, math::orderYXZ, PlaneForm::DotEqualsD},
            {Engine::Blender, "blender", "Blender", gl, {x, z, y}, orderZYX, PlaneForm::DotPlusDIsZero},
        }};
    }();
    return all;
}

const Convention& openGl() {
    return conventions().front();
}

const Convention& findConvention(std::string_view name) {
    return conventions()[indexOfName(namesOf(conventions()), name, "convention")];
}

} // namespace vl
