#include "app/ui/inspector.hpp"

#include "app/check/float32.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {
namespace {

/// The symbol that the figure uses, the name unless the symbol already spells it, and the unit.
Text labelOf(const InputSpec& spec, AngleUnit angles) {
    Text text = spec.symbol.empty() ? Text() : formatSymbol({spec.symbol, spec.hue});
    std::string name(spec.name);
    std::replace(name.begin(), name.end(), '_', ' ');
    if (text.empty())
        text = words(name, spec.hue);
    else if (spec.symbol.find(spec.name) == std::string_view::npos && spec.name.size() > 2)
        append(text, words("  " + name, Hue::Grey));
    const std::string_view unit = !spec.traits().isAngle         ? std::string_view(spec.unit)
                                  : angles == AngleUnit::Degrees ? "°"
                                                                 : "rad";
    if (!unit.empty())
        append(text, words(fmt::format(" ({})", unit), Hue::Grey));
    return text;
}

/// A number with as many digits as fit. A rounded one keeps its zeros, so that 1.0000001 does not pass for 1.
std::string fittedNumber(double number, double width, const Style& style) {
    const auto isTooLong = [&](const std::string& text) {
        double ems = 0;
        for (const char character : text)
            ems += style.typeface.glyph(static_cast<char32_t>(character), Face::Regular).advance;
        return text.size() > 10 || ems * panelTextSize * style.scale > width;
    };
    std::string text = fmt::format("{}", number + 0.0);
    for (int digits = text.size() > 10 ? 5 : 9; digits >= 1 && isTooLong(text); --digits)
        text = fmt::format("{:#.{}g}", number, digits);
    return text.ends_with('.') ? replaced(text, ".", "…") : replaced(text, ".e", "e");
}

} // namespace

void Inspector::showContextMenu(std::size_t input) {
    if (!ImGui::BeginPopup("clipboard"))
        return;
    if (ImGui::MenuItem(fmt::format("Copy for {}", stage_.values().convention().title).c_str(), "Ctrl+C"))
        clipboard_.copyInput(input);
    if (ImGui::MenuItem("Paste", "Ctrl+V"))
        dialogs_.attempt([&] { clipboard_.pasteValue(input); });
    ImGui::Separator();
    if (ImGui::MenuItem("One ulp up", "."))
        ++ulpStepsFromMenu_;
    if (ImGui::MenuItem("One ulp down", ","))
        --ulpStepsFromMenu_;
    ImGui::EndPopup();
}

std::optional<std::size_t> Inspector::show(Panel& panel, std::optional<std::size_t> lit, int ulpSteps) {
    if (refusal_ && refusal_->values != stage_.player.valuesBeforePlaying())
        refusal_.reset();
    if (std::exchange(showCount_, stage_.showCount()) != stage_.showCount())
        lastBox_.reset();
    ulpSteps_ = ulpSteps + std::exchange(ulpStepsFromMenu_, 0);
    boxes_.assign(stage_.values().size(), {});
    std::optional<std::size_t> hovered;
    bool hasNamedParts = false;
    for (std::size_t input = 0; input < stage_.values().size(); ++input) {
        if (!stage_.values().isRelevant(input))
            continue;
        if (stage_.values().spec(input).kind == InputKind::Orientation && !std::exchange(hasNamedParts, true))
            nameQuaternionParts(panel);
        ImGui::PushID(static_cast<int>(input));
        const Vec2 top = panel.take(0).min;
        showInput({panel, input}, lit == input);
        if (panel.isHovered({top, panel.take(0).max})) {
            hovered = input;
            if (ImGui::IsMouseClicked(ImGuiMouseButton_Right))
                ImGui::OpenPopup("clipboard");
        }
        showContextMenu(input);
        ImGui::PopID();
        if (refusal_ && refusal_->input == input)
            panel.paragraph(words(refusal_->message, Hue::Red), 12.5);
    }
    if (std::exchange(ulpSteps_, 0) != 0)
        dialogs_.tell(
            {Notice::Kind::Caution, "Point at one of the inputs' numbers, then press . or , to step it by one ulp."});
    showMethods(panel);
    panel.take(panel.px(6));
    return hovered;
}

/// The parts are labelled, because engines differ on where w goes.
void Inspector::nameQuaternionParts(Panel& panel) {
    Rect row = panel.take(panel.px(12));
    row.min.x += panel.px(labelWidth + 6);
    const double pitch = (row.size().x + panel.px(9)) / 4;
    for (const char* part : {"x", "y", "z", "w"}) {
        panel.writeIn(row, words(part, Hue::Grey), 10.5);
        row.min.x += pitch;
    }
}

