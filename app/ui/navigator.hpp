// The left column: the search box, and the lists of slides, scenes and cases.
#pragma once

#include "app/editor/workspace.hpp"
#include "app/ui/section.hpp"
#include "app/ui/text_boxes.hpp"

#include <map>

namespace vl {

class Navigator {
public:
    Navigator(Workspace& workspace, Stage& stage, TextBoxes& textBoxes, Dialogs& dialogs)
        : workspace_(workspace), stage_(stage), textBoxes_(textBoxes), dialogs_(dialogs) {}

    void show(Column column, bool focusesSearch);

    /// Where each scene's title and each case's name was last drawn. Tests aim the pointer with this.
    [[nodiscard]] const std::map<std::string, Rect, std::less<>>& rows() const { return rows_; }

private:
    bool listItem(Panel& panel, const std::string& name, bool isChosen, double height);
    void showSearch(Column& column, bool takesFocus);
    void listSlides(Panel& panel);
    void listScenes(Panel& panel);
    void listCases(Panel& panel);

    Workspace& workspace_;
    Stage& stage_;
    TextBoxes& textBoxes_;
    Dialogs& dialogs_;
    Section slides_{"SLIDES"};
    Section scenes_{"SCENES"};
    Section cases_{"CASES"};
    std::string search_;
    std::map<std::string, Rect, std::less<>> rows_;
    std::pair<std::string, std::size_t> lastSceneAndSlide_;
    int framesToScroll_ = 0; ///< for how many more frames the lists scroll to the current scene and slide
};

} // namespace vl
