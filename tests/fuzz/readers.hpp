// Runs each of the four readers of outside text, and checks what must be true of anything that it accepts. A reader may
// refuse text by throwing an Error. Any other exception is a fault.
#pragma once

#include "app/check/answer_json.hpp"
#include "app/check/comparison.hpp"
#include "app/check/line_splitter.hpp"
#include "app/check/logged_frame.hpp"
#include "app/check/protocol.hpp"
#include "app/codegen/literal.hpp"
#include "app/document/document_file.hpp"
#include "app/request/request.hpp"
#include "scenes/kit/error.hpp"
#include "scenes/list.hpp"

namespace vl::test {

inline void require(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

template <class Read>
auto unlessRefused(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Error& error) {
        require(*error.what() != 0, "a refusal has no message");
        return std::nullopt;
    }
}

/// Reads the text into each kind of input. The text's length chooses the convention.
inline void readPasted(std::string_view text) {
    const Convention& convention = conventions()[text.size() % conventions().size()];
    for (const auto& [scene, name] : {std::pair{"plane-distance", "plane"},
                                      {"plane-distance", "point"},
                                      {"slerp", "from"},
                                      {"euler", "angles"},
                                      {"fov-cone", "half_angle"},
                                      {"fov-cone", "crowd"}}) {
        Values values(findScene(scene), convention);
        const std::size_t input = values.scene().findInput(name);
        if (unlessRefused([&] { return setFromText(values, input, text), true; }))
            require(literalOf(values, input, AngleUnit::Degrees).find("nan") == std::string::npos, "a NaN was let in");
    }
}

inline void readWholeDocument(std::string_view text) {
    const auto slides = unlessRefused([&] { return readDocument(text); });
    if (!slides)
        return;
    const auto again = unlessRefused([&] { return readDocument(documentText(*slides)); });
    const auto isSame = [](const Slide& a, const Slide& b) { return a.values == b.values && a.notes == b.notes; };
    require(again && std::ranges::equal(*slides, *again, isSame), "what was opened does not survive a save");
    answerJson(slides->front().values);
}

inline void readLog(std::string_view text) {
    FrameReader reader(Strictness::Player);
    const std::function<bool(std::string_view)> take = [&](std::string_view line) {
        unlessRefused([&] { return reader.read(line); });
        return true;
    };
    LineSplitter lines;
    lines.feed(text.substr(0, text.size() / 2), take);
    lines.feed(text.substr(text.size() / 2), take);
    lines.finish(take);
}

/// Reads the text as a program's answer, for each scene's default values.
inline void readProgramsAnswer(std::string_view text) {
    if (!unlessRefused([&] { return parseJson(quoteBareNumbers(text)); }))
        return;
    for (const SceneRef& scene : allScenes()) {
        ResultValues answer(scene->results().size());
        if (unlessRefused([&] { return readAnswer(text, *scene, answer), true; }))
            require(!Comparison(Values(*scene), "fuzzer", answer, Strictness::Player).explanation().empty(),
                    "a verdict has no words");
    }
}

struct Reader {
    std::string_view name;
    void (*read)(std::string_view);
};

constexpr std::array<Reader, 4> readers{
    {{"paste", readPasted}, {"document", readWholeDocument}, {"log", readLog}, {"answer", readProgramsAnswer}}};

} // namespace vl::test
