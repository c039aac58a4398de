#include "tests/shell.hpp"

#include <gtest/gtest.h>

namespace vl::test {
namespace {

const std::string install =
    "'" VECTORLAB_CMAKE "' --install \"$(dirname '" VECTORLAB_PROGRAM "')\" --prefix \"$PWD/a prefix\" >/dev/null && ";

TEST(Install, TheProgramRunsFromItsPrefixBesideItsDesktopFiles) {
    const Finished finished = shell(install + R"(cd 'a prefix' && bin/vectorlab render lesson:planes -o a.svg &&
        cd share && ls applications/vectorlab.desktop mime/packages/vectorlab.xml man/man1/vectorlab.1 \
            icons/hicolor/scalable/apps/vectorlab.svg doc/vectorlab/copyright doc/vectorlab/docs/installing.md)");
    EXPECT_EQ(finished.status, 0) << finished.output;
}

TEST(Install, AnOutsideProjectFindsTheMath) {
    const Finished finished =
        shell(install + "cp -r '" VECTORLAB_SOURCE "/examples/math' outside && '" VECTORLAB_CMAKE
                        "' -S outside -B b \"-DCMAKE_PREFIX_PATH=$PWD/a prefix;$CONDA_PREFIX\" "
                        "'-DCMAKE_CXX_COMPILER=" VECTORLAB_COMPILER "' && '" VECTORLAB_CMAKE "' --build b && b/aim");
    EXPECT_EQ(finished.status, 0) << finished.output;
}

TEST(Install, AnOutsideProjectFetchesTheMathWithNothingButGlm) {
    // Finding any other package is forbidden. The source is a git repository of its own, as a user's would be.
    const Finished finished = shell("S='" VECTORLAB_SOURCE "' CMAKE='" VECTORLAB_CMAKE "' CXX='" VECTORLAB_COMPILER "'"
                                    R"(
        mkdir -p origin outside && cp -r "$S/CMakeLists.txt" "$S/cmake" "$S/scenes" origin &&
        (cd origin && git init -q -b main && git add . && git -c user.name=test -c user.email=test commit -qm test) &&
        cp "$S/examples/math/aim.cpp" outside && cat >outside/CMakeLists.txt <<END &&
cmake_minimum_required(VERSION 3.22)
project(aim CXX)
include(FetchContent)
FetchContent_Declare(vectorlab GIT_REPOSITORY "file://$PWD/origin" GIT_TAG main)
FetchContent_MakeAvailable(vectorlab)
get_property(found GLOBAL PROPERTY PACKAGES_FOUND)
list(REMOVE_ITEM found Git glm)
if(found)
    message(FATAL_ERROR "it also needs \${found}")
endif()
add_executable(aim aim.cpp)
target_link_libraries(aim PRIVATE vectorlab::math)
END
        "$CMAKE" -S outside -B b "-DCMAKE_PREFIX_PATH=$CONDA_PREFIX" "-DCMAKE_CXX_COMPILER=$CXX" &&
        "$CMAKE" --build b && b/aim)");
    EXPECT_EQ(finished.status, 0) << finished.output;
}

} // namespace
} // namespace vl::test
