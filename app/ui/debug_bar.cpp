#include "app/ui/debug_bar.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

void showTests(Panel& panel, Session& session) {
    Debugger& debugger = session.debugger;
    Stage& stage = session.stage;
    Rect row = panel.barRow();
    const bool isSearching = debugger.isSearching();
    if (panel.button(isSearching ? "Stop searching" : "Find a failure", panel.cut(row, panel.px(112), Side::Left))) {
        if (isSearching)
            debugger.stopSearching();
        else
            debugger.findFailure();
    }
    tooltip("Search game-sized values and edge cases, and load a failure in short numbers");

    const std::vector<Sweep> sweeps = sweepsOf(stage.values());
    std::vector<std::string> names{"no failure map"};
    for (const Sweep& sweep : sweeps)
        names.push_back("map " + nameOf(sweep, stage.values()));
    const auto current = std::find(sweeps.begin(), sweeps.end(), debugger.sweep());
    if (const auto chosen =
            combo(panel.cut(row, std::min(panel.px(220), row.size().x), Side::Left), {names.begin(), names.end()},
                  current == sweeps.end() ? 0 : current - sweeps.begin() + 1))
        debugger.setSweep(*chosen == 0 ? std::nullopt : std::optional(sweeps[*chosen - 1]));
    tooltip("Sweep an input over a plane or a sphere, and paint the error");

    placeFrameIn(panel.cut(row, panel.px(70), Side::Left));
    if (bool strict = stage.strictness == Strictness::Strict; ImGui::Checkbox("strict", &strict))
        stage.strictness = strict ? Strictness::Strict : Strictness::Player;
    tooltip("Forgive only rounding, and not what a player would miss: 1e-4 of the figure's size, or 0.01°");

    if (debugger.isBusy() && debugger.subject()->method == nullptr && row.size().x > panel.px(180))
        panel.writeIn(row, words("running…", Hue::Grey), 13);
    if (row.size().x < panel.px(108) || stage.comparison() == nullptr)
        return;
    if (panel.button("Copy as a test", panel.cut(row, panel.px(108), Side::Right)))
        ImGui::OpenPopup("test");
    if (!ImGui::BeginPopup("test"))
        return;
    for (const auto& [name, format] : {std::pair{"GoogleTest", TestFormat::GoogleTest},
                                       {"NUnit", TestFormat::NUnit},
                                       {"JSON", TestFormat::JsonLines}})
        if (ImGui::MenuItem(name))
            setClipboard(session.copyTest(format));
    ImGui::EndPopup();
}

void showFrames(Panel& panel, Follower& follower) {
    Rect row = panel.barRow();
    if (panel.button(follower.isLive() ? "Hold" : "Go live", panel.cut(row, panel.px(62), Side::Left)))
        follower.setLive(!follower.isLive());
    for (const auto& [label, direction] : {std::pair{"Next →", 1}, {"← Trouble", -1}}) {
        if (panel.button(label, panel.cut(row, panel.px(direction > 0 ? 60 : 78), Side::Right)))
            follower.goToTrouble(direction);
        tooltip("Go to a frame that is degenerate (grey), or has wrong results or a NaN (red)");
    }
    const Rect counter = panel.cut(row, panel.px(128), Side::Right);

    const Rect track{row.min + Vec2(panel.px(7), 0), row.max - Vec2(panel.px(7), 0)};
    const Follower::Overview seen = follower.overview(static_cast<std::size_t>(std::max(track.size().x / 2, 2.0)));
    for (std::size_t i = 0; i < seen.troubles.size(); ++i) {
        const double x =
            track.min.x + track.size().x * static_cast<double>(i) / static_cast<double>(seen.troubles.size() - 1);
        const Vec2 reach{0, panel.px(seen.troubles[i] == FrameProblem::Degenerate ? 6 : 10)};
        if (const Vec2 at{x, track.center().y}; seen.troubles[i] != FrameProblem::None)
            panel.paint(Stroke{{at - reach, at + reach},
                               2.5,
                               panel.style.theme(seen.troubles[i] == FrameProblem::Degenerate ? Hue::Grey : Hue::Red)});
    }
    if (const auto share = panel.slider("frames", row, seen.share, panel.style.theme(Hue::Blue)))
        follower.scrub(*share);
    panel.writeIn(counter,
                  words(seen.newest == 0              ? "no frames yet"
                        : follower.frame() == nullptr ? "not a logged frame"
                                                      : fmt::format("{} of {}", seen.shown, seen.newest)),
                  13);

    // A long reason is cut short here, and is whole in the tooltip.
    const Rect line = panel.take(panel.px(18));
    const std::string state = panel.cutShort(seen.state, line.size().x, 11.5);
    panel.writeIn(line, words(state, Hue::Grey), 11.5);
    panel.clicked("state", line);
    if (state != seen.state)
        tooltip(seen.state);
}

} // namespace

double debugBarHeight(const Session& session) {
    return (session.debugger.subject() ? Panel::barRowHeight : 0) + (session.follower ? Panel::barRowHeight + 18 : 0);
}

void showDebugBar(Panel& panel, Session& session) {
    if (session.follower)
        showFrames(panel, *session.follower);
    if (session.debugger.subject())
        showTests(panel, session);
}

} // namespace vl
