#include "app/ui/navigator.hpp"

#include "app/ui/lesson_bar.hpp"
#include "scenes/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace vl {

bool Navigator::listItem(Panel& panel, const std::string& name, bool isChosen, double height) {
    const Vec2 top = panel.take(0).min;
    const bool isClicked = panel.listItem(name, isChosen, panel.px(height));
    rows_[name] = {top, panel.take(0).max};
    return isClicked;
}

void Navigator::listSlides(Panel& panel) {
    const Document& document = workspace_.document();
    const std::size_t current = workspace_.slideIndex();
    for (std::size_t i = 0; i < document.size(); ++i) {
        const Vec2 top = panel.take(0).min;
        const Rect row{top, top + Vec2(panel.width(), panel.px(21))};
        if (i == current && framesToScroll_ > 0)
            panel.reveal(row);
        if (!panel.isInView(row)) {
            panel.take(row.size().y);
            continue;
        }
        const Slide& slide = document[i];
        const std::string title =
            slide.notes.title.empty() ? slide.values.scene().about().title : slide.titleOnOneLine();
        const bool isShown = i == current && workspace_.showsSlide();
        ImGui::PushID(static_cast<int>(i));
        if (panel.listItem(fmt::format("{}  {}", i + 1, title), isShown, row.size().y) && !isShown)
            dialogs_.attempt([&] { workspace_.showSlide(i); });
        ImGui::PopID();
    }
    panel.take(panel.px(6));
}

void Navigator::showSearch(Column& column, bool takesFocus) {
    const Rect row = column.cutTop(Panel::barRowHeight * column.style.scale);
    Panel panel("search", row, column.style, column.picture, Panel::fixed | column.flags);
    const auto onChange = [this](const std::string& text) {
        search_ = text;
        scenes_.isOpen = true;
    };
    const auto onFinish = [this](const std::string& text, TypingEnd end) {
        const std::vector<SceneRef> found = scenesMatching(text);
        const bool chooses = end == TypingEnd::Enter && !text.empty() && !found.empty();
        if (chooses || end == TypingEnd::Escape)
            search_.clear();
        if (chooses)
            workspace_.showScene(*found.front());
    };
    textBoxes_.show(panel,
                    {.id = "search",
                     .area = panel.take(row.size().y),
                     .text = search_,
                     .placeholder = "Find a scene",
                     .selectsAllAtFirst = true,
                     .onChange = onChange,
                     .onFinish = onFinish},
                    takesFocus);
}

void Navigator::listScenes(Panel& panel) {
    const std::vector<SceneRef> scenes = scenesMatching(search_);
    if (scenes.empty())
        panel.paragraph(words("No scene has those words.", Hue::Grey), 13);
    std::string_view topic;
    for (const SceneRef& scene : scenes) {
        const About& about = scene->about();
        if (about.topic != topic)
            panel.writeIn(panel.take(panel.px(topic.empty() ? 16 : 21)), words(about.topic, Hue::Grey), 11.5);
        topic = about.topic;
        const bool isCurrent = scene->id() == stage_.scene().id();
        if (listItem(panel, about.title, isCurrent, 22) && (!isCurrent || workspace_.owner() != Owner::Sandbox)) {
            dialogs_.attempt([&] { workspace_.showScene(*scene); });
            search_.clear();
        }
        if (isCurrent && framesToScroll_ > 0)
            panel.reveal(rows_[about.title].grown(panel.px(21)));
    }
    panel.take(panel.px(6));
}

void Navigator::listCases(Panel& panel) {
    const Preset* current = stage_.live.preset();
    for (const Preset& preset : stage_.scene().presets())
        if (listItem(panel, preset.name, &preset == current, 21))
            stage_.load(preset);
}

void Navigator::show(Column column, bool focusesSearch) {
    const std::pair now{stage_.scene().id(), workspace_.slideIndex()};
    framesToScroll_ = std::exchange(lastSceneAndSlide_, now) != now ? 3 : std::max(framesToScroll_ - 1, 0);
    showSearch(column, focusesSearch);
    const double scale = column.style.scale;
    if (showsSlideControls(workspace_)) {
        const double wanted = (21.0 * static_cast<double>(workspace_.document().size()) + 6) * scale;
        slides_.show(column, std::min(wanted, 0.44 * column.room.size().y), "",
                     [&](Panel& panel) { listSlides(panel); });
    }
    const double room = column.room.size().y - 2 * std::round(Section::headingHeight * scale);
    // Before its first frame, the list's height is not known, and scrolling would only hide its top.
    if (scenes_.contentHeight == 0)
        scenes_.contentHeight = room;
    scenes_.show(column, std::min(scenes_.contentHeight, (cases_.isOpen ? 0.62 : 1) * room), "",
                 [&](Panel& panel) { listScenes(panel); });
    cases_.show(column, room, stage_.scene().id(), [&](Panel& panel) { listCases(panel); });
}

} // namespace vl
