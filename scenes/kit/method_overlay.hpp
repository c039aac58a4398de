// Draws a method's answer into a figure, beside the right one. Whatever is absent, null or not finite is left out.
#pragma once

#include "scenes/kit/figure.hpp"
#include "scenes/kit/results.hpp"

namespace vl {

class MethodOverlay {
public:
    /// How one result is to be shown.
    struct ResultStyle {
        Term term;          ///< the symbol and colour of the method's value
        std::string remark; ///< describes the error
        bool isWrong;
        bool agrees; ///< the value equals the right one, and is wrong only together with another result
    };

    /// `styles` has one entry for each of the scene's results. A stale answer is for earlier inputs, and is dimmed.
    MethodOverlay(Figure& drawnInto, std::string_view name, const ResultValues& answer, std::vector<ResultStyle> styles,
                  bool isStale)
        : figure(drawnInto), name_(name), answer_(answer), styles_(std::move(styles)), isStale_(isStale) {}

    template <class T>
    [[nodiscard]] const T* operator[](Output<T> output) const {
        return isFinite(answer_[output.index]) ? answer_.find(output) : nullptr;
    }

    [[nodiscard]] bool isNotFinite(std::size_t result) const {
        return answer_.gives(result) && !isFinite(answer_[result]);
    }

    /// Draws a shape that stands for a result. At most two wrong results get a label, each on its first shape.
    Shape& draw(std::size_t result, Geometry geometry);

    void point(Output<Vec3> output);
    void points(Output<std::vector<Vec3>> output);
    /// Draws the vector times `scale`, from `origin`.
    void arrow(Output<Vec3> output, const Vec3& origin, double scale);
    /// Draws `pose`, turned by the result as a game would turn it. A quaternion that is not unit distorts the model.
    void model(Output<Quat> output, Model pose);
    /// Draws the angle as an arc that opens from one direction toward another.
    void arc(Output<Angle> output, const Vec3& center, const Vec3& from, const Vec3& toward, double radius);

    /// Adds an inset that shows what the method's camera would see.
    Inset& inset(Inset view);

    [[nodiscard]] bool isWrong(std::size_t result) const { return styles_.at(result).isWrong; }

    /// Whether a result has a shape yet.
    [[nodiscard]] bool shows(std::size_t result) const { return shown_.contains(result); }

    Figure& figure;

private:
    [[nodiscard]] bool isWrong() const;

    std::string_view name_;
    const ResultValues& answer_;
    std::vector<ResultStyle> styles_;
    bool isStale_;
    ResultSet shown_;
    int labelled_ = 0;
};

} // namespace vl
