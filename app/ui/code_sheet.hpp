// The Code tab.
#pragma once

#include "app/codegen/listing.hpp"
#include "app/editor/session.hpp"
#include "app/ui/panel.hpp"

namespace vl {

class CodeView {
public:
    /// The lines of the `hovered` step are marked and scrolled into view. They stay so when the pointer moves off it.
    void show(const Rect& area, Session& session, std::optional<std::size_t> hovered, const Style& style,
              Picture& picture);

    [[nodiscard]] const std::vector<SourceLine>& marked() const { return marked_; }

private:
    void showHeading(Panel& panel, Session& session) const;
    void showLines(Panel& panel, bool reveal) const;

    const Scene* scene_ = nullptr;
    std::optional<Listing> listing_;
    std::vector<SourceLine> marked_;
    double headingHeight_ = 0;
};

} // namespace vl
