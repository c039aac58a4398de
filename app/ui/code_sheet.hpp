// The Code tab.
#pragma once

#include "app/codegen/listing.hpp"
#include "app/editor/clipboard_actions.hpp"
#include "app/ui/panel.hpp"

namespace vl {

class CodeView {
public:
    /// The lines of the `hovered` step are marked and scrolled into view. They stay so when the pointer moves off it.
    void show(const Rect& area, const Values& values, const Step* hovered, ClipboardActions& clipboard,
              const Style& style, Picture& picture);

    [[nodiscard]] const std::vector<SourceLine>& marked() const { return marked_; }

private:
    void showHeading(Panel& panel, const Values& values, ClipboardActions& clipboard) const;
    void showLines(Panel& panel, bool reveal) const;

    SceneRef scene_;
    std::optional<Listing> listing_;
    std::vector<SourceLine> marked_;
    double headingHeight_ = 0;
};

} // namespace vl
