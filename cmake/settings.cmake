# The compiler settings of all our own code.
add_library(vl_settings INTERFACE)
target_include_directories(vl_settings INTERFACE "${PROJECT_SOURCE_DIR}")
target_link_libraries(vl_settings INTERFACE vl_math fmt::fmt)
if(MSVC)
    target_compile_options(vl_settings INTERFACE /W4 /utf-8 /fp:precise $<$<BOOL:${VECTORLAB_WERROR}>:/WX>)
else()
    target_compile_options(vl_settings INTERFACE -fno-math-errno -Wall -Wextra -Wpedantic
                           $<$<BOOL:${VECTORLAB_WERROR}>:-Werror>)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # A search calls libm's fma millions of times, and this saves a jump in each call.
    target_compile_options(vl_settings INTERFACE $<$<CONFIG:Release>:-fno-plt>)
endif()
if(WIN32)
    target_compile_definitions(vl_settings INTERFACE NOMINMAX _CRT_SECURE_NO_WARNINGS)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC reports these inside its own std::variant and std::string, on correct code.
    target_compile_options(vl_settings INTERFACE -Wno-maybe-uninitialized -Wno-restrict)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # GCC 12 also reports "literal" + std::string under these names, depending on what it inlines.
        target_compile_options(vl_settings INTERFACE -Wno-stringop-overflow -Wno-array-bounds)
    endif()
endif()


# Most of the time to compile one of our files goes into the headers of the standard library and GLM. Two things save
# that time. A unity build compiles each folder as one file, so a name that is private to a file must still be unique in
# its folder. And with GCC, the headers that every folder needs are precompiled.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(vectorlab_cold_options $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
if(VECTORLAB_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
    # GCC 13 and later refuse a header that was precompiled at another level of optimisation.
    foreach(target vl_precompiled_hot vl_precompiled_cold)
        add_library(${target} OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
        target_link_libraries(${target} PRIVATE vl_settings)
        target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map>
                                  <memory> <optional> <span> <sstream> <string> <variant> <vector> <fmt/format.h>
                                  <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
    endforeach()
    target_compile_options(vl_precompiled_cold PRIVATE ${vectorlab_cold_options})
endif()

# vectorlab_speed_up(TARGET hot|cold) makes the target quick to compile. A cold one is also optimised less.
function(vectorlab_speed_up target temperature)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${VECTORLAB_UNITY})
    if(temperature STREQUAL "cold")
        target_compile_options(${target} PRIVATE ${vectorlab_cold_options})
    endif()
    if(TARGET vl_precompiled_${temperature})
        target_precompile_headers(${target} REUSE_FROM vl_precompiled_${temperature})
    endif()
endfunction()
