#include "app/ui/app.hpp"

#include "app/ui/keyboard.hpp"
#include "app/ui/menu_bar.hpp"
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
    : window_(size, GlWindow::Visibility::Shown), platform_(glfwPostEmptyEvent), session_(launch, platform_),
      mayFillScreen_(!size || !launch.presents), framesToSettle_(settlingFrames) {
    glfwSwapInterval(1);
}

bool App::needsFrame() const {
    const bool busy = framesToSettle_ > 0 || !events_.empty() || session_.stage.isMoving();
    return busy && glfwGetWindowAttrib(window_.get(), GLFW_ICONIFIED) == 0;
}

void App::run() {
    while (!session_.wantsToQuit) {
        if (!step())
            glfwWaitEvents();
        for (double early = 0; events_.empty() && (early = lastFrameTime_ + shortestFrame - glfwGetTime()) > 0;)
            glfwWaitEventsTimeout(early);
    }
    session_.keepAll();
}

bool App::step() {
    glfwPollEvents();
    // A minimised window draws nothing, but it can be closed.
    if (glfwWindowShouldClose(window_.get()) != 0) {
        glfwSetWindowShouldClose(window_.get(), GLFW_FALSE);
        session_.quit();
        framesToSettle_ = settlingFrames;
    }
    if (const bool hasExported = exporter_.poll(); session_.poll() || hasExported)
        framesToSettle_ = settlingFrames;
    if (!needsFrame())
        return false;
    const glm::ivec2 size = window_.size();
    if (size.x <= 0 || size.y <= 0)
        return false;
    drawFrame(size);
    return true;
}

/// The system's scale, a little more in a large window, and less where the layout would not otherwise fit.
double App::wantedScale(const glm::ivec2& size) const {
    if (session_.presenter.isOn())
        return presentingScale(size, session_.settings);
    float system = 1;
    glfwGetWindowContentScale(window_.get(), &system, nullptr);
    const double room = std::min(size.x / 1280.0, size.y / 720.0);
    const double wanted = std::min(std::max<double>(system, 0.8 * room), 1.25 * room);
    const double usual = std::max(std::round(wanted * 10) / 10, 0.7);
    // Past this the panels would leave no room for the figure.
    return std::min(usual * session_.settings.zoom, std::max(1.45 * room, usual));
}

void App::handleKey(const KeyEvent& key, const Event& event) {
    if (key.action == GLFW_RELEASE) {
        heldArrow_ = heldArrow_ == key.key ? std::nullopt : heldArrow_;
        return;
    }
    const Command* command = commandFor(key.key, event.held);
    NumberBoxes& boxes = screen_.inspector().numberBoxes();
    if (ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel)) {
        if (key.key == GLFW_KEY_ESCAPE)
            ImGuiLayer::closeMenus();
    } else if (!ImGui::IsAnyItemActive() || (key.key == GLFW_KEY_ESCAPE && session_.isAsking())) {
        if (key.key >= GLFW_KEY_RIGHT && key.key <= GLFW_KEY_UP && !event.held.control)
            heldArrow_ = key.key;
        pressKey(session_, key.key, event.held, key.action == GLFW_REPEAT);
    } else if (boxes.isOpen() && command != nullptr && command->shortcut.key == GLFW_KEY_V) {
        boxes.paste(clipboard());
    } else if ((boxes.isOpen() || session_.editsSlides) && !session_.isAsking() && command != nullptr &&
               (command->menu == "File" || command->shortcut.key == GLFW_KEY_F5)) {
        // What is being typed goes in first, so that it is saved too.
        ImGuiLayer::leaveTextBox();
        events_.defer(event);
    }
}

