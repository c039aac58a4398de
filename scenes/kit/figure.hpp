// What a scene shows: its steps, the shapes that belong to each, and where its handles go.
#pragma once

#include "scenes/kit/shapes.hpp"
#include "scenes/kit/values.hpp"

#include <concepts>
#include <memory>
#include <string>

namespace vl {

enum class StepKind {
    Derivation,      ///< a step toward the right answer
    Alternative,     ///< another way that the scene shows beside the right one, such as nlerp beside slerp
    MethodHeading,   ///< introduces the method that is compared with the right answer
    MethodOperation, ///< one line of that method
    FirstBadStep,    ///< the line at which the method went wrong
    Verdict,         ///< says whether the method's answer is right
    StaleVerdict     ///< the same, for inputs that have since changed
};

/// One line of the working. A step owns its pattern and its sentences, so they may be built at run time.
struct Step {
    std::optional<Term> result; ///< the left-hand side; a comparison has none
    /// The formula. {0}, {1} … stand for the terms, and any other braces are plain text. It is shown twice: with the
    /// terms' symbols, and with their values.
    std::string pattern;
    std::vector<Term> terms = {};
    std::string sentence = {};
    std::string footnote = {}; ///< a remark on numerical care
    std::string tags = {};     ///< name the lines of the math header that do this step, as in "@angle @atan2"
    StepKind kind = StepKind::Derivation;
    bool isBlamed = false; ///< set on the first bad step of a method, or on the verdict if no step is to blame

    /// Returns the label that stands before the sentence, such as "Verdict". Most kinds of step have none.
    [[nodiscard]] std::string_view label() const;
    /// Whether the step shows something wrong, and so is drawn in red.
    [[nodiscard]] bool isAlarming() const;
};

/// The words under a step: one sentence, or `{sentence, footnote}`.
struct StepText {
    std::string sentence;
    std::string footnote;

    template <std::convertible_to<std::string_view> Words>
    StepText(const Words& words) : sentence(words) {}
    StepText(std::string_view words, std::string_view note) : sentence(words), footnote(note) {}
};

// An anchor says where an input's handles go. A point needs none, since its value is its position.
struct TipAnchor {
    Vec3 origin;
    double length;
};
struct RingAnchor {
    Vec3 center;
    /// If this is set, the rings show only while that input or their own input is selected.
    std::optional<std::size_t> shownWith = std::nullopt;
};
/// Anchors Euler angles whose rings the scene draws itself. The outer ring has `radius`, and each ring inside it is
/// smaller by `inward`.
struct GimbalAnchor {
    Vec3 center;
    double radius;
    double inward;
};
/// Anchors one number for each axis. Its handle is at `origin` plus that number times the axis's column.
struct AxesAnchor {
    Vec3 origin;
    Mat3 axes;
};
struct RadiusAnchor {
    Vec3 center;
};
/// Anchors a length that is measured from `origin` along the unit `direction`.
struct ReachAnchor {
    Vec3 origin;
    Vec3 direction;
    bool opensBothWays = false; ///< the length is centred on `origin`, so the handle is at half of it
};
/// Anchors an angle that opens from `axis` toward `side` (both unit). The handle is `length` from the apex.
struct RimAnchor {
    Vec3 apex;
    Vec3 axis;
    Vec3 side;
    double length;
    bool opensBothWays = false; ///< the angle is centred on `axis`, so the handle is at half of it
};
using Anchor =
    std::variant<Nothing, TipAnchor, RingAnchor, GimbalAnchor, AxesAnchor, RadiusAnchor, ReachAnchor, RimAnchor, Quad>;

/// A small second view in a corner of the figure.
struct Inset {
    std::string title;
    Role role = Role::Working;
    Vec3 eye{0};
    Axes axes = {};
    double focus = 1;          ///< the distance from the eye to what the inset shows
    double halfHeight = 0.5;   ///< half the view's height at that distance, as a fraction of the distance
    bool orthographic = false; ///< for a flat diagram
    Drawing drawing = {};
    std::string_view symbol = {}; ///< a later step that uses this symbol highlights the inset
    StepSet usedBy = {};

