# vectorlab_embed(TARGET NAME FILE) defines `std::string_view vl::embedded::NAME()`, which holds FILE's bytes.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${input}" hex HEX)
    string(REGEX REPLACE "(................................)" "\\1\n" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
    file(WRITE "${output}" "#include <string_view>
namespace vl::embedded {
std::string_view ${name}() {
    static const unsigned char bytes[] = {${bytes}};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
}
")
    return()
endif()

function(vectorlab_embed target name file)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.cpp")
    add_custom_command(OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-Dname=${name}" "-Dinput=${file}" "-Doutput=${output}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}" COMMENT "Embedding ${name}" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()
