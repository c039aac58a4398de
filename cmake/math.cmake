# The header-only library vectorlab::math, which needs only GLM.
if(NOT TARGET glm::glm)
    find_package(glm CONFIG REQUIRED)
endif()

add_library(vl_math INTERFACE)
add_library(vectorlab::math ALIAS vl_math)
target_link_libraries(vl_math INTERFACE glm::glm)
target_compile_features(vl_math INTERFACE cxx_std_20)
# A contracted multiply-add rounds differently. That would undo the compensated sums, and move the edge cases from one
# build to the next.
target_compile_options(vl_math INTERFACE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)
set_target_properties(vl_math PROPERTIES EXPORT_NAME math VECTORLAB_FOLDERS scenes/math)

# Another project includes <vectorlab/math/NAME.hpp>, whether the library is installed or is built as part of it.
if(NOT PROJECT_IS_TOP_LEVEL)
    file(GLOB math_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/scenes/math/*.hpp")
    foreach(header IN LISTS math_headers)
        cmake_path(GET header FILENAME name)
        configure_file("${header}" "include/vectorlab/math/${name}" COPYONLY)
    endforeach()
    target_include_directories(vl_math INTERFACE "${PROJECT_BINARY_DIR}/include")
endif()
