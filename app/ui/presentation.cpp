#include "app/ui/presentation.hpp"

#include "app/ui/dialog_panels.hpp"
#include "app/ui/keyboard.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

namespace vl {
namespace {

constexpr double footerHeight = 20;

bool isAnyOf(int key, std::initializer_list<int> keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

struct Hint {
    std::string text;
    int key;
    Modifiers held = {};
};

std::vector<Hint> hintsFor(Editor& editor) {
    std::vector<Hint> hints{{"→ next", GLFW_KEY_RIGHT},
                            {"← back", GLFW_KEY_LEFT},
                            {"F1 keys", GLFW_KEY_F1},
                            {"Esc leave", GLFW_KEY_ESCAPE}};
    if (editor.stage.scene().timeline())
        hints.push_back({editor.stage.player.isPlaying() ? "P pause" : "P play", GLFW_KEY_P});
    for (std::size_t next = 1; next < lessons().size() && editor.presenter.isAtEnd(); ++next)
        if (editor.workspace.document().origin().lesson == lessons()[next - 1].name)
            hints.push_back({fmt::format("Ctrl+{} {}", next + 1, lessons()[next].title),
                             GLFW_KEY_1 + static_cast<int>(next), control});
    return hints;
}

/// Each hint can be clicked, for someone who has only a mouse.
void showFooter(Editor& editor, const Rect& area, const Style& style, Picture& picture) {
    Panel panel("footer", area, style, picture, Panel::fixed);
    const double margin = panel.px(18);
    const TextBlock place = typeset(words(editor.presenter.progress(), Hue::Grey, TextStyle::Bold), {10.5}, style);
    const double end = area.max.x - margin - place.size.x;
    panel.write(place, {end, area.center().y - place.size.y / 2});
    double x = area.min.x + margin;
    for (const Hint& hint : hintsFor(editor)) {
        const double width = typeset(words(hint.text), {10.5}, style).size.x + panel.px(12);
        const Rect box{{x, area.min.y}, {x + width, area.max.y}};
        if (box.max.x > end)
            break;
        if (panel.clicked(hint.text, box))
            pressKey(editor, hint.key, hint.held, false);
        panel.writeIn(box, words(hint.text, panel.isHovered(box) ? Hue::Blue : Hue::Grey), 10.5);
        x = box.max.x;
    }
}

void steerCamera(Stage& stage, int key) {
    Camera camera = stage.slide().camera;
    const auto axis = [&](int less, int more) { return 1.0 * (key == more ? 1 : key == less ? -1 : 0); };
    camera.turnTo(camera.yaw() + 6 * axis(GLFW_KEY_RIGHT, GLFW_KEY_LEFT),
                  camera.pitch() + 6 * axis(GLFW_KEY_UP, GLFW_KEY_DOWN));
    camera.zoom(camera.focus(), std::pow(1.12, axis(GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN)));
    stage.view.setCamera(camera);
}

/// W, A, S, D, Q and E go by their places on the keyboard, as in a game.
std::optional<ScreenStep> stepOfLetter(int key) {
    const auto axis = [&](int less, int more) { return key == more ? 1 : key == less ? -1 : 0; };
    const ScreenStep step{axis(GLFW_KEY_A, GLFW_KEY_D), axis(GLFW_KEY_S, GLFW_KEY_W), axis(GLFW_KEY_Q, GLFW_KEY_E)};
    return step == ScreenStep(0) ? std::nullopt : std::optional(step);
}

} // namespace

double presentingScale(const Vec2& size, const Settings& settings) {
    return std::max(std::min(size.x / 780, size.y / 560) * settings.presentingZoom, 0.5);
}

Picture composePresentation(Editor& editor, const Vec2& size, const Style& style, double seconds) {
    Picture picture;
    if (editor.presenter.isBlank) {
        picture.push_back({ClipRegion{{Vec2(0), size}, Color(0, 0, 0, 1)}});
        return picture;
    }
    const double split = std::max(size.y - std::round(footerHeight * style.scale), 1.0);
    Picture notice;
    const Rect page = showNotice(editor.dialogs, editor.stage.slide(), {Vec2(0), {size.x, split}}, style, notice);
    editor.pointedAt = {};
    editor.arrange(page, style, seconds);
    if (std::holds_alternative<HelpSheet>(editor.dialogs.sheet)) {
        const Style smaller{style.theme, style.typeface, 0.85 * style.scale};
        if (Panel panel("presenting keys", page, smaller, picture); showKeys(panel, "Presenting", presentingKeys()))
            editor.dialogs.sheet = {};
    } else {
        picture = editor.pointer.paint(std::nullopt, style);
    }
    std::move(notice.begin(), notice.end(), std::back_inserter(picture));
    showFooter(editor, {{0, split}, size}, style, picture);

    if (const Vec2 at = editor.pointer.position();
        editor.presenter.highlightsPointer && Rect{Vec2(0), size}.contains(at)) {
        picture.push_back({ClipRegion{{Vec2(0), size}}});
        picture.push_back({Disc{at, 20 * style.scale, Color(1, 0.85, 0, 0.38)}});
        picture.push_back({Stroke{closed(circleAround(at, 20 * style.scale)), 2 * style.scale, style.theme(Hue::Red)}});
    }
    return picture;
}

bool pressPresentingKey(Editor& editor, int key, const Modifiers& held, bool repeated) {
    Presenter& presenter = editor.presenter;
    const bool isForward = isAnyOf(
        key, {GLFW_KEY_PAGE_DOWN, GLFW_KEY_RIGHT, GLFW_KEY_DOWN, GLFW_KEY_SPACE, GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER});
    const bool isBack = isAnyOf(key, {GLFW_KEY_PAGE_UP, GLFW_KEY_LEFT, GLFW_KEY_UP, GLFW_KEY_BACKSPACE});
    // A clicker's button that blanks the screen sends one of these two keys.
    const bool blanks = isAnyOf(letterOf(key), {GLFW_KEY_B, GLFW_KEY_PERIOD});
    if (held.control || key >= GLFW_KEY_LEFT_SHIFT)
        return false;
    if (presenter.isBlank || blanks) {
        presenter.isBlank = repeated ? presenter.isBlank : !presenter.isBlank;
    } else if ((isForward || isBack) && held.shift) {
        steerCamera(editor.stage, key);
    } else if (isForward || isBack) {
        editor.dialogs.sheet = {};
        editor.dialogs.closeNotice();
        editor.dialogs.attempt([&] { isForward ? presenter.next() : presenter.previous(); });
    } else if (key == GLFW_KEY_HOME || key == GLFW_KEY_END) {
        if (const std::size_t count = editor.workspace.document().size(); count > 0)
            editor.workspace.showSlide(key == GLFW_KEY_HOME ? 0 : count - 1);
        else
            editor.workspace.reset();
    } else if (const auto step = stepOfLetter(key)) {
        if (!editor.stage.selected() && !editor.stage.live.marker)
            editor.stage.selectNext(false);
        editor.pointer.nudge(*step, held.shift ? 10 : 1);
    } else if (letterOf(key) == GLFW_KEY_H && !repeated) {
        presenter.highlightsPointer = !presenter.highlightsPointer;
    } else if (letterOf(key) == GLFW_KEY_R && !repeated) {
        presenter.toggleResults();
    } else if (letterOf(key) == GLFW_KEY_P && !repeated) {
        editor.stage.setPlaying(!editor.stage.player.isPlaying());
    } else {
        return false;
    }
    return true;
}

const HelpEntries& presentingKeys() {
    static const HelpEntries keys{
        {"→  ↓  PgDn  Space", "The next step, then the results, then the next slide"},
        {"←  ↑  PgUp", "Back"},
        {"Ctrl+→  Ctrl+←  Home  End", "The next, previous, first or last slide"},
        {"R", "Hide or show the results and the numbers"},
        {"B  or  .", "Blank the screen; any key brings it back"},
        {"H", "Highlight the pointer"},
        {"P", "Play or pause"},
        {"Tab, then W A S D Q E", "Select an input and move it; with Shift, ten times as far"},
        {"Shift+arrows, Shift+PgUp/PgDn", "Orbit, and zoom"},
        {"F, 0 to 5", "Frame all, and the named views"},
        {"Ctrl+↓  Ctrl+PgDn  N  M  X", "Next case, next scene, next method, its map, a failure of it"},
        {"G", "Another figure for this exercise"},
        {"Ctrl+R  Ctrl+Z", "Put the slide back as it was; undo"},
        {"Ctrl+K", "Keep your changes on this slide"},
        {"Ctrl++  Ctrl+−  Ctrl+0", "Larger, smaller, the usual size"},
        {"Esc", "Leave"}};
    return keys;
}

} // namespace vl
