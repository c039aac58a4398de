#include "app/ui/app.hpp"

#include "app/ui/keyboard.hpp"
#include "app/ui/presentation.hpp"

#include <GLFW/glfw3.h>

#include <utility>

namespace vl {
namespace {

/// ImGui sizes and scrolls things from the frame before, so a change takes this many frames to come to rest.
constexpr int settlingFrames = 4;

/// Software GL often ignores the swap interval, and motion would then take all of the processor.
constexpr double shortestFrame = 1.0 / 75;

const Vec2 nowhere{-1e6};

} // namespace

App::App(const Launch& launch, std::optional<glm::ivec2> size)
    : window_(size, GlWindow::Visibility::Shown), platform_(glfwPostEmptyEvent), editor_(launch, platform_, clipboard_),
      mayFillScreen_(!size || !launch.presents), framesToSettle_(settlingFrames) {
    glfwSwapInterval(1);
}

bool App::needsFrame() const {
    const bool busy = framesToSettle_ > 0 || !events_.empty() || editor_.stage.isMoving();
    return busy && glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == 0;
}

void App::run() {
    while (!editor_.wantsToQuit) {
        if (!step())
            glfwWaitEvents();
        for (double early = 0; events_.empty() && (early = lastFrameTime_ + shortestFrame - glfwGetTime()) > 0;)
            glfwWaitEventsTimeout(early);
    }
    editor_.saveAll();
}

bool App::step() {
    glfwPollEvents();
    // A minimised window draws nothing, but it can be closed.
    if (glfwWindowShouldClose(window_.get()) != 0) {
        glfwSetWindowShouldClose(window_.get(), GLFW_FALSE);
        textBoxes_.finish();
        editor_.pointer.letGo();
        editor_.dialogs.attempt([&] { editor_.quit(); });
        framesToSettle_ = settlingFrames;
    }
    if (const bool hasExported = exporter_.poll(); editor_.poll() || hasExported)
        framesToSettle_ = settlingFrames;
    if (!needsFrame())
        return false;
    const glm::ivec2 size = window_.size();
    if (size.x <= 0 || size.y <= 0)
        return false;
    drawFrame(size);
    return true;
}

/// Returns the system's scale. It is a little more in a large window, and less where the layout would not otherwise
/// fit.
double App::wantedScale(const glm::ivec2& size) const {
    if (editor_.presenter.isOn())
        return presentingScale(size, editor_.preferences.settings);
    float system = 1;
    glfwGetWindowContentScale(window_.get(), &system, nullptr);
    const double room = std::min(size.x / 1280.0, size.y / 720.0);
    const double wanted = std::min(std::max<double>(system, 0.8 * room), 1.25 * room);
    const double usual = std::max(std::round(wanted * 10) / 10, 0.7);
    // Past this the panels would leave no room for the figure.
    return std::min(usual * editor_.preferences.settings.zoom, std::max(1.45 * room, usual));
}

void App::handleKey(const KeyEvent& key, const Modifiers& held) {
    if (key.action == GLFW_RELEASE) {
        heldArrow_ = heldArrow_ == key.key ? std::nullopt : heldArrow_;
        return;
    }
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel)) {
        if (key.key == GLFW_KEY_ESCAPE)
            ImGuiLayer::closeMenus();
        return;
    }
    if (textBoxes_.isTyping()) {
        if (textBoxes_.pressKey(key.key, held) || editor_.dialogs.isAsking() || shortcutFor(key.key, held) == nullptr)
            return;
        // What was being typed goes in first, so that the command acts on it.
        textBoxes_.finish();
    }
    // A slider or a button that is being held keeps the keys from acting.
    if (ImGui::IsAnyItemActive())
        return;
    if (key.key >= GLFW_KEY_RIGHT && key.key <= GLFW_KEY_UP && !held.control)
        heldArrow_ = key.key;
    pressKey(editor_, key.key, held, key.action == GLFW_REPEAT);
}

void App::handleButton(const ButtonEvent& button, const Modifiers& held) {
    if (button.button > GLFW_MOUSE_BUTTON_MIDDLE)
        return;
    if (!button.down)
        return editor_.pointer.release(static_cast<Button>(button.button));
    textBoxes_.pressAt(pointer_);
    // A number that this click has just finished is an edit of its own, apart from the drag that may follow.
    editor_.workspace.commit();
    editor_.pointer.press(static_cast<Button>(button.button), held);
}

