// Draws a method's answer into a figure, beside the right one. Whatever is absent, null or not finite is left out.
#pragma once

#include "scenes/kit/figure.hpp"
#include "scenes/kit/results.hpp"

namespace vl {

class MethodOverlay {
public:
    /// How one result is to be shown.
    struct Look {
        Term term;          ///< with the method's value
        std::string remark; ///< describes the error
        bool isWrong;
        bool agrees; ///< the value equals the right one, and is wrong only together with another result
    };

    /// There is a look for each of the scene's results. A stale answer is for earlier inputs, and is dimmed.
    MethodOverlay(Figure& drawnInto, std::string_view name, const ResultValues& answer, std::vector<Look> looks,
                  bool isStale)
        : figure(drawnInto), name_(name), answer_(answer), looks_(std::move(looks)), isStale_(isStale) {}

    template <class T>
    [[nodiscard]] const T* operator[](Output<T> output) const {
        return isFinite(answer_[output.index]) ? answer_.find(output) : nullptr;
    }

    [[nodiscard]] bool isNotFinite(std::size_t result) const {
        return answer_.gives(result) && !isFinite(answer_[result]);
    }

    /// A shape that stands for a result. Only the first for each of two results is labelled.
    Shape& draw(std::size_t result, Geometry geometry);

    void point(Output<Vec3> output);
    void points(Output<std::vector<Vec3>> output);
    /// The vector times `scale`, from `origin`.
    void arrow(Output<Vec3> output, const Vec3& origin, double scale);
    /// `pose`, turned by the result as a game would turn it: a quaternion that is not unit distorts it.
    void model(Output<Quat> output, Model pose);
    /// The angle, opened from one direction toward another.
    void arc(Output<Angle> output, const Vec3& center, const Vec3& from, const Vec3& toward, double radius);

    /// A view of what the method's camera would see.
    Inset& inset(Inset view);

    [[nodiscard]] bool isWrong(std::size_t result) const { return looks_.at(result).isWrong; }

    /// Whether a result has a shape yet.
    [[nodiscard]] bool shows(std::size_t result) const { return shown_.contains(result); }

    Figure& figure;

private:
    [[nodiscard]] bool isWrong() const;

    std::string_view name_;
    const ResultValues& answer_;
    std::vector<Look> looks_;
    bool isStale_;
    ResultSet shown_;
    int labelled_ = 0;
};

} // namespace vl
