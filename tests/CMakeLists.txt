find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# A folder that holds GLM and nothing else, for compiling the code that users copy.
find_path(GLM_INCLUDE_DIR glm/glm.hpp REQUIRED)
set(glm_alone "${CMAKE_CURRENT_BINARY_DIR}/glm-alone")
file(MAKE_DIRECTORY "${glm_alone}")
file(CREATE_LINK "${GLM_INCLUDE_DIR}/glm" "${glm_alone}/glm" SYMBOLIC)

# vectorlab_tests(TARGET LAYER GLOB...): a test program that links one layer, and those that it uses.
function(vectorlab_tests target layer)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE ${layer} fmt::fmt GTest::gtest_main nlohmann_json::nlohmann_json)
    target_compile_definitions(${target} PRIVATE VECTORLAB_SOURCE="${PROJECT_SOURCE_DIR}"
                               VECTORLAB_COMPILER="${CMAKE_CXX_COMPILER}"
                               VECTORLAB_GLM="${glm_alone}" VECTORLAB_CMAKE="${CMAKE_COMMAND}")
    # The code under test is in the libraries, so optimising the tests would only slow the build.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${VECTORLAB_UNITY} UNITY_BUILD_BATCH_SIZE 12)
    if(layer STREQUAL "vl_ui")
        target_compile_definitions(${target} PRIVATE VECTORLAB_PROGRAM="$<TARGET_FILE:vectorlab>")
        add_dependencies(${target} vectorlab)
    endif()
endfunction()

vectorlab_tests(vectorlab_tests vl_ui math/*.cpp scenes/*.cpp app/*.cpp check/*.cpp lessons/*.cpp)
gtest_discover_tests(vectorlab_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# This program links no desktop platform, no OpenGL and no ImGui.
vectorlab_tests(vectorlab_editor_tests vl_editor editor/*.cpp)
gtest_discover_tests(vectorlab_editor_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    get_target_property(editor_layers vl_editor VECTORLAB_LIBRARIES)
    list(TRANSFORM editor_layers REPLACE ".+" "$<TARGET_FILE:\\0>")
    list(JOIN editor_layers "$<SEMICOLON>" editor_layers)
    add_test(NAME EditorNeedsNoSystem COMMAND "${CMAKE_COMMAND}" "-Dnm=${CMAKE_NM}" "-Dlibraries=${editor_layers}"
             "-Ddesktop=$<TARGET_FILE:vl_desktop>" -P "${CMAKE_CURRENT_SOURCE_DIR}/no_system_calls.cmake")

    find_program(XVFB_RUN xvfb-run REQUIRED)
    find_program(XDOTOOL xdotool REQUIRED)
    find_program(XCLIP xclip REQUIRED)
    vectorlab_tests(vectorlab_window_tests vl_ui window/*.cpp)
    function(vectorlab_window_test name display filter)
        add_test(NAME ${name} COMMAND "${XVFB_RUN}" --auto-servernum --server-num=${display}
                 "--server-args=-screen 0 1920x1080x24 -noreset" $<TARGET_FILE:vectorlab_window_tests> --gtest_filter=${filter})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT
                             "LIBGL_ALWAYS_SOFTWARE=1;MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330")
    endfunction()
    vectorlab_window_test(Window 300 "-*RandomUse*")
    # It checks for leaks, so it needs a process in which Mesa has never been unloaded.
    vectorlab_window_test(Monkey 400 "*RandomUse*")
endif()

find_package(Python3 3.9 REQUIRED)
add_test(NAME Oracles COMMAND Python3::Interpreter -B -m unittest WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/oracles")
set_tests_properties(Oracles PROPERTIES ENVIRONMENT "VECTORLAB_PROGRAM=$<TARGET_FILE:vectorlab>")

get_property(layer_checks GLOBAL PROPERTY VECTORLAB_LAYER_CHECKS)
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/layer_checks.cmake" "${layer_checks}")
add_test(NAME Layers COMMAND "${CMAKE_COMMAND}" "-Droot=${PROJECT_SOURCE_DIR}"
         "-Dchecks=${CMAKE_CURRENT_BINARY_DIR}/layer_checks.cmake" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")
