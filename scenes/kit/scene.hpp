// What a scene is: declared inputs, results, statuses, presets and methods, and pure functions of the values.
#pragma once

#include "scenes/kit/calculation.hpp"
#include "scenes/kit/random.hpp"
#include "scenes/kit/rules.hpp"

#ifdef __GNUC__
#define VECTORLAB_FLATTEN [[gnu::flatten]]
#else
#define VECTORLAB_FLATTEN
#endif

namespace vl {

class Figure;
class MethodOverlay;

enum class StatusKind { Ordinary, EdgeCase };

struct Status {
    std::string word;
    StatusKind kind;
    std::string meaning;
};

/// The right answer to a scene's question.
struct Answer {
    SceneRef scene; ///< owns the status and the results' names
    const Status* status;
    std::vector<Term> results; ///< each term's symbol is the result's public name
};

/// Where the viewing camera starts, in degrees: around from the front view, and above the ground.
struct Viewpoint {
    double yaw = 25;
    double pitch = 22;
};

struct Preset {
    std::string name;
    std::string caption;
    std::vector<Assignment> changes = {}; ///< from the defaults, in OpenGL's convention
    std::string method = {};
    std::optional<Viewpoint> viewpoint =
        std::nullopt; ///< set if the scene's own viewpoint would hide what the preset shows
};

/// Moves an ordinary random figure onto one kind of edge case.
using EdgeCaseGenerator = std::function<void(Values&, Random&)>;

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
    std::string startLabel = {};
    std::string endLabel = {};
};

/// Returns a pace that does not depend on the inputs.
std::function<Timeline::Pace(const Values&)> steadyPace(double span, double seconds);

/// Where a scene's math is, and how to call it.
struct Code {
    std::string header; ///< in scenes/math
    /// A call of the query. Its arguments are inputs by name (a plane is NAME_point and NAME_normal, and a choice is an
    /// int), `local`, `world_up`, `euler_order` or `up_axis`.
    std::string call;
};

/// An engine's own call for the same job.
struct EngineCall {
    Engine engine;
    std::string call;
    std::string differs;
};

/// Calls a function with everything that it calls inlined. The scenes are compiled together, and the compiler would
/// otherwise share the queries' helpers between them, and so compute values that a query never uses.
template <class Function>
struct Flattened {
    Function function;

    template <class T>
    VECTORLAB_FLATTEN void operator()(Calculation<T>& c) const {
        function(c);
    }
};

struct About {
    std::string id;
    std::string title;
    std::string topic;
    std::string question;
    Viewpoint viewpoint = {};
    std::string notes = {}; ///< extra text for the scene's page in the reference, in Markdown
    /// The text that the scene was built from at run time. Empty for a scene that is compiled in.
    std::string source = {};
};

/// A scene never changes once it is built, and owns all its text. Make one with `std::make_shared`: the `Values`,
/// `Answer`s and `Figure`s that come from it share it, and keep it alive for as long as they need it.
class Scene : public std::enable_shared_from_this<Scene> {
public:
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// Two scenes are the same if they have the same id and source, wherever they are in memory.
    bool operator==(const Scene& other) const {
        return this == &other || (id() == other.id() && about_.source == other.about_.source);
    }

    /// The name in files and commands. A scene that is built again from edited text keeps its id.
    [[nodiscard]] const std::string& id() const { return about_.id; }
    [[nodiscard]] const About& about() const { return about_; }
    [[nodiscard]] const std::vector<InputSpec>& inputs() const { return inputs_; }
    [[nodiscard]] const std::vector<ResultSpec>& results() const { return results_; }
    [[nodiscard]] const std::vector<EdgeCaseGenerator>& edgeCases() const { return edgeCases_; }
    [[nodiscard]] const std::vector<Status>& statuses() const { return statuses_; }
    /// The first preset is the default figure.
    [[nodiscard]] const std::vector<Preset>& presets() const { return presets_; }
    /// The methods that come with the scene. Each reference keeps the scene alive, since the method reads its inputs.
    [[nodiscard]] std::vector<MethodRef> methods() const;
    [[nodiscard]] std::vector<std::string_view> methodNames() const;
    [[nodiscard]] const std::optional<Timeline>& timeline() const { return timeline_; }

