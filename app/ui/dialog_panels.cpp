#include "app/ui/dialog_panels.hpp"

namespace vl {
namespace {

double buttonWidth(std::string_view label, const Style& style) {
    return typeset(words(label), {13}, style).size.x + std::round(22 * style.scale);
}

} // namespace

Rect showNotice(Dialogs& dialogs, const Slide& slide, const Rect& page, const Style& style, Picture& picture) {
    if (!dialogs.notice())
        return page;
    Notice notice = *dialogs.notice();
    // While a question waits, nothing may change what it is about.
    if (dialogs.isAsking())
        notice.action = {};
    const double s = style.scale;
    const double closeWidth = buttonWidth("Close", style);
    const double actionWidth = notice.action ? buttonWidth(notice.actionLabel, style) + 8 * s : 0;
    const Hue hue = std::array{Hue::Blue, Hue::Orange, Hue::Red}.at(static_cast<std::size_t>(notice.kind));
    TextBlock text = typeset(words(notice.text),
                             {13.5, std::max(page.size().x - closeWidth - actionWidth - 44 * s, 100 * s)}, style);
    const double height = std::min(std::round(std::max(text.size.y + 12 * s, 50 * s)), page.size().y);
    const Rect area{{page.min.x, page.max.y - height}, page.max};
    picture.push_back({ClipRegion{area, blend(style.theme.paper, style.theme(hue), 0.12)}});
    picture.push_back({ClipRegion{{area.min, {area.min.x + std::round(4 * s), area.max.y}}, style.theme(hue)}});

    Panel panel("notice", area, style, picture, Panel::fixed);
    Rect row = panel.take(height);
    const Vec2 at{row.min.x, row.center().y - text.size.y / 2};
    panel.write(std::move(text), at);
    if (panel.button("Close", panel.cut(row, closeWidth, Side::Right)))
        dialogs.closeNotice();
    if (notice.action && panel.button(notice.actionLabel, panel.cut(row, actionWidth - 8 * s, Side::Right)))
        dialogs.attempt(notice.action);
    // The notice may lie over a scene's own sentence, so that the figure holds still. It never covers a caption or a
    // task.
    const Notes& notes = slide.notes;
    const bool covers = dialogs.shows<FigureSheet>() && notes.caption.empty() && !notes.exercise;
    return covers ? page : Rect{page.min, {page.max.x, area.min.y}};
}

void showQuestion(Panel& panel, Dialogs& dialogs) {
    const Question question = std::get<Question>(dialogs.sheet);
    panel.take(panel.px(24));
    panel.paragraph(words(question.text, Hue::Ink, TextStyle::Bold), 18);
    Rect row = panel.take(panel.px(56));
    const auto button = [&](std::string_view label) {
        return panel.button(label, panel.cut(row, buttonWidth(label, panel.style) + panel.px(16), Side::Left));
    };
    for (std::size_t i = 0; i < question.options.size(); ++i)
        if (button(question.options[i].label))
            dialogs.answer(i);
    if (button("Cancel"))
        dialogs.sheet = {};
    panel.paragraph(words(question.firstIsDefault
                              ? "Enter chooses “" + std::string(question.options.front().label) + "”, and Esc cancels."
                              : "Esc cancels.",
                          Hue::Grey),
                    13);
}

} // namespace vl
