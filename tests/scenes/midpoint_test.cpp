// midpoint.cpp is the example in docs/adding-a-scene.md.
#include "app/check/comparison_figure.hpp"
#include "app/codegen/listing.hpp"
#include "tests/support.hpp"

#include <fstream>

namespace vl::midpoint {
// NOLINTNEXTLINE(readability-redundant-declaration): it is redundant only when both files are compiled as one
SceneRef scene();
} // namespace vl::midpoint

namespace vl::test {
namespace {

TEST(ExampleScene, IsTheOneInTheManual) {
    const auto textOf = [](const char* path) {
        std::ifstream file(path);
        return std::string(std::istreambuf_iterator<char>(file), {});
    };
    const std::string example = "```cpp\n" + textOf(VECTORLAB_SOURCE "/tests/scenes/midpoint.cpp") + "```\n";
    EXPECT_NE(textOf(VECTORLAB_SOURCE "/docs/adding-a-scene.md").find(example), std::string::npos);
}

TEST(ExampleScene, AnswersExplainsAndComparesItsMethods) {
    Values values(*midpoint::scene());
    const Scene& scene = values.scene();
    EXPECT_EQ(resultOf<Vec3>(values, "middle"), Vec3(0, 2, 0));
    EXPECT_EQ(Listing(scene).linesOf(scene.figure(values).steps().at(0)).size(), 1U);
    EXPECT_EQ(scene.methodNames(), (std::vector<std::string_view>{"textbook", "robust", "glm"}));
    for (const MethodRef& method : scene.methods()) {
        values.compareWith(method);
        const ComparedFigure compared(values);
        EXPECT_FALSE(compared.comparison.value().verdict.failure) << method->name;
        EXPECT_EQ(compared.figure.drawing().back().remark, method->name);
    }
}

} // namespace
} // namespace vl::test
