#include "app/editor/pointer.hpp"

#include "app/exercise/goal.hpp"
#include "app/gizmo/handle_painter.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

/// A hand moves a little as it clicks, so a press becomes a drag only past this many design units.
constexpr double clickSlop = 3;
/// A drag that comes within this many design units of an exercise's goal is pulled onto the goal.
constexpr double goalPull = 9;
constexpr double degreesPerUnit = 0.35;

} // namespace

bool Pointer::isOverFigure() const {
    const PageLayout& layout = stage_.view.layout();
    const auto covers = [&](const Rect& inset) { return inset.contains(position_); };
    return free_ && layout.figureArea.contains(position_) &&
           std::none_of(layout.insets.begin(), layout.insets.end(), covers);
}

const Handle* Pointer::hovered() const {
    // The figure holds still while its answer is being guessed.
    // Handles are drawn over the insets, so they can be taken there.
    return grab_ || !free_ || !stage_.view.layout().figureArea.contains(position_) || isPlacingGuess()
               ? nullptr
               : handleAt(stage_.handles(), position_, stage_.selected(), stage_.view.scale());
}

std::optional<std::size_t> Pointer::hoveredShape() const {
    if (grab_ || !isOverFigure() || paintedRevision_ != stage_.live.revision())
        return std::nullopt;
    // The trackball round a model covers so much that the shapes inside it must still respond to hovering.
    const Handle* handle = hovered();
    const bool onGizmo =
        handle != nullptr && (handle->form == HandleShape::Arrow || handle->form == HandleShape::PlaneSquare ||
                              handle->form == HandleShape::Ring);
    return onGizmo ? std::nullopt : shapeAt(picture_, position_, 5 * stage_.view.scale());
}

std::optional<glm::ivec2> Pointer::mapCell() const {
    const ColouredMap* shown = stage_.map.get();
    if (shown == nullptr || !isOverFigure() || shown->map.surface().values().scene() != stage_.scene())
        return std::nullopt;
    return shown->map.cellAt(position_);
}

/// Zooming toward a marker uses the marker's own depth, so that one can get as close to it as one likes.
Vec3 Pointer::pointUnderCursor() {
    const Projector projector = stage_.view.projector();
    for (const Shape& shape : stage_.live.figure().drawing()) {
        const auto* dot = std::get_if<Dot>(&shape.geometry);
        const Vec3 place = dot != nullptr ? stage_.live.figure().motion()(dot->at) : Vec3(0);
        if (dot != nullptr && projector.shows(place) &&
            glm::distance(*projector.project(place), position_) < 12 * stage_.view.scale())
            return place;
    }
    // Zooming into a failure map uses the depth of its surface, and a speck of failure pulls the zoom to its exact
    // place.
    const Handle* handle = hovered();
    if (const ColouredMap* shown = stage_.map.get();
        shown != nullptr && handle != nullptr && handle->form == HandleShape::Knob &&
        shown->map.surface().sweep() == stage_.view.shownSweep && handle->id.input == stage_.view.shownSweep->input)
        return stage_.live.figure().motion()(shown->map.surface().pointOf(stage_.values().at(handle->id.input)));
    if (const auto cell = mapCell())
        return stage_.live.figure().motion()(stage_.map->map.placeOf(*cell, position_));
    const ViewRay ray = projector.rayThrough(position_);
    return projector.toWorld(ray.origin + ray.direction);
}

void Pointer::press(Button button, const Modifiers& held) {
    if (grab_ || (!isOverFigure() && hovered() == nullptr))
        return;
    const bool steering = button != Button::Left || held.shift || held.alt;
    const auto marker =
        isPlacingGuess() && !steering ? stage_.view.figureProjector().project(*stage_.live.marker->at) : std::nullopt;
    if (marker && glm::distance(*marker, position_) < 16 * stage_.view.scale()) {
        grab_ = Grab{button, position_, GuessDrag()};
        return;
    }
    if (const Handle* handle = steering ? nullptr : hovered()) {
        grab_ = Grab{button, position_,
                     Drag(*handle, stage_.values(), stage_.live.figure(), stage_.view.figureProjector(), position_)};
        stage_.select(handle->id.input);
        return;
    }
    CameraMove move = held.control ? CameraMove::Zoom : CameraMove::Orbit;
    if (button != Button::Left || held.shift)
        move = CameraMove::Pan;
    grab_ =
        Grab{button, position_, CameraDrag{move, stage_.view.camera(), stage_.view.projector(), pointUnderCursor()}};
}

void Pointer::moveTo(const Vec2& pixel, const Modifiers& held, bool free) {
    position_ = pixel;
    free_ = free;
    if (!grab_)
        return;
    const Vec2 travel = pixel - grab_->pressedAt;
    grab_->hasMoved = grab_->hasMoved || glm::length(travel) >= clickSlop * stage_.view.scale();
    if (!grab_->hasMoved)
        return;
    std::visit(Overloaded{[&](Drag& drag) { setNear(drag.id().input, drag.moveTo(pixel, held.control)); },
                          [&](GuessDrag) {
                              if (isPlacingGuess())
                                  moveMarkerTo(pixel);
                          },
                          [&](const CameraDrag& drag) { steer(drag, travel); }},
               grab_->owner);
}

void Pointer::moveMarkerTo(const Vec2& pixel) {
    const Projector projector = stage_.view.figureProjector();
    stage_.live.marker->moveTo(pixel, projector, stage_.view.layout().figureArea);
}

