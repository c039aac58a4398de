// Copying values and figures as text, and reading them from pasted or typed text.
#pragma once

#include "app/codegen/regression.hpp"
#include "app/editor/file_actions.hpp"
#include "app/paste/reader.hpp"
#include "app/platform/clipboard.hpp"

namespace vl {

/// Each action says in a notice what it did. One that fails throws an Error, and changes nothing.
class ClipboardActions {
public:
    ClipboardActions(Clipboard& clipboard, Stage& stage, Workspace& workspace, FileActions& files, Dialogs& dialogs,
                     const Settings& settings)
        : clipboard_(clipboard), stage_(stage), workspace_(workspace), files_(files), dialogs_(dialogs),
          settings_(settings) {}

    /// Pastes a whole scene or document. Any other text is a value, and needs an input to go to.
    void paste(std::optional<std::size_t> input);
    void pasteValue(std::size_t input) { setFromText(input, clipboard_.text()); }
    void setFromText(std::size_t input, const std::string& text, std::optional<QuaternionOrder> order = std::nullopt);
    /// Says how text was read into an input, or into a part of one.
    void reportReading(std::string_view name, const ParsedValue& reading) { dialogs_.tell(noticeOf(name, reading)); }
    [[nodiscard]] ReadOptions readOptions() const { return {stage_.values().convention(), settings_.notation.angles}; }

    void copy(const std::string& text, const std::string& message);
    void copyInput(std::size_t input);
    void copyResult(std::size_t result);
    void copyScene();
    /// There must be a comparison on the stage.
    void copyTest(TestFormat format);

private:
    [[nodiscard]] Notice noticeOf(std::string_view name, const ParsedValue& reading) const;

    Clipboard& clipboard_;
    Stage& stage_;
    Workspace& workspace_;
    FileActions& files_;
    Dialogs& dialogs_;
    const Settings& settings_;
};

} // namespace vl
