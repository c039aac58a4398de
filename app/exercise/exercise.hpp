// Exercises. They are derived from what a scene declares: its results, its statuses and its methods.
#pragma once

#include "scenes/kit/scene.hpp"

#include <string>

namespace vl {

struct Exercise {
    enum class Kind {
        Predict, ///< guess a result
        Reach,   ///< move the inputs until the scene has a status
        Break    ///< move the inputs until the chosen method fails
    };

    Kind kind;
    std::size_t index = 0;  ///< the index of the result or the status
    std::uint32_t seed = 0; ///< the seed of the figure, or 0 if someone chose the figure

    bool operator==(const Exercise&) const = default;
};

/// Makes the exercise of predicting a result. Each of these three functions throws an Error that lists the choices.
Exercise predictionOf(const Scene& scene, std::string_view result);
/// Makes the exercise of reaching a status, or of breaking a method if the word is "break".
Exercise goalOf(const Scene& scene, std::string_view word);
/// Makes a prediction or a goal, whichever the word names.
Exercise findExercise(const Scene& scene, std::string_view word);
/// Returns the word that `findExercise` reads: the result's name, the status, or "break".
std::string_view wordOf(const Exercise& exercise, const Scene& scene);

/// Returns a title for a menu, as in "Predict projected".
std::string titleOf(const Exercise& exercise, const Values& values);
/// Returns the sentence that tells a student what to do.
std::string taskOf(const Exercise& exercise, const Values& values);

/// Returns true if the values meet the goal. Returns false for a prediction.
bool isMet(const Exercise& exercise, const Values& values);
/// Returns true if there is something to do: a result to predict, or a goal that is not met yet.
bool isOpen(const Exercise& exercise, const Values& values);

/// Returns the scene's default figure, varied by the exercise's seed. The convention, the method and the display-only
/// inputs come from `like`. Only basic arithmetic is used, so a seed gives the same figure on every machine.
Values randomFigure(const Exercise& exercise, const Values& like);

struct ExerciseOption {
    Exercise exercise;
    MethodRef method; ///< the method to break, if any
};

/// Returns every exercise that can be set, and solved, on the scene's default figure.
std::vector<ExerciseOption> exercisesOf(const Scene& scene);

} // namespace vl
