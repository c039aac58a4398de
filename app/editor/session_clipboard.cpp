#include "app/codegen/literal.hpp"
#include "app/editor/session.hpp"
#include "app/request/request.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {

void Session::paste(std::optional<std::size_t> input, const std::string& text) {
    if (looksLikeDocument(text)) {
        // Chat wraps a line in backticks, or in a sentence.
        const auto start = std::min(text.find('{'), text.size());
        const Slides slides = readDocument(std::string_view(text).substr(start, text.rfind('}') + 1 - start));
        if (slides.size() > 1) {
            unlessUnsaved([this, slides] { startOn({slides}); });
            return;
        }
        // A bare scene does not take away the words of the slide that it is pasted into.
        Slide pasted = slides.front();
        if (const Notes& now = stage.workspace().slide().notes; pasted.notes == Notes())
            pasted.notes = {now.title, now.caption};
        stage.replaceSlide(pasted);
        tell({Notice::Kind::Done,
              fmt::format("Pasted a whole scene, in {}'s convention.", stage.values().convention().title)});
    } else if (input) {
        setFromText(*input, text);
        stage.select(*input);
    } else {
        throw Error("Point at an input or select one, then paste its value.");
    }
}

void Session::setFromText(std::size_t input, const std::string& text, std::optional<QuaternionOrder> order) {
    const InputSpec& spec = stage.values().spec(input);
    ReadOptions options = readOptions();
    options.order = order;
    options.euler = stage.values().scene().eulerOrder(stage.values());
    Reading reading = readInput(spec, text, options);
    if (auto* plane = std::get_if<Plane>(&reading.value); plane != nullptr && !plane->size)
        plane->size = std::get<Plane>(stage.values().at(input)).size;
    stage.workspace().set(input, reading.value);
    stage.keepInView();

    reportReading(spec.name, reading);
    if (!reading.assumedOrder)
        return;
    const bool wasLast = reading.assumedOrder == QuaternionOrder::WLast;
    notice->actionLabel = wasLast ? "w comes first" : "w comes last";
    notice->action = [this, input, text, wasLast] {
        setFromText(input, text, wasLast ? QuaternionOrder::WFirst : QuaternionOrder::WLast);
    };
}

void Session::reportReading(std::string_view name, const Reading& reading) {
    std::string text = fmt::format("Read {} as {}.", name, reading.how);
    if (reading.roundedTo)
        text += fmt::format(" The text is rounded to {}, which may hide the bug. Print all nine digits of a "
                            "float, as with {}.",
                            counted(*reading.roundedTo, "decimal"),
                            stage.values().convention().name == "unity" ? "ToString(\"G9\")" : "%.9g");
    tell({reading.roundedTo ? Notice::Kind::Caution : Notice::Kind::Done, text});
}

std::string Session::copyInput(std::size_t input) {
    std::string text = literalOf(stage.values(), input, settings.notation.angles);
    tell({Notice::Kind::Done, fmt::format("Copied {} as {}", stage.values().spec(input).name, quote(text))});
    return text;
}

std::string Session::copyResult(std::size_t index) {
    const Term& result = stage.answer().results.at(index);
    std::string text = literalOf(result.value, stage.values().convention(), settings.notation.angles);
    tell({Notice::Kind::Done, fmt::format("Copied {} as {}", result.symbol, quote(text))});
    return text;
}

std::string Session::copyTest(TestFormat format) {
    tell({Notice::Kind::Done, "Copied a test with these exact inputs and the right values."});
    return regressionTests({stage.comparison(), 1}, format, stage.strictness);
}

std::string Session::copyScene() {
    tell({Notice::Kind::Done, "Copied the whole scene as one line. Paste it into any VectorLab window."});
    return slideLine(stage.workspace().slide());
}

} // namespace vl
