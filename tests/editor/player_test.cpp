#include "app/editor/player.hpp"
#include "tests/support.hpp"

namespace vl::test {
namespace {

TEST(Player, ATripTakesItsDurationAtAnyFrameRate) {
    for (const int frames : {7, 240}) {
        Values values = presetOf("traveler");
        Player player(values);
        const auto start = resultOf<Vec3>(values, "position");
        player.setPlaying(true);
        for (int i = 0; i < frames; ++i)
            player.advance(2.0 / frames);
        EXPECT_NEAR(valueOf<double>(values, "time"), 2.6, 1e-12);
        EXPECT_TRUE(near(resultOf<Vec3>(values, "position"), start, 1e-11));
    }
}

TEST(Player, ABouncingTimelineTurnsBackAtItsEnd) {
    Values values = presetOf("view-matrix");
    Player player(values);
    player.setPlaying(true);
    player.advance(100);
    EXPECT_EQ(valueOf<double>(values, "world_moves"), 1);
    player.advance(0.75);
    EXPECT_DOUBLE_EQ(valueOf<double>(values, "world_moves"), 0.75);
}

} // namespace
} // namespace vl::test
