// Everything that a scene's answer and figure depend on.
#pragma once

#include "scenes/kit/convention.hpp"
#include "scenes/kit/input.hpp"
#include "scenes/kit/method.hpp"

namespace vl {

class Scene;
struct Preset;
struct Viewpoint;

using SceneRef = std::shared_ptr<const Scene>;

/// One value for each of a scene's inputs, all valid: `set` is the only way to change them.
class Values {
public:
    /// Starts from the scene's defaults or a preset's values, converted to `convention`.
    explicit Values(const Scene& scene, const Convention& convention = openGl(), const Preset* preset = nullptr);

    [[nodiscard]] const Scene& scene() const { return *scene_; }
    [[nodiscard]] const SceneRef& sharedScene() const { return scene_; }
    [[nodiscard]] const Convention& convention() const { return *convention_; }
    [[nodiscard]] const Axes& local() const { return convention_->local; }
    [[nodiscard]] const InputSpec& spec(std::size_t input) const { return specs_[input]; }
    [[nodiscard]] std::size_t size() const { return values_.size(); }
    [[nodiscard]] const Value& at(std::size_t input) const { return values_.at(input); }
    [[nodiscard]] bool isRelevant(std::size_t input) const;
    /// Returns the position of a point, of a vector's tip or of a plane's point. Returns null for any other input.
    [[nodiscard]] const Vec3* placeOf(std::size_t input) const {
        if (const auto* plane = std::get_if<Plane>(&values_[input]))
            return &plane->point;
        return spec(input).isPoint() ? std::get_if<Vec3>(&values_[input]) : nullptr;
    }

    /// Whether both are for the same scene and in the same convention, so that one camera suits both.
    [[nodiscard]] bool sharesWorldWith(const Values& other) const;

    /// Returns the preset that has these values, or null.
    [[nodiscard]] const Preset* preset() const;
    /// Returns the preset's viewpoint, or else the scene's.
    [[nodiscard]] Viewpoint viewpoint() const;

    /// Throws an Error, and keeps the old value, if the input cannot take the new one.
    void set(std::size_t input, const Value& value) {
        // This is a fast path for ordinary vectors, of which a search sets millions.
        auto* place = std::get_if<Vec3>(&values_.at(input));
        if (const auto* v = std::get_if<Vec3>(&value);
            v != nullptr && place != nullptr && spec(input).range.min < 0 &&
            std::abs(v->x) + std::abs(v->y) + std::abs(v->z) <= largestInput) {
            *place = *v;
            return;
        }
        validateAndSet(input, value);
    }
    void set(const Assignment& change) { set(change.input, change.value); }

    /// Returns values that give the same figure on screen in another convention.
    [[nodiscard]] Values convertedTo(const Convention& convention) const;

    /// The method that is shown beside the right answer, or null.
    [[nodiscard]] const MethodRef& method() const { return method_; }
    [[nodiscard]] bool usesMethod(std::string_view name) const;
    void compareWith(MethodRef method) { method_ = std::move(method); }

    template <class T>
    decltype(auto) operator[](Input<T> input) const {
        const Value& value = values_[input.index];
        if constexpr (std::is_enum_v<T>)
            return static_cast<T>(std::get<Choice>(value).index);
        else if constexpr (std::is_same_v<T, int>)
            return static_cast<int>(std::get<double>(value));
        else
            return std::get<T>(value);
    }

    /// Returns the input as a term of a formula. A plane stands for its point.
    [[nodiscard]] Term term(std::size_t input) const;

    template <class T>
    Term operator()(Input<T> input) const {
        return term(input.index);
    }

    bool operator==(const Values& other) const;

private:
    void validateAndSet(std::size_t input, const Value& value);
    [[nodiscard]] Values eachConvertedTo(const Convention& convention) const;

    SceneRef scene_;
    const InputSpec* specs_;
    const Convention* convention_;
    MethodRef method_;
    std::vector<Value> values_;
};

} // namespace vl
