#include "app/request/retired_inputs.hpp"

#include "scenes/kit/error.hpp"
#include "scenes/kit/scene.hpp"

#include <fmt/format.h>

namespace vl {

std::optional<std::string_view> RetiredInput::methodFor(const Json& value) const {
    if (offValue.empty() && !value.is_string())
        return switchFrom(value, name) ? std::optional(methods.front()) : std::nullopt;
    if (!value.is_string())
        wrongType(name, "a name in quotes", value);
    const std::string word(trimmed(value.get_ref<const std::string&>()));
    const std::string what = fmt::format("{} value", name);
    if (offValue.empty())
        return indexOfName({"true", "on", "1", "false", "off", "0"}, word, what) < 3 ? std::optional(methods.front())
                                                                                     : std::nullopt;
    std::vector<std::string_view> words = methods;
    words.push_back(offValue);
    const std::size_t index = indexOfName(words, word, what);
    return index < methods.size() ? std::optional(methods[index]) : std::nullopt;
}

const RetiredInput* retiredInputOf(std::string_view sceneId) {
    static const std::vector<RetiredInput> all{
        {"traveler", "stepped", {"stepped"}},
        {"reflection", "mixed_up", {"mixed-up"}},
        {"line-sphere", "quadratic", {"textbook"}},
        {"pivot-rotation", "swapped", {"swapped"}},
        {"quaternion-steps", "mode", {"incremental"}, "absolute"},
        {"view-matrix", "mistake", {"transposed", "unrotated-eye", "row-major"}, "none"},
        {"fov-cone", "mistake", {"unclamped-acos", "full-angle", "dot-against-angle"}, "none"}};
    const auto found = std::ranges::find(all, sceneId, &RetiredInput::scene);
    return found == all.end() ? nullptr : &*found;
}

bool isRetired(const Scene& scene, std::string_view name, const Json& value) {
    const RetiredInput* retired = retiredInputOf(scene.id());
    if (retired == nullptr || lowerCase(std::string(name)) != retired->name)
        return false;
    // An input that still exists has lost only the value that named a method.
    const bool stillExists = std::ranges::find(scene.inputs(), retired->name, &InputSpec::name) != scene.inputs().end();
    return !stillExists || (value.is_string() && lowerCase(value.get<std::string>()) == retired->methods.front());
}

std::optional<std::size_t> findRequestedInput(const Scene& scene, std::string_view name, const Json& value) {
    if (!isRetired(scene, name, value))
        return scene.findInput(name);
    if (const auto method = retiredInputOf(scene.id())->methodFor(value))
        throw Error(fmt::format(R"({0}: a method now shows this mistake; use --method {1}, or "method": "{1}" in JSON)",
                                name, *method));
    return std::nullopt;
}

} // namespace vl
