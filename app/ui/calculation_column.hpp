// The right column: the inputs, the steps and the results.
#pragma once

#include "app/editor/editor.hpp"
#include "app/ui/derivation.hpp"
#include "app/ui/inspector.hpp"
#include "app/ui/section.hpp"

namespace vl {

class CalculationColumn {
public:
    CalculationColumn(Stage& stage, const Pointer& pointer, ClipboardActions& clipboard, Inspector& inspector)
        : stage_(stage), pointer_(pointer), clipboard_(clipboard), inspector_(inspector) {}

    /// `hidesAnswer` leaves out the steps and the results. Returns the input or the result under the pointer.
    PointedAt show(Column column, bool hidesAnswer, int ulpSteps);

    [[nodiscard]] const StepRows& stepRows() const { return stepRows_; }
    /// The step that is highlighted because one of its shapes is under the pointer.
    [[nodiscard]] std::optional<std::size_t> litStep() const { return litStep_; }

private:
    /// Returns whether it scrolled.
    bool scrollToMistake(const Panel& panel);

    Stage& stage_;
    const Pointer& pointer_;
    ClipboardActions& clipboard_;
    Inspector& inspector_;
    Section inputs_{"INPUTS"};
    Section steps_{"STEPS"};
    Section results_{"RESULTS"};
    Derivation derivation_;
    StepRows stepRows_;
    std::optional<std::size_t> litStep_;
    std::pair<std::string, std::string> lastSceneAndPreset_;
    std::optional<std::size_t> lastMistake_;
    int framesToScroll_ = 0;
};

} // namespace vl