void App::endFrame() {
    // Files and questions need the whole window.
    if (session_.presenter.isOn() && !std::holds_alternative<FigureSheet>(session_.sheet) &&
        !std::holds_alternative<HelpSheet>(session_.sheet)) {
        session_.presenter.stop();
        framesToSettle_ = settlingFrames;
    }
    session_.framesToFocus = std::max(session_.framesToFocus - 1, 0);
    window_.setFullScreen(session_.presenter.isOn() && mayFillScreen_);
    // A caption is one edit, however many keys it takes. It is kept on disk all the while.
    if (session_.editsSlides && ImGui::GetIO().WantTextInput) {
        session_.keepAll();
    } else if (!session_.pointer.isBusy() && !ImGui::IsAnyMouseDown() && !heldArrow_) {
        const bool hadNotice = session_.notice.has_value();
        session_.settle();
        if (hadNotice != session_.notice.has_value())
            framesToSettle_ = settlingFrames;
    }
    const std::string document = documentTitle(session_.stage.workspace().work());
    if (std::exchange(title_, document) != document)
        glfwSetWindowTitle(window_.get(), (document.empty() ? "VectorLab" : "VectorLab: " + document).c_str());
}

void App::dispatch(const Event& event) {
    const ImGuiIO& io = ImGui::GetIO();
    Pointer& pointer = session_.pointer;
    // Repeating the move lets Ctrl take effect as soon as it is pressed.
    const auto moveTo = [&](const Vec2& pixel) { pointer.moveTo(pixel, event.held, !io.WantCaptureMouse); };
    const auto key = [&](const KeyEvent& e) {
        handleKey(e, event);
        moveTo(pointer.position());
    };
    const auto button = [&](const ButtonEvent& e) {
        if (e.button > GLFW_MOUSE_BUTTON_MIDDLE)
            return;
        if (e.down)
            pointer.press(static_cast<Button>(e.button), event.held);
        else
            pointer.release(static_cast<Button>(e.button));
    };
    std::visit(Match{[&](const MoveEvent& e) { moveTo(e.pixel); }, key, button,
                     [&](const ScrollEvent& e) { pointer.scroll(e.notches, event.held); },
                     [&](const FocusEvent& e) {
                         heldArrow_.reset();
                         if (!e.focused)
                             pointer.letGo();
                     },
                     [&](const CharacterEvent& e) {
                         if (session_.typesGuess(e.character) && !ImGui::IsAnyItemActive())
                             session_.quiz.type(e.character);
                     },
                     [&](const DropEvent& e) {
                         pointer.letGo();
                         session_.attempt([&] { session_.open(e.path); });
                     },
                     [](const auto&) {}},
               event.what);
}

void App::drawFrame(const glm::ivec2& size) {
    const double now = glfwGetTime();
    const double seconds = session_.stage.isMoving() ? now - lastFrameTime_ : 0;
    lastFrameTime_ = now;

    // The first frame lays the page out, so that there is something for events to land on.
    const std::vector<Event> events =
        imgui_ && session_.framesToFocus == 0 ? events_.takeFrame() : std::vector<Event>();
    framesToSettle_ = events.empty() && !session_.stage.isMoving() ? framesToSettle_ - 1 : settlingFrames - 1;
    for (const Event& event : events) {
        if (const auto* move = std::get_if<MoveEvent>(&event.what))
            pointer_ = move->pixel;
        if (std::holds_alternative<LeaveEvent>(event.what) && !ImGui::IsAnyMouseDown())
            pointer_ = nowhere;
    }
    if (const ImGuiLayer::Look look{wantedScale(size), session_.editsSlides}; !imgui_ || imgui_->look() != look) {
        imgui_.emplace(window_.get(), look);
        framesToSettle_ = settlingFrames;
    }

    imgui_->beginFrame(events, pointer_, size, session_.theme());
    for (const Event& event : events)
        dispatch(event);
    if (!session_.pointer.isBusy())
        session_.pointer.moveTo(pointer_, {}, !ImGui::GetIO().WantCaptureMouse);
    session_.stage.workspace().advance(seconds);

    const Style style{session_.theme(), typeface_, wantedScale(size), session_.settings.notation};
    const Picture picture = session_.presenter.isOn() ? composePresentation(session_, size, style, seconds)
                                                      : screen_.compose(session_, size, style, seconds);
    if (session_.pointer.hovered() != nullptr || session_.pointer.drag() != nullptr)
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    renderer_.draw(picture, size, session_.theme().paper);
    ImGuiLayer::render();
    glfwSwapBuffers(window_.get());
    endFrame();
    if (renderer_.atlas().recycleIfFull())
        framesToSettle_ = settlingFrames;
}

} // namespace vl
