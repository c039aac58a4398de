#include "scenes/kit/scene.hpp"

#include "scenes/kit/error.hpp"
#include "scenes/kit/method_overlay.hpp"

namespace vl {

std::function<Timeline::Pace(const Values&)> steadyPace(double span, double seconds) {
    return [=](const Values&) { return Timeline::Pace{span, seconds}; };
}

Scene::Scene(std::string id, std::string title, std::string topic, std::string question, Viewpoint viewpoint)
    : about_{std::move(id), std::move(title), std::move(topic), std::move(question), viewpoint} {}

std::size_t Scene::findInput(std::string_view name) const {
    return indexOfName(namesOf(inputs_), name, "input");
}

const Preset& Scene::findPreset(std::string_view name) const {
    return presets_[indexOfName(namesOf(presets_), name, "preset")];
}

std::vector<MethodRef> Scene::methods() const {
    std::vector<MethodRef> all;
    all.reserve(methods_.size());
    for (const Method& method : methods_)
        all.emplace_back(shared_from_this(), &method);
    return all;
}

std::vector<std::string_view> Scene::methodNames() const {
    return namesOf(methods_);
}

MethodRef Scene::methodNamed(std::string_view name) const {
    const auto found = std::ranges::find(methods_, lowerCase(std::string(name)), &Method::name);
    return found == methods_.end() ? nullptr : MethodRef(shared_from_this(), &*found);
}

MethodRef Scene::findMethod(std::string_view name) const {
    return {shared_from_this(), &methods_[indexOfName(methodNames(), name, "method")]};
}

void Scene::solve(const Values& in, ResultValues& out) const {
    Calculation<double> calculation(in, out);
    solver_(calculation);
}

std::vector<Term> Scene::termsOf(const ResultValues& outcome) const {
    std::vector<Term> terms;
    terms.reserve(results_.size());
    for (std::size_t i = 0; i < results_.size(); ++i)
        if (outcome.gives(i))
            terms.push_back({results_[i].name, results_[i].hue, outcome[i]});
    return terms;
}

Answer Scene::answer(const Values& in) const {
    ResultValues outcome(results_.size());
    solve(in, outcome);
    Answer out{shared_from_this(), &statuses_.at(outcome.status), termsOf(outcome)};
    for (Term& result : out.results)
        if (!isFinite(result.value))
            result.value = Nothing{};
    return out;
}

Figure Scene::figure(const Values& in) const {
    Figure out(in);
    explain(in, out);
    return out;
}

void Scene::drawOverlay(const Values& /*in*/, MethodOverlay& overlay) const {
    for (std::size_t i = 0; i < results_.size(); ++i)
        if (const ResultSpec& spec = results_[i];
            spec.measure == Measure::Position && !spec.isInOtherAxes && std::holds_alternative<Vec3>(spec.form))
            overlay.point({i});
}

Input<Vec3> Scene::pointInput(const InputLabel& label, const Vec3& initial) {
    return {add({label, InputKind::Point, initial})};
}

Input<Vec3> Scene::vectorInput(const InputLabel& label, const Vec3& initial) {
    return {add({label, InputKind::Vector, initial})};
}

Input<Vec3> Scene::directionInput(const InputLabel& label, const Vec3& initial) {
    return {add({label, InputKind::Direction, initial})};
}

Input<Vec3> Scene::eulerInput(const InputLabel& label, const Vec3& initial) {
    return {add({label, InputKind::Euler, initial})};
}

Input<Quat> Scene::orientationInput(const InputLabel& label, const Quat& initial, BodyAxes body) {
    return {add({label, InputKind::Orientation, initial, {}, {}, body})};
}

Input<Plane> Scene::planeInput(const InputLabel& label, const Plane& initial) {
    return {add({label, InputKind::Plane, initial})};
}

Input<Vec3> Scene::scaleInput(const InputLabel& label, const Vec3& initial) {
    return {add({label, InputKind::Scale, initial})};
}

Input<Vec3> Scene::sizeInput(const InputLabel& label, const Vec3& initial) {
    return {add({label, InputKind::Size, initial, {0, largestInput}})};
}

Input<double> Scene::lengthInput(const InputLabel& label, double initial) {
    return {add({label, InputKind::Length, initial, {0, largestInput}})};
}

Input<double> Scene::angleInput(const InputLabel& label, double initial, Range range) {
    return {add({label, InputKind::Angle, initial, range})};
}

Input<double> Scene::numberInput(const InputLabel& label, double initial, Range range) {
    return {add({label, InputKind::Number, initial, range})};
}

Input<int> Scene::integerInput(const InputLabel& label, int initial, Range range) {
    return {add({label, InputKind::Integer, static_cast<double>(initial), range})};
}

Input<bool> Scene::switchInput(const std::string& name, const std::string& help) {
    return {add({{name, {}, Hue::Ink, help}, InputKind::Switch, false})};
}

Preset& Scene::addPreset(std::string_view name, std::string_view caption, std::initializer_list<Assignment> changes,
                         std::string_view method) {
    return presets_.emplace_back(Preset{std::string(name), std::string(caption), changes, std::string(method)});
}

void Scene::setCode(const Code& code, std::initializer_list<EngineCall> engineCalls) {
    code_ = code;
    engineCalls_ = engineCalls;
}

const EngineCall* Scene::engineCall(const Convention& convention) const {
    const auto found = std::ranges::find(engineCalls_, convention.engine, &EngineCall::engine);
    return found == engineCalls_.end() ? nullptr : &*found;
}

void Scene::addMethod(Method method) {
    // The textbook method leads the list, before the robust one.
    const auto place = method.kind == MethodKind::Textbook ? methods_.begin() : methods_.end();
    methods_.insert(place, std::move(method));
}

std::size_t Scene::add(InputSpec spec) {
    spec.isDisplayOnly = spec.traits().isWord;
    inputs_.push_back(std::move(spec));
    return inputs_.size() - 1;
}

} // namespace vl
