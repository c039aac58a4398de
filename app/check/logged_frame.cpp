#include "app/check/logged_frame.hpp"

#include "app/check/float32.hpp"
#include "app/check/protocol.hpp"
#include "app/request/request.hpp"
#include "app/request/retired_inputs.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

/// Finds the innermost JSON object that holds "scene" and "inputs". A log may put any text before and after it.
std::string_view requestIn(std::string_view line) {
    const std::size_t field = std::min(line.find("\"scene\""), line.find("\"inputs\""));
    std::size_t start = field;
    for (int depth = 0; start > 0 && depth <= 0;) {
        --start;
        depth += line[start] == '{' ? 1 : line[start] == '}' ? -1 : 0;
    }
    std::size_t end = start;
    for (int depth = 0; end < line.size() && (end == start || depth > 0); ++end) {
        depth += line[end] == '{' ? 1 : line[end] == '}' ? -1 : 0;
        if (line[end] == '"')
            for (++end; end < line.size() && line[end] != '"';)
                end += line[end] == '\\' ? 2 : 1;
    }
    return line.substr(start, end - start);
}

/// Returns "NaN" or "infinite" if the value holds such a number.
std::optional<std::string_view> nonFiniteWord(const Json& value) {
    if (value.is_string()) {
        const std::string text = lowerCase(value.get<std::string>());
        if (text.find("nan") != std::string::npos)
            return "NaN";
        if (text.find("inf") != std::string::npos || text.find("∞") != std::string::npos)
            return "infinite";
    }
    // JavaScript and Godot write NaN as null.
    if (value.is_null())
        return "NaN";
    if (value.is_structured())
        for (const Json& part : value)
            if (const auto word = nonFiniteWord(part))
                return word;
    return std::nullopt;
}

} // namespace

std::optional<LoggedFrame> FrameReader::read(std::string_view line) {
    if (line.find("\"scene\"") == std::string_view::npos || line.find("\"inputs\"") == std::string_view::npos)
        return std::nullopt;
    const Json request = parseJson(quoteBareNumbers(requestIn(line)));
    const auto id = request.is_object() ? textIn(request, "scene") : std::nullopt;
    const auto inputs = request.find("inputs");
    if (!id || inputs == request.end() || !inputs->is_object())
        throw Error(R"(it is not {"scene": "...", "inputs": {...}})");

    LoggedFrame frame{count_ + 1, valuesFor({*id, textIn(request, "convention"), textIn(request, "preset")})};
    const Scene& scene = frame.values.scene();
    auto known = scenes_.find(scene.id());
    if (known == scenes_.end())
        known = scenes_
                    .emplace(scene.id(), SceneState{{scene, strictness_, Detail::FirstFailure},
                                                    Values(scene, frame.values.convention())})
                    .first;
    SceneState& state = known->second;

    for (auto field = inputs->begin(); field != inputs->end(); ++field) {
        const auto found = findRequestedInput(scene, field.key(), *field);
        if (!found)
            continue;
        const std::size_t input = *found;
        const InputSpec& spec = frame.values.spec(input);
        std::string fault;
        if (const auto word = nonFiniteWord(*field)) {
            fault = fmt::format("{} is {}", spec.name, *word);
        } else {
            try {
                frame.values.set(input, valueFrom(*field, spec, frame.values.convention()));
            } catch (const Error& error) {
                fault = error.what();
            }
        }
        if (!fault.empty())
            frame.note += (frame.note.empty() ? "" : ", and ") + fault;
    }
    if (!frame.note.empty()) {
        frame.values = state.lastValid;
        frame.problem = FrameProblem::BadInput;
        ++count_;
        return frame;
    }

    frame.results = ResultValues(scene.results().size());
    if (const auto results = request.find("results"); results != request.end() && !results->empty())
        readResults(*results, scene, frame.results);
    // A game logs nine digits, which identify a float32 but do not equal it. Only the float32 itself lies exactly on an
    // edge case.
    const Values asked = asFloat32Inputs(frame.values);
    const bool isWrong = state.judge(asked, frame.results).failure.has_value();
    if (const Status& status = scene.statuses()[state.judge.reference().status]; status.kind == StatusKind::EdgeCase) {
        frame.problem = FrameProblem::Degenerate;
        frame.note = status.word;
        frame.values = shortened(asked);
    }
    if (isWrong)
        frame.problem = FrameProblem::WrongResults;
    state.lastValid = frame.values;
    ++count_;
    return frame;
}

} // namespace vl
