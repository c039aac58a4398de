#include "app/ui/logging_sheet.hpp"

#include "app/codegen/logging_line.hpp"

#include <fmt/format.h>

namespace vl {

bool showLoggingLines(Panel& panel, const Scene& scene, ClipboardActions& clipboard) {
    const bool closing = panel.heading(fmt::format("Log {} from your game", scene.id()), "Close");
    panel.paragraph(
        words("Put one of these where your game has the values, and run “your_game | vectorlab --follow” or "
              "“vectorlab --follow LOGFILE”. Choose another scene on the left for its line."),
        13.5);
    for (const Convention& convention : conventions()) {
        const std::string line = loggingLine(scene, convention);
        Rect row = panel.barRow();
        panel.writeIn(row, words(languageOf(convention), Hue::Blue, TextStyle::Bold));
        ImGui::PushID(convention.name.data());
        if (panel.button("Copy", panel.cut(row, panel.px(56), Side::Right)))
            clipboard.copy(line, fmt::format("Copied the line for {}.", languageOf(convention)));
        ImGui::PopID();
        panel.take(panel.px(3));
        panel.paragraph(words(line, Hue::Ink, TextStyle::Code), 11.5);
    }
    panel.take(panel.px(10));
    return closing;
}

} // namespace vl
