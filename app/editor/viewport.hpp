// The view of the figure on screen: the page's layout, the camera, its framing, and its glides from view to view.
#pragma once

#include "app/document/slide.hpp"
#include "app/draw/page.hpp"
#include "app/editor/live_figure.hpp"

namespace vl {

enum class NamedView { Home, Front, Side, Top };

class Viewport {
public:
    /// The viewport moves the camera of `slide`, which is the working copy on the stage.
    Viewport(Slide& slide, LiveFigure& live) : slide_(slide), live_(live) {}

    /// Lays the page out, and brings the camera up to date. `seconds` have passed since the last call.
    void arrange(const Rect& area, const PageParts& parts, const Style& style, double seconds);

    // These hold from the first `arrange` on.
    [[nodiscard]] const PageLayout& layout() const { return *layout_; }
    [[nodiscard]] double scale() const { return scale_; }
    /// The camera on screen, which lags behind the slide's camera during a glide.
    [[nodiscard]] const Camera& camera() const { return shown_; }
    [[nodiscard]] Projector projector() const;
    /// The projector for the drawing and its handles. It differs only in a scene that moves its whole drawing.
    Projector figureProjector() { return projector().following(live_.figure().motion()); }
    [[nodiscard]] bool isGliding() const { return glide_.has_value(); }

    /// Goes at once to the camera of a slide that has just been put on the stage.
    void jumpToSlide();
    /// Glides to the camera of a slide that has just been put on the stage.
    void glideToSlide();
    /// Glides to the slide's camera exactly as it is, without fitting it again.
    void glideToCamera();
    /// Goes at once to the slide's camera exactly as it is.
    void jumpToCamera();

    /// Fits the camera to the figure at the next `arrange`, and from then on.
    void frameAll();
    /// Frames the figure if part of it has left the view, or if it has shrunk to a speck.
    void keepInView();
    /// Does the same with no glide, and only if the user has not placed the camera. It suits a stream of values.
    void keepInViewAtOnce();
    /// Makes the framing leave room for the scene's whole motion, unless the user has placed the camera.
    void frameMotion();
    void show(NamedView view);
    void lookAlong(const Vec3& normal);
    void setOrthographic(bool on) { slide_.camera.setOrthographic(on); }
    /// Takes the camera that the user has orbited, panned or zoomed to. It is no longer fitted to the figure.
    void setCamera(const Camera& camera);

    /// The sweep of the failure map that is shown. The framing leaves room for its surface and its legend.
    std::optional<Sweep> shownSweep;

private:
    enum class Fit { No, Jump, Glide };

    struct Glide {
        Camera from;
        double seconds;
        double progress = 0;
    };

    std::vector<Vec3> framedPoints();

    Slide& slide_;
    LiveFigure& live_;
    std::optional<PageLayout> layout_;
    Camera shown_;
    std::optional<Glide> glide_;
    Fit fit_ = Fit::Jump;
    bool framesMotion_ = false;
    double scale_ = 1;
};

} // namespace vl
