#include "app/ui/screen.hpp"

#include "app/ui/debug_bar.hpp"
#include "app/ui/dialog_panels.hpp"
#include "app/ui/help.hpp"
#include "app/ui/logging_sheet.hpp"
#include "app/ui/transport.hpp"

#include <algorithm>

namespace vl {

Screen::Screen(Editor& editor, const Commands& commands, TextBoxes& textBoxes, Exporter& exporter, FileSystem& files)
    : editor_(editor), commands_(commands), exporter_(exporter), menuBar_(editor, commands),
      navigator_(editor.workspace, editor.stage, textBoxes, editor.dialogs),
      lessonBar_(editor.workspace, editor.stage, commands, textBoxes, editor.dialogs),
      inspector_(editor.stage, editor.debugger, editor.clipboard, textBoxes, editor.dialogs),
      calculation_(editor.stage, editor.pointer, editor.clipboard, inspector_),
      chooser_(files, textBoxes, editor.dialogs) {}

std::string_view Screen::hint() {
    Pointer& pointer = editor_.pointer;
    if (editor_.pointedAt.result)
        return "Click to copy this result, with every digit, as code for your engine.";
    if (editor_.pointedAt.input && pointer.hovered() == nullptr && !pointer.isBusy())
        return editor_.stage.live.comparison() != nullptr
                   ? "Type a number, or press . or , to step it to the next float32 up or down."
                   : "Type a number, or press Ctrl+V to paste a value from a log, a debugger or code.";
    if (!editor_.dialogs.shows<FigureSheet>())
        return "Esc goes back to the figure.";
    if (!pointer.isBusy() && pointer.hovered() == nullptr && offersToKeep(editor_.workspace, editor_.stage))
        return editor_.workspace.owner() == Owner::Playback ? "You are changing a copy of the slide."
                                                            : "Playing does not change the slide.";
    return pointer.hint();
}

double Screen::barsHeight(double width) const {
    return exporter_.barHeight() + lessonBar_.height(width) + (editor_.follower ? frameBarHeight : 0) +
           (editor_.debugger.tested() ? Panel::barRowHeight : 0) + transportHeight(editor_.stage.scene());
}

void Screen::showBars(Panel& panel) {
    exporter_.showBar(panel);
    lessonBar_.show(panel, editor_.quiz.exercise() != nullptr && editor_.quiz.isOver(),
                    editor_.panelRequests.focusCaption);
    if (editor_.follower)
        showFrameBar(panel, *editor_.follower);
    if (editor_.debugger.tested())
        showTestBar(panel, editor_.stage, editor_.debugger, commands_);
    showTransport(panel, editor_.stage, editor_.workspace, commands_, hint());
}

void Screen::showSheet(const Rect& area, const Style& style, Picture& picture) {
    Dialogs& dialogs = editor_.dialogs;
    const std::optional<std::size_t> hoveredStep = calculation_.stepRows().hovered;
    if (dialogs.shows<FigureSheet>()) {
        // The panels may have changed the values.
        editor_.arrange(area, style, 0);
        const Picture& painted = editor_.pointer.paint(hoveredStep, style);
        picture.insert(picture.end(), painted.begin(), painted.end());
    } else if (dialogs.shows<CodeSheet>()) {
        const std::vector<Step>& steps = editor_.stage.live.figure().steps();
        code_.show(area, editor_.stage.values(),
                   hoveredStep && *hoveredStep < steps.size() ? &steps[*hoveredStep] : nullptr, editor_.clipboard,
                   style, picture);
    } else if (dialogs.shows<FileChoice>()) {
        chooser_.show(area, style, picture);
    } else if (Panel panel("sheet", area, style, picture); dialogs.shows<Question>()) {
        showQuestion(panel, dialogs);
    } else if (dialogs.shows<LoggingSheet>()  ? showLoggingLines(panel, editor_.stage.scene(), editor_.clipboard)
               : dialogs.shows<ExportSheet>() ? exporter_.showSheet(panel)
                                              : showHelp(panel)) {
        dialogs.sheet = {};
    }
}

Picture Screen::compose(const Vec2& size, const Style& style, double seconds) {
    Picture picture;
    const auto paintArea = [&](const Vec2& min, const Vec2& max, const Color& color) {
        picture.push_back({ClipRegion{{min, max}, color}});
    };
    // While a question waits, nothing round it may change what it is about.
    const auto flags = [&] { return editor_.dialogs.isAsking() ? ImGuiWindowFlags_NoInputs : 0; };
    const double s = style.scale;
    const double left = std::round(std::min(172 * s, 0.2 * size.x));
    const double right = size.x - std::round(std::min(std::clamp(0.28 * size.x, 384 * s, 440 * s), 0.4 * size.x));
    const double top = std::min(menuBar_.show(right), size.y);
    paintArea({0, 0}, {size.x, top}, style.theme.panel);
    const TextBlock title = typeset(words(documentTitle(editor_.workspace), Hue::Grey), {panelTextSize}, style);
    picture.push_back(
        {TextMark{title, glm::round(Vec2(std::max(right, menuBar_.tabsEnd()) + 14 * s, (top - title.size.y) / 2))}});
    paintArea({0, top}, {left, size.y}, style.theme.panel);
    paintArea({right, top}, size, style.theme.panel);
    navigator_.show({{{0, top}, {left, size.y}}, style, picture, flags()}, editor_.panelRequests.focusSearch);

    const double bottom = std::max(size.y - std::round(barsHeight((right - left) / s) * s), top);
    const Rect bars{{left, bottom}, {right, size.y}};
    Picture notice;
    const Rect page = showNotice(editor_.dialogs, editor_.stage.slide(), {{left, top}, {right, bottom}}, style, notice);
    paintArea(bars.min, bars.max, style.theme.panel);
    editor_.arrange(page, style, seconds);
    {
        Panel panel("transport", bars, style, picture, Panel::fixed | flags());
        showBars(panel);
    }
    editor_.pointedAt = calculation_.show({{{right, top}, size}, style, picture, flags()}, editor_.quiz.isGuessing(),
                                          editor_.panelRequests.ulpSteps);
    if (editor_.dialogs.isAsking()) {
        picture.push_back({ClipRegion{{{0, top}, size}}});
        for (const Rect& side : {Rect{{0, top}, {left, size.y}}, Rect{{right, top}, size}, bars})
            picture.push_back({Fill{cornersOf(side), withAlpha(style.theme.panel, 0.7)}});
    }

    showSheet(page, style, picture);
    std::move(notice.begin(), notice.end(), std::back_inserter(picture));
    for (const double y : {top, bottom})
        paintArea({left, y}, {right, y + 1}, style.theme.rule);
    for (const double x : {left - 1, right})
        paintArea({x, top}, {x + 1, size.y}, style.theme.rule);
    return picture;
}

} // namespace vl
