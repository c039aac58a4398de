#include "app/editor/live_figure.hpp"

#include "app/check/float32.hpp"

namespace vl {

const LiveFigure::Computed& LiveFigure::computed() {
    if (computed_ && computed_->values == values_ && computed_->strictness == strictness &&
        computed_->notation == notation && computed_->marker == marker)
        return *computed_;
    ++revision_;
    computed_ = Computed{.values = values_,
                         .strictness = strictness,
                         .notation = notation,
                         .marker = marker,
                         .shown = ComparedFigure(values_, strictness, notation),
                         .answer = values_.scene().answer(values_),
                         .preset = values_.preset()};
    auto& [comparison, figure] = computed_->shown;
    if (const auto& external = externalAnswer_; !comparison && external && external->asked.sharesWorldWith(values_)) {
        computed_->isStale = external->isOutdated || external->asked != asFloat32Inputs(values_);
        drawComparison(comparison.emplace(external->asked, external->name, external->answer, strictness), values_,
                       computed_->isStale, notation, figure);
    }
    if (marker)
        marker->draw(figure);
    return *computed_;
}

const Comparison* LiveFigure::comparison() {
    const auto& found = computed().shown.comparison;
    return found ? &*found : nullptr;
}

std::uint64_t LiveFigure::revision() {
    computed();
    return revision_;
}

void LiveFigure::setExternalAnswer(const std::optional<ExternalAnswer>& answer) {
    if (answer == externalAnswer_)
        return;
    externalAnswer_ = answer;
    computed_.reset();
}

} // namespace vl
