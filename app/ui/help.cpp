#include "app/ui/help.hpp"

#include "app/ui/shortcuts.hpp"

namespace vl {
namespace {

/// Returns the height that it takes.
double writeSection(Panel& panel, std::string_view title, const HelpEntries& entries, const Vec2& corner, double width,
                    double keyWidth) {
    Vec2 at = corner + Vec2(0, panel.px(8));
    panel.write(typeset(words(title, Hue::Blue, TextStyle::Bold), {14}, panel.style), at);
    at.y += panel.px(24);
    for (const auto& [keys, effect] : entries) {
        TextBlock left = typeset(words(keys, Hue::Ink, TextStyle::Bold), {13, keyWidth - panel.px(8)}, panel.style);
        TextBlock right = typeset(words(effect), {13, std::max(width - keyWidth, panel.px(60))}, panel.style);
        const double height = std::max(left.size.y, right.size.y) + panel.px(3);
        panel.write(std::move(left), at);
        panel.write(std::move(right), at + Vec2(keyWidth, 0));
        at.y += height;
    }
    return at.y - corner.y;
}

} // namespace

bool showKeys(Panel& panel, std::string_view title, const HelpEntries& entries) {
    const bool closing = panel.heading(title, "Close");
    panel.take(writeSection(panel, "Keys", entries, panel.take(0).min, panel.width(), panel.px(240)));
    return closing;
}

bool showHelp(Panel& panel) {
    const bool closing = panel.heading("Controls", "Close");

    const HelpEntries figure{
        {"Drag a ringed dot", "Move a point or a plane, or turn a direction"},
        {"Click it", "Show its axis arrows, plane tiles or rings"},
        {"Drag a ring", "Turn about its axis; inside the rings, roll freely"},
        {"Drag a normal", "By its shaft, slide the plane; by its tip, tilt it"},
        {"Drag a square", "Resize a quad or change a range"},
        {"Drag an outline", "Change a radius"},
        {"Ctrl while dragging", "Snap to round numbers, or to 15°"},
        {"Esc", "Cancel the drag, or clear the selection"},
        {"Tab", "Select the next input; with Shift, the one before"},
        {"Arrow keys", "Nudge the selection; with Shift, ten times as far"},
        {"Alt+↑, Alt+↓", "Nudge it away or nearer"},
        {"Hover", "A step lights up its shapes, and a shape its step"},
        {"Ctrl+V, Ctrl+C", "Paste into the input under the pointer, or else the selected one; copy it, or a result"}};
    const HelpEntries camera{{"Drag empty space", "Orbit; with Alt, over handles too"},
                             {"Shift+drag", "Pan; so do the right and middle buttons, and Shift+scroll"},
                             {"Scroll", "Zoom to the pointer; so does Ctrl+drag"}};
    const HelpEntries marks{{"Diamond", "A result; hollow when it is off the segment"},
                            {"Red cross or dashes", "A mistake, beside the right answer"},
                            {"A name with ′", "The chosen method's answer"},
                            {"Pale line", "Behind or inside something"},
                            {"Triangle at the edge", "Points to something out of view"}};
    HelpEntries keys;
    for (const Command& command : Commands::all())
        if (!keyLabelOf(command.id).empty() && command.id != CommandId::Copy && command.id != CommandId::Paste)
            keys.emplace_back(keyLabelOf(command.id), command.name);

    const Vec2 corner = panel.take(0).min;
    const bool twoColumns = panel.width() >= panel.px(640);
    const double width = twoColumns ? panel.width() - panel.px(256) : panel.width();
    double left = writeSection(panel, "In the figure", figure, corner, width, panel.px(138));
    left += writeSection(panel, "The camera", camera, corner + Vec2(0, left), width, panel.px(138));
    left += writeSection(panel, "The marks", marks, corner + Vec2(0, left), width, panel.px(138));
    const Vec2 offset = twoColumns ? Vec2(width + panel.px(16), 0) : Vec2(0, left);
    const double right =
        offset.y + writeSection(panel, "Keys", keys, corner + offset, panel.width() - offset.x, panel.px(96));
    panel.take(std::max(left, right) + panel.px(10));
    return closing;
}

} // namespace vl
