// Tests where handles are placed on screen.
#include "app/gizmo/drag.hpp"
#include "app/view/camera.hpp"
#include "tests/support.hpp"

namespace vl::test::handle_placement {
namespace {

const Rect view{{0, 0}, {800, 600}};

/// The line-point scene, with its point selected and placed under a given pixel.
struct SelectedPoint {
    Projector projector = Camera(25, 22).projector(openGl().world, view);
    Values values = presetOf("line-point");
    std::size_t input = inputOf(values, "point");
    std::vector<Handle> handles;

    explicit SelectedPoint(const Vec2& pixel) {
        const ViewRay ray = projector.rayThrough(pixel);
        values.set(input, projector.toWorld(ray.origin + ray.direction));
        handles = handlesOf(values, values.scene().figure(values), projector, input, 1);
        std::erase_if(handles, [](const Handle& handle) { return handle.form == HandleShape::Marker; });
    }
};

TEST(HandlePlacement, AxisAndPlaneHandlesStayInsideTheViewport) {
    for (const Vec2& pixel :
         {Vec2(400, 34), Vec2(400, 9), Vec2(748, 300), Vec2(790, 300), Vec2(10, 300), Vec2(400, 590)}) {
        const SelectedPoint point(pixel);
        EXPECT_EQ(std::ranges::count(point.handles, HandleShape::Arrow, &Handle::form), 3);
        for (const Handle& handle : point.handles)
            for (const Vec2& corner : handle.path)
                EXPECT_TRUE(view.grown(-4).contains(corner)) << pixel.x << ", " << pixel.y;
    }
}

TEST(HandlePlacement, AnArrowWithNoRoomStillPointsAndDragsAlongItsAxis) {
    const SelectedPoint point({400, 9});
    const auto up = std::ranges::find_if(point.handles, [](const Handle& handle) {
        return handle.form == HandleShape::Arrow && handle.hue == hueOfAxis(1);
    });
    ASSERT_NE(up, point.handles.end());
    EXPECT_GT(up->path.back().y, 9);
    EXPECT_LT(up->path.back().y, up->path.front().y);

    Drag drag(*up, point.values, point.values.scene().figure(point.values), point.projector, up->path.front());
    const Vec3 change =
        std::get<Vec3>(drag.moveTo(up->path.front() + Vec2(0, 50), false)) - valueOf<Vec3>(point.values, "point");
    EXPECT_TRUE(change.x == 0 && change.y < 0 && change.z == 0);
}

} // namespace
} // namespace vl::test::handle_placement
