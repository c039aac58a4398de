// Everything that is computed from the values on screen: the figure, the answer, and the comparison with a method.
#pragma once

#include "app/check/comparison_figure.hpp"
#include "app/check/implementation.hpp"
#include "app/editor/prediction_marker.hpp"

namespace vl {

/// Each of these is computed again only when something that it depends on has changed. A reference that one of them
/// returns lasts until then.
class LiveFigure {
public:
    explicit LiveFigure(const Values& values) : values_(values) {}

    const Figure& figure() { return computed().shown.figure; }
    const Answer& answer() { return computed().answer; }
    /// The preset that the values are, or null.
    const Preset* preset() { return computed().preset; }
    /// The comparison with the chosen method, or else with the external answer. Null if there is neither.
    const Comparison* comparison();
    /// Whether the comparison is for other inputs than those on screen.
    bool comparisonIsStale() { return computed().isStale; }
    /// A number that changes whenever the figure is made again, which gives its shapes new indices.
    std::uint64_t revision();

    [[nodiscard]] const std::optional<ExternalAnswer>& externalAnswer() const { return externalAnswer_; }
    /// The answer is shown only in the scene and the convention that it was given for.
    void setExternalAnswer(const std::optional<ExternalAnswer>& answer);

    Strictness strictness = Strictness::Player;
    Notation notation;
    std::optional<PredictionMarker> marker;

private:
    struct Computed {
        Values values;
        Strictness strictness;
        Notation notation;
        std::optional<PredictionMarker> marker;
        ComparedFigure shown;
        Answer answer;
        const Preset* preset;
        bool isStale = false;
    };

    const Computed& computed();

    const Values& values_;
    std::optional<ExternalAnswer> externalAnswer_;
    std::optional<Computed> computed_;
    std::uint64_t revision_ = 0;
};

} // namespace vl
