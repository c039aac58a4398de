#include "app/document/migration.hpp"

#include "app/request/retired_inputs.hpp"
#include "scenes/kit/figure.hpp"
#include "scenes/kit/text.hpp"
#include "scenes/list.hpp"

namespace vl {
namespace {

/// The steps that a retired input added to its scene's derivation.
struct RetiredSteps {
    std::string_view scene;
    std::size_t count;
    std::vector<std::string_view> absentFor = {}; ///< the statuses in which the input added no steps
    std::size_t followedBy = 0;                   ///< how many of the scene's own steps came after them
};

/// Where the retired steps were in one slide's derivation.
struct StepGap {
    std::size_t stepsBefore = 0;
    std::size_t count = 0;
};

StepGap gapIn(const Values& values) {
    static const std::vector<RetiredSteps> all{{"traveler", 2},
                                               {"reflection", 1, {"parallel", "coplanar", "degenerate"}},
                                               {"line-sphere", 2, {"degenerate"}},
                                               {"pivot-rotation", 1},
                                               {"quaternion-steps", 2, {"parallel"}, 2},
                                               {"view-matrix", 1},
                                               {"fov-cone", 1, {"at-eye", "degenerate"}}};
    const Scene& scene = values.scene();
    const RetiredSteps& steps = *std::ranges::find(all, scene.id(), &RetiredSteps::scene);
    const bool areAbsent = std::ranges::count(steps.absentFor, scene.answer(values).status->word) > 0;
    return {scene.figure(values).steps().size() - steps.followedBy, areAbsent ? 0 : steps.count};
}

/// Renumbers the step that a presentation starts with. A slide that started at a retired step starts at the method's
/// mistake, or just before the retired steps if it no longer shows the mistake.
void renumberStep(Json& slide, const StepGap& gap, bool showsMistake, bool hadMethod) {
    const Json old = slide.value("step", Json());
    if (!old.is_number() || old.get<double>() <= static_cast<double>(gap.stepsBefore))
        return;
    const double past = old.get<double>() - static_cast<double>(gap.stepsBefore + gap.count);
    if (past <= 0)
        slide["step"] = showsMistake ? Json("trap") : Json(gap.stepsBefore);
    else if (showsMistake && !hadMethod)
        slide["step"] = "all";
    else
        slide["step"] = static_cast<double>(gap.stepsBefore) + past;
}

/// Returns null unless the slide names a scene that has a retired input.
const RetiredInput* retiredInputIn(const Json& slide) {
    const auto scene = slide.is_object() ? textIn(slide, "scene") : std::nullopt;
    return scene ? retiredInputOf(findScene(*scene).id()) : nullptr;
}

/// Finds the slide's own spelling of the input's name, since names may be in any case.
std::optional<std::string> keyOf(const RetiredInput& retired, const Json& slide) {
    const Json inputs = slide.value("inputs", Json::object());
    for (auto field = inputs.begin(); inputs.is_object() && field != inputs.end(); ++field)
        if (lowerCase(field.key()) == retired.name)
            return field.key();
    return std::nullopt;
}

/// Returns the method of the slide's preset, if that preset used to turn the retired input on.
std::optional<std::string_view> mistakeOfPreset(const RetiredInput& retired, const Json& slide) {
    const auto preset = textIn(slide, "preset");
    if (!preset)
        return std::nullopt;
    const auto found = std::ranges::find(retired.methods, findScene(retired.scene).findPreset(*preset).method);
    return found == retired.methods.end() ? std::nullopt : std::optional(*found);
}

/// Replaces the slide's preset with its inputs, so that the slide does not take the preset's method.
void expandPreset(Json& slide) {
    slide["inputs"] = requestJson(valuesFrom(slide))["inputs"];
    slide.erase("preset");
}

} // namespace

std::vector<Json> migrateSlide(const Json& slide) {
    const RetiredInput* retired = retiredInputIn(slide);
    if (retired == nullptr)
        return {slide};

    Json own = slide;
    const auto method = textIn(slide, "method");
    std::optional<std::string_view> mistake = mistakeOfPreset(*retired, slide);
    if (const auto key = keyOf(*retired, slide)) {
        const Json& value = slide["inputs"][*key];
        const bool isGone = isRetired(findScene(retired->scene), *key, value);
        if (isGone)
            own["inputs"].erase(*key);
        if (mistake && !method)
            expandPreset(own);
        mistake = isGone ? retired->methodFor(value) : std::nullopt;
    }
    if (!mistake)
        return {own};

    const Values values = valuesFrom(own);
    const StepGap gap = gapIn(values);
    Json withMistake = own;
    withMistake["method"] = *mistake;
    const bool hasOtherUse = method || own.contains("map") || own.contains("exercise");
    if (!hasOtherUse || values.usesMethod(*mistake)) {
        renumberStep(withMistake, gap, true, method.has_value());
        return {withMistake};
    }
    withMistake.erase("map");
    withMistake.erase("exercise");
    renumberStep(own, gap, false, method.has_value());
    renumberStep(withMistake, gap, true, false);
    return {own, withMistake};
}

std::vector<Json> migrateRequest(const Json& request) {
    const RetiredInput* retired = retiredInputIn(request);
    const auto key = retired != nullptr ? keyOf(*retired, request) : std::nullopt;
    if (key && isRetired(findScene(retired->scene), *key, request["inputs"][*key]))
        return migrateSlide(request);
    return {request};
}

} // namespace vl
