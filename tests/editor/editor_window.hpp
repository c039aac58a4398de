// One window's editor on a platform with no disk and no threads, driven by the commands that a user would give.
#pragma once

#include "app/editor/commands.hpp"
#include "app/editor/editor.hpp"
#include "tests/memory_platform.hpp"
#include "tests/support.hpp"

namespace vl::test {

using Id = CommandId;

inline const Style& plainStyle() {
    static Typeface typeface;
    static const Style style{themes().front(), typeface, 1};
    return style;
}

/// Destroying one is a crash: it does nothing on the way out. Each action ends with a frame, as it does in a window.
struct EditorWindow {
    MemoryPlatform platform;
    Editor editor;
    Commands commands{editor};
    Stage& stage = editor.stage;
    Workspace& workspace = editor.workspace;
    const Document& document = editor.workspace.document();

    explicit EditorWindow(const std::shared_ptr<MemoryFiles>& disk, const Launch& launch = {})
        : platform(disk), editor(launch, platform, platform.clipboard) {
        frame();
    }
    explicit EditorWindow(const Launch& launch) : EditorWindow(std::make_shared<MemoryFiles>(), launch) {}

    /// Long enough for any glide of the camera to end.
    void frame(double seconds = 0) {
        editor.poll();
        stage.player.advance(seconds);
        for (int i = 0; i < 2; ++i)
            editor.arrange({{0, 0}, {1024, 768}}, plainStyle(), 10);
        editor.endFrame();
        editor.settle();
    }
    void act(const std::function<void()>& action) {
        editor.dialogs.attempt(action);
        frame();
    }
    void run(std::initializer_list<CommandId> ids) {
        for (const CommandId id : ids)
            act([&] { commands.run(id); });
    }

    void set(std::string_view input, const Value& value) {
        act([&] { stage.set(inputOf(stage.values(), input), value); });
    }
    /// Drags from one pixel by an offset.
    void drag(const Vec2& from, const Vec2& by) {
        act([&] {
            editor.pointer.moveTo(from, {}, true);
            editor.pointer.press(Button::Left, {});
            editor.pointer.moveTo(from + by, {}, true);
            editor.pointer.release(Button::Left);
        });
    }
    void orbit(double degrees) {
        Camera camera = stage.slide().camera;
        camera.turnTo(camera.yaw() + degrees, camera.pitch());
        act([&] { stage.view.setCamera(camera); });
    }
    void setCaption(const std::string& caption) {
        Notes notes = document[workspace.slideIndex()].notes;
        notes.caption = caption;
        act([&] { workspace.setNotes(notes); });
    }
    void showScene(const std::string& id) {
        act([&] { workspace.showScene(findScene(id)); });
    }
    void showSlide(std::size_t index) {
        act([&] { workspace.showSlide(index); });
    }
    void stopPresenting() {
        act([&] { editor.presenter.stop(); });
    }
    void open(const Path& file) {
        act([&] { editor.files.open(file); });
    }
    void paste(const std::string& text) {
        platform.clipboard.setText(text);
        run({CommandId::Paste});
    }
    void choose(const Path& file) {
        act([&] { editor.dialogs.choose(file); });
    }
    void answer(std::string_view label) {
        const auto& options = std::get<Question>(editor.dialogs.sheet).options;
        const auto option = std::ranges::find(options, label, &Question::Option::label) - options.begin();
        act([&] { editor.dialogs.answer(static_cast<std::size_t>(option)); });
    }
    void pressNoticeButton() { act(Notice(editor.dialogs.notice().value()).action); }

    [[nodiscard]] double radius() const { return valueOf<double>(stage.values(), "radius"); }
    [[nodiscard]] bool isAsking() const { return editor.dialogs.isAsking(); }
    [[nodiscard]] std::string question() const {
        return editor.dialogs.shows<Question>() ? std::get<Question>(editor.dialogs.sheet).text : "";
    }
    [[nodiscard]] std::string notice() const { return editor.dialogs.notice() ? editor.dialogs.notice()->text : ""; }
    [[nodiscard]] bool failedWith(std::string_view part) const {
        return notice().find(part) != std::string::npos && editor.dialogs.notice()->kind == Notice::Kind::Failure;
    }
};

inline std::string captionsOf(const Slides& slides) {
    std::string all;
    for (const Slide& slide : slides)
        all += (&slide == slides.data() ? "" : ",") + slide.notes.caption;
    return all;
}

/// A disk that windows share, with one document's file on it.
struct OnOneDisk : testing::Test {
    std::shared_ptr<MemoryFiles> disk = std::make_shared<MemoryFiles>();
    const Path file = "/home/user/work/mine.vlab";

    /// Writes the file, and returns a launch that opens it.
    Launch fileOf(std::string_view text) {
        disk->write(file, text, Durability::Crash);
        return {.file = file};
    }
    Launch fileOf(const Slides& slides) { return fileOf(documentText(slides)); }
    Slides saved() { return loadSlides(*disk, file); }
    static Launch sceneNamed(const std::string& id) { return {.scene = findScene(id).shared_from_this()}; }
};

} // namespace vl::test
