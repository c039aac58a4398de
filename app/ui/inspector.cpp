#include "app/ui/inspector.hpp"

#include "app/document/value_text.hpp"
#include "app/gizmo/edits.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/core.h>

namespace vl {
namespace {

constexpr double rowHeight = 27;
constexpr double labelWidth = 96;
constexpr double scalarBoxWidth = 85;

std::vector<double*> partsOf(Vec3& v) {
    return {&v.x, &v.y, &v.z};
}

/// Of a plane, these are its point.
std::vector<double*> mainParts(Value& value) {
    return std::visit(Match{[](double& x) { return std::vector{&x}; }, [](Vec3& v) { return partsOf(v); },
                            [](Quat& q) {
                                return std::vector{&q.x, &q.y, &q.z, &q.w};
                            },
                            [](Plane& plane) { return partsOf(plane.point); },
                            [](auto&) { return std::vector<double*>(); }},
                      value);
}

std::vector<double*> normalParts(Value& value) {
    return partsOf(std::get<Plane>(value).normal);
}

std::vector<double*> sizeParts(Value& value) {
    return {&*std::get<Plane>(value).size};
}

/// The symbol that the figure uses, and the name that --set uses unless the symbol already spells it.
Text labelOf(const InputSpec& spec) {
    Text text = spec.symbol.empty() ? Text() : spellSymbol({spec.symbol, spec.hue});
    const bool spelt = spec.symbol.find(spec.name) != std::string_view::npos || spec.name.size() <= 2;
    if (text.empty() || !spelt)
        append(text, words((text.empty() ? "" : "  ") + std::string(spec.name), text.empty() ? spec.hue : Hue::Grey));
    return text;
}

std::optional<std::size_t> combo(const Rect& area, const std::vector<std::string_view>& names, std::size_t current) {
    ImGui::SetCursorScreenPos(toImGui({area.min.x, area.center().y - ImGui::GetFrameHeight() / 2}));
    ImGui::SetNextItemWidth(static_cast<float>(std::max(area.size().x, 1.0)));
    std::optional<std::size_t> chosen;
    if (ImGui::BeginCombo("##choice", std::string(names.at(current)).c_str())) {
        for (std::size_t i = 0; i < names.size(); ++i)
            if (ImGui::Selectable(std::string(names[i]).c_str(), i == current))
                chosen = i;
        ImGui::EndCombo();
    }
    return chosen;
}

Rect rightOf(Rect row, double offset) {
    row.min.x = std::min(row.min.x + offset, row.max.x);
    return row;
}

void showMethods(Panel& panel, Stage& stage) {
    const std::vector<Method>& methods = stage.values().scene().methods();
    if (methods.empty())
        return;
    std::vector<std::string_view> names = namesOf(methods);
    names.insert(names.begin(), "none");
    const Method* current = stage.values().method();
    const Rect row = panel.take(panel.px(rowHeight));
    panel.writeIn(row, words("method", Hue::Red));
    if (const auto chosen =
            combo(rightOf(row, panel.px(labelWidth)), names, current == nullptr ? 0 : current - methods.data() + 1)) {
        stage.workspace().slide().values.compareWith(*chosen == 0 ? nullptr : &methods[*chosen - 1]);
        stage.keepInView();
    }
    tooltip("A way that people write it, in float32, shown beside the right answer");
}

} // namespace

std::optional<Rect> Inspector::boxOf(std::size_t input) const {
    return input < boxes_.size() ? boxes_[input] : std::nullopt;
}

void Inspector::show(Panel& panel, Stage& stage, std::optional<std::size_t> lit) {
    if (refusal_ && refusal_->values != stage.values() && !stage.workspace().playing())
        refusal_.reset();
    boxes_.assign(stage.values().size(), std::nullopt);
    for (std::size_t input = 0; input < stage.values().size(); ++input) {
        if (!stage.values().matters(input))
            continue;
        ImGui::PushID(static_cast<int>(input));
        showInput({panel, stage, input}, lit == input);
        ImGui::PopID();
        if (refusal_ && refusal_->input == input && &refusal_->values.scene() == &stage.values().scene())
            panel.paragraph(words(refusal_->message, Hue::Red), 12.5);
    }
    showMethods(panel, stage);
    panel.take(panel.px(6));
}

void Inspector::showInput(const Row& row, bool lit) {
    Panel& panel = row.panel;
    const InputSpec& spec = row.stage.values().spec(row.input);
    const Value value = row.stage.values().at(row.input);
    const Rect line = panel.take(panel.px(rowHeight));
    if (lit || row.stage.selected() == row.input)
        panel.fill({line.min - Vec2(panel.px(6), 0), line.max + Vec2(panel.px(2), 0)},
                   withAlpha(panel.style.theme(spec.hue), lit ? 0.22 : 0.13));

    const double indent = std::max(panel.px(labelWidth), panel.writeIn(line, labelOf(spec)) + panel.px(8));
    if (panel.clicked("label", {line.min, {line.min.x + indent - panel.px(4), line.max.y}}))
        row.stage.select(row.input);
    const bool isQuaternion = spec.kind == InputKind::Orientation;
    tooltip(fmt::format("{}{}: {}.", spec.name, isQuaternion ? " (x, y, z, w)" : "", spec.help));

    const Rect area = rightOf(line, indent);
    if (const auto* choice = std::get_if<Choice>(&value)) {
        if (const auto chosen = combo(area, spec.choices, choice->index)) {
            row.stage.workspace().set(row.input, Choice{*chosen});
            row.stage.keepInView();
        }
    } else if (spec.kind == InputKind::Switch) {
        bool on = std::get<bool>(value);
        ImGui::SetCursorScreenPos(toImGui({area.min.x, area.center().y - ImGui::GetFrameHeight() / 2}));
        if (ImGui::Checkbox("##switch", &on))
            row.stage.workspace().set(row.input, on);
        tooltip(spec.help);
    } else if (std::holds_alternative<double>(value)) {
        showScalar(row, area);
    } else {
        showBoxes(row, area, mainParts);
    }
    if (spec.kind != InputKind::Plane)
        return;

    for (const Parts parts : {normalParts, sizeParts}) {
        const InputSpec part{parts == normalParts ? Naming{"normal", "N", spec.hue, ""}
                                                  : Naming{"size", "", Hue::Grey, ""},
                             spec.kind, value};
        const Rect more = panel.take(panel.px(rowHeight));
        panel.writeIn(more, labelOf(part));
        ImGui::PushID(part.name.data());
        showBoxes(row, rightOf(more, parts == normalParts ? indent : more.size().x - panel.px(scalarBoxWidth)), parts);
        ImGui::PopID();
    }
}

void Inspector::showScalar(const Row& row, Rect area) {
    Panel& panel = row.panel;
    const InputSpec& spec = row.stage.values().spec(row.input);
    const Rect box = rightOf(area, std::max(area.size().x - panel.px(scalarBoxWidth), 0.0));
    showBoxes(row, box, mainParts);

    area.max.x = box.min.x - panel.px(6);
    const Range range = spec.range;
    if (range.min == -largestInput || range.max == largestInput) {
        const double unitWidth = typeset(words(spec.unit), {13}, panel.style).size.x;
        panel.writeIn(rightOf(area, area.size().x - unitWidth), words(spec.unit, Hue::Grey), 13);
        return;
    }
    // A wide range of counts gets an even share of the track for each power of ten.
    const double span = range.max - range.min;
    const bool logarithmic = spec.kind == InputKind::Integer && span > 100;
    const double offset = std::get<double>(row.stage.values().at(row.input)) - range.min;
    const Color color = panel.style.theme(spec.hue == Hue::Ink ? Hue::Grey : spec.hue);
    if (const auto share =
            panel.slider("slider", area, logarithmic ? std::log1p(offset) / std::log1p(span) : offset / span, color)) {
        const double number = range.min + (logarithmic ? std::expm1(*share * std::log1p(span)) : *share * span);
        row.stage.workspace().set(row.input, limited(roundTo(number, span > 1 ? 1 : 0.01), spec));
    }
}

void Inspector::showBoxes(const Row& row, const Rect& area, Parts parts) {
    Value value = asShown(row.stage.values(), row.stage.figure(), row.input);
    const std::vector<double*> numbers = parts(value);
    const double gap = row.panel.px(3);
    const double pitch = (area.size().x + gap) / static_cast<double>(numbers.size());
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const double left = std::round(area.min.x + static_cast<double>(i) * pitch);
        const Rect box{{left, area.min.y}, {std::max(left + std::round(pitch - gap), left + 1), area.max.y}};
        if (!boxes_[row.input])
            boxes_[row.input] = box;
        if (const auto text = numberBoxes_.show(static_cast<int>(i), box, *numbers[i]))
            enter(row, parts, i, *text);
    }
}

void Inspector::enter(const Row& row, Parts parts, std::size_t part, const std::string& text) {
    Values values = row.stage.values();
    try {
        // A box takes its own number, or all the numbers of its row at once.
        Value value = asShown(values, row.stage.figure(), row.input);
        const std::vector<double*> slots = parts(value);
        const std::string_view name = values.spec(row.input).name;
        const std::vector<double> numbers = readNumbers(text, name);
        if (numbers.size() != 1 && numbers.size() != slots.size())
            throw Error(fmt::format("{}: expected one number{}, but {} has {}", name,
                                    slots.size() > 1 ? fmt::format(" or all {}", slots.size()) : "", quote(text),
                                    numbers.size()));
        for (std::size_t i = 0; i < numbers.size(); ++i)
            *slots[numbers.size() == 1 ? part : i] = numbers[i];
        row.stage.workspace().set(row.input, value);
        row.stage.keepInView();
        refusal_.reset();
    } catch (const Error& error) {
        refusal_ = Refusal{std::move(values), row.input, error.what()};
    }
}

} // namespace vl
