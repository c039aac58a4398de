// The desktop's files, and the job runners of both kinds of platform.
#include "app/platform/file_watch.hpp"
#include "tests/memory_platform.hpp"
#include "tests/polling.hpp"
#include "tests/scratch_folder.hpp"
#include "tests/shell.hpp"
#include "tests/support.hpp"

#include <grp.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <fstream>

namespace vl::test {
namespace {

/// Returns the message of the Error that the action throws, or an empty string.
std::string errorFrom(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

class DesktopFile : public testing::Test {
protected:
    DesktopFile() { std::ofstream(file) << "the old, longer text"; }

    void save(const Path& path) { files.write(path, "new", Durability::PowerCut); }
    std::string textOf(const Path& path) { return files.read(path, 100); }
    [[nodiscard]] std::array<unsigned, 3> ownerGroupAndMode() const {
        struct stat status {};
        stat(file.c_str(), &status);
        return {status.st_uid, status.st_gid, status.st_mode & 0777U};
    }

    ScratchFolder folder;
    Path file = folder.path / "a.vlab";
    DesktopFiles files;
};

TEST_F(DesktopFile, SavingKeepsHardLinks) {
    std::filesystem::create_hard_link(file, folder.path / "b.vlab");
    save(file);
    EXPECT_EQ(textOf(folder.path / "b.vlab"), "new");
    EXPECT_EQ(std::filesystem::hard_link_count(file), 2U);
    EXPECT_EQ(files.list(folder.path).size(), 2U);
}

TEST_F(DesktopFile, SavingKeepsSymbolicLinksEvenToAFileThatIsNotThereYet) {
    for (const std::string target : {"a.vlab", "later.vlab"}) {
        const Path link = folder.path / ("to-" + target);
        std::filesystem::create_symlink(target, link);
        save(link);
        EXPECT_TRUE(std::filesystem::is_symlink(link)) << target;
        EXPECT_TRUE(files.info(folder.path / target) && textOf(folder.path / target) == "new") << target;
    }
    std::filesystem::create_symlink("loop", folder.path / "loop");
    EXPECT_TRUE(contains(errorFrom([&] { save(folder.path / "loop"); }), "symbolic links"));
}

TEST_F(DesktopFile, APathThroughALinkedFolderNamesTheSameFileForReadingAndWriting) {
    files.makeFolder(folder.path / "course/week");
    std::filesystem::create_directory_symlink("course/week", folder.path / "now");
    const Path path = folder.path / "now/../a.vlab";
    save(path);
    EXPECT_EQ(textOf(file), "the old, longer text");
    EXPECT_EQ(textOf(path), "new");
    EXPECT_EQ(textOf(files.absolute(path)), "new");
}

TEST_F(DesktopFile, ADeletedWorkingFolderIsAnErrorForRelativePathsOnly) {
    const Path before = std::filesystem::current_path();
    files.makeFolder(folder.path / "gone");
    std::filesystem::current_path(folder.path / "gone");
    files.remove(folder.path / "gone");
    EXPECT_TRUE(contains(errorFrom([&] { save("b.vlab"); }), "no longer exists"));
    EXPECT_TRUE(contains(errorFrom([&] { files.absolute("b.vlab"); }), "no longer exists"));
    EXPECT_TRUE(contains(errorFrom([&] { textOf("b.vlab"); }), "No such file"));
    EXPECT_EQ(files.workingFolder(), files.homeFolder());
    EXPECT_EQ(errorFrom([&] { save(file); }), "");
    std::filesystem::current_path(before);
}

TEST_F(DesktopFile, ALockIsHeldUntilItIsDestroyed) {
    auto lock = files.tryLock(file);
    EXPECT_TRUE(lock && !files.tryLock(file));
    lock.reset();
    EXPECT_TRUE(files.tryLock(file));
}

/// Acts as a second user, who belongs to the team's group but does not own the file.
class SharedFile : public DesktopFile {
protected:
    static constexpr unsigned owner = 61001;
    static constexpr unsigned colleague = 61002;
    static constexpr gid_t team = 61003;

    void SetUp() override {
        if (geteuid() != 0 || chown(file.c_str(), owner, team) != 0)
            GTEST_SKIP() << "only root can act as two users";
        chmod(folder.path.c_str(), 0777);
    }

    /// Saves as the colleague, and returns the error.
    std::string saveAsColleague() {
        std::vector<gid_t> groups(static_cast<std::size_t>(getgroups(0, nullptr)));
        EXPECT_GE(getgroups(static_cast<int>(groups.size()), groups.data()), 0);
        const gid_t ownGroup = getegid();
        EXPECT_TRUE(setgroups(1, &team) == 0 && setegid(colleague) == 0 && seteuid(colleague) == 0);
        EXPECT_EQ(errorFrom([&] { save(folder.path / "own.vlab"); }), "") << "the folder itself must be writable";
        files.remove(folder.path / "own.vlab");
        std::string error = errorFrom([&] { save(file); });
        EXPECT_TRUE(seteuid(0) == 0 && setegid(ownGroup) == 0 && setgroups(groups.size(), groups.data()) == 0);
        EXPECT_EQ(files.list(folder.path).size(), 1U) << "a draft was left behind";
        return error;
    }
};

TEST_F(SharedFile, AnotherUsersFileIsNotReplaced) {
    chmod(file.c_str(), 0644);
    EXPECT_TRUE(contains(saveAsColleague(), "Permission denied"));
    EXPECT_EQ(textOf(file), "the old, longer text");
}

TEST_F(SharedFile, AGroupsFileKeepsItsOwnerGroupAndMode) {
    chmod(file.c_str(), 0660);
    EXPECT_EQ(saveAsColleague(), "");
    EXPECT_EQ(textOf(file), "new");
    EXPECT_EQ(ownerGroupAndMode(), (std::array{owner, team, 0660U}));
    save(file);
    EXPECT_EQ(ownerGroupAndMode(), (std::array{owner, team, 0660U}));
}

TEST(MemoryFiles, TwoWindowsShareFilesAndLocksAndWritesCanFail) {
    MemoryPlatform first;
    MemoryPlatform second(first.disk);
    first.files().write("a", "one", Durability::Crash);
    const auto modified = second.files().info("a").value().modified;
    first.files().write("a", "two", Durability::Crash);
    EXPECT_GT(second.files().info("a").value().modified, modified);

    auto lock = first.files().tryLock("lock");
    EXPECT_TRUE(lock && !second.files().tryLock("lock"));
    lock.reset();
    EXPECT_TRUE(second.files().tryLock("lock"));

    first.disk->writesFail = true;
    EXPECT_THROW(second.files().write("a", "three", Durability::Crash), Error);
    EXPECT_EQ(second.files().read(first.files().workingFolder() / "a", 100), "two");
}

/// The parameter says whether the platform has threads.
class Runner : public testing::TestWithParam<bool> {
protected:
    Job noting(const std::string& word, int steps = 1) {
        return [this, word, steps](const Budget&, const Post& post) mutable {
            post([this, word] { heard += word; });
            return --steps == 0 ? JobState::Finished : JobState::Working;
        };
    }

    bool becomesIdle() {
        return pollUntil(*runner, [&] { return !runner->isBusy(); });
    }

    MemoryPlatform memory;
    std::string heard;
    std::unique_ptr<JobRunner> runner =
        (GetParam() ? desktop() : memory).makeRunner([this](const std::exception& error) { heard += error.what(); });
};

TEST_P(Runner, CallsAJobUntilItFinishesAndRunsItsCallbacksOnlyInPoll) {
    runner->start(noting("a", 3));
    EXPECT_TRUE(runner->isBusy() && heard.empty());
    ASSERT_TRUE(becomesIdle());
    EXPECT_EQ(heard, "aaa");
}

TEST_P(Runner, ANewJobCancelsTheOldOneAndFreesWhatItHeld) {
    auto held = std::make_shared<int>();
    const std::weak_ptr<int> watch = held;
    runner->start([this, held = std::move(held)](const Budget&, const Post& post) {
        post([this] { heard += "old"; });
        return JobState::Waiting;
    });
    ASSERT_TRUE(pollUntil(*runner, [&] { return !heard.empty(); }));
    heard.clear();
    runner->start(noting("new"));
    ASSERT_TRUE(becomesIdle());
    EXPECT_EQ(heard, "new");
    EXPECT_TRUE(watch.expired());
}

TEST_P(Runner, OnlyTheNewestOfTheWaitingJobsRuns) {
    const auto mayFinish = std::make_shared<std::atomic<bool>>(false);
    runner->start([this, mayFinish](const Budget&, const Post& post) {
        post([this] { heard = "first "; });
        return *mayFinish ? JobState::Finished : JobState::Waiting;
    });
    ASSERT_TRUE(pollUntil(*runner, [&] { return !heard.empty(); }));
    runner->runNext(noting("second"));
    runner->runNext(noting("third"));
    *mayFinish = true;
    ASSERT_TRUE(becomesIdle());
    EXPECT_EQ(heard, "first third");
}

TEST_P(Runner, AnErrorOnAnyThreadOfAParallelLoopReachesTheHandler) {
    runner->start([](const Budget& budget, const Post&) {
        budget.inParallel([&](unsigned thread) {
            if (thread + 1 == budget.threadCount())
                throw Error("broken");
        });
        return JobState::Working;
    });
    ASSERT_TRUE(becomesIdle());
    EXPECT_EQ(heard, "broken");
}

INSTANTIATE_TEST_SUITE_P(WithAndWithoutThreads, Runner, testing::Bool());

TEST(FileWatch, ReportsASaveOnceWhenTheFileHasStoppedChanging) {
    MemoryPlatform platform;
    const auto runner = platform.makeRunner([](const std::exception& error) { FAIL() << error.what(); });
    int saves = 0;
    runner->start(watchFiles(platform.files(), {"python3", "mine.py"}, [&] { ++saves; }));
    for (int frame = 0; frame < 40; ++frame) {
        platform.files().write("mine.py", "half written", Durability::Crash);
        runner->poll();
    }
    EXPECT_EQ(saves, 0);
    for (int frame = 0; frame < 40; ++frame)
        runner->poll();
    EXPECT_EQ(saves, 1);
}

} // namespace
} // namespace vl::test
