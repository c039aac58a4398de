#include "app/ui/transport.hpp"

#include "app/gizmo/edits.hpp"
#include "app/ui/command_button.hpp"

namespace vl {
namespace {

constexpr double rowHeight = 34;

void showTimeline(Panel& panel, Stage& stage, const Timeline& timeline) {
    Rect row = panel.take(panel.px(rowHeight));
    row.min.y += panel.px(6);
    const bool playing = stage.player.isPlaying();
    if (panel.button(playing ? "Pause" : "Play", panel.cut(row, panel.px(62), Side::Left)))
        stage.setPlaying(!playing);

    const auto label = [&](const Text& text, Side side, double leastWidth) {
        const double width = std::max(typeset(text, {13}, panel.style).size.x, leastWidth);
        panel.writeIn(panel.cut(row, width, side), text, 13);
    };
    const Values& values = stage.values();
    if (timeline.endLabel.empty()) {
        Text now = words(std::string(values.spec(timeline.input.index).name) + " ", Hue::Grey);
        append(now, formatValue(values(timeline.input), {2, panel.style.notation.angles}));
        label(now, Side::Right, panel.px(100));
    } else {
        label(words(timeline.startLabel, Hue::Grey), Side::Left, 0);
        label(words(timeline.endLabel, Hue::Grey), Side::Right, 0);
    }

    // A clock that never repeats is shown one span at a time. The span's last moment belongs to it, not to the next.
    const double span = timeline.pace(values).span;
    const double now = values[timeline.input];
    const double page = timeline.repeat == Repeat::Never ? std::floor(now / span) : 0;
    const double start = std::isfinite(page) ? page * span : now;
    if (const auto share = panel.slider("scrubber", row, (now - start) / span, panel.style.theme(Hue::Blue))) {
        const double step = roundStep(std::max(span / 300, 1e-300));
        const double last = timeline.repeat == Repeat::Never ? span - step : span;
        stage.scrub(start + std::min(roundTo(*share * span, step), last));
    }
}

} // namespace

double transportHeight(const Scene& scene) {
    return scene.timeline() ? 2 * rowHeight : rowHeight;
}

bool offersToKeep(const Workspace& workspace, const Stage& stage) {
    return workspace.showsSlide() && (workspace.editsSlides() || !stage.slide().notes.exercise) &&
           workspace.differsFromSlide();
}

void showTransport(Panel& panel, Stage& stage, const Workspace& workspace, const Commands& commands,
                   std::string_view hint) {
    if (const auto& timeline = stage.scene().timeline())
        showTimeline(panel, stage, *timeline);

    Rect row = panel.take(panel.px(rowHeight));
    if (panel.button("Reset", panel.cut(row, panel.px(56), Side::Right)))
        commands.run(CommandId::Reset);
    if (panel.button("Frame all", panel.cut(row, panel.px(76), Side::Right)))
        commands.run(CommandId::FrameAll);
    if (offersToKeep(workspace, stage))
        commandButton(panel, row, Side::Right, commands, CommandId::KeepOnSlide);
    TextBlock text = typeset(words(hint, Hue::Grey), {12.5, std::max(row.size().x, panel.px(60))}, panel.style);
    const Vec2 at{row.min.x, row.center().y - text.size.y / 2};
    if (text.size.y <= row.size().y + 1)
        panel.write(std::move(text), at);
}

} // namespace vl
