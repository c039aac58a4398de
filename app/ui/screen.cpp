#include "app/ui/screen.hpp"

#include "app/ui/debug_bar.hpp"
#include "app/ui/dialogs.hpp"
#include "app/ui/help.hpp"
#include "app/ui/lesson_bar.hpp"
#include "app/ui/logging_sheet.hpp"
#include "app/ui/menu_bar.hpp"
#include "app/ui/transport.hpp"
#include "scenes/list.hpp"

#include <utility>

namespace vl {
namespace {

constexpr double headingHeight = 27;

/// While a question waits, nothing round it may change what it is about.
ImGuiWindowFlags flagsFor(const Session& session) {
    return session.isAsking() ? ImGuiWindowFlags_NoInputs : 0;
}

void paintArea(Picture& picture, const Vec2& min, const Vec2& max, const Color& color) {
    picture.push_back({Region{{min, max}, color}});
}

std::string_view hintFor(Session& session) {
    if (session.pointedAt.result)
        return "Click to copy this result, with every digit, as code for your engine.";
    if (session.pointedAt.input && session.pointer.hovered() == nullptr && !session.pointer.isBusy())
        return session.stage.comparison() != nullptr
                   ? "Type a number, or press . or , to step it to the next float32 up or down."
                   : "Type a number, or press Ctrl+V to paste a value from a log, a debugger or code.";
    return std::holds_alternative<FigureSheet>(session.sheet) ? session.pointer.hint() : "Esc goes back to the figure.";
}

/// A shape that no step brings in, such as an input, belongs to the first step that uses it.
std::optional<std::size_t> stepOf(const Shape& shape) {
    if (shape.step || shape.usedBy.empty())
        return shape.step;
    return shape.usedBy.first();
}

} // namespace

/// Takes the heading and `height` from the top of the column.
void Screen::showSection(Section& section, Rect& column, double height, const std::string& id, const Frame& frame,
                         const auto& content) {
    const auto cutTop = [&](double amount) {
        const Rect top{column.min,
                       {column.max.x, std::min(column.min.y + std::max(std::round(amount), 0.0), column.max.y)}};
        column.min.y = top.max.y;
        return top;
    };
    const Rect bar = cutTop(headingHeight * frame.style.scale);
    paintArea(frame.picture, bar.min, {bar.max.x, bar.min.y + 1}, frame.style.theme.rule);
    {
        Panel panel(section.title, bar, frame.style, frame.picture, Panel::fixed | flagsFor(frame.session));
        const Rect row = panel.take(bar.size().y);
        if (panel.clicked("fold", bar))
            section.open = !section.open;
        const Hue hue = ImGui::IsItemHovered() ? Hue::Blue : Hue::Grey;
        panel.writeIn(row, words(section.title, hue, TextStyle::Bold), 11);
        const Vec2 at{row.max.x - panel.px(5), row.center().y};
        const Vec2 arm = Vec2(4, section.open ? -2 : 2) * frame.style.scale;
        panel.paint(Stroke{{at + Vec2(-arm.x, arm.y), at - Vec2(0, arm.y), at + arm},
                           1.3 * frame.style.scale,
                           frame.style.theme(hue)});
    }
    if (!section.open)
        return;
    Panel panel(std::string(section.title) + "/" + id, cutTop(height), frame.style, frame.picture,
                flagsFor(frame.session));
    content(panel);
    section.wanted = panel.contentHeight();
}

/// A trap comes last in the derivation, where a small window would hide the very thing that the case is about.
bool Screen::revealTrap(const Panel& panel, Stage& stage) {
    const auto place = stage.figure().trapStep();
    const Preset* preset = stage.preset();
    // ImGui can scroll only as far as the last frame's content reached, so it takes two.
    if ((place != lastTrap_ && !ImGui::IsAnyMouseDown()) || (preset != nullptr && preset != lastPreset_))
        framesToReveal_ = 2;
    lastTrap_ = ImGui::IsAnyMouseDown() ? lastTrap_ : place;
    lastPreset_ = preset;
    if (framesToReveal_ == 0 || stepRows_.areas.empty())
        return false;
    --framesToReveal_;
    const Rect first = stepRows_.areas.at(std::min(place.value_or(0), stepRows_.areas.size() - 1));
    panel.reveal({first.min, place ? stepRows_.areas.back().max : first.max});
    return true;
}

bool Screen::listItem(Panel& panel, std::string_view name, bool chosen, double height) {
    const Vec2 top = panel.take(0).min;
    const bool clicked = panel.listItem(name, chosen, panel.px(height));
    listRows_[name] = {top, panel.take(0).max};
    return clicked;
}

void Screen::listSlides(Panel& panel, Session& session) const {
    const Work& work = session.stage.workspace().work();
    for (std::size_t i = 0; i < work.slides.size(); ++i) {
        const Slide& slide = work.slides[i];
        const Vec2 top = panel.take(0).min;
        ImGui::PushID(static_cast<int>(i));
        if (panel.listItem(
                std::to_string(i + 1) + "  " +
                    std::string(slide.notes.title.empty() ? slide.values.scene().about().title : slide.notes.title),
                i == work.current, panel.px(21)) &&
            i != work.current)
            session.presenter.goToSlide(i);
        ImGui::PopID();
        if (i == work.current && framesToShowScene_ > 0)
            panel.reveal({top, panel.take(0).max});
    }
    panel.take(panel.px(6));
}

void Screen::showSearch(Rect& column, const Frame& frame) {
    const Rect row{
        column.min,
        {column.max.x, std::min(column.min.y + std::round(Panel::barRowHeight * frame.style.scale), column.max.y)}};
    column.min.y = row.max.y;
    Panel panel("search", row, frame.style, frame.picture, Panel::fixed | Panel::keyboard | flagsFor(frame.session));
    placeFrameIn(panel.take(row.size().y));
    if (frame.session.takesFocus(TextBox::SceneSearch))
        ImGui::SetKeyboardFocusHere();
    const bool entered =
        ImGui::InputTextWithHint("##search", "Find a scene", search_.data(), search_.size(),
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    scenes_.open = scenes_.open || ImGui::IsItemEdited();
    if (const auto found = scenesMatching(search_.data()); entered && search_[0] != 0 && !found.empty()) {
        if (*found.front() != frame.session.stage.values().scene())
            frame.session.chooseScene(*found.front());
        search_ = {};
    }
}

void Screen::listScenes(Panel& panel, Session& session) {
    const std::vector<SceneRef> scenes = scenesMatching(search_.data());
    if (scenes.empty())
        panel.paragraph(words("No scene has those words.", Hue::Grey), 13);
    std::string_view topic;
    for (const SceneRef& scene : scenes) {
        const About& about = scene->about();
        if (about.topic != topic)
            panel.writeIn(panel.take(panel.px(topic.empty() ? 16 : 21)), words(about.topic, Hue::Grey), 11.5);
        topic = about.topic;
        const bool current = *scene == session.stage.values().scene();
        if (listItem(panel, about.title, current, 22) && !current) {
            session.chooseScene(*scene);
            search_ = {};
        }
        if (current && framesToShowScene_ > 0)
            panel.reveal(listRows_[about.title].grown(panel.px(21)));
    }
    panel.take(panel.px(6));
}

void Screen::listCases(Panel& panel, Stage& stage) {
    const Preset* current = stage.preset();
    for (const Preset& preset : stage.values().scene().presets())
        if (listItem(panel, preset.name, &preset == current, 21))
            stage.load(preset);
}

void Screen::showLists(Rect column, const Frame& frame) {
    Stage& stage = frame.session.stage;
    const Work& work = stage.workspace().work();
    const bool isNewScene = std::exchange(lastScene_, &stage.values().scene()) != &stage.values().scene();
    const bool isNewSlide = std::exchange(lastSlide_, work.current) != work.current;
    framesToShowScene_ = isNewScene || isNewSlide ? 3 : std::max(framesToShowScene_ - 1, 0);
    showSearch(column, frame);
    if (work.slides.size() > 1)
        showSection(
            slides_, column,
            std::min((21.0 * static_cast<double>(work.slides.size()) + 6) * frame.style.scale, 0.44 * column.size().y),
            "", frame, [&](Panel& panel) { listSlides(panel, frame.session); });
    const double room = column.size().y - 2 * std::round(headingHeight * frame.style.scale);
    // Before its first frame, the list's height is not known, and scrolling would only hide its top.
    if (scenes_.wanted == 0)
        scenes_.wanted = room;
    showSection(scenes_, column, std::min(scenes_.wanted, (cases_.open ? 0.62 : 1) * room), "", frame,
                [&](Panel& panel) { listScenes(panel, frame.session); });
    showSection(cases_, column, room, std::string(stage.values().scene().id()), frame,
                [&](Panel& panel) { listCases(panel, stage); });
}

void Screen::showWorking(Rect column, const Frame& frame) {
    Stage& stage = frame.session.stage;
    const Pointer& pointer = frame.session.pointer;
    const std::string id(stage.values().scene().id());
    const double heading = std::round(headingHeight * frame.style.scale);
    const double room = column.size().y - 3 * heading;

    const Handle* handle = pointer.hovered();
    const auto lit = handle != nullptr ? std::optional(handle->id.input) : std::nullopt;
    PointedAt& pointedAt = frame.session.pointedAt = {lit};
    showSection(inputs_, column, std::min(inputs_.wanted, (steps_.open ? 0.46 : 0.6) * room), id, frame,
                [&](Panel& panel) {
                    if (const auto row = inspector_.show(panel, frame.session, lit))
                        pointedAt.input = row;
                });

    const auto shape = pointer.hoveredShape();
    litStep_ = shape ? stepOf(stage.figure().drawing().at(*shape)) : std::nullopt;
    const bool changing = pointer.drag() != nullptr || stage.workspace().playing();
    const StepRows earlier = changing ? stepRows_ : StepRows();
    stepRows_ = {};
    // The steps come first. The results get more than their share only from room that the steps leave.
    const double left = column.size().y - 2 * heading;
    const double forResults =
        results_.open ? std::min(results_.wanted, std::max(0.22 * room, left - steps_.wanted)) : 0;
    bool isRevealing = false;
    const bool isHidden = frame.session.quiz.isGuessing();
    showSection(steps_, column, left - forResults, id, frame, [&](Panel& panel) {
        if (isHidden)
            return panel.paragraph(
                words("The steps and the results are hidden until you reveal the answer.", Hue::Grey), 13.5);
        stepRows_ = showSteps(panel, stage.figure(), litStep_, earlier);
        isRevealing = revealTrap(panel, stage);
    });
    showSection(results_, column, room, id, frame, [&](Panel& panel) {
        if (isHidden)
            return;
        const ResultRows rows =
            showResults(panel, stage.answer(), stage.comparisonIsStale() ? nullptr : stage.comparison());
        if (rows.firstWrong && isRevealing)
            panel.reveal(*rows.firstWrong);
        pointedAt.result = rows.hovered;
        if (rows.clicked && rows.hovered)
            setClipboard(frame.session.copyResult(*rows.hovered));
    });
}

void Screen::showSheet(const Rect& area, const Frame& frame) {
    Session& session = frame.session;
    if (std::holds_alternative<FigureSheet>(session.sheet)) {
        // The panels may have changed the values.
        session.arrange(area, frame.style, 0);
        const Picture& painted = session.pointer.paint(stepRows_.hovered, frame.style);
        frame.picture.insert(frame.picture.end(), painted.begin(), painted.end());
    } else if (std::holds_alternative<CodeSheet>(session.sheet)) {
        code_.show(area, session,
                   stepRows_.hovered < session.stage.figure().steps().size() ? stepRows_.hovered : std::nullopt,
                   frame.style, frame.picture);
    } else if (std::holds_alternative<FileChoice>(session.sheet)) {
        chooser_.show(session, area, frame.style, frame.picture);
    } else if (Panel panel("sheet", area, frame.style, frame.picture); session.isAsking()) {
        showQuestion(session, panel);
    } else if (std::holds_alternative<LoggingSheet>(session.sheet)  ? showLoggingLines(panel, session)
               : std::holds_alternative<ExportSheet>(session.sheet) ? exporter_.showSheet(panel)
                                                                    : showHelp(panel)) {
        session.sheet = {};
    }
}

Picture Screen::compose(Session& session, const Vec2& size, const Style& style, double seconds) {
    const double s = style.scale;
    const double left = std::round(std::min(172 * s, 0.2 * size.x));
    const double right = size.x - std::round(std::min(std::clamp(0.28 * size.x, 384 * s, 440 * s), 0.4 * size.x));
    const double top = std::min(showMenuBar(session, right), size.y);

    Picture picture;
    const Frame frame{session, style, picture};
    paintArea(picture, {0, 0}, {size.x, top}, style.theme.panel);
    paintArea(picture, {0, top}, {left, size.y}, style.theme.panel);
    paintArea(picture, {right, top}, size, style.theme.panel);
    showLists({{0, top}, {left, size.y}}, frame);

    Stage& stage = session.stage;
    const double bottom =
        std::max(size.y - std::round((exporter_.barHeight() + lessonBarHeight(session) + debugBarHeight(session) +
                                      transportHeight(stage.values().scene())) *
                                     s),
                 top);
    Picture notice;
    const Rect page = showNotice(session, {{left, top}, {right, bottom}}, style, notice);
    paintArea(picture, {left, bottom}, {right, size.y}, style.theme.panel);
    session.arrange(page, style, seconds);
    {
        Panel panel("transport", {{left, bottom}, {right, size.y}}, style, picture, Panel::fixed | flagsFor(session));
        exporter_.showBar(panel);
        showLessonBar(panel, session);
        showDebugBar(panel, session);
        showTransport(panel, stage, hintFor(session));
    }
    showWorking({{right, top}, size}, frame);

    if (session.isAsking()) {
        picture.push_back({Region{{{0, top}, size}}});
        for (const Rect& side :
             {Rect{{0, top}, {left, size.y}}, Rect{{right, top}, size}, Rect{{left, bottom}, {right, size.y}}})
            picture.push_back({Fill{roundedCorners(side, 0), withAlpha(style.theme.panel, 0.7)}});
    }
    showSheet(page, frame);
    std::move(notice.begin(), notice.end(), std::back_inserter(picture));
    for (const double y : {top, bottom})
        paintArea(picture, {left, y}, {right, y + 1}, style.theme.rule);
    for (const double x : {left - 1, right})
        paintArea(picture, {x, top}, {x + 1, size.y}, style.theme.rule);
    return picture;
}

} // namespace vl
