#include "app/ui/transport.hpp"

namespace vl {
namespace {

constexpr double rowHeight = 34;

/// Cuts a button's place from the left or right end of a row.
Rect cut(Rect& row, double width, bool fromLeft, const Panel& panel) {
    const double center = fromLeft ? row.min.x + width / 2 : row.max.x - width / 2;
    (fromLeft ? row.min.x : row.max.x) += (fromLeft ? 1 : -1) * (width + panel.px(8));
    return Rect::around({center, row.center().y}, {width, panel.px(24)});
}

void showTimeline(Panel& panel, Stage& stage, const Timeline& timeline) {
    Rect row = panel.take(panel.px(rowHeight));
    row.min.y += panel.px(6);
    const bool playing = stage.workspace().playing();
    if (panel.button(playing ? "Pause" : "Play", cut(row, panel.px(62), true, panel)))
        stage.setPlaying(!playing);

    const auto label = [&](const Text& text, bool atLeft, double leastWidth) {
        const double width = std::max(typeset(text, {13}, panel.style).size.x, leastWidth);
        panel.writeIn(cut(row, width, atLeft, panel), text, 13);
    };
    const Values& values = stage.values();
    if (timeline.endLabel.empty()) {
        Text now = words(std::string(values.spec(timeline.input.index).name) + " ", Hue::Grey);
        append(now, spellValue(values(timeline.input), {2, panel.style.notation.angles}));
        label(now, false, panel.px(100));
    } else {
        label(words(timeline.startLabel, Hue::Grey), true, 0);
        label(words(timeline.endLabel, Hue::Grey), false, 0);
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

void showTransport(Panel& panel, Stage& stage, std::string_view hint) {
    if (const auto& timeline = stage.values().scene().timeline())
        showTimeline(panel, stage, *timeline);

    Rect row = panel.take(panel.px(rowHeight));
    if (panel.button("Reset", cut(row, panel.px(56), false, panel)))
        stage.reset();
    if (panel.button("Frame all", cut(row, panel.px(76), false, panel)))
        stage.frameAll();
    TextBlock text = typeset(words(hint, Hue::Grey), {12.5, std::max(row.size().x, panel.px(60))}, panel.style);
    const Vec2 at{row.min.x, row.center().y - text.size.y / 2};
    if (text.size.y <= row.size().y + 1)
        panel.write(std::move(text), at);
}

} // namespace vl