void Pointer::setNear(std::size_t input, const Value& value) {
    stage_.set(input, value);
    const auto& goal = stage_.slide().notes.exercise;
    if (!goal)
        return;
    const Projector projector = stage_.view.figureProjector();
    const double reach = goalPull * stage_.view.scale() * projector.distance / projector.focalLength;
    if (const auto pulled =
            snappedToGoal(*goal, stage_.values(), input, {reach, 25 * reach, glm::radians(5.0), projector.axes}))
        stage_.set(input, *pulled);
}

void Pointer::steer(const CameraDrag& drag, const Vec2& travel) {
    Camera camera = drag.start;
    const Vec2 units = travel / stage_.view.scale();
    if (drag.move == CameraMove::Orbit)
        camera.turnTo(camera.yaw() - degreesPerUnit * units.x, camera.pitch() + degreesPerUnit * units.y);
    else if (drag.move == CameraMove::Pan)
        camera.pan(drag.projector, travel);
    else
        camera.zoom(drag.pivot, std::exp(0.006 * units.y));
    stage_.view.setCamera(camera);
}

void Pointer::release(Button button) {
    if (!grab_ || grab_->button != button)
        return;
    if (drag() == nullptr && !grab_->hasMoved && button == Button::Left) {
        stage_.select(std::nullopt);
        if (isPlacingGuess())
            moveMarkerTo(position_);
        else if (const auto cell = mapCell())
            stage_.set(stage_.map->map.surface().sweep().input, *stage_.map->map.valueOf(*cell));
    }
    grab_.reset();
}

void Pointer::scroll(const Vec2& notches, const Modifiers& held) {
    if (grab_ || !isOverFigure())
        return;
    Camera camera = stage_.view.camera();
    if (held.shift)
        camera.pan(stage_.view.projector(), 30 * stage_.view.scale() * notches);
    else if (notches.y != 0)
        camera.zoom(pointUnderCursor(), std::pow(0.87, std::clamp(notches.y, -20.0, 20.0)));
    else
        return;
    stage_.view.setCamera(camera);
}

void Pointer::cancel() {
    if (!grab_) {
        stage_.select(std::nullopt);
        return;
    }
    std::visit(Overloaded{[&](const Drag& drag) { stage_.set(drag.id().input, drag.original()); },
                          [&](const CameraDrag& drag) { stage_.view.setCamera(drag.start); }, [](GuessDrag) {}},
               grab_->owner);
    grab_.reset();
}

void Pointer::nudge(const ScreenStep& step, double stride) {
    const auto input = stage_.selected();
    if (grab_)
        return;
    if (isPlacingGuess()) {
        const Vec2 from = stage_.view.figureProjector()
                              .project(*stage_.live.marker->at)
                              .value_or(stage_.view.layout().figureArea.center());
        moveMarkerTo(from + 8 * stage_.view.scale() * std::min(stride, 5.0) * Vec2(step.x, -step.y));
    } else if (input) {
        const Value next =
            afterArrowKey(stage_.values(), stage_.live.figure(), *input, stage_.view.figureProjector(), step, stride);
        // A nudge is shorter than the pull toward the goal, so once the goal is met, the pull is left out.
        const auto& goal = stage_.slide().notes.exercise;
        if (goal && isMet(*goal, stage_.values()))
            stage_.set(*input, next);
        else
            setNear(*input, next);
    }
}

std::string_view Pointer::hint() {
    if (drag() != nullptr)
        return "Hold Ctrl to snap. Esc cancels.";
    if (isPlacingGuess())
        return "Click where you expect the answer. Drag empty space to orbit.";
    if (const Handle* handle = hovered())
        return handle->hint;
    if (const auto cell = mapCell(); cell && !grab_) {
        const auto fault = stage_.map->map.at(*cell).fault;
        const std::size_t input = stage_.map->map.surface().sweep().input;
        return hint_ = fmt::format("Here: {}. Click to move {} here, or scroll to zoom in.",
                                   fault ? namesOf(*fault).title : "right", stage_.values().spec(input).name);
    }
    if (const auto shape = hoveredShape(); shape && stage_.live.figure().drawing().at(*shape).role != Role::Input)
        return "This follows from the inputs, so it cannot be dragged.";
    if (stage_.selected())
        return "Arrow keys nudge the selection. Click empty space to clear it.";
    return "Drag a ringed dot or a ring, or empty space to orbit. F1 for help.";
}

const Picture& Pointer::paint(std::optional<std::size_t> step, const Style& style) {
    const PageContent content{
        stage_.values(),  *stage_.live.answer().status,    stage_.live.figure(), stage_.live.preset(),
        stage_.parts,     {step, hoveredShape()},          stage_.selected(),    stage_.live.comparison(),
        stage_.map.get(), stage_.live.comparisonIsStale(), stage_.mapIsStale};
    HandleState state{stage_.selected(), std::nullopt, drag()};
    if (const Handle* handle = hovered())
        state.active = handle->id;
    if (drag() != nullptr)
        state.active = drag()->id();

    Overlay handles;
    paintHandles(stage_.handles(), state, stage_.view.figureProjector(), style, handles.marks);
    for (const Handle& handle : stage_.handles())
        if (handle.form != HandleShape::Outline)
            handles.outlines.push_back(handle.path);
    picture_ = paintPage(content, stage_.view.layout(), stage_.view.camera(), style, std::move(handles));
    paintedRevision_ = stage_.live.revision();
    if (drag() != nullptr && grab_->hasMoved)
        paintReadout(*drag(), stage_.values(), position_, stage_.view.figureProjector(), style, picture_);
    return picture_;
}

} // namespace vl