    static constexpr double aspect = 4.0 / 3;

    Shape& draw(Geometry geometry, const Term& term = {});
};

class Figure {
public:
    /// Starts with a marker for each point input, and a quad for each plane.
    explicit Figure(const Values& in);

    /// Adds the step `result = pattern`, and returns `result` for use in later steps. `tags` name the lines of the math
    /// header that do the step. The shapes that are drawn from here on belong to it.
    Term step(std::string_view tags, const Term& result, std::string_view pattern, std::vector<Term> terms,
              StepText text);
    /// Adds the step, and draws a shape that stands for `result`.
    Term step(std::string_view tags, const Term& result, std::string_view pattern, std::vector<Term> terms,
              StepText text, Geometry geometry);
    /// The same with a styled shape, such as `Shape{Dot{at}}.as(Role::Result)`.
    Term step(std::string_view tags, const Term& result, std::string_view pattern, std::vector<Term> terms,
              StepText text, Shape shape);
    /// Adds a step that compares or states something, and defines nothing.
    void check(std::string_view tags, std::string_view pattern, std::vector<Term> terms, StepText text);
    /// Adds a step of any kind. It highlights the earlier shapes whose symbols it uses.
    void add(Step step);

    Shape& draw(Geometry geometry, const Term& term = {});
    Inset& inset(Inset view);
    /// Adds a flat inset, in which y runs from −1 to 1.
    Inset& diagram(std::string_view title);

    template <class T>
    void place(Input<T> input, const Anchor& anchor) {
        anchors_.at(input.index) = anchor;
    }

    /// Draws a direction input as an arrow from `origin`, with its handle at the tip.
    void drawDirection(const Values& in, Input<Vec3> input, const Vec3& origin, double length);

    /// Keeps a symbol that was built at run time for as long as the figure, or a copy of it, exists. A `Term` only
    /// refers to its symbol.
    std::string_view storeText(std::string text);

    /// Returns the marker of a point or plane input, so that a scene can restyle it.
    Shape& marker(const Term& input);

    /// Draws a dashed outline that extends a quad as far as `point`, if the point is off the quad.
    void extend(const Quad& quad, const Vec3& point, Hue hue);

    /// Moves the drawing and its handles, but not the ground.
    void move(const Motion& motion) { motion_ = motion; }

    /// Returns the greatest distance between the input points. It is never zero.
    [[nodiscard]] double span() const { return span_; }
    /// Returns how long to draw a unit vector: 1 in a figure of ordinary size, and in proportion to a very large or
    /// small one.
    [[nodiscard]] double unit() const { return std::clamp(1.0, span_ / 8, span_ / 1.5); }

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// Returns the step that a method is blamed on, or nothing if the figure shows no method.
    [[nodiscard]] std::optional<std::size_t> trapStep() const;
    [[nodiscard]] const Drawing& drawing() const { return drawing_; }
    [[nodiscard]] const std::deque<Inset>& insets() const { return insets_; }
    [[nodiscard]] const Anchor& anchor(std::size_t input) const { return anchors_.at(input); }
    [[nodiscard]] const Motion& motion() const { return motion_; }

private:
    Shape& addShape(Shape added);

    // The terms refer to symbols that the scene and the method own.
    SceneRef scene_;
    MethodRef method_;
    std::vector<Step> steps_;
    Drawing drawing_;
    std::deque<Inset> insets_;
    std::vector<Anchor> anchors_;
    std::vector<std::shared_ptr<const std::string>> texts_;
    Motion motion_;
    double span_;
};

/// Returns the term for a plane's unit normal, which has the same symbol and colour in every scene.
Term unitNormalTerm(const Vec3& normal);

} // namespace vl
