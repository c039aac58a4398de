# Checks that each folder includes only what its layer may use. Linking enforces the layers for functions, but not for
# headers. The file `checks` has one call of check_layer for each layer, and is written from the calls of
# vectorlab_layer.
cmake_minimum_required(VERSION 3.22)

function(check_layer folder allowed_folders allowed_headers)
    file(GLOB files "${root}/${folder}/*.?pp")
    if(NOT files)
        message(SEND_ERROR "${folder} has no sources")
    endif()
    list(JOIN allowed_folders "|" allowed_folders)
    foreach(file IN LISTS files)
        file(STRINGS "${file}" includes REGEX "^#include [<\"]")
        list(FILTER includes EXCLUDE REGEX "<[a-z_]+>|<glm/|\"((${allowed_folders})/)?[a-z0-9_]+\\.hpp\"")
        foreach(prefix IN LISTS allowed_headers)
            if(prefix)
                list(FILTER includes EXCLUDE REGEX "<${prefix}")
            endif()
        endforeach()
        if(includes)
            message(SEND_ERROR "${file} includes something that its layer does not use: ${includes}")
        endif()
    endforeach()
endfunction()

check_layer(scenes/math scenes/math "")
include("${checks}")