    [[nodiscard]] const Code& code() const { return code_; }
    /// Returns the engine's own call for the same job, or null if it has none.
    [[nodiscard]] const EngineCall* engineCall(const Convention& convention) const;

    /// Finds a method by its name, in upper or lower case. Returns null if the scene has none of that name.
    [[nodiscard]] MethodRef methodNamed(std::string_view name) const;

    // Each throws an Error that lists the valid names.
    [[nodiscard]] std::size_t findInput(std::string_view name) const;
    [[nodiscard]] const Preset& findPreset(std::string_view name) const;
    [[nodiscard]] MethodRef findMethod(std::string_view name) const;

    /// Returns the status and results. A result that is too large for a double is Nothing.
    [[nodiscard]] Answer answer(const Values& in) const;

    /// Solves into `out`, which has a place for each result. This allocates nothing, so searches use it.
    void solve(const Values& in, ResultValues& out) const;
    /// Returns the results that are given, as terms that are named after them.
    [[nodiscard]] std::vector<Term> termsOf(const ResultValues& outcome) const;

    /// Builds the steps, the drawing and the places of the handles.
    [[nodiscard]] Figure figure(const Values& in) const;

    /// Lists what any right answer must satisfy, and how far an answer is from satisfying each rule. It also marks the
    /// boundaries at which there are several right answers, or none.
    virtual void constrain(const Values& in, Rules& rules) const = 0;
    /// Draws a method's answer beside the right one. By default, it marks each result that is a point of the figure.
    virtual void drawOverlay(const Values& in, MethodOverlay& overlay) const;
    /// If a display-only input changes the results, applies it to the other inputs, since a method reads only those.
    virtual void foldDisplayInputs(Values& /*in*/) const {}
    /// Finishes a change of convention. Each input of `to` has been converted on its own, which is not enough for
    /// inputs that are tied to the coordinate axes.
    virtual void adjustToConvention(const Values& /*from*/, Values& /*to*/) const {}
    /// Returns the order in which the scene's Euler angles turn.
    [[nodiscard]] virtual math::EulerOrder eulerOrder(const Values& in) const { return in.convention().euler; }

protected:
    using enum Engine;

    /// Becomes the `Output` that it initialises, and so tells the scene the result's type.
    struct ResultDeclaration {
        Scene& scene;
        ResultSpec spec;

        template <class T>
        operator Output<T>() && {
            spec.form = T{};
            scene.results_.push_back(std::move(spec));
            return {scene.results_.size() - 1};
        }
    };

    explicit Scene(About about) : about_(std::move(about)) {}
    Scene(std::string id, std::string title, std::string topic, std::string question, Viewpoint viewpoint = {});

    /// Adds the steps and shapes to the figure.
    virtual void explain(const Values& in, Figure& figure) const = 0;

    Input<Vec3> pointInput(const InputLabel& label, const Vec3& initial);
    Input<Vec3> vectorInput(const InputLabel& label, const Vec3& initial);
    Input<Vec3> directionInput(const InputLabel& label, const Vec3& initial);
    Input<Vec3> eulerInput(const InputLabel& label, const Vec3& initial);
    Input<Quat> orientationInput(const InputLabel& label, const Quat& initial, BodyAxes body = BodyAxes::Convention);
    Input<Plane> planeInput(const InputLabel& label, const Plane& initial);
    Input<Vec3> scaleInput(const InputLabel& label, const Vec3& initial);
    Input<Vec3> sizeInput(const InputLabel& label, const Vec3& initial);
    Input<double> lengthInput(const InputLabel& label, double initial);
    Input<double> angleInput(const InputLabel& label, double initial, Range range);
    Input<double> numberInput(const InputLabel& label, double initial, Range range = {});
    Input<int> integerInput(const InputLabel& label, int initial, Range range);
    Input<bool> switchInput(const std::string& name, const std::string& help);

