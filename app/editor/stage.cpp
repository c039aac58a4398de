#include "app/editor/stage.hpp"

#include "app/check/float32.hpp"
#include "app/view/framing.hpp"

#include <utility>

namespace vl {
namespace {

constexpr double slideGlideSeconds = 0.7;

void drawGuess(const PredictionMarker& guess, Figure& figure) {
    figure.draw(Dot{*guess.at}, {"your guess", Hue::Sky}).as(Role::Input).scaled(1.2).onTop().unframed();
    if (guess.isRevealed)
        figure.draw(Segment{*guess.at, guess.answer}, {"", Hue::Sky}).dashed().onTop().unframed();
}

} // namespace

const Stage::Computed& Stage::computed() {
    const Values& now = values();
    if (computed_ && computed_->values == now && computed_->strictness == strictness &&
        computed_->notation == notation_)
        return *computed_;
    ++revision_;
    computed_ = Computed{
        now, strictness, notation_, ComparedFigure(now, strictness, notation_), now.scene().answer(now), now.preset()};
    auto& [comparison, figure] = computed_->shown;
    if (!comparison && guest_ && guest_->asked.sharesWorldWith(now)) {
        computed_->isStale = guest_->isOutdated || guest_->asked != asAsked(now);
        drawComparison(comparison.emplace(guest_->asked, guest_->name, guest_->answer, strictness), now,
                       computed_->isStale, notation_, figure);
    }
    if (guess_ && guess_->at && (hasGuessed() || !guess_->isRevealed))
        drawGuess(*guess_, figure);
    return *computed_;
}

void Stage::setGuess(const std::optional<PredictionMarker>& guess) {
    if (std::exchange(guess_, guess) != guess)
        computed_.reset();
}

void Stage::placeGuess(const Vec2& pixel) {
    const Projector view = figureProjector();
    const ViewRay ray = view.rayThrough(layout_->stage.nearest(pixel));
    const Vec3 place = view.toWorld(ray.origin + std::max(view.toView(guess_->answer).z, 0.1) * ray.direction);
    setGuess(PredictionMarker{place, guess_->answer, false});
}

/// In whichever top corner is further from the answer, and so neither a hint nor nearly right.
void Stage::placeFirstGuess() {
    const Rect corners = layout_->stage.grown(-std::min(44 * scale_, 0.2 * layout_->stage.size().y));
    const bool isRevealed = guess_->isRevealed;
    const Vec2 answer = figureProjector().project(guess_->answer).value_or(corners.max);
    placeGuess({answer.x > corners.center().x ? corners.min.x : corners.max.x, corners.min.y});
    guess_->isRevealed = isRevealed;
    parkedAt_ = guess_->at;
}

void Stage::setGuest(const std::optional<ExternalAnswer>& guest) {
    if (guest == guest_)
        return;
    const bool isFirst = !guest_;
    guest_ = guest;
    computed_.reset();
    if (isFirst && workspace_.slide().cameraIsFitted)
        keepInView();
}

const Preset* Stage::preset() {
    return computed().preset;
}

const Comparison* Stage::comparison() {
    const auto& found = computed().shown.comparison;
    return found ? &*found : nullptr;
}

bool Stage::comparisonIsStale() {
    return computed().isStale;
}

const Figure& Stage::figure() {
    return computed().shown.figure;
}

std::uint64_t Stage::figureRevision() {
    computed();
    return revision_;
}

const Answer& Stage::answer() {
    return computed().answer;
}

std::vector<Vec3> Stage::framedPoints() {
    std::vector<Vec3> points = pointsToFrame(figure(), sweep ? sphereOf(*sweep, values(), figure()) : std::nullopt);
    if (!framesMotion_)
        return points;
    const Timeline& timeline = *values().scene().timeline();
    Values moment = values();
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        moment.set(timeline.input.index, share * timeline.pace(values()).span);
        const std::vector<Vec3> more = pointsToFrame(values().scene().figure(moment));
        points.insert(points.end(), more.begin(), more.end());
    }
    return points;
}

void Stage::arrange(const Rect& area, const Style& style, double seconds) {
    Slide& slide = workspace_.slide();
    notation_ = style.notation;
    const PageLayout next(area, values().scene(), figure().insets().size(), parts, style);
    if (slide.cameraIsFitted && layout_ && fit_ == Fit::No && (next.stage != layout_->stage || style.scale != scale_))
        fit_ = Fit::Jump;
    scale_ = style.scale;
    layout_ = next;
    layout_->hasLegend = sweep.has_value();

    if (glide_)
        glide_->progress += seconds / glide_->seconds;
    if (fit_ != Fit::No) {
        slide.camera = layout_->frame(slide.camera, framedPoints(), values().convention().world, scale_);
        slide.cameraIsFitted = true;
        glide_ = fit_ == Fit::Glide && slide.camera != shown_
                     ? std::optional(Glide{shown_, 0, glide_ ? glide_->seconds : Glide().seconds})
                     : std::nullopt;
        fit_ = Fit::No;
    }
    if (glide_ && glide_->progress >= 1)
        glide_.reset();
    shown_ = glide_ ? glide_->from.toward(slide.camera, glm::smoothstep(0.0, 1.0, glide_->progress)) : slide.camera;
    if (guess_ && !guess_->at && !glide_)
        placeFirstGuess();
    handles_ = handlesOf(values(), figure(), figureProjector(), selected_, scale_);
}

