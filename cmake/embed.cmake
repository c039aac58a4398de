# vectorlab_embed(TARGET NAME FILE) defines `std::string_view vl::embedded::NAME()`, which holds FILE's bytes.
if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${input}" hex HEX)
    # A compiler reads a string literal many times faster than a list of numbers.
    string(REPEAT "." 128 line)
    string(REGEX REPLACE "(${line})" "\\1\"\n\"" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${hex}")
    file(WRITE "${output}" "#include <string_view>
namespace vl::embedded {
std::string_view ${name}() {
    static const char bytes[] = \"${bytes}\";
    return {bytes, sizeof bytes - 1};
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
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                                COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-overlength-strings>)
endfunction()
