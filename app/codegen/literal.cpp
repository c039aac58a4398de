#include "app/codegen/literal.hpp"

#include "scenes/kit/scene.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

enum class Layout { Columns, Rows, Basis, CFrame };

/// Each field is a format pattern, whose {} is filled with a list of numbers or of other literals.
struct LiteralSyntax {
    std::string_view suffix;
    std::string_view null;
    std::string_view list;
    std::string_view vector;
    std::string_view quaternion; ///< {0} is x, y, z and {1} is w
    std::string_view plane;      ///< {0} is the point and {1} the normal
    std::string_view matrix;
    std::string_view matrixPart;
    Layout layout;
};

/// The syntaxes are in the order of `conventions()`.
constexpr std::array<LiteralSyntax, 6> syntaxes{{
    {"", "std::nullopt", "{{{}}}", "glm::vec3({})", "glm::quat({1}, {0})", "{{{0}, {1}}}", "glm::mat4({})",
     "glm::vec4({})", Layout::Columns},
    {"f", "null", "new[] {{{}}}", "new Vector3({})", "new Quaternion({0}, {1})", "new Plane({1}, {0})",
     "new Matrix4x4({})", "new Vector4({})", Layout::Columns},
    {"", "{}", "{{{}}}", "FVector({})", "FQuat({0}, {1})", "FPlane({0}, {1}.GetSafeNormal())", "FMatrix({})",
     "FPlane({})", Layout::Columns},
    {"", "null", "[{}]", "Vector3({})", "Quaternion({0}, {1})", "Plane({1}.normalized(), {0})", "Transform3D({})",
     "Vector3({})", Layout::Basis},
    {"", "nil", "{{{}}}", "Vector3.new({})", "CFrame.new(0, 0, 0, {0}, {1})", "{{point = {0}, normal = {1}}}",
     "CFrame.new({})", "{}", Layout::CFrame},
    {"", "None", "[{}]", "Vector(({}))", "Quaternion(({1}, {0}))", "({0}, {1})", "Matrix(({}))", "({})", Layout::Rows},
}};

class Writer {
public:
    Writer(const Convention& convention, AngleUnit angles)
        : syntax_(syntaxes.at(indexOf(convention))), engine_(convention.engine), order_(convention.euler),
          angles_(angles) {}

    std::string operator()(Nothing) const { return std::string(syntax_.null); }
    std::string operator()(bool yes) const {
        return engine_ == Engine::Blender ? (yes ? "True" : "False") : (yes ? "true" : "false");
    }
    std::string operator()(double number) const {
        // A bare 2 would be an integer, which divides differently, and Python reads -0 as a positive zero.
        const std::string digits = fmt::format("{}", number);
        return digits + (digits.find_first_of(".e") == std::string::npos && syntax_.suffix.empty() ? ".0" : "") +
               std::string(syntax_.suffix);
    }
    std::string operator()(Angle angle) const {
        return (*this)(angles_ == AngleUnit::Degrees ? glm::degrees(angle.radians) : angle.radians);
    }
    std::string operator()(const Vec3& v) const { return fill(syntax_.vector, parts(v, 3)); }
    std::string operator()(const Quat& q) const {
        return fill(syntax_.quaternion, parts(math::vectorPart(q), 3), (*this)(q.w));
    }
    std::string operator()(const Plane& plane) const {
        return fill(syntax_.plane, (*this)(plane.point), (*this)(plane.normal));
    }
    std::string operator()(const Mat3& matrix) const { return (*this)(Mat4(matrix)); }

    std::string operator()(const Mat4& matrix) const {
        const Mat4 rows = glm::transpose(matrix);
        std::string text;
        // Godot's Transform3D and Roblox's CFrame have no last row. A matrix that needs one is written as Godot's other
        // matrix type, or as plain rows for Roblox.
        if (syntax_.layout >= Layout::Basis && rows[3] != glm::dvec4(0, 0, 0, 1)) {
            const bool isGodot = syntax_.layout == Layout::Basis;
            for (int i = 0; i < 4; ++i)
                text += (i > 0 ? ", " : "") +
                        fill(isGodot ? "Vector4({})" : syntax_.list, parts(isGodot ? matrix[i] : rows[i], 4));
            return fill(isGodot ? "Projection({})" : syntax_.list, text);
        }
        for (int i = 0; i < 4; ++i) {
            glm::dvec4 part = syntax_.layout == Layout::Rows ? rows[i] : matrix[i];
            if (syntax_.layout == Layout::CFrame)
                part = i == 0 ? matrix[3] : rows[i - 1];
            text += (i > 0 ? ", " : "") + fill(syntax_.matrixPart, parts(part, syntax_.layout < Layout::Basis ? 4 : 3));
        }
        return fill(syntax_.matrix, text);
    }

    template <class Item>
    std::string operator()(const std::vector<Item>& items) const {
        return fill(syntax_.list, parts(items, static_cast<int>(items.size())));
    }

    /// Uses the engine's own type or call for Euler angles if it has one, in the unit that the engine expects.
    [[nodiscard]] std::string euler(const Vec3& given, const math::EulerOrder& order) const {
        const Vec3 degrees = order == order_ ? given : math::eulerAngles(math::eulerMatrix(given, order), order_);
        if (engine_ == Engine::Unity)
            return fill("Quaternion.Euler({})", parts(degrees, 3));
        if (engine_ == Engine::Unreal)
            return fill("FRotator({})", parts(Vec3(degrees.y, degrees.z, degrees.x), 3));
        if (engine_ == Engine::Blender)
            return fmt::format("Euler((radians({}), radians({}), radians({})), 'XYZ')", (*this)(degrees.x),
                               (*this)(degrees.y), (*this)(degrees.z));
        return (*this)(angles_ == AngleUnit::Degrees ? given : glm::radians(given));
    }

private:
    static std::string fill(std::string_view pattern, const auto&... arguments) {
        return fmt::format(fmt::runtime(pattern), arguments...);
    }

    template <class Parts>
    [[nodiscard]] std::string parts(const Parts& all, int count) const {
        std::string text;
        for (int i = 0; i < count; ++i)
            text += (i > 0 ? ", " : "") + (*this)(all[i]);
        return text;
    }

    const LiteralSyntax& syntax_;
    Engine engine_;
    math::EulerOrder order_;
    AngleUnit angles_;
};

} // namespace

std::string literalOf(const Datum& datum, const Convention& convention, AngleUnit angles) {
    return std::visit(Writer(convention, angles), datum);
}

std::string literalOf(const Values& values, std::size_t input, AngleUnit angles) {
    const InputSpec& spec = values.spec(input);
    const Writer write(values.convention(), angles);
    return std::visit(Overloaded{[&](Choice choice) { return fmt::format("\"{}\"", spec.choices.at(choice.index)); },
                                 [&](const Vec3& v) {
                                     return spec.kind == InputKind::Euler
                                                ? write.euler(v, values.scene().eulerOrder(values))
                                                : write(v);
                                 },
                                 [&](double x) {
                                     if (spec.kind == InputKind::Integer)
                                         return fmt::format("{}", x);
                                     return write(spec.kind == InputKind::Angle && angles == AngleUnit::Radians
                                                      ? glm::radians(x)
                                                      : x);
                                 },
                                 [&](const auto& other) { return write(other); }},
                      values.at(input));
}

} // namespace vl
