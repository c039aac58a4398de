#include "app/ui/debug_bar.hpp"

#include <fmt/format.h>

namespace vl {

void showTestBar(Panel& panel, Stage& stage, Debugger& debugger, const Commands& commands) {
    Rect row = panel.barRow();
    const bool isSearching = debugger.isSearching();
    if (panel.button(isSearching ? "Stop searching" : "Find a failure", panel.cut(row, panel.px(112), Side::Left))) {
        if (isSearching)
            debugger.stopSearching();
        else
            commands.run(CommandId::FindFailure);
    }
    tooltip("Search game-sized values and edge cases, and load a failure in short numbers");

    const std::vector<Sweep> sweeps = sweepsOf(stage.values());
    std::vector<std::string> names{"no failure map"};
    for (const Sweep& sweep : sweeps)
        names.push_back("map " + nameOf(sweep, stage.values()));
    const auto current = std::find(sweeps.begin(), sweeps.end(), stage.slide().map);
    if (const auto chosen =
            combo(panel.cut(row, std::min(panel.px(220), row.size().x), Side::Left), {names.begin(), names.end()},
                  current == sweeps.end() ? 0 : current - sweeps.begin() + 1))
        stage.setMap(*chosen == 0 ? std::nullopt : std::optional(sweeps[*chosen - 1]));
    tooltip("Sweep an input over a plane or a sphere, and paint the error");

    placeFrameIn(panel.cut(row, panel.px(70), Side::Left));
    if (bool strict = stage.live.strictness == Strictness::Strict; ImGui::Checkbox("strict", &strict))
        stage.live.strictness = strict ? Strictness::Strict : Strictness::Player;
    tooltip("Forgive only rounding, and not what a player would miss: 1e-4 of the figure's size, or 0.01°");

    if (debugger.isBusy() && debugger.tested()->method == nullptr && row.size().x > panel.px(180))
        panel.writeIn(row, words("running…", Hue::Grey), 13);
    if (row.size().x < panel.px(108) || stage.live.comparison() == nullptr)
        return;
    if (panel.button("Copy as a test", panel.cut(row, panel.px(108), Side::Right)))
        ImGui::OpenPopup("test");
    if (!ImGui::BeginPopup("test"))
        return;
    for (const auto& [name, command] : {std::pair{"GoogleTest", CommandId::CopyGoogleTest},
                                        {"NUnit", CommandId::CopyNUnitTest},
                                        {"JSON", CommandId::CopyJsonTest}})
        if (ImGui::MenuItem(name))
            commands.run(command);
    ImGui::EndPopup();
}

void showFrameBar(Panel& panel, Follower& follower) {
    Rect row = panel.barRow();
    if (panel.button(follower.isLive() ? "Hold" : "Go live", panel.cut(row, panel.px(62), Side::Left)))
        follower.setLive(!follower.isLive());
    for (const auto& [label, direction] : {std::pair{"Next →", 1}, {"← Problem", -1}}) {
        if (panel.button(label, panel.cut(row, panel.px(direction > 0 ? 60 : 84), Side::Right)))
            follower.goToProblem(direction);
        tooltip("Go to a frame that is degenerate (grey), or has wrong results or a NaN (red)");
    }
    const Rect counter = panel.cut(row, panel.px(128), Side::Right);

    const Rect track{row.min + Vec2(panel.px(7), 0), row.max - Vec2(panel.px(7), 0)};
    const Follower::Overview seen = follower.overview(static_cast<std::size_t>(std::max(track.size().x / 2, 2.0)));
    for (std::size_t i = 0; i < seen.problems.size(); ++i) {
        const double x =
            track.min.x + track.size().x * static_cast<double>(i) / static_cast<double>(seen.problems.size() - 1);
        const Vec2 reach{0, panel.px(seen.problems[i] == FrameProblem::Degenerate ? 6 : 10)};
        if (const Vec2 at{x, track.center().y}; seen.problems[i] != FrameProblem::None)
            panel.paint(Stroke{{at - reach, at + reach},
                               2.5,
                               panel.style.theme(seen.problems[i] == FrameProblem::Degenerate ? Hue::Grey : Hue::Red)});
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

} // namespace vl
