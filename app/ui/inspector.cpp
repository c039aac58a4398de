#include "app/ui/inspector.hpp"

#include "app/check/float32.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

#include <utility>

namespace vl {
namespace {

bool isAngular(const InputSpec& spec) {
    return spec.kind == InputKind::Angle || spec.kind == InputKind::Euler;
}

/// The symbol that the figure uses, the name unless the symbol already spells it, and the unit.
Text labelOf(const InputSpec& spec, AngleUnit angles) {
    Text text = spec.symbol.empty() ? Text() : spellSymbol({spec.symbol, spec.hue});
    std::string name(spec.name);
    std::replace(name.begin(), name.end(), '_', ' ');
    if (text.empty())
        text = words(name, spec.hue);
    else if (spec.symbol.find(spec.name) == std::string_view::npos && spec.name.size() > 2)
        append(text, words("  " + name, Hue::Grey));
    const std::string_view unit = !isAngular(spec)               ? std::string_view(spec.unit)
                                  : angles == AngleUnit::Degrees ? "°"
                                                                 : "rad";
    if (!unit.empty())
        append(text, words(fmt::format(" ({})", unit), Hue::Grey));
    return text;
}

void showCopyAndPaste(Session& session, std::size_t input) {
    if (!ImGui::BeginPopup("clipboard"))
        return;
    if (ImGui::MenuItem(fmt::format("Copy for {}", session.stage.values().convention().title).c_str(), "Ctrl+C"))
        setClipboard(session.copyInput(input));
    if (ImGui::MenuItem("Paste", "Ctrl+V"))
        session.attempt([&] { session.setFromText(input, clipboard()); });
    ImGui::Separator();
    if (ImGui::MenuItem("One ulp up", "."))
        ++session.ulpsToNudge;
    if (ImGui::MenuItem("One ulp down", ","))
        --session.ulpsToNudge;
    ImGui::EndPopup();
}

} // namespace

std::optional<std::size_t> Inspector::show(Panel& panel, Session& session, std::optional<std::size_t> lit) {
    Stage& stage = session.stage;
    const bool otherScene = refusal_ && &refusal_->values.scene() != &stage.values().scene();
    if (refusal_ && refusal_->values != stage.values() && (otherScene || !stage.workspace().playing()))
        refusal_.reset();
    ulpsToNudge_ = std::exchange(session.ulpsToNudge, 0);
    boxes_.assign(stage.values().size(), {});
    std::optional<std::size_t> hovered;
    bool hasNamedParts = false;
    for (std::size_t input = 0; input < stage.values().size(); ++input) {
        if (!stage.values().matters(input))
            continue;
        if (stage.values().spec(input).kind == InputKind::Orientation && !std::exchange(hasNamedParts, true))
            nameQuaternionParts(panel);
        ImGui::PushID(static_cast<int>(input));
        const Vec2 top = panel.take(0).min;
        showInput({panel, session, input}, lit == input);
        if (panel.isHovered({top, panel.take(0).max})) {
            hovered = input;
            if (ImGui::IsMouseClicked(ImGuiMouseButton_Right))
                ImGui::OpenPopup("clipboard");
        }
        showCopyAndPaste(session, input);
        ImGui::PopID();
        if (refusal_ && refusal_->input == input)
            panel.paragraph(words(refusal_->message, Hue::Red), 12.5);
    }
    if (std::exchange(ulpsToNudge_, 0) != 0)
        session.tell(
            {Notice::Kind::Caution, "Point at one of the inputs' numbers, then press . or , to step it by one ulp."});
    showMethods(panel, session);
    panel.take(panel.px(6));
    return hovered;
}

/// Engines differ on where w goes.
void Inspector::nameQuaternionParts(Panel& panel) {
    Rect row = panel.take(panel.px(12));
    row.min.x += panel.px(labelWidth + 6);
    const double pitch = (row.size().x + panel.px(9)) / 4;
    for (const char* part : {"x", "y", "z", "w"}) {
        panel.writeIn(row, words(part, Hue::Grey), 10.5);
        row.min.x += pitch;
    }
}

void Inspector::showMethods(Panel& panel, Session& session) {
    Stage& stage = session.stage;
    const std::vector<MethodRef> methods = stage.values().scene().methods();
    std::vector<std::string_view> names = stage.values().scene().methodNames();
    names.insert(names.begin(), "none");
    if (session.debugger.hasProgram())
        names.emplace_back("your program");
    const auto subject = session.debugger.subject();
    const std::size_t current = !subject ? 0
                                : subject->method == nullptr
                                    ? names.size() - 1
                                    : std::ranges::find(methods, subject->method) - methods.begin() + 1;

    Rect row = panel.take(panel.px(rowHeight));
    panel.writeIn(row, words("method", Hue::Red));
    row.min.x += panel.px(labelWidth);
    if (const auto chosen = combo(row, names, current)) {
        const bool isProgram = *chosen > methods.size();
        stage.workspace().slide().values.compareWith(*chosen == 0 || isProgram ? nullptr : methods[*chosen - 1]);
        if (session.debugger.hasProgram())
            session.debugger.showsProgram = isProgram;
        stage.keepInView();
    }
    tooltip("Another way to get the results, in float32, shown beside the right answer");
}

Rect Inspector::labelled(const Row& row, const Text& label, bool lit) {
    Panel& panel = row.panel;
    Stage& stage = row.session.stage;
    const InputSpec& spec = stage.values().spec(row.input);
    const Rect line = panel.take(panel.px(rowHeight));
    if (lit || stage.selected() == row.input)
        panel.fill({line.min - Vec2(panel.px(6), 0), line.max + Vec2(panel.px(2), 0)},
                   withAlpha(panel.style.theme(spec.hue), lit ? 0.22 : 0.13));

    const double indent = std::max(panel.px(labelWidth), panel.writeIn(line, label) + panel.px(8));
    if (panel.clicked(plain(label), {line.min, {line.min.x + indent - panel.px(4), line.max.y}}))
        stage.select(row.input);
    tooltip(fmt::format("{}{}: {}.", spec.name, spec.kind == InputKind::Orientation ? " (x, y, z, w)" : "", spec.help));
    return {{std::min(line.min.x + indent, line.max.x), line.min.y}, line.max};
}

Rect Inspector::lastBoxOf(Rect area, const Panel& panel) {
    area.min.x = std::max(area.min.x, area.max.x - panel.px(scalarBoxWidth));
    return area;
}

void Inspector::showInput(const Row& row, bool lit) {
    Stage& stage = row.session.stage;
    const InputSpec& spec = stage.values().spec(row.input);
    if (spec.kind == InputKind::Plane) {
        showPlane(row, lit);
        return;
    }
    const Rect area = labelled(row, labelOf(spec, row.panel.style.notation.angles), lit);
    std::visit(Match{[&](double) { showScalar(row, area); },
                     [&](Vec3 v) {
                         showBoxes(row, area, {v.x, v.y, v.z}, [](const Numbers& n) { return Vec3(n[0], n[1], n[2]); });
                     },
                     [&](Quat q) {
                         showBoxes(row, area, {q.x, q.y, q.z, q.w},
                                   [](const Numbers& n) { return xyzw(n[0], n[1], n[2], n[3]); });
                     },
                     [&](Choice choice) {
                         if (const auto chosen = combo(area, spec.choiceNames(), choice.index)) {
                             stage.workspace().set(row.input, Choice{*chosen});
                             stage.keepInView();
                         }
                     },
                     [&](bool on) {
                         placeFrameIn(area);
                         if (ImGui::Checkbox("##switch", &on))
                             stage.workspace().set(row.input, on);
                         tooltip(spec.help);
                     },
                     [](const Plane&) {}},
               stage.values().at(row.input));
}

void Inspector::showScalar(const Row& row, Rect area) {
    Panel& panel = row.panel;
    Stage& stage = row.session.stage;
    const InputSpec& spec = stage.values().spec(row.input);
    const double number = std::get<double>(stage.values().at(row.input));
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
        stage.workspace().set(row.input, limited(roundTo(slid, span > 1 ? 1 : 0.01), spec));
    }
}