void Inspector::showMethods(Panel& panel) {
    std::vector<MethodRef> methods = stage_.scene().methods();
    const MethodRef inUse = stage_.values().method();
    const auto isInUse = [&](const MethodRef& method) { return isSameMethod(method, inUse); };
    if (inUse && std::ranges::none_of(methods, isInUse))
        methods.push_back(inUse);
    std::vector<std::string_view> names{"none"};
    for (const MethodRef& method : methods)
        names.emplace_back(method->name);
    if (debugger_.hasProgram())
        names.emplace_back("your program");
    const auto tested = debugger_.tested();
    const std::size_t current = !tested ? 0
                                : tested->method == nullptr
                                    ? names.size() - 1
                                    : std::ranges::find_if(methods, isInUse) - methods.begin() + 1;

    Rect row = panel.take(panel.px(rowHeight));
    panel.writeIn(row, words("method", Hue::Red));
    row.min.x += panel.px(labelWidth);
    if (const auto chosen = combo(row, names, current)) {
        const bool isProgram = *chosen > methods.size();
        stage_.setMethod(*chosen == 0 || isProgram ? nullptr : methods[*chosen - 1]);
        if (debugger_.hasProgram())
            debugger_.showsProgram = isProgram;
    }
    tooltip("Another way to get the results, in float32, shown beside the right answer");
}

Rect Inspector::labelled(const Row& row, const Text& label, bool lit) {
    Panel& panel = row.panel;
    const InputSpec& spec = stage_.values().spec(row.input);
    const Rect line = panel.take(panel.px(rowHeight));
    if (lit || stage_.selected() == row.input)
        panel.fill({line.min - Vec2(panel.px(6), 0), line.max + Vec2(panel.px(2), 0)},
                   withAlpha(panel.style.theme(spec.hue), lit ? 0.22 : 0.13));

    const double indent = std::max(panel.px(labelWidth), panel.writeIn(line, label) + panel.px(8));
    if (panel.clicked(plain(label), {line.min, {line.min.x + indent - panel.px(4), line.max.y}}))
        stage_.select(row.input);
    tooltip(fmt::format("{}{}: {}.", spec.name, spec.kind == InputKind::Orientation ? " (x, y, z, w)" : "", spec.help));
    return {{std::min(line.min.x + indent, line.max.x), line.min.y}, line.max};
}

Rect Inspector::lastBoxOf(Rect area, const Panel& panel) {
    area.min.x = std::max(area.min.x, area.max.x - panel.px(scalarBoxWidth));
    return area;
}

void Inspector::showInput(const Row& row, bool lit) {
    const InputSpec& spec = stage_.values().spec(row.input);
    if (spec.kind == InputKind::Plane) {
        showPlane(row, lit);
        return;
    }
    const Rect area = labelled(row, labelOf(spec, row.panel.style.notation.angles), lit);
    std::visit(
        Overloaded{[&](double) { showScalar(row, area); },
                   [&](Vec3 v) {
                       showBoxes(row, area, {v.x, v.y, v.z}, [](const Numbers& n) { return Vec3(n[0], n[1], n[2]); });
                   },
                   [&](Quat q) {
                       showBoxes(row, area, {q.x, q.y, q.z, q.w},
                                 [](const Numbers& n) { return xyzw(n[0], n[1], n[2], n[3]); });
                   },
                   [&](Choice choice) {
                       if (const auto chosen = combo(area, spec.choiceNames(), choice.index)) {
                           stage_.set(row.input, Choice{*chosen});
                           stage_.view.keepInView();
                       }
                   },
                   [&](bool on) {
                       placeFrameIn(area);
                       if (ImGui::Checkbox("##switch", &on))
                           stage_.set(row.input, on);
                       tooltip(spec.help);
                   },
                   [](const Plane&) {}},
        stage_.values().at(row.input));
}

void Inspector::showScalar(const Row& row, Rect area) {
    Panel& panel = row.panel;
    const InputSpec& spec = stage_.values().spec(row.input);
    const double number = std::get<double>(stage_.values().at(row.input));
    const Rect box = lastBoxOf(area, panel);
    showBoxes(row, box, {number}, [](const Numbers& n) { return n[0]; });

    area.max.x = box.min.x - panel.px(6);
    const Range range = spec.range;
    if (range.min == -largestInput || range.max == largestInput || area.size().x < panel.px(30))
        return;
    // A wide range of counts gets an even share of the track for each power of ten.
    const double span = range.max - range.min;
    const bool logarithmic = spec.kind == InputKind::Integer && span > 100;
    const double offset = number - range.min;
    const Color color = panel.style.theme(spec.hue == Hue::Ink ? Hue::Grey : spec.hue);
    if (const auto share =
            panel.slider("slider", area, logarithmic ? std::log1p(offset) / std::log1p(span) : offset / span, color)) {
        const double slid = range.min + (logarithmic ? std::expm1(*share * std::log1p(span)) : *share * span);
        stage_.set(row.input, clampedToRange(roundTo(slid, span > 1 ? 1 : 0.01), spec));
    }
}

