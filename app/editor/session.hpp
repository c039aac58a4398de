// One window's whole state, and the actions on files, the clipboard's text and settings. It has no GL or ImGui.
#pragma once

#include "app/codegen/regression.hpp"
#include "app/document/lessons.hpp"
#include "app/document/user_store.hpp"
#include "app/editor/follower.hpp"
#include "app/editor/pointer.hpp"
#include "app/editor/presenter.hpp"
#include "app/paste/reader.hpp"

#include <functional>

namespace vl {

/// What the command line asked the window to show.
struct Launch {
    /// From a file, or from options that set values. Without it, the last work comes back.
    std::optional<Work> work = std::nullopt;
    const Scene* scene = nullptr;
    const Convention* convention = nullptr;
    const Theme* theme = nullptr;
    /// Without them nothing is read or kept.
    std::optional<UserFolders> folders = std::nullopt;
    Strictness strictness = Strictness::Player;
    bool presents = false;
    std::optional<Program> program = std::nullopt;
    /// A game's log. An empty path is standard input.
    std::optional<std::filesystem::path> follow = std::nullopt;
};

/// A question that must be answered before something is done.
struct Question {
    struct Answer {
        std::string_view label;
        std::function<void()> action;
    };

    std::string text;
    std::vector<Answer> answers; ///< Cancel is always there too
};

struct FileChoice {
    enum class Purpose { Open, Save };

    Purpose purpose;
    std::filesystem::path start;
    std::function<void(const std::filesystem::path&)> chosen;
};

struct FigureSheet {};
struct CodeSheet {};
struct HelpSheet {};
struct LoggingSheet {};
struct ExportSheet {};

/// What fills the middle of the window.
using Sheet = std::variant<FigureSheet, CodeSheet, HelpSheet, LoggingSheet, ExportSheet, FileChoice, Question>;

/// The row or handle under the pointer, which copying and pasting act on.
struct PointedAt {
    std::optional<std::size_t> input = std::nullopt;
    std::optional<std::size_t> result = std::nullopt;
};

enum class TextBox { Caption, SceneSearch };

class Session {
public:
    Session(const Launch& launch, Platform& platform);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Runs an action, and turns its Error into a notice.
    void attempt(const std::function<void()>& action);
    void tell(Notice message);

    /// Takes in what other threads have finished or read. Returns whether there was anything.
    bool poll();

    /// Call between gestures: makes an undo entry of what has changed, and keeps the work and settings on disk.
    void settle();
    /// Keeps everything now, as when the window closes.
    void keepAll();

    /// Puts the caret in a box of the editing window.
    void focus(TextBox box);
    [[nodiscard]] bool takesFocus(TextBox box) const { return boxToFocus == box && framesToFocus > 1; }

    /// Asks nothing, since the work is kept, unless keeping it has failed or an export is under way.
    void quit();
    [[nodiscard]] bool isAsking() const {
        return std::holds_alternative<Question>(sheet) || std::holds_alternative<FileChoice>(sheet);
    }

    [[nodiscard]] const Theme& theme() const { return presenter.isOn() && !hasOwnTheme_ ? themes().back() : *theme_; }
    void setTheme(const Theme& theme);
    void setConvention(const Convention& convention);
    [[nodiscard]] ReadOptions readOptions() const { return {stage.values().convention(), settings.notation.angles}; }

    // In session_files.cpp. Each asks first if unsaved changes would be lost.
    void newDocument();
    void open(const std::filesystem::path& path);
    void chooseAndOpen();
    /// `then` runs only once the file is written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    [[nodiscard]] const std::vector<LeftWork>& leftWork() const { return leftWork_; }
    void recover(std::size_t index);
    void discardLeftWork();

    [[nodiscard]] std::filesystem::path startingFolder() const;

    // In session_lessons.cpp.
    void openLesson(const Lesson& lesson);
    /// While a lesson is only being read, this leaves it. Otherwise the scene goes on the current slide.
    void chooseScene(const Scene& scene);
    [[nodiscard]] bool isReadingLesson() const;
    void leaveLessonFor(const Scene& scene);
    void addSlide();
    void editCaption();
    void present();
    /// Whether a key goes to the number that is being guessed. A point that starts none is a clicker's blank button.
    [[nodiscard]] bool typesGuess(char32_t character) const;
    /// Of all type and lines, by tenths. 0 goes back to the usual size.
    void zoom(int steps);
    /// Brings the stage up to date with the slide, the exercise, the presentation and the debugger, and lays it out.
    void arrange(const Rect& page, const Style& style, double seconds);

    // In session_clipboard.cpp.
    /// Text that is a whole scene replaces the slide. Anything else needs an input to go to.
    void paste(std::optional<std::size_t> input, const std::string& text);
    /// Says how the text was read. Throws an Error, and changes nothing, if it cannot be.
    void setFromText(std::size_t input, const std::string& text, std::optional<QuaternionOrder> order = std::nullopt);
    /// Says how text was read into the input, or into a part of it.
    void reportReading(std::string_view name, const Reading& reading);
    // Each returns the text for the clipboard.
    std::string copyInput(std::size_t input);
    std::string copyResult(std::size_t index);
    std::string copyScene();
    /// There must be a comparison on the stage.
    std::string copyTest(TestFormat format);

    Stage stage;
    Pointer pointer{stage};
    Quiz quiz{stage};
    Presenter presenter{stage, quiz};
    Debugger debugger;
    std::optional<Follower> follower;
    Settings settings;
    Sheet sheet;
    std::optional<Notice> notice;
    PointedAt pointedAt;
    int ulpsToNudge = 0; ///< for the inspector, which knows the number under the pointer
    bool editsSlides = false;
    TextBox boxToFocus = TextBox::Caption;
    int framesToFocus = 0; ///< a box needs a few, and keys wait for it
    std::string exporting; ///< the name of the file that is being written
    bool wantsToQuit = false;

private:
    void start(const Launch& launch);
    void keepOnlyLeftEdits();
    void resume(LeftWork left);
    void unlessUnsaved(const std::function<void()>& action);
    void unlessLost(const std::function<void()>& action);
    void writeTo(const std::filesystem::path& path, const std::function<void()>& then);
    /// `again` repeats the request, if the edits of another scene must be asked about first.
    /// The presenter and the quiz must forget the old document, or they would put one of its slides back into the new.
    void startOn(Work next);
    void replaceWith(Work next, const std::function<void()>& again);
    void keepWork();

    std::optional<UserStore> store_;
    const Theme* theme_ = &themes().front();
    std::vector<LeftWork> leftWork_;
    Settings keptSettings_;
    std::optional<Work> keptWork_;
    std::optional<Values> valuesAtNotice_;
    bool hasOwnTheme_ = false; ///< from the command line, which a presentation keeps to
    bool keepingHasFailed_ = false;
};

} // namespace vl
