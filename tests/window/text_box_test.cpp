// Text boxes keep what is typed or pasted, or say why they cannot.
#include "tests/scratch_folder.hpp"
#include "tests/window/fixture.hpp"

namespace vl::test {
namespace {

struct TextInWindow : Window {
    ScratchFolder folder;
    const Path file = folder.path / "😀 𝐯.vlab";

    void openCaption(const std::string& caption) {
        Slide slide(presetOf("line-sphere"));
        slide.notes.caption = caption;
        writeFile(file, documentText({slide}));
        open(Launch{.file = file, .usesUserFolders = false});
    }
    std::string savedCaption() { return slidesIn(file).front().notes.caption; }
};

TEST_F(TextInWindow, ACaptionAndAFileNameKeepCharactersBeyondTheBasicPlane) {
    openCaption("Hit 😀 with 𝐯 and 𝜃");
    xdotool("key F2 End exclam Return ctrl+s");
    EXPECT_EQ(savedCaption(), "Hit 😀 with 𝐯 and 𝜃!");

    xdotool("key ctrl+shift+s Home a Return");
    EXPECT_TRUE(std::filesystem::exists(folder.path / "a😀 𝐯.vlab"));
}

TEST_F(TextInWindow, LineBreaksAreKeptWhetherPastedOrTyped) {
    openCaption("old");
    WindowClipboard().setText("one ¶\r\ntwo");
    xdotool("key F2 ctrl+a ctrl+v shift+Return 3 ctrl+s");
    EXPECT_EQ(savedCaption(), "one ¶\ntwo\n3");
}

TEST_F(TextInWindow, TextOverTheLimitIsRefusedWithAMessageAndTheOldTextStays) {
    const std::string full = replaced(std::string(40, '.'), ".", std::string(99, 'w') + "\n");
    openCaption(full);
    for (const std::size_t size : {4020, 4500}) {
        WindowClipboard().setText(std::string(size, 'x'));
        xdotool("key F2 ctrl+a ctrl+v");
        EXPECT_TRUE(contains(app->editor().dialogs.notice().value().text, "at most 4000"));
        xdotool("key ctrl+s");
        EXPECT_EQ(savedCaption(), full);
    }
}

TEST_F(TextInWindow, ANumberThatIsBeingTypedIsTakenWhenTheWindowCloses) {
    open("line-sphere");
    xdotool(to(boxOf("radius")) + "click 1 type --args 1 1.25");
    glfwSetWindowShouldClose(app->window().get(), GLFW_TRUE);
    app->step();
    EXPECT_TRUE(app->editor().wantsToQuit);
    EXPECT_EQ(valueOf<double>(values(), "radius"), 1.25);
}

TEST_F(TextInWindow, ACommaPressedWhilePresentingDoesNotStepTheNumberThatWasTyped) {
    open("line-sphere");
    typeInto("radius", "0.4");
    ASSERT_EQ(valueOf<double>(values(), "radius"), 0.4);
    xdotool("key F5 comma Escape");
    EXPECT_EQ(valueOf<double>(values(), "radius"), 0.4);
}

TEST_F(TextInWindow, SavingWorksAfterTheWorkingFolderHasBeenDeleted) {
    const Path original = std::filesystem::current_path();
    const std::string home = DesktopFiles().homeFolder().string();
    std::filesystem::create_directory(folder.path / "gone");
    std::filesystem::current_path(folder.path / "gone");
    std::filesystem::remove(folder.path / "gone");
    setenv("HOME", folder.path.c_str(), 1);
    open("line-sphere");
    xdotool("key ctrl+s Return");
    setenv("HOME", home.c_str(), 1);
    std::filesystem::current_path(original);
    EXPECT_TRUE(std::filesystem::exists(folder.path / "line-sphere.vlab"));
}

} // namespace
} // namespace vl::test
