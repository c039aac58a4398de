// The real window under Xvfb, driven by real X events from xdotool.
#pragma once

#include "app/ui/app.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

#include <GLFW/glfw3.h>

namespace vl::test {

class Window : public testing::Test {
protected:
    void open(const std::string& scene, const std::string& preset = "ordinary") {
        open(Launch{.figure = Slide(presetOf(scene, preset)), .usesUserFolders = false});
    }
    void open(const Launch& launch) {
        app.emplace(launch, glm::ivec2(1280, 720));
        glfwSetWindowPos(app->window().get(), 0, 0);
        glfwFocusWindow(app->window().get());
        xdotool("mousemove 1900 1000");
    }

    void TearDown() override {
        if (app) {
            EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
        }
    }

    /// Sends the events, then runs the window until it has taken them all and come to rest.
    void xdotool(const std::string& commands) {
        // The last command waits for the server's reply, so the events are with the window when this returns.
        const Finished finished = shell("xdotool " + commands + " getmouselocation");
        ASSERT_EQ(finished.status, 0) << finished.output;
        while (app->step() && !(stage().player.isPlaying() && app->events().empty())) {
        }
    }

    void finishBackgroundWork() {
        while (app->step() || app->editor().debugger.isBusy() || app->exporter().isBusy())
            glfwWaitEventsTimeout(0.005);
    }

    /// A scene's title or a case's name, in the left column.
    std::string clickOn(std::string_view item) {
        return to(app->screen().navigator().rows().at(std::string(item)).center()) + "click 1";
    }

    static std::string to(const Vec2& pixel) {
        return " mousemove " + std::to_string(std::lround(pixel.x)) + " " + std::to_string(std::lround(pixel.y)) + " ";
    }
    void drag(const Vec2& from, const Vec2& by) {
        xdotool(to(from) + "mousedown 1" + to(from + by / 2.0) + to(from + by) + "mouseup 1");
    }
    void typeInto(std::string_view input, const std::string& text, const std::string& endKey = "Return",
                  std::size_t box = 0) {
        xdotool(to(boxOf(input, box)) + "click 1 type --args 1 -- '" + text + "' key " + endKey);
    }

    Vec2 boxOf(std::string_view input, std::size_t box = 0) {
        return app->screen().inspector().boxesOf(inputOf(values(), input)).at(box).center();
    }
    Stage& stage() { return app->editor().stage; }
    const Values& values() { return stage().values(); }
    Vec2 pixelOf(const Vec3& point) { return *stage().view.figureProjector().project(point); }
    const Handle& handleOf(std::string_view input, HandleShape form) {
        return *std::find_if(stage().handles().begin(), stage().handles().end(), [&](const Handle& handle) {
            return handle.id.input == inputOf(values(), input) && handle.form == form;
        });
    }

    std::optional<App> app;
};

} // namespace vl::test