void Inspector::enterText(std::size_t input, Numbers numbers, std::size_t part, const ValueOfNumbers& valueOf,
                          const std::string& text) {
    const InputSpec& spec = stage_.values().spec(input);
    // A box takes its own number, a plane's row takes a vector, and any box takes the input's whole value. Three bare
    // numbers with one "=" are a plane's equation.
    if (holdsNumbers(text, 1)) {
        const InputKind kind = spec.traits().isAngle             ? InputKind::Angle
                               : spec.kind == InputKind::Integer ? spec.kind
                                                                 : InputKind::Number;
        numbers[part] = std::get<double>(readPart(spec.name, kind, text, clipboard_.readOptions()).value);
        stage_.set(input, valueOf(numbers));
    } else if (spec.kind == InputKind::Plane && numbers.size() == 3 && holdsNumbers(text, 3) &&
               (std::count(text.begin(), text.end(), '=') != 1 || text.find('(') != std::string::npos)) {
        const ParsedValue reading = readPart(spec.name, InputKind::Point, text);
        const Vec3 v = std::get<Vec3>(reading.value);
        stage_.set(input, valueOf({v.x, v.y, v.z}));
        clipboard_.reportReading("this row", reading);
    } else {
        clipboard_.setFromText(input, text);
    }
    stage_.view.keepInView();
}

void Inspector::stepByUlps(std::size_t input, Numbers numbers, std::size_t part, const ValueOfNumbers& valueOf) {
    numbers[part] = shortestDecimal(nextFloat(numbers[part], std::exchange(ulpSteps_, 0)));
    stage_.set(input, valueOf(numbers));
    dialogs_.tell({Notice::Kind::Done, fmt::format("This number of {} is now the float32 {}.",
                                                   stage_.values().spec(input).name, numbers[part])});
}

void Inspector::showBoxes(const Row& row, const Rect& area, const Numbers& numbers, const ValueOfNumbers& valueOf) {
    Panel& panel = row.panel;
    const std::size_t input = row.input;
    const InputSpec& spec = stage_.values().spec(input);
    const bool inRadians = spec.traits().isAngle && panel.style.notation.angles == AngleUnit::Radians;
    const double gap = panel.px(3);
    const double pitch = (area.size().x + gap) / static_cast<double>(numbers.size());
    std::vector<Rect>& boxes = boxes_[input];
    for (std::size_t part = 0; part < numbers.size(); ++part) {
        const double left = std::round(area.min.x + static_cast<double>(part) * pitch);
        const Rect box = boxes.emplace_back(
            Rect{{left, area.min.y}, {std::max(left + std::round(pitch - gap), left + 1), area.max.y}});
        const double number = inRadians ? glm::radians(numbers[part]) : numbers[part];
        const std::string everyDigit = fmt::format("{}", number + 0.0);
        const auto onFinish = [=, this, shown = showCount_](const std::string& text, TypingEnd end) {
            if (end == TypingEnd::Escape || text == textWhenOpened_ || shown != stage_.showCount())
                return;
            try {
                enterText(input, numbers, part, valueOf, text);
                refusal_.reset();
            } catch (const Error& error) {
                dialogs_.closeNotice();
                refusal_ = Refusal{stage_.player.valuesBeforePlaying(), input, error.what()};
            }
        };
        const std::uint64_t typingCount = textBoxes_.typingCount();
        textBoxes_.show(panel,
                        {.id = fmt::format("number {} {} {}", showCount_, input, boxes.size()),
                         .area = box,
                         .text = fittedNumber(number, box.size().x - 2 * panel.px(TextBoxes::paddingX), panel.style),
                         .textToEdit = everyDigit,
                         .selectsAllAtFirst = true,
                         .pasteFinishes = true,
                         .onFinish = onFinish});
        if (textBoxes_.typingCount() != typingCount)
            textWhenOpened_ = everyDigit;
        const std::pair place{input, boxes.size()};
        if (panel.isHovered(box))
            lastBox_ = place;
        if (lastBox_ == place && ulpSteps_ != 0 && spec.kind != InputKind::Integer)
            dialogs_.attempt([&] { stepByUlps(input, numbers, part, valueOf); });
    }
}

} // namespace vl
