// What a scene is: declared inputs, statuses, presets and methods, and two pure functions of the values.
#pragma once

#include "scenes/kit/values.hpp"

namespace vl {

class Figure;

enum class Tone { Usual, Edge };

struct Status {
    std::string_view word;
    Tone tone;
    std::string_view meaning;
};

/// Each term's symbol is the result's public name.
using Results = std::vector<Term>;

struct Answer {
    const Status* status;
    Results results;
};

/// Where the viewing camera starts, in degrees: around from the front view, and above the ground.
struct Viewpoint {
    double yaw = 25;
    double pitch = 22;
};

struct Preset {
    std::string_view name;
    std::string_view notice;
    std::vector<Assignment> changes = {}; ///< from the defaults, in OpenGL's convention
    std::string_view method = {};
    std::optional<Viewpoint> viewpoint = std::nullopt; ///< where the scene's own would hide the point
};

/// Another way to get the results, in float32. They may be NaN.
struct Method {
    std::string_view name;
    std::string_view does;
    std::string_view fails;
    std::function<Results(const Values&)> run;
};

enum class Repeat { Never, Wrap, Bounce };

/// The input that Play advances, from 0 through `span` in `seconds`. With Repeat::Never it goes on past the span.
struct Timeline {
    struct Pace {
        double span;
        double seconds;
    };

    Input<double> input;
    Repeat repeat;
    std::function<Pace(const Values&)> pace;
    std::string_view startLabel = {};
    std::string_view endLabel = {};
};

/// Where a scene's math is, and how to call it.
struct Code {
    std::string_view header; ///< in scenes/math
    /// Its arguments are inputs by name (a plane is NAME_point and NAME_normal), `local`, `order` or `up_axis`.
    std::string_view call;
};

/// An engine's own call for the same job.
struct BuiltIn {
    std::string_view convention;
    std::string_view call;
    std::string_view differs;
};

struct About {
    std::string_view id;
    std::string_view title;
    std::string_view topic;
    std::string_view question;
    Viewpoint viewpoint = {};
};

class Scene {
public:
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    [[nodiscard]] const About& about() const { return about_; }
    [[nodiscard]] const std::vector<InputSpec>& inputs() const { return inputs_; }
    [[nodiscard]] const std::vector<Status>& statuses() const { return statuses_; }
    /// The first preset is the default figure.
    [[nodiscard]] const std::vector<Preset>& presets() const { return presets_; }
    [[nodiscard]] const std::vector<Method>& methods() const { return methods_; }
    [[nodiscard]] const std::optional<Timeline>& timeline() const { return timeline_; }

    [[nodiscard]] const Code& code() const { return code_; }
    /// Null if the engine has none.
    [[nodiscard]] const BuiltIn* builtIn(const Convention& convention) const;

    // Each throws an Error that lists the valid names.
    [[nodiscard]] std::size_t findInput(std::string_view name) const;
    [[nodiscard]] const Preset& findPreset(std::string_view name) const;
    [[nodiscard]] const Method& findMethod(std::string_view name) const;

    /// The status and results. One that is too large for a double is Nothing.
    [[nodiscard]] Answer answer(const Values& in) const;

    /// The steps, the drawing and the places of the handles.
    [[nodiscard]] Figure figure(const Values& in) const;

protected:
    explicit Scene(const About& about) : about_(about) {}

    [[nodiscard]] virtual Answer solve(const Values& in) const = 0;
    virtual void explain(const Values& in, Figure& figure) const = 0;

    Input<Vec3> pointInput(const Naming& naming, const Vec3& initial);
    Input<Vec3> directionInput(const Naming& naming, const Vec3& initial);
    Input<Vec3> eulerInput(const Naming& naming, const Vec3& initial);
    Input<Quat> orientationInput(const Naming& naming, const Quat& initial, BodyAxes body = BodyAxes::Convention);
    Input<Plane> planeInput(const Naming& naming, const Plane& initial);
    Input<double> lengthInput(const Naming& naming, double initial);
    Input<double> angleInput(const Naming& naming, double initial, Range range);
    Input<double> numberInput(const Naming& naming, double initial, Range range = {});
    Input<int> integerInput(const Naming& naming, int initial, Range range);
    Input<bool> switchInput(std::string_view name, std::string_view help);

    /// `choices` name the enum's values in order, and the first is the default.
    template <class Enum>
    Input<Enum> choiceInput(std::string_view name, std::string_view help, std::vector<std::string_view> choices) {
        return {add({{name, {}, Hue::Ink, help}, InputKind::Choice, Choice{0}, {}, std::move(choices)})};
    }

    template <class T>
    void showOnlyWhen(Input<T> input, const std::function<bool(const Values&)>& matters) {
        inputs_[input.index].matters = matters;
    }

    template <class Enum>
    void addStatus(Enum code, const Status& status) {
        const auto index = static_cast<std::size_t>(code);
        statuses_.resize(std::max(statuses_.size(), index + 1));
        statuses_[index] = status;
    }

    template <class Enum>
    [[nodiscard]] const Status* statusOf(Enum code) const {
        return &statuses_.at(static_cast<std::size_t>(code));
    }

    Preset& addPreset(std::string_view name, std::string_view notice, std::initializer_list<Assignment> changes = {},
                      std::string_view method = {});
    void addMethod(Method method) { methods_.push_back(std::move(method)); }
    void setCode(const Code& code, std::initializer_list<BuiltIn> builtIns);
    void setTimeline(Timeline timeline) { timeline_ = std::move(timeline); }

private:
    std::size_t add(InputSpec spec);

    About about_;
    std::vector<InputSpec> inputs_;
    std::vector<Status> statuses_;
    std::vector<Preset> presets_;
    std::vector<Method> methods_;
    std::optional<Timeline> timeline_;
    Code code_;
    std::vector<BuiltIn> builtIns_;
};

} // namespace vl
