#include "app/exercise/exercise.hpp"

#include "app/check/comparison.hpp"
#include "app/check/float32.hpp"
#include "app/exercise/goal.hpp"
#include "scenes/kit/error.hpp"

#include <fmt/format.h>

namespace vl {
namespace {

using enum Exercise::Kind;

/// Returns the scene's default values, moved at random and rounded to short numbers, in OpenGL's axes.
Values randomlyMoved(const Scene& scene, RandomBits& bits) {
    Values values(scene);
    const double size = Extent(values).size;
    const double perUnit = size > 20 ? 1 : size > 3 ? 2 : 10;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const InputSpec& spec = values.spec(i);
        // An orientation that is the identity by default stays the identity.
        if (spec.isDisplayOnly || spec.kind == InputKind::Integer || values.at(i) == Value(xyzw(0, 0, 0, 1)))
            continue;
        Value value = values.at(i);
        forEachGroup(value, [&](double* first, int count) {
            const auto* plane = std::get_if<Plane>(&value);
            const bool isPlace = spec.isPoint() || (plane != nullptr && first == &plane->point.x);
            const bool isAngle = spec.traits().isAngle;
            double largest = 0;
            for (int k = 0; k < count; ++k)
                largest = std::max(largest, std::abs(first[k]));
            const double reach = isPlace ? 0.22 * size : (isAngle ? 0.25 : 0.4) * largest;
            const double grid = isPlace ? perUnit : isAngle ? 0.2 : largest > 20 ? 1 : 10;
            const Vec3 ball = bits.inBall();
            for (int k = 0; k < count; ++k)
                first[k] = std::clamp(std::round((first[k] + reach * ball[k % 3]) * grid) / grid + 0.0, spec.range.min,
                                      spec.range.max);
        });
        values.set(i, value);
    }
    return values;
}

bool canPredict(const ResultSpec& spec) {
    return std::holds_alternative<double>(spec.form) || std::holds_alternative<Angle>(spec.form) ||
           (std::holds_alternative<Vec3>(spec.form) && spec.measure == Measure::Position && !spec.isInOtherAxes);
}

std::vector<std::string_view> predictionWords(const Scene& scene) {
    std::vector<std::string_view> words;
    for (const ResultSpec& spec : scene.results())
        if (canPredict(spec))
            words.push_back(spec.name);
    return words;
}

std::vector<std::string_view> goalWords(const Scene& scene) {
    std::vector<std::string_view> words;
    for (const Status& status : scene.statuses())
        words.push_back(status.word);
    words.emplace_back("break");
    return words;
}

} // namespace

Exercise predictionOf(const Scene& scene, std::string_view result) {
    const auto names = predictionWords(scene);
    if (names.empty())
        throw Error(fmt::format("{} has no point or number to predict; set a goal instead", scene.id()));
    const std::string_view name = names[indexOfName(names, result, "result to predict")];
    return {Predict, indexOfName(namesOf(scene.results()), name, "result")};
}

Exercise goalOf(const Scene& scene, std::string_view word) {
    const auto words = goalWords(scene);
    const std::size_t index = indexOfName(words, word, "goal");
    return index + 1 == words.size() ? Exercise{Break} : Exercise{Reach, index};
}

Exercise findExercise(const Scene& scene, std::string_view word) {
    auto words = predictionWords(scene);
    const std::size_t predictions = words.size();
    std::ranges::copy(goalWords(scene), std::back_inserter(words));
    return indexOfName(words, word, "exercise") < predictions ? predictionOf(scene, word) : goalOf(scene, word);
}

std::string_view wordOf(const Exercise& exercise, const Scene& scene) {
    if (exercise.kind == Predict)
        return scene.results().at(exercise.index).name;
    return exercise.kind == Reach ? std::string_view(scene.statuses().at(exercise.index).word) : "break";
}

std::string titleOf(const Exercise& exercise, const Values& values) {
    if (exercise.kind == Break)
        return fmt::format("Break {}", values.method() != nullptr ? values.method()->name : "a method");
    return fmt::format("{} {}", exercise.kind == Predict ? "Predict" : "Make it", wordOf(exercise, values.scene()));
}

std::string taskOf(const Exercise& exercise, const Values& values) {
    const Scene& scene = values.scene();
    if (exercise.kind == Reach)
        return fmt::format("Make the status “{}”. {}", wordOf(exercise, scene),
                           scene.statuses()[exercise.index].meaning);
    if (exercise.kind == Break && values.method() == nullptr)
        return "Choose a method, and move the inputs until it gives a wrong answer.";
    if (exercise.kind == Break)
        return fmt::format("Move the inputs until “{}” gives a wrong answer. The method: {}", values.method()->name,
                           values.method()->description);
    const ResultSpec& spec = scene.results()[exercise.index];
    return fmt::format("{} is “{}” ({})?", spec.measure == Measure::Position ? "Where" : "What", spec.name, spec.help);
}

bool isMet(const Exercise& exercise, const Values& values) {
    if (exercise.kind == Break)
        return values.method() != nullptr && Comparison(values, *values.method(), Strictness::Player).verdict.failure;
    return exercise.kind == Reach && values.scene().answer(values).status == &values.scene().statuses()[exercise.index];
}

bool isOpen(const Exercise& exercise, const Values& values) {
    if (exercise.kind == Predict)
        return !std::holds_alternative<Nothing>(values.scene().answer(values).results[exercise.index].value);
    return !isMet(exercise, values);
}

Values randomFigure(const Exercise& exercise, const Values& like) {
    const Scene& scene = like.scene();
    const Values ordinary(scene);
    const auto withSettings = [&](const Values& plain) {
        Values values = plain.convertedTo(like.convention());
        values.compareWith(like.method());
        for (std::size_t i = 0; i < values.size(); ++i)
            if (values.spec(i).isDisplayOnly)
                values.set(i, like.at(i));
        return values;
    };
    RandomBits bits(exercise.seed);
    for (int tries = 0; tries < 100 && exercise.seed != 0; ++tries) {
        const Values plain = randomlyMoved(scene, bits);
        if (scene.answer(plain).status == scene.answer(ordinary).status && isOpen(exercise, withSettings(plain)))
            return withSettings(plain);
    }
    return withSettings(ordinary);
}

std::vector<ExerciseOption> exercisesOf(const Scene& scene) {
    std::vector<ExerciseOption> options;
    for (std::size_t i = 0; i < scene.results().size(); ++i)
        if (canPredict(scene.results()[i]))
            options.push_back({{Predict, i}, nullptr});
    for (std::size_t i = 0; i < scene.statuses().size(); ++i)
        options.push_back({{Reach, i}, nullptr});
    for (const MethodRef& method : scene.methods())
        if (method->kind != MethodKind::Robust)
            options.push_back({{Break}, method});
    std::erase_if(options, [&](const ExerciseOption& option) {
        Values values(scene);
        values.compareWith(option.method);
        return !isOpen(option.exercise, values) ||
               (option.exercise.kind != Predict && !solutionOf(option.exercise, values));
    });
    return options;
}

} // namespace vl
