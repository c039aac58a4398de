#include "app/codegen/logging_line.hpp"

#include "scenes/kit/text.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

struct Dialect {
    std::string_view language;
    std::string_view statement; ///< @TEXT@ stands for the format string, and @ARGUMENTS@ for its arguments
    std::string_view slot;      ///< the format for one number, with every digit
    std::string_view axes;      ///< the names of a vector's fields
    bool escapesQuotes;
};

/// The dialects are in the order of `conventions()`.
constexpr std::array<Dialect, 6> dialects{{
    {"C++ with GLM", R"(std::printf("@TEXT@\n", @ARGUMENTS@); std::fflush(stdout);)", "%.17g", "xyzw", true},
    {"Unity C#", R"(Debug.Log(System.FormattableString.Invariant($"@TEXT@"));)", "", "xyzw", true},
    {"Unreal C++", R"(UE_LOG(LogTemp, Log, TEXT("@TEXT@"), @ARGUMENTS@);)", "%.17g", "XYZW", true},
    {"GDScript", "print('@TEXT@' % [@ARGUMENTS@])", "%s", "xyzw", false},
    {"Luau", "print(string.format('@TEXT@', @ARGUMENTS@))", "%.17g", "XYZW", false},
    {"Blender Python", "print('@TEXT@' % (@ARGUMENTS@), flush=True)", "%r", "xyzw", false},
}};

class LineWriter {
public:
    explicit LineWriter(const Convention& convention)
        : engine_(convention.engine), dialect_(dialects.at(indexOf(convention))) {}

    void text(std::string_view json) {
        std::string piece = dialect_.escapesQuotes ? replaced(json, "\"", "\\\"") : std::string(json);
        text_ += engine_ == Engine::Unity ? replaced(replaced(piece, "{", "{{"), "}", "}}") : piece;
    }

    void input(const InputSpec& spec) {
        // `from` is a keyword in Python, and `range` is a function in Python and GDScript.
        const bool isTaken = (spec.name == "from" && engine_ == Engine::Blender) ||
                             (spec.name == "range" && (engine_ == Engine::Blender || engine_ == Engine::Godot));
        const std::string name = std::string(spec.name) + (isTaken ? "_" : "");
        text(fmt::format("\"{}\":", spec.name));
        if (spec.kind == InputKind::Plane) {
            text("{\"point\":");
            parts(name + "_point", 3);
            text(",\"normal\":");
            parts(name + "_normal", 3);
            text("}");
        } else if (spec.kind == InputKind::Orientation && engine_ == Engine::Roblox) {
            // Roblox has no quaternion type. The line prints the CFrame itself, and the paste reader reads that text.
            text("\"%s\"");
            argument(fmt::format("tostring({})", name));
        } else if (spec.kind == InputKind::Integer && !dialect_.slot.empty()) {
            text("%d");
            argument(name);
        } else if (std::holds_alternative<double>(spec.initial)) {
            number(name);
            // In .NET Framework and Mono, a brace straight after a format is taken for part of the format.
            text(engine_ == Engine::Unity ? " " : "");
        } else {
            parts(name, spec.kind == InputKind::Orientation ? 4 : 3);
        }
    }

    [[nodiscard]] std::string line() const {
        return filled(dialect_.statement, {{"@TEXT@", text_}, {"@ARGUMENTS@", arguments_}});
    }

private:
    void argument(const std::string& expression) { arguments_ += (arguments_.empty() ? "" : ", ") + expression; }

    void number(const std::string& expression) {
        text_ += dialect_.slot.empty() ? "{" + expression + ":G9}" : std::string(dialect_.slot);
        argument(expression);
    }

    void parts(const std::string& name, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            text(i == 0 ? "[" : ",");
            number(name + "." + dialect_.axes[i]);
        }
        text("]");
    }

    Engine engine_;
    const Dialect& dialect_;
    std::string text_;
    std::string arguments_;
};

} // namespace

std::string_view languageOf(const Convention& convention) {
    return dialects.at(indexOf(convention)).language;
}

std::string loggingLine(const Scene& scene, const Convention& convention) {
    LineWriter writer(convention);
    writer.text(fmt::format(R"({{"scene":"{}","convention":"{}","inputs":)", scene.id(), convention.name));
    std::string_view before = "{";
    for (const InputSpec& spec : scene.inputs()) {
        if (spec.isDisplayOnly)
            continue;
        writer.text(before);
        writer.input(spec);
        before = ",";
    }
    writer.text("}}");
    return writer.line();
}

} // namespace vl
