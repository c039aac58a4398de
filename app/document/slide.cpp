#include "app/document/slide.hpp"

#include "scenes/kit/text.hpp"

namespace vl {

std::size_t Notes::stepsAtStart(const Figure& figure) const {
    if (step != upToMistake)
        return step;
    const std::optional<std::size_t> mistake = figure.trapStep();
    return mistake ? *mistake + 1 : everyStep;
}

Slide::Slide(Values start) : values(std::move(start)), camera(values.viewpoint().yaw, values.viewpoint().pitch) {}

std::string Slide::titleOnOneLine() const {
    return filled(notes.title, {{"\n", " "}, {"\t", " "}});
}

std::string Slide::captionOrTask() const {
    return notes.caption.empty() && notes.exercise ? taskOf(*notes.exercise, values)
                                                   : replaced(notes.caption, "\t", " ");
}

Slide Slide::convertedTo(const Convention& convention) const {
    Slide other = *this;
    if (&convention == &values.convention())
        return other;
    other.values = values.convertedTo(convention);
    if (map)
        other.map = converted(*map, values.convention(), convention);
    other.camera.moveTo(values.convention().world.onto(convention.world) * camera.focus(), camera.distance());
    return other;
}

Slide Slide::withoutNotes() const {
    Slide bare = *this;
    bare.notes = {};
    return bare;
}

bool Slide::operator==(const Slide& other) const {
    const bool looksTheSameWay = camera.yaw() == other.camera.yaw() && camera.pitch() == other.camera.pitch() &&
                                 camera.orthographic() == other.camera.orthographic();
    return values == other.values && notes == other.notes && map == other.map &&
           cameraIsFitted == other.cameraIsFitted && (cameraIsFitted ? looksTheSameWay : camera == other.camera);
}

} // namespace vl
