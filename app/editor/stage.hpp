// The live figure: it keeps the drawing, the layout, the camera and the handles in step with the workspace.
#pragma once

#include "app/check/comparison_figure.hpp"
#include "app/check/implementation.hpp"
#include "app/document/workspace.hpp"
#include "app/draw/page.hpp"
#include "app/gizmo/handle.hpp"

namespace vl {

enum class NamedView { Home, Front, Side, Top, FaceOn };

/// A student's marker for a point that is hidden.
struct PredictionMarker {
    std::optional<Vec3> at; ///< none until the stage has placed it
    Vec3 answer;
    bool isRevealed;

    bool operator==(const PredictionMarker&) const = default;
};

class Stage {
public:
    explicit Stage(const Values& start) : workspace_(start) {}

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Values& values() const { return workspace_.values(); }

    // These are recomputed only when something that they depend on has changed.
    const Figure& figure();
    const Answer& answer();
    /// Differs for each new figure, whose shapes have other indices.
    std::uint64_t figureRevision();
    const Preset* preset();
    /// Of the chosen method, or else of the guest. Null with neither.
    const Comparison* comparison();
    /// Whether that is for other inputs than these.
    bool comparisonIsStale();

    /// It is left out in another scene or convention than its own.
    void setGuest(const std::optional<ExternalAnswer>& guest);

    [[nodiscard]] const std::optional<PredictionMarker>& guess() const { return guess_; }
    /// Whether the marker has been moved from where it was first put.
    [[nodiscard]] bool hasGuessed() const { return guess_ && guess_->at && guess_->at != parkedAt_; }
    void setGuess(const std::optional<PredictionMarker>& guess);
    /// Puts the marker under a pixel. It takes the answer's depth, which no one could judge on a flat screen.
    void placeGuess(const Vec2& pixel);

    [[nodiscard]] const Notation& notation() const { return notation_; }

    PageParts parts;
    Strictness strictness = Strictness::Player;
    std::optional<Sweep> sweep; ///< whose surface and legend the framing leaves room for
    std::shared_ptr<const ColouredMap> map;
    bool mapIsStale = false;

    /// Lays the page out and brings the camera and the handles up to date. `seconds` have passed since the last call.
    void arrange(const Rect& area, const Style& style, double seconds);

    // These hold from the first `arrange` on.
    [[nodiscard]] const PageLayout& layout() const { return *layout_; }
    [[nodiscard]] const std::vector<Handle>& handles() const { return handles_; }
    [[nodiscard]] double scale() const { return scale_; }
    /// What is on screen, which lags behind the slide's camera during a glide.
    [[nodiscard]] const Camera& camera() const { return shown_; }
    [[nodiscard]] Projector projector() const { return shown_.projector(values().convention().world, layout_->stage); }
    /// The projector through which the drawing and its handles are seen, if the scene moves them.
    Projector figureProjector() { return projector().following(figure().motion()); }

    [[nodiscard]] bool isMoving() const { return workspace_.playing() || glide_.has_value(); }

    [[nodiscard]] std::optional<std::size_t> selected() const { return selected_; }
    void select(std::optional<std::size_t> input) { selected_ = input; }
    /// The next or previous input that has a handle.
    void selectNext(bool backward);

    // As the workspace's, with the view and the selection brought along.
    void restart(Work work);
    void replaceDocument(Work work);
    void replaceSlide(const Slide& slide);
    void goToSlide(std::size_t index);
    void deleteSlide();
    void setConvention(const Convention& convention);
    void undo();
    void redo();
    void open(const Scene& scene);
    void load(const Preset& preset);
    /// Other values of the same scene, seen from its own viewpoint.
    void load(const Values& next);
    /// The next of a stream of values, of any scene. The view moves only if it must, and then at once.
    void track(const Values& next);
    void reset() { load(values().scene().presets().front()); }
    void setPlaying(bool on);
    /// Sets the timeline's input by hand, which pauses it.
    void scrub(double position);

    void frameAll() { fit_ = fit_ == Fit::Jump ? fit_ : Fit::Glide; }
    /// After a typed value: frames the figure if part of it has left the view, or it has shrunk to a speck.
    void keepInView();
    [[nodiscard]] bool hasPlane() { return planeToFace() != nullptr; }
    void show(NamedView view);
    void setOrthographic(bool on);
    /// For the user's own orbiting, panning and zooming.
    void setCamera(const Camera& camera);

private:
    enum class Fit { No, Jump, Glide };

    struct Computed {
        Values values;
        Strictness strictness;
        Notation notation;
        ComparedFigure shown;
        Answer answer;
        const Preset* preset;
        bool isStale = false;
    };
    struct Glide {
        Camera from;
        double progress;
        double seconds = 0.3;
    };

    const Computed& computed();
    void showNewSlide();
    void placeFirstGuess();
    void followHistory(void (Workspace::*step)());
    const Quad* planeToFace();
    void frameMotion();
    std::vector<Vec3> framedPoints();

    Workspace workspace_;
    std::optional<Computed> computed_;
    std::uint64_t revision_ = 0;
    std::optional<ExternalAnswer> guest_;
    std::optional<PredictionMarker> guess_;
    std::optional<Vec3> parkedAt_;
    Notation notation_;
    std::optional<PageLayout> layout_;
    std::vector<Handle> handles_;
    std::optional<std::size_t> selected_;
    Camera shown_;
    std::optional<Glide> glide_;
    Fit fit_ = Fit::Jump;
    bool framesMotion_ = false;
    double scale_ = 1;
};

} // namespace vl