    /// `choices` name the enum's values in order, and the first is the default.
    template <class Enum>
    Input<Enum> choiceInput(const std::string& name, const std::string& help, std::vector<std::string> choices) {
        return {add({{name, {}, Hue::Ink, help}, InputKind::Choice, Choice{0}, {}, std::move(choices)})};
    }

    template <class T>
    void showOnlyWhen(Input<T> input, const std::function<bool(const Values&)>& isRelevant) {
        inputs_[input.index].isRelevant = isRelevant;
    }

    template <class Enum>
    void addStatus(Enum code, const Status& status) {
        const auto index = static_cast<std::size_t>(code);
        statuses_.resize(std::max(statuses_.size(), index + 1));
        statuses_[index] = status;
    }

    /// Marks inputs that affect only the figure or a trap. A search leaves them alone, and a user's program need not
    /// read them.
    template <class... Types>
    void markDisplayOnly(Input<Types>... inputs) {
        ((inputs_[inputs.index].isDisplayOnly = true), ...);
    }

    /// Marks lengths that are accurate to their own last digit. The judge assumes that other lengths are only as
    /// accurate as the figure's largest coordinate.
    template <class... Types>
    void markFullPrecision(Input<Types>... inputs) {
        ((inputs_[inputs.index].hasFullPrecision = true), ...);
    }

    void setNotes(std::string_view notes) { about_.notes = notes; }

    /// Limits the values that a search tries, for an input whose whole range is wider than what games use.
    template <class T>
    void searchWithin(Input<T> input, double low, double high) {
        inputs_[input.index].searched = Range{low, high};
    }

    /// Declares a result: `Output<double> t = result({"t", …})`.
    ResultDeclaration result(ResultSpec spec) { return {*this, std::move(spec)}; }

    /// `solver` takes a Calculation of either precision. In double it gives the right answer, and in float it is the
    /// method `robust`.
    template <class Solver>
    void setSolver(const Solver& given) {
        const Flattened<Solver> solver{given};
        solver_ = solver;
        addMethod({.name = "robust",
                   .description = "VectorLab's own math, as the Code tab shows it, in float32.",
                   .run = solver,
                   .kind = MethodKind::Robust});
    }

    // In each of these, `description` is a sentence that describes the method. If `run` takes a Calculation of either
    // precision, the step that goes wrong can be named. A library's call takes only float.
    void addTextbook(std::string_view description, const auto& run) {
        addMethod(MethodKind::Textbook, "textbook", description, run);
    }
    void addGlm(std::string_view description, const auto& run) {
        addMethod(MethodKind::Library, "glm", description, run);
    }
    void addTrap(std::string_view name, std::string_view description, const auto& run) {
        addMethod(MethodKind::Trap, name, description, run);
    }
    void addMethod(MethodKind kind, std::string_view name, std::string_view description, const auto& run) {
        Method method{std::string(name), std::string(description), run, {}, {}, kind};
        if constexpr (std::is_invocable_v<decltype(run), Calculation<double>&>)
            method.runInDouble = run;
        addMethod(std::move(method));
    }
    void addMethod(Method method);

    /// Adds a kind of edge case for the search. It need not cover zero directions, zero lengths or coincident points,
    /// or values close to the edge case, since the search tries those itself.
    void addEdgeCase(EdgeCaseGenerator generator) { edgeCases_.push_back(std::move(generator)); }

    Preset& addPreset(std::string_view name, std::string_view caption, std::initializer_list<Assignment> changes = {},
                      std::string_view method = {});
    void setCode(const Code& code, std::initializer_list<EngineCall> engineCalls);
    void setTimeline(Timeline timeline) { timeline_ = std::move(timeline); }

private:
    std::size_t add(InputSpec spec);

    About about_;
    std::vector<InputSpec> inputs_;
    std::vector<ResultSpec> results_;
    std::function<void(Calculation<double>&)> solver_;
    std::vector<EdgeCaseGenerator> edgeCases_;
    std::vector<Status> statuses_;
    std::vector<Preset> presets_;
    std::vector<Method> methods_;
    std::optional<Timeline> timeline_;
    Code code_;
    std::vector<EngineCall> engineCalls_;
};

} // namespace vl
