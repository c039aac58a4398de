// The menus, and the Figure and Code tabs.
#pragma once

#include "app/editor/commands.hpp"
#include "app/editor/editor.hpp"

namespace vl {

/// The menus reach every part of the editor, so this panel alone is given all of it.
class MenuBar {
public:
    MenuBar(Editor& editor, const Commands& commands) : editor_(editor), commands_(commands) {}

    /// The tabs end at `tabsEnd`. Returns the bar's height.
    double show(double tabsEnd);
    /// Where the tabs did end, which is further right if the menus needed the room.
    [[nodiscard]] double tabsEnd() const { return tabsEnd_; }

private:
    void showMenu(const char* title, Menu menu);
    void showEarlierFiles();
    void showLessons();
    void showNumbersMenu();

    Editor& editor_;
    const Commands& commands_;
    double tabsEnd_ = 0;
    /// Read from disk each time that the File menu is opened.
    std::vector<Recoverable> recoverable_;
    /// Finding out which exercises can be solved takes a moment, so those of the last scene are kept.
    SceneRef exercisesScene_;
    std::vector<ExerciseOption> exercises_;
};

/// The document's name, with a mark if it has unsaved changes, and the slide if there are several. It is empty while
/// the document has no slides.
std::string documentTitle(const Workspace& workspace);

} // namespace vl
