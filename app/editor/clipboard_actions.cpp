#include "app/editor/clipboard_actions.hpp"

#include "app/codegen/literal.hpp"
#include "app/request/request.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {

void ClipboardActions::paste(std::optional<std::size_t> input) {
    const std::string text = clipboard_.text();
    if (!looksLikeDocument(text)) {
        if (!input)
            throw Error("Point at an input or select one, then paste its value.");
        setFromText(*input, text);
        stage_.select(*input);
        return;
    }
    // A chat program wraps a line in backticks, or in a sentence.
    const auto start = std::min(text.find('{'), text.size());
    const Slides slides = readDocument(std::string_view(text).substr(start, text.rfind('}') + 1 - start));
    if (slides.size() > 1)
        return files_.openSlides(slides);
    workspace_.paste(slides.front());
    dialogs_.tell({Notice::Kind::Done,
                   fmt::format("Pasted a whole scene, in {}'s convention.", stage_.values().convention().title)});
}

void ClipboardActions::setFromText(std::size_t input, const std::string& text, std::optional<QuaternionOrder> order) {
    const InputSpec& spec = stage_.values().spec(input);
    ReadOptions options = readOptions();
    options.order = order;
    options.euler = stage_.scene().eulerOrder(stage_.values());
    ParsedValue reading = readInput(spec, text, options);
    if (auto* plane = std::get_if<Plane>(&reading.value); plane != nullptr && !plane->size)
        plane->size = std::get<Plane>(stage_.values().at(input)).size;
    stage_.set(input, reading.value);
    stage_.view.keepInView();

    Notice notice = noticeOf(spec.name, reading);
    if (reading.assumedOrder) {
        const bool wasLast = reading.assumedOrder == QuaternionOrder::WLast;
        notice.actionLabel = wasLast ? "w comes first" : "w comes last";
        notice.action = [this, input, text, wasLast, shown = stage_.showCount()] {
            if (shown == stage_.showCount())
                setFromText(input, text, wasLast ? QuaternionOrder::WFirst : QuaternionOrder::WLast);
        };
    }
    dialogs_.tell(std::move(notice));
}

Notice ClipboardActions::noticeOf(std::string_view name, const ParsedValue& reading) const {
    std::string text = fmt::format("Read {} as {}.", name, reading.how);
    if (reading.roundedTo)
        text += fmt::format(" The text is rounded to {}, which may hide the bug. Print all nine digits of a "
                            "float, as with {}.",
                            counted(*reading.roundedTo, "decimal"),
                            stage_.values().convention().engine == Engine::Unity ? "ToString(\"G9\")" : "%.9g");
    return {reading.roundedTo ? Notice::Kind::Caution : Notice::Kind::Done, text};
}

void ClipboardActions::copy(const std::string& text, const std::string& message) {
    clipboard_.setText(text);
    dialogs_.tell({Notice::Kind::Done, message});
}

void ClipboardActions::copyInput(std::size_t input) {
    const std::string text = literalOf(stage_.values(), input, settings_.notation.angles);
    copy(text, fmt::format("Copied {} as {}", stage_.values().spec(input).name, quote(text)));
}

void ClipboardActions::copyResult(std::size_t result) {
    const Term& term = stage_.live.answer().results.at(result);
    const std::string text = literalOf(term.value, stage_.values().convention(), settings_.notation.angles);
    copy(text, fmt::format("Copied {} as {}", term.symbol, quote(text)));
}

void ClipboardActions::copyScene() {
    copy(slideLine(stage_.slide()), "Copied the whole scene as one line. Paste it into any VectorLab window.");
}

void ClipboardActions::copyTest(TestFormat format) {
    copy(regressionTests({stage_.live.comparison(), 1}, format, stage_.live.strictness),
         "Copied a test with these exact inputs and the right values.");
}

} // namespace vl
