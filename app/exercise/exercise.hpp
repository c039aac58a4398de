// Exercises, which are derived from what a scene declares: its results, its statuses and its methods.
#pragma once

#include "scenes/kit/scene.hpp"

#include <string>

namespace vl {

struct Exercise {
    enum class Kind {
        Predict, ///< a result
        Reach,   ///< a status
        Break    ///< the values' method
    };

    Kind kind;
    std::size_t index = 0;  ///< of the result or the status
    std::uint32_t seed = 0; ///< of the figure; 0 for one that someone chose

    bool operator==(const Exercise&) const = default;
};

/// From "predict" and a result's name, or "goal" and a status or "break". Throws an Error that lists the choices.
Exercise predictionOf(const Scene& scene, std::string_view result);
Exercise goalOf(const Scene& scene, std::string_view word);
/// Whichever of the two the word names.
Exercise findExercise(const Scene& scene, std::string_view word);
/// The result's name, the status, or "break".
std::string_view wordOf(const Exercise& exercise, const Scene& scene);

/// For a menu, as in "Predict projected".
std::string titleOf(const Exercise& exercise, const Values& values);
/// A sentence that sets it.
std::string taskOf(const Exercise& exercise, const Values& values);

/// Whether a goal is met. A prediction never is.
bool isMet(const Exercise& exercise, const Values& values);
/// Whether there is something to do: a result to predict, or a goal that is not met yet.
bool isOpen(const Exercise& exercise, const Values& values);

/// The scene's ordinary figure, moved about by the seed, with the convention, method and asides of `like`. It is made
/// by arithmetic alone, so it is the same on every machine.
Values freshFigure(const Exercise& exercise, const Values& like);

struct ExerciseOption {
    Exercise exercise;
    MethodRef method; ///< the one to break
};

/// All that can be set on the scene's ordinary figure, and solved.
std::vector<ExerciseOption> exercisesOf(const Scene& scene);

} // namespace vl
