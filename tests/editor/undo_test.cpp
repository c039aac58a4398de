#include "tests/editor/editor_window.hpp"

namespace vl::test {
namespace {

using Undo = OnOneDisk;

TEST_F(Undo, WalksBackAndForthThroughEveryKindOfEditInTheSandbox) {
    EditorWindow window(disk, sceneNamed("line-sphere"));
    const std::vector<std::function<void()>> edits{
        [&] { window.set("radius", 7.0); }, [&] { window.run({Id::NextMethod}); },
        [&] { window.act([&] { window.editor.setConvention(findConvention("unreal")); }); },
        [&] { window.run({Id::NextCase}); }, [&] { window.paste(R"({"scene":"line-sphere","preset":"miss"})"); }};
    std::vector<Values> states{window.stage.values()};
    for (const auto& edit : edits) {
        edit();
        states.push_back(window.stage.values());
    }
    for (std::size_t i = edits.size(); i-- > 0;) {
        window.run({Id::Undo});
        EXPECT_TRUE(window.stage.values() == states[i] && states[i] != states[i + 1]) << i;
    }
    EXPECT_FALSE(window.commands.canRun(Id::Undo));
    for (std::size_t i = 1; i < states.size(); ++i) {
        window.run({Id::Redo});
        EXPECT_TRUE(window.stage.values() == states[i]) << i;
    }
}

TEST_F(Undo, InTheSandboxIgnoresTheCameraAndTimeAndANewEditEndsRedo) {
    EditorWindow window(disk, sceneNamed("traveler"));
    window.set("p1", Vec3(7));
    window.run({Id::PlayOrPause});
    window.frame(1);
    window.orbit(30);
    const Camera orbited = window.stage.slide().camera;

    window.run({Id::Undo});
    EXPECT_TRUE(window.stage.values() == presetOf("traveler"));
    EXPECT_TRUE(window.stage.slide().camera == orbited);
    window.set("p2", Vec3(8));
    EXPECT_FALSE(window.commands.canRun(Id::Redo));
}

TEST_F(Undo, BelongsToTheDocumentAndGoesToTheSlideThatChanged) {
    EditorWindow window(disk, sceneNamed("traveler"));
    window.set("p1", Vec3(7));
    window.open(fileOf(Slides{Slide(presetOf("line-sphere")), Slide(presetOf("look-at"))}).file.value());
    EXPECT_FALSE(window.commands.canRun(Id::Undo));

    window.set("radius", 9.0);
    EXPECT_TRUE(window.document.hasUnsavedChanges());
    window.run({Id::NextSlide, Id::Undo});
    EXPECT_EQ(window.workspace.slideIndex(), 0U);
    EXPECT_FALSE(window.document.hasUnsavedChanges());
}

TEST_F(Undo, TakesBackARunOfCameraMovesOnASlideAsOneEdit) {
    EditorWindow window(disk, fileOf(Slides{Slide(presetOf("line-sphere"))}));
    const Camera start = window.stage.view.camera();
    window.orbit(10);
    window.orbit(20);
    window.run({Id::Undo});
    EXPECT_TRUE(window.stage.view.camera() == start && !window.commands.canRun(Id::Undo));
}

TEST_F(Undo, TakesBackAddingMovingDeletingAndCaptionsOneByOne) {
    EditorWindow window(disk);
    std::vector<std::string> states;
    const auto record = [&] { states.push_back(captionsOf(window.document.slides())); };
    for (const char* caption : {"a", "b", "c"}) {
        window.run({Id::AddSlide});
        record();
        window.setCaption(caption);
        record();
    }
    for (const Id id : {Id::MoveSlideEarlier, Id::MoveSlideEarlier, Id::DeleteSlide}) {
        window.run({id});
        record();
    }
    EXPECT_EQ(states, (std::vector<std::string>{"", "a", "a,", "a,b", "a,b,", "a,b,c", "a,c,b", "c,a,b", "a,b"}));
    for (std::size_t i = states.size(); i-- > 0;) {
        EXPECT_EQ(captionsOf(window.document.slides()), states[i]);
        window.run({Id::Undo});
    }
    EXPECT_TRUE(window.document.empty());
    for (const std::string& state : states) {
        window.run({Id::Redo});
        EXPECT_EQ(captionsOf(window.document.slides()), state);
    }
}

} // namespace
} // namespace vl::test