void Inspector::showBoxes(const Row& row, const Rect& area, Numbers numbers,
                          const std::function<Value(const Numbers&)>& valueOf) {
    Session& session = row.session;
    const InputSpec& spec = session.stage.values().spec(row.input);
    const auto enter = [&](std::size_t part, const std::string& text) {
        // A box takes its own number, a plane's row takes a vector, and any box takes the input's whole value.
        // Three bare numbers with one "=" are a plane's equation.
        if (holdsNumbers(text, 1)) {
            numbers[part] = std::get<double>(readPart(spec.name,
                                                      isAngular(spec)                   ? InputKind::Angle
                                                      : spec.kind == InputKind::Integer ? spec.kind
                                                                                        : InputKind::Number,
                                                      text, session.readOptions())
                                                 .value);
            session.stage.workspace().set(row.input, valueOf(numbers));
        } else if (spec.kind == InputKind::Plane && numbers.size() == 3 && holdsNumbers(text, 3) &&
                   (std::count(text.begin(), text.end(), '=') != 1 || text.find('(') != std::string::npos)) {
            const Reading reading = readPart(spec.name, InputKind::Point, text);
            const Vec3 v = std::get<Vec3>(reading.value);
            session.stage.workspace().set(row.input, valueOf({v.x, v.y, v.z}));
            session.reportReading("this row", reading);
        } else {
            session.setFromText(row.input, text);
        }
        session.stage.keepInView();
    };

    const bool inRadians = isAngular(spec) && row.panel.style.notation.angles == AngleUnit::Radians;
    const double gap = row.panel.px(3);
    const double pitch = (area.size().x + gap) / static_cast<double>(numbers.size());
    std::vector<Rect>& boxes = boxes_[row.input];
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const double left = std::round(area.min.x + static_cast<double>(i) * pitch);
        boxes.push_back({{left, area.min.y}, {std::max(left + std::round(pitch - gap), left + 1), area.max.y}});
        const auto text = numberBoxes_.show(static_cast<int>(boxes.size()), boxes.back(),
                                            inRadians ? glm::radians(numbers[i]) : numbers[i]);
        const std::pair place{row.input, boxes.size()};
        if (row.panel.isHovered(boxes.back()))
            lastBox_ = place;
        if (lastBox_ == place && ulpsToNudge_ != 0 && spec.kind != InputKind::Integer) {
            numbers[i] = shortestDecimal(nextFloat(numbers[i], std::exchange(ulpsToNudge_, 0)));
            session.attempt([&] {
                session.stage.workspace().set(row.input, valueOf(numbers));
                session.tell({Notice::Kind::Done,
                              fmt::format("This number of {} is now the float32 {}.", spec.name, numbers[i])});
            });
        }
        if (!text)
            continue;
        try {
            enter(i, *text);
            refusal_.reset();
        } catch (const Error& error) {
            session.notice.reset();
            refusal_ = Refusal{session.stage.values(), row.input, error.what()};
        }
    }
}

} // namespace vl
