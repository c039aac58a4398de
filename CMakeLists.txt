cmake_minimum_required(VERSION 3.22)
project(vectorlab VERSION 1.0.0 DESCRIPTION "An interactive sandbox for seeing 3D game math" LANGUAGES CXX)

# A project that takes this one in, through FetchContent or add_subdirectory, gets vectorlab::math and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
    include(cmake/math.cmake)
    return()
endif()
enable_language(C)

option(VECTORLAB_TESTS "Build the tests" OFF)
option(VECTORLAB_UNITY "Compile each folder as one file, which makes a whole build faster" ON)
option(VECTORLAB_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# A program that was built against a conda environment finds its libraries there once it is installed, too.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

foreach(dependency libraries glad imgui fonts)
    include(third_party/${dependency}.cmake)
endforeach()
foreach(part math settings layers embed)
    include(cmake/${part}.cmake)
endforeach()

add_subdirectory(scenes)
add_subdirectory(app)
include(cmake/install.cmake)

if(VECTORLAB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(bench)
add_subdirectory(tests/fuzz)
