// A scene that is built while the program runs, from text that is then freed, as a typed formula's scene is.
#include "tests/editor/editor_window.hpp"

#include <fmt/format.h>

namespace vl::test {
namespace {

constexpr std::size_t chainSteps = 200;
constexpr std::size_t chainResults = 100;

/// Result i is the point times `factor` × (i + 1). Its method `last-wrong` gets only the last result wrong.
class ChainScene final : public Scene {
public:
    explicit ChainScene(int factor)
        : Scene(
              About{.id = "chain",
                    .title = fmt::format("A chain of multiples of {}, with a title too long to store in place", factor),
                    .topic = "Tests",
                    .question = "What are the multiples of a point?",
                    .source = fmt::format("factor = {}", factor)}),
          factor_(factor), point_(pointInput({"point", fmt::format("p_{}", factor), Hue::Blue, "A point"}, {1, 2, 3})) {
        enum class Kind { Usual };
        for (std::size_t i = 0; i < chainResults; ++i)
            outputs_.push_back(result({fmt::format("multiple_number_{}_of_the_point", i + 1), Hue::Green,
                                       Measure::Position, fmt::format("the point times {}", scaleOf(i))}));
        addStatus(Kind::Usual, {"usual", StatusKind::Ordinary, fmt::format("All {} multiples exist.", chainResults)});
        addPreset("ordinary", fmt::format("Drag the point, and its {} multiples follow.", chainResults));
        setSolver([this](auto& c) { solveChain(c); });
        addTrap("last-wrong", fmt::format("It negates result {}.", chainResults), [this](auto& c) {
            solveChain(c);
            c.set(outputs_.back(), Vec3(c[point_]) * -scaleOf(chainResults - 1));
        });
    }

    void constrain(const Values& /*in*/, Rules& /*rules*/) const override {}

private:
    [[nodiscard]] double scaleOf(std::size_t index) const { return factor_ * (1 + static_cast<double>(index) / 64); }

    void solveChain(auto& c) const {
        for (const Output<Vec3>& output : outputs_)
            c.set(output, Vec3(c[point_]) * scaleOf(output.index));
    }

    void explain(const Values& in, Figure& figure) const override {
        for (std::size_t i = 0; i < chainSteps; ++i) {
            const Vec3 at = in[point_] * scaleOf(i);
            const Term term{figure.storeText(fmt::format("s_{}", i + 1)), Hue::Green, at};
            figure.step("", term, "k {0}", {in(point_)}, "Scale the point.", Dot{at});
        }
    }

    int factor_;
    Input<Vec3> point_;
    std::vector<Output<Vec3>> outputs_;
};

TEST(RunTimeScene, IsDraggedUndoneReplacedDuringASearchAndFreed) {
    std::weak_ptr<const Scene> first;
    std::weak_ptr<const Scene> second;
    {
        // This scene's text is not in any file format, so it is not autosaved.
        EditorWindow window({.usesUserFolders = false});
        const auto show = [&](int factor) {
            const SceneRef scene = std::make_shared<ChainScene>(factor);
            window.act([&] { window.workspace.showScene(*scene); });
            return std::weak_ptr(scene);
        };
        const auto point = [&] { return valueOf<Vec3>(window.stage.values(), "point"); };
        first = show(2);
        const Figure& figure = window.stage.live.figure();
        ASSERT_EQ(figure.steps().size(), chainSteps);
        ASSERT_EQ(window.stage.live.answer().results.size(), chainResults);
        EXPECT_TRUE(figure.drawing().front().usedBy.contains(chainSteps - 1));
        EXPECT_EQ(figure.drawing().back().usedBy.first(), chainSteps - 1);

        window.drag(window.stage.handles().at(0).path.front(), {40, 10});
        const Vec3 dragged = point();
        EXPECT_NE(dragged, Vec3(1, 2, 3));
        window.run({Id::Undo});
        EXPECT_EQ(point(), Vec3(1, 2, 3));
        window.run({Id::Redo});

        window.act([&] { window.stage.setMethod(window.stage.scene().findMethod("last-wrong")); });
        EXPECT_EQ(window.stage.live.comparison()->verdict.wrong, ResultSet::only(chainResults - 1));
        EXPECT_FALSE(window.editor.pointer.paint(chainSteps - 1, plainStyle()).empty());
        window.run({Id::FindFailure, Id::FailureMap});
        ASSERT_TRUE(window.editor.debugger.isSearching());

        second = show(3);
        EXPECT_FALSE(window.editor.debugger.isSearching());
        EXPECT_EQ(point(), dragged);
        EXPECT_EQ(std::get<Vec3>(window.stage.live.answer().results.front().value), 3.0 * dragged);
        window.run({Id::Undo});
        EXPECT_EQ(std::get<Vec3>(window.stage.live.answer().results.front().value), 2.0 * dragged);
    }
    EXPECT_TRUE(first.expired() && second.expired());
}

TEST(RunTimeScene, IsIdentifiedByItsIdAndSourceAndNotByItsAddress) {
    const Values values(*std::make_shared<ChainScene>(2));
    EXPECT_TRUE(values == Values(*std::make_shared<ChainScene>(2)));
    EXPECT_FALSE(values == Values(*std::make_shared<ChainScene>(3)));
}

TEST(RunTimeScene, OutlivesItsValuesForAsLongAsItsFigureOrItsAnswerDoes) {
    std::optional<Values> values(*std::make_shared<ChainScene>(2));
    const std::weak_ptr<const Scene> scene = values->sharedScene();
    std::optional figure = values->scene().figure(*values);
    std::optional answer = values->scene().answer(*values);
    values.reset();
    EXPECT_EQ(figure->drawing().front().term.symbol, "p_2");
    figure.reset();
    EXPECT_EQ(answer->results.back().symbol, "multiple_number_100_of_the_point");
    answer.reset();
    EXPECT_TRUE(scene.expired());
}

TEST(RunTimeMethod, IsComparedWithASceneThatDoesNotListIt) {
    Values values = presetOf("dot-cross");
    const auto answerOne = [](Calculation<float>& c) {
        const auto& results = c.values().scene().results();
        const auto dot = std::ranges::find(results, "dot", &ResultSpec::name) - results.begin();
        c.set(Output<double>{static_cast<std::size_t>(dot)}, 1.0F);
    };
    values.compareWith(std::make_shared<Method>(Method{.name = "mine", .description = "Always 1.", .run = answerOne}));
    const EditorWindow window({.figure = Slide(values), .usesUserFolders = false});
    EXPECT_EQ(window.stage.live.comparison()->name, "mine");
    EXPECT_TRUE(window.stage.live.comparison()->verdict.failure);
}

} // namespace
} // namespace vl::test