void Stage::selectNext(bool backward) {
    const std::size_t count = values().size();
    std::size_t input = selected_.value_or(backward ? 0 : count - 1);
    for (std::size_t tried = 0; tried < count; ++tried) {
        input = (input + (backward ? count - 1 : 1)) % count;
        if (values().spec(input).isPoint() || !std::holds_alternative<Nothing>(figure().anchor(input))) {
            selected_ = input;
            return;
        }
    }
}

void Stage::showNewSlide() {
    fit_ = workspace_.slide().cameraIsFitted ? Fit::Jump : Fit::No;
    framesMotion_ = false;
    sweep.reset();
    glide_.reset();
    selected_.reset();
    handles_.clear();
}

void Stage::restart(Work work) {
    workspace_ = Workspace(std::move(work));
    showNewSlide();
}

void Stage::replaceDocument(Work work) {
    workspace_.replaceDocument(std::move(work));
    showNewSlide();
}

void Stage::replaceSlide(const Slide& slide) {
    workspace_.replaceSlide(slide);
    showNewSlide();
}

void Stage::goToSlide(std::size_t index) {
    const Values before = values();
    workspace_.goToSlide(index);
    showNewSlide();
    if (!layout_ || !before.sharesWorldWith(values()))
        return;
    glide_ = Glide{shown_, 0, slideGlideSeconds};
    fit_ = fit_ == Fit::No ? fit_ : Fit::Glide;
}

void Stage::deleteSlide() {
    workspace_.deleteSlide();
    showNewSlide();
}

void Stage::open(const Scene& scene) {
    workspace_.open(scene);
    showNewSlide();
}

void Stage::setConvention(const Convention& convention) {
    workspace_.setConvention(convention);
    shown_ = workspace_.slide().camera;
    glide_.reset();
    handles_.clear();
}

void Stage::followHistory(void (Workspace::*step)()) {
    const Values before = values();
    const std::size_t slideBefore = workspace_.work().current;
    (workspace_.*step)();
    const bool sameWorld = before.sharesWorldWith(values());
    glide_ = sameWorld && shown_ != workspace_.slide().camera ? std::optional(Glide{shown_, 0}) : std::nullopt;
    framesMotion_ = framesMotion_ && sameWorld;
    // A slide that has never been on screen has not been fitted yet.
    fit_ = workspace_.work().slides.size() > 1 && workspace_.slide().cameraIsFitted &&
                   (!sameWorld || workspace_.work().current != slideBefore)
               ? Fit::Jump
               : Fit::No;
    handles_.clear();
    if (!sameWorld) {
        selected_.reset();
        sweep.reset();
    }
}

void Stage::undo() {
    followHistory(&Workspace::undo);
}

void Stage::redo() {
    followHistory(&Workspace::redo);
}

void Stage::load(const Preset& preset) {
    selected_.reset();
    load(Values(values().scene(), values().convention(), &preset));
}

void Stage::track(const Values& next) {
    if (!next.sharesWorldWith(values())) {
        replaceSlide(Slide(next));
        return;
    }
    workspace_.load(next);
    handles_.clear();
    if (workspace_.slide().cameraIsFitted && fit_ == Fit::No)
        keepInView();
    fit_ = fit_ == Fit::Glide ? Fit::Jump : fit_;
}

void Stage::load(const Values& next) {
    workspace_.load(next);
    framesMotion_ = false;
    handles_.clear();
    // A preset's sentence describes what is seen from its own viewpoint.
    show(NamedView::Home);
}

void Stage::frameMotion() {
    const auto& timeline = values().scene().timeline();
    if (framesMotion_ || timeline->repeat == Repeat::Never || !workspace_.slide().cameraIsFitted)
        return;
    framesMotion_ = true;
    keepInView();
}

void Stage::setPlaying(bool on) {
    workspace_.setPlaying(on);
    if (workspace_.playing())
        frameMotion();
}

void Stage::scrub(double position) {
    workspace_.setPlaying(false);
    workspace_.set(values().scene().timeline()->input.index, std::clamp(position, -largestInput, largestInput));
    frameMotion();
}

void Stage::keepInView() {
    if (!layout_)
        return;
    const Projector view = projector();
    const std::vector<Vec3> points = framedPoints();
    const bool allShown =
        std::all_of(points.begin(), points.end(), [&](const Vec3& point) { return view.shows(point); });
    if (!allShown ||
        layout_->frame(shown_, points, values().convention().world, scale_).distance() < shown_.distance() / 10)
        frameAll();
}

const Quad* Stage::planeToFace() {
    if (selected_)
        if (const auto* quad = std::get_if<Quad>(&figure().anchor(*selected_)))
            return quad;
    for (const Shape& shape : figure().drawing())
        if (const auto* quad = std::get_if<Quad>(&shape.geometry))
            return quad;
    return nullptr;
}

void Stage::show(NamedView view) {
    Camera& camera = workspace_.slide().camera;
    if (view != NamedView::FaceOn) {
        const Viewpoint from = std::array<Viewpoint, 4>{{values().viewpoint(), {0, 0}, {90, 0}, {0, 90}}}.at(
            static_cast<std::size_t>(view));
        camera.turnTo(from.yaw, from.pitch);
    } else if (const Quad* quad = planeToFace()) {
        camera.lookFrom(quad->normal, values().convention().world);
    }
    frameAll();
}

void Stage::setOrthographic(bool on) {
    workspace_.slide().camera.setOrthographic(on);
}

void Stage::setCamera(const Camera& camera) {
    workspace_.slide().camera = shown_ = camera;
    workspace_.slide().cameraIsFitted = false;
    glide_.reset();
    fit_ = Fit::No;
}

} // namespace vl
