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

// Where an input's handles go. Points need none: their value says it.
struct TipAnchor {
    Vec3 origin;
    double length;
};
struct RingAnchor {
    Vec3 center;
    /// In a crowded figure, they show only while this input or their own is selected.
    std::optional<std::size_t> shownWith = std::nullopt;
};
/// Euler angles whose rings the scene draws itself: the outer one has this radius, and each next is `inward` less.
struct GimbalAnchor {
    Vec3 center;
    double radius;
    double inward;
};
/// A number for each axis, held at `origin` plus that number times the axis's column.
struct AxesAnchor {
    Vec3 origin;
    Mat3 axes;
};
struct RadiusAnchor {
    Vec3 center;
};
/// A length measured from `origin` along the unit `direction`.
struct ReachAnchor {
    Vec3 origin;
    Vec3 direction;
    bool opensBothWays = false; ///< so that its end is at half of it
};
/// An angle that opens from `axis` toward `side` (both unit), held `length` from the apex.
struct RimAnchor {
    Vec3 apex;
    Vec3 axis;
    Vec3 side;
    double length;
    bool opensBothWays = false; ///< so that the rim is at half of it
};
using Anchor =
    std::variant<Nothing, TipAnchor, RingAnchor, GimbalAnchor, AxesAnchor, RadiusAnchor, ReachAnchor, RimAnchor, Quad>;

/// A small second view in a corner of the figure.
struct Inset {
    std::string title;
    Role role = Role::Working;
    Vec3 eye{0};
    Axes axes = {};
    double focus = 1;          ///< the distance at which things are of interest
    double halfHeight = 0.5;   ///< of the view at that distance, as a share of it
    bool orthographic = false; ///< for a flat diagram
    Drawing drawing = {};
    std::string_view symbol = {}; ///< of what it shows, so that later steps that use that light it too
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
    /// Adds a step of any kind. It lights the earlier shapes whose symbols it uses.
    void add(Step step);

    Shape& draw(Geometry geometry, const Term& term = {});
    Inset& inset(Inset view);
    /// A flat inset, in which y runs from −1 to 1.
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

    /// The marker that the figure started with, for a scene that wants it larger or smaller.
    Shape& marker(const Term& input);

    /// Shows that a quad's plane goes on as far as `point`, if that is off the quad.
    void extend(const Quad& quad, const Vec3& point, Hue hue);

    /// Moves the drawing and its handles, but not the ground.
    void move(const Motion& motion) { motion_ = motion; }

    /// How far apart the input points are; never zero.
    [[nodiscard]] double span() const { return span_; }
    /// How long to draw a unit vector: 1 in a figure of ordinary size, and in proportion in any other.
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

/// The hue and symbol of every plane's unit normal.
Term unitNormalTerm(const Vec3& normal);

} // namespace vl
