#include "scenes/kit/figure.hpp"

#include "scenes/math/angle.hpp"

#include <stdexcept>

namespace vl {
namespace {

double spanOf(const Values& in) {
    std::vector<Vec3> points;
    for (std::size_t i = 0; i < in.size(); ++i) {
        if (const Vec3* place = in.placeOf(i))
            points.push_back(*place);
        if (in.spec(i).kind == InputKind::Vector)
            points.emplace_back(0);
    }

    double span = 0;
    double reach = 0;
    for (const Vec3& a : points) {
        reach = std::max(reach, math::norm(a));
        for (const Vec3& b : points)
            span = std::max(span, math::norm(a - b));
    }
    // If the points coincide, the figure has no size of its own. Choose one that doubles can still resolve at that
    // distance from the origin.
    constexpr double ordinary = 4;
    return span > math::tolerance<double> * reach ? span : std::max(ordinary, reach * 1e-6);
}

/// Returns the plane's own tangent if it has a usable one. Otherwise it returns a level one, so that the quad does not
/// roll.
Vec3 tangentOf(const Plane& plane, const Axes& world) {
    for (const Vec3& wish : {plane.tangent.value_or(Vec3(0)), glm::cross(world.up, math::rescaled(plane.normal))})
        if (!math::isZero(wish) && math::angleBetween(wish, plane.normal).sine > 1e-6)
            return math::unit(math::partAcross(math::rescaled(wish), plane.normal));
    return math::unit(math::partAcross(world.right, plane.normal));
}

} // namespace

std::string_view Step::label() const {
    switch (kind) {
    case StepKind::MethodHeading:
        return "Method";
    case StepKind::FirstBadStep:
        return "First bad step";
    case StepKind::Verdict:
        return "Verdict";
    case StepKind::StaleVerdict:
        return "Out of date";
    default:
        return "";
    }
}

bool Step::isAlarming() const {
    return kind != StepKind::Derivation && (result ? result->hue : terms.at(0).hue) == Hue::Red;
}

Shape& Inset::draw(Geometry geometry, const Term& term) {
    return drawing.emplace_back(Shape{std::move(geometry), term});
}

Term unitNormalTerm(const Vec3& normal) {
    return {"n", Hue::Purple, normal};
}

Figure::Figure(const Values& in)
    : scene_(in.sharedScene()), method_(in.method()), anchors_(in.size()), span_(spanOf(in)) {
    for (std::size_t i = 0; i < in.size(); ++i) {
        if (in.spec(i).kind == InputKind::Vector)
            draw(Arrow{Vec3(0), *in.placeOf(i)}, in.term(i)).as(Role::Input).unlabelled();
        if (in.spec(i).isPoint())
            draw(Dot{std::get<Vec3>(in.at(i))}, in.term(i)).as(Role::Input);
        if (in.spec(i).kind != InputKind::Plane)
            continue;

        Plane plane = std::get<Plane>(in.at(i));
        const bool exists = !math::isZero(plane.normal);
        if (!exists)
            plane.normal = in.convention().world.up;
        const Quad quad{plane.point, math::unit(plane.normal), tangentOf(plane, in.convention().world),
                        plane.size.value_or(0.6 * span_)};
        anchors_[i] = quad;
        if (exists)
            draw(quad, in.term(i)).as(Role::Input).unlabelled();
        draw(Dot{plane.point}, in.term(i)).as(Role::Input).withRemark(exists ? "" : "no normal, so no plane");
    }
}

Term Figure::step(std::string_view tags, const Term& result, std::string_view pattern, std::vector<Term> terms,
                  StepText text) {
    add({result, std::string(pattern), std::move(terms), std::move(text.sentence), std::move(text.footnote),
         std::string(tags)});
    return result;
}

Term Figure::step(std::string_view tags, const Term& result, std::string_view pattern, std::vector<Term> terms,
                  StepText text, Geometry geometry) {
    return step(tags, result, pattern, std::move(terms), std::move(text), Shape{std::move(geometry)});
}

Term Figure::step(std::string_view tags, const Term& result, std::string_view pattern, std::vector<Term> terms,
                  StepText text, Shape shape) {
    shape.term = step(tags, result, pattern, std::move(terms), std::move(text));
    addShape(std::move(shape));
    return result;
}

void Figure::check(std::string_view tags, std::string_view pattern, std::vector<Term> terms, StepText text) {
    add({std::nullopt, std::string(pattern), std::move(terms), std::move(text.sentence), std::move(text.footnote),
         std::string(tags)});
}

void Figure::add(Step step) {
    const auto uses = [&](std::string_view symbol) {
        const auto names = [&](const Term& term) { return !symbol.empty() && term.symbol == symbol; };
        return std::any_of(step.terms.begin(), step.terms.end(), names) || (step.result && names(*step.result));
    };
    for (Shape& shape : drawing_)
        if (uses(shape.term.symbol))
            shape.usedBy.insert(steps_.size());
    for (Inset& inset : insets_)
        if (uses(inset.symbol))
            inset.usedBy.insert(steps_.size());
    steps_.push_back(std::move(step));
}

Shape& Figure::draw(Geometry geometry, const Term& term) {
    return addShape({std::move(geometry), term});
}

Shape& Figure::addShape(Shape added) {
    Shape& shape = drawing_.emplace_back(std::move(added));
    if (!steps_.empty()) {
        shape.step = steps_.size() - 1;
        shape.usedBy.insert(*shape.step);
    }
    return shape;
}

Inset& Figure::inset(Inset view) {
    if (!steps_.empty())
        view.usedBy.insert(steps_.size() - 1);
    return insets_.emplace_back(std::move(view));
}

Inset& Figure::diagram(std::string_view title) {
    return inset({std::string(title), Role::Working, {0, 0, 1}, {}, 1, 1, true});
}

void Figure::drawDirection(const Values& in, Input<Vec3> input, const Vec3& origin, double length) {
    place(input, TipAnchor{origin, length});
    if (math::isZero(in[input]))
        draw(Segment{origin, origin + length * in.convention().world.up}, in(input))
            .as(Role::Input)
            .dashed()
            .scaled(0.5)
            .withRemark("is zero");
    else
        draw(Arrow{origin, origin + length * math::unit(in[input])}, in(input)).as(Role::Input);
}

std::optional<std::size_t> Figure::trapStep() const {
    const auto trap = std::ranges::find_if(steps_, &Step::isBlamed);
    return trap == steps_.end() ? std::nullopt : std::optional<std::size_t>(trap - steps_.begin());
}

std::string_view Figure::storeText(std::string text) {
    return *texts_.emplace_back(std::make_shared<const std::string>(std::move(text)));
}

Shape& Figure::marker(const Term& input) {
    for (Shape& shape : drawing_)
        if (shape.term.symbol == input.symbol && std::holds_alternative<Dot>(shape.geometry))
            return shape;
    throw std::logic_error("only points and planes have markers");
}

void Figure::extend(const Quad& quad, const Vec3& point, Hue hue) {
    const Vec3 offset = (point - quad.center) / quad.halfSide;
    const Vec2 place{glm::dot(offset, quad.tangent), glm::dot(offset, quad.bitangent())};
    const double far = std::max(std::abs(place.x), std::abs(place.y));
    if (far <= 1)
        return;
    constexpr double margin = 0.3;
    const Vec2 low = glm::min(place - margin, Vec2(-1));
    const Vec2 high = glm::max(place + margin, Vec2(1));
    const std::vector corners{quad.at(low.x, low.y), quad.at(high.x, low.y), quad.at(high.x, high.y),
                              quad.at(low.x, high.y)};
    draw(Polygon{corners, true}, {"", hue}).as(Role::Guide).dashed();
}

} // namespace vl
