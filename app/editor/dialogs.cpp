#include "app/editor/dialogs.hpp"

#include "scenes/kit/error.hpp"

#include <utility>

namespace vl {

void Dialogs::tell(Notice notice) {
    notice_ = std::move(notice);
    ++noticeCount_;
}

bool Dialogs::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        tell({Notice::Kind::Failure, error.what()});
        return false;
    }
}

void Dialogs::answer(std::size_t option) {
    // The sheet is closed first, since the action may put up another.
    const Question question = std::get<Question>(std::exchange(sheet, {}));
    attempt(question.options.at(option).action);
}

void Dialogs::choose(const Path& file) {
    const FileChoice choice = std::get<FileChoice>(std::exchange(sheet, {}));
    closeNotice();
    if (!attempt([&] { choice.chosen(file); }))
        sheet = choice;
}

} // namespace vl
