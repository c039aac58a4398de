// The editing window's layout: the lists on the left, the page in the middle, and the calculation on the right.
#pragma once

#include "app/ui/calculation_column.hpp"
#include "app/ui/code_sheet.hpp"
#include "app/ui/exporter.hpp"
#include "app/ui/file_chooser.hpp"
#include "app/ui/lesson_bar.hpp"
#include "app/ui/menu_bar.hpp"
#include "app/ui/navigator.hpp"

namespace vl {

/// The screen owns the panels, and hands each one the parts of the editor that it needs.
class Screen {
public:
    Screen(Editor& editor, const Commands& commands, TextBoxes& textBoxes, Exporter& exporter, FileSystem& files);

    /// Runs one frame of every panel, and returns all that ImGui does not draw itself. `seconds` have passed.
    Picture compose(const Vec2& size, const Style& style, double seconds);

    // Tests aim the pointer with these.
    [[nodiscard]] Inspector& inspector() { return inspector_; }
    [[nodiscard]] const CodeView& code() const { return code_; }
    [[nodiscard]] const Navigator& navigator() const { return navigator_; }
    [[nodiscard]] const CalculationColumn& calculation() const { return calculation_; }

private:
    /// A sentence on what the pointer can do where it is.
    [[nodiscard]] std::string_view hint();
    /// The height and the width are in design units.
    [[nodiscard]] double barsHeight(double width) const;
    void showBars(Panel& panel);
    void showSheet(const Rect& area, const Style& style, Picture& picture);

    Editor& editor_;
    const Commands& commands_;
    Exporter& exporter_;
    MenuBar menuBar_;
    Navigator navigator_;
    LessonBar lessonBar_;
    Inspector inspector_;
    CalculationColumn calculation_;
    CodeView code_;
    FileChooser chooser_;
};

} // namespace vl
