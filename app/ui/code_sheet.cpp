#include "app/ui/code_sheet.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

Text coloured(std::string_view line) {
    const auto comment = std::min(line.find("//"), line.size());
    Text text = words(line.substr(0, comment), Hue::Ink, TextStyle::Code);
    append(text, words(line.substr(comment), Hue::Green, TextStyle::Code));
    return text;
}

} // namespace

void CodeView::show(const Rect& area, const Values& values, const Step* hovered, ClipboardActions& clipboard,
                    const Style& style, Picture& picture) {
    const Scene& scene = values.scene();
    if (!scene_ || *scene_ != scene) {
        scene_ = values.sharedScene();
        listing_.emplace(scene);
        marked_.clear();
    }
    if (hovered != nullptr)
        marked_ = listing_->linesOf(*hovered);

    const double split = std::min(area.min.y + headingHeight_, area.max.y);
    {
        Panel heading("code heading", {area.min, {area.max.x, split}}, style, picture, Panel::fixed);
        showHeading(heading, values, clipboard);
        headingHeight_ = heading.contentHeight();
    }
    picture.push_back({ClipRegion{{{area.min.x, split}, {area.max.x, split + 1}}, style.theme.rule}});
    Panel lines(fmt::format("code/{}", scene.id()), {{area.min.x, split + 1}, area.max}, style, picture);
    showLines(lines, hovered != nullptr);
}

void CodeView::showHeading(Panel& panel, const Values& values, ClipboardActions& clipboard) const {
    if (panel.heading(scene_->about().title, "Copy the code"))
        clipboard.copy(listing_->standalone(values),
                       "Copied the code, its helpers and a call with these numbers. It needs only C++20 and GLM.");
    panel.paragraph(words("The C++ that computes this scene. Hover a step to mark its lines.", Hue::Grey), 14);
    panel.take(panel.px(8));

    const std::string_view engine = &values.convention() == &openGl() ? "GLM" : values.convention().title;
    if (const EngineCall* engineCall = scene_->engineCall(values.convention())) {
        Text text = words(fmt::format("In {}:  ", engine), Hue::Ink, TextStyle::Bold);
        append(text, words(engineCall->call, Hue::Blue, TextStyle::Code));
        panel.paragraph(text, 13.5);
        panel.paragraph(words(engineCall->differs), 13.5);
    } else {
        panel.paragraph(words(fmt::format("{} has no built-in math call for this that we know of.", engine)), 13.5);
    }
    panel.take(panel.px(10));
}

void CodeView::showLines(Panel& panel, bool reveal) const {
    std::optional<Rect> extent;
    for (std::size_t file = 0; file < listing_->files().size(); ++file) {
        const SourceFile& source = listing_->files()[file];
        panel.writeIn(panel.take(panel.px(32)), words(source.name, Hue::Blue, TextStyle::Bold));
        for (std::size_t line = 0; line < source.lines.size(); ++line) {
            const std::string_view text = source.lines[line];
            TextBlock block =
                typeset(coloured(text.empty() ? " " : text), {12, panel.width(), panel.px(58)}, panel.style);
            const Rect row = panel.take(block.size.y);
            if (std::find(marked_.begin(), marked_.end(), SourceLine{file, line}) != marked_.end()) {
                panel.fill({row.min - Vec2(panel.px(6), 0), row.max}, withAlpha(panel.style.theme.highlight, 0.7));
                extent = Rect{extent ? extent->min : row.min, row.max};
            }
            panel.write(std::move(block), row.min);
        }
    }
    if (reveal && extent)
        panel.reveal(extent->grown(panel.px(70)));
}

} // namespace vl
