// What the editor says to the user: a notice under the figure, and a sheet that takes the figure's place.
#pragma once

#include "app/platform/file_system.hpp"

#include <functional>
#include <variant>

namespace vl {

/// A message that stays until it is closed, or until the figure changes.
struct Notice {
    enum class Kind { Done, Caution, Failure };

    Kind kind;
    std::string text;
    std::string actionLabel = {};
    std::function<void()> action = {};
};

/// A question that must be answered before something is done.
struct Question {
    struct Option {
        std::string_view label;
        std::function<void()> action;
    };

    std::string text;
    std::vector<Option> options; ///< Cancel is always offered too
    /// Whether Enter chooses the first option. That is so only if the option destroys nothing.
    bool firstIsDefault = false;
};

struct FileChoice {
    enum class Purpose { Open, Save };

    Purpose purpose;
    Path start;
    std::function<void(const Path&)> chosen;
};

struct FigureSheet {};
struct CodeSheet {};
struct HelpSheet {};
struct LoggingSheet {};
struct ExportSheet {};

/// What fills the middle of the window.
using Sheet = std::variant<FigureSheet, CodeSheet, HelpSheet, LoggingSheet, ExportSheet, FileChoice, Question>;

class Dialogs {
public:
    [[nodiscard]] const std::optional<Notice>& notice() const { return notice_; }
    /// Counts the notices, so that a new one can be told from an old one with the same words.
    [[nodiscard]] std::uint64_t noticeCount() const { return noticeCount_; }
    void tell(Notice notice);
    void closeNotice() { notice_.reset(); }

    /// Runs an action. If it throws an Error, that becomes a notice, and this returns false.
    bool attempt(const std::function<void()>& action);

    template <class Kind>
    [[nodiscard]] bool shows() const {
        return std::holds_alternative<Kind>(sheet);
    }
    [[nodiscard]] bool isAsking() const { return shows<Question>() || shows<FileChoice>(); }
    /// Closes the question, and runs the action of one of its options.
    void answer(std::size_t option);
    /// Closes the file chooser, and hands the file over. If that fails, the chooser stays, so that the name can be
    /// corrected.
    void choose(const Path& file);

    Sheet sheet;

private:
    std::optional<Notice> notice_;
    std::uint64_t noticeCount_ = 0;
};

} // namespace vl