void App::dispatch(const Event& event) {
    Pointer& pointer = editor_.pointer;
    const auto moveTo = [&](const Vec2& pixel) { pointer.moveTo(pixel, event.held, !ImGui::GetIO().WantCaptureMouse); };
    const auto key = [&](const KeyEvent& e) {
        handleKey(e, event.held);
        // Repeating the move lets Ctrl start snapping as soon as it is pressed.
        moveTo(pointer.position());
    };
    const auto focus = [&](const FocusEvent& e) {
        heldArrow_.reset();
        if (!e.focused)
            pointer.letGo();
    };
    const auto character = [&](const CharacterEvent& e) {
        if (textBoxes_.isTyping())
            textBoxes_.type(e.character);
        else if (editor_.quiz.takes(e.character) && !editor_.dialogs.isAsking())
            editor_.quiz.type(e.character);
    };
    const auto drop = [&](const DropEvent& e) {
        textBoxes_.finish();
        pointer.letGo();
        editor_.dialogs.sheet = {};
        editor_.files.open(e.path);
    };
    std::visit(Overloaded{[&](const MoveEvent& e) { moveTo(e.pixel); },
                          [&](const ButtonEvent& e) { handleButton(e, event.held); },
                          [&](const ScrollEvent& e) { pointer.scroll(e.notches, event.held); }, key, focus, character,
                          drop, [](const auto&) {}},
               event.what);
}

void App::endFrame() {
    const auto looks = [&] { return std::pair(editor_.presenter.isOn(), editor_.dialogs.notice().has_value()); };
    const auto before = looks();
    textBoxes_.endFrame();
    editor_.endFrame();
    if (!editor_.pointer.isBusy() && !ImGui::IsAnyMouseDown() && !heldArrow_)
        editor_.settle();
    if (looks() != before)
        framesToSettle_ = settlingFrames;

    window_.setFullScreen(editor_.presenter.isOn() && mayFillScreen_);
    const std::string document = documentTitle(editor_.workspace);
    if (std::exchange(title_, document) != document)
        glfwSetWindowTitle(window_.get(), (document.empty() ? "VectorLab" : "VectorLab: " + document).c_str());
}

void App::drawFrame(const glm::ivec2& size) {
    const double now = glfwGetTime();
    const double seconds = editor_.stage.isMoving() ? now - lastFrameTime_ : 0;
    lastFrameTime_ = now;

    // The first frame lays the page out, so that there is something for events to land on.
    const std::vector<Event> events = imgui_ ? events_.takeFrame(textBoxes_.isTyping()) : std::vector<Event>();
    framesToSettle_ = events.empty() && !editor_.stage.isMoving() ? framesToSettle_ - 1 : settlingFrames - 1;
    for (const Event& event : events) {
        if (const auto* move = std::get_if<MoveEvent>(&event.what))
            pointer_ = move->pixel;
        if (std::holds_alternative<LeaveEvent>(event.what) && !ImGui::IsAnyMouseDown())
            pointer_ = nowhere;
    }
    if (const double scale = wantedScale(size); !imgui_ || imgui_->scale() != scale) {
        imgui_.emplace(window_.get(), scale);
        framesToSettle_ = settlingFrames;
    }

    imgui_->beginFrame(events, pointer_, size, editor_.theme());
    for (const Event& event : events)
        editor_.dialogs.attempt([&] { dispatch(event); });
    if (!editor_.pointer.isBusy())
        editor_.pointer.moveTo(pointer_, {}, !ImGui::GetIO().WantCaptureMouse);
    editor_.stage.player.advance(seconds);

    const Style style{editor_.theme(), typeface_, wantedScale(size), editor_.preferences.settings.notation};
    const Picture picture = editor_.presenter.isOn() ? composePresentation(editor_, size, style, seconds)
                                                     : screen_.compose(size, style, seconds);
    if (editor_.pointer.hovered() != nullptr || editor_.pointer.drag() != nullptr)
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    renderer_.draw(picture, size, editor_.theme().paper);
    ImGuiLayer::render();
    glfwSwapBuffers(window_.get());
    endFrame();
    if (renderer_.atlas().recycleIfFull())
        framesToSettle_ = settlingFrames;
}

} // namespace vl
