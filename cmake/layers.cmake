# vectorlab_layer(NAME FOLDER [USES layer...] [LIBRARIES target...] [HEADERS prefix...] [COLD])
#
# Makes the library vl_NAME from the .cpp files in FOLDER, and records what those files may include: the standard
# library, GLM, fmt, the outside headers that start with one of HEADERS, and the layers that it USES, with all that
# those use in turn. These calls are the only statement of the layer graph. tests/layers.cmake checks the includes
# against it.
#
# COLD marks a layer in which the program spends little time. It is optimised less, and so compiles sooner.
function(vectorlab_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 layer "COLD" "" "USES;LIBRARIES;HEADERS")
    cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    add_library(vl_${name} STATIC ${sources})
    target_link_libraries(vl_${name} PUBLIC vl_settings ${layer_LIBRARIES})
    if(layer_COLD)
        vectorlab_speed_up(vl_${name} cold)
    else()
        vectorlab_speed_up(vl_${name} hot)
        set_property(GLOBAL APPEND PROPERTY VECTORLAB_HOT_OBJECTS $<TARGET_OBJECTS:vl_${name}>)
    endif()

    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
    string(REGEX REPLACE "/$" "" folder "${folder}")
    set(folders "${folder}")
    set(libraries vl_${name})
    foreach(used IN LISTS layer_USES)
        target_link_libraries(vl_${name} PUBLIC vl_${used})
        get_target_property(more vl_${used} VECTORLAB_FOLDERS)
        list(APPEND folders ${more})
        get_property(more TARGET vl_${used} PROPERTY VECTORLAB_LIBRARIES)
        list(APPEND libraries ${more})
    endforeach()
    list(REMOVE_DUPLICATES folders)
    list(REMOVE_DUPLICATES libraries)
    set_target_properties(vl_${name} PROPERTIES VECTORLAB_FOLDERS "${folders}" VECTORLAB_LIBRARIES "${libraries}")
    set_property(GLOBAL APPEND_STRING PROPERTY VECTORLAB_LAYER_CHECKS
                 "check_layer(${folder} \"${folders}\" \"fmt/;${layer_HEADERS}\")\n")
endfunction()

# vectorlab_link_hot_first(EXECUTABLE)
#
# Several layers may each compile a copy of one template or inline function, and the linker keeps the first that it
# meets. This puts the fully optimised layers first, so that they never end up calling a COLD layer's slower copy.
function(vectorlab_link_hot_first executable)
    get_property(objects GLOBAL PROPERTY VECTORLAB_HOT_OBJECTS)
    target_sources(${executable} PRIVATE ${objects})
endfunction()
