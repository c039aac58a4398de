#include "scenes/kit/values.hpp"

#include "scenes/kit/scene.hpp"

namespace vl {

Values::Values(const Scene& scene, const Convention& convention, const Preset* preset)
    : scene_(scene.shared_from_this()), specs_(scene.inputs().data()), convention_(&openGl()) {
    values_.reserve(scene.inputs().size());
    for (const InputSpec& input : scene.inputs())
        values_.push_back(input.initial);
    if (preset != nullptr) {
        for (const Assignment& change : preset->changes)
            set(change);
        method_ = preset->method.empty() ? nullptr : scene.findMethod(preset->method);
    }
    if (&convention != convention_)
        *this = eachConvertedTo(convention);
}

bool Values::sharesWorldWith(const Values& other) const {
    return *scene_ == *other.scene_ && convention_ == other.convention_;
}

bool Values::operator==(const Values& other) const {
    return sharesWorldWith(other) && isSameMethod(method_, other.method_) && values_ == other.values_;
}

bool Values::isRelevant(std::size_t input) const {
    return !spec(input).isRelevant || spec(input).isRelevant(*this);
}

bool Values::usesMethod(std::string_view name) const {
    return method_ != nullptr && method_->name == name;
}

const Preset* Values::preset() const {
    // Values that differ from a preset only in the timeline's input still count as that preset. An exact match comes
    // first, since a preset may be one moment of another's motion.
    const Preset* playing = nullptr;
    for (const Preset& preset : scene_->presets()) {
        Values same(*scene_, *convention_, &preset);
        if (same == *this)
            return &preset;
        if (const auto& timeline = scene_->timeline(); timeline && playing == nullptr) {
            same.values_[timeline->input.index] = values_[timeline->input.index];
            playing = same == *this ? &preset : nullptr;
        }
    }
    return playing;
}

Viewpoint Values::viewpoint() const {
    const Preset* current = preset();
    return current != nullptr && current->viewpoint ? *current->viewpoint : scene_->about().viewpoint;
}

Values Values::convertedTo(const Convention& convention) const {
    if (&convention == convention_)
        return *this;
    // A preset is converted afresh, so that it stays exactly on its edge case.
    if (const Preset* current = preset(); current != nullptr && Values(*scene_, *convention_, current) == *this)
        return Values(*scene_, convention, current);
    return eachConvertedTo(convention);
}

Values Values::eachConvertedTo(const Convention& convention) const {
    Values other = *this;
    other.convention_ = &convention;
    for (std::size_t i = 0; i < size(); ++i)
        other.set(i, converted(spec(i), values_[i], *convention_, convention));
    scene_->adjustToConvention(*this, other);
    return other;
}

void Values::validateAndSet(std::size_t input, const Value& value) {
    validate(spec(input), value);
    values_[input] = value;
}

Term Values::term(std::size_t input) const {
    const InputSpec& about = spec(input);
    const Datum datum = std::visit(
        Overloaded{[&](double x) { return about.kind == InputKind::Angle ? Datum(Angle{glm::radians(x)}) : Datum(x); },
                   [](const Plane& plane) { return Datum(plane.point); }, [](Choice) { return Datum(); },
                   [](const auto& same) { return Datum(same); }},
        values_[input]);
    return {about.symbol, about.hue, datum, about.unit};
}

} // namespace vl
