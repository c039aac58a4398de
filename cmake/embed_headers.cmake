# Run as a script. Writes `output`, which defines vl::embedded::mathHeader(name) over the headers in `folder`.
file(GLOB headers "${folder}/*.hpp")
foreach(header IN LISTS headers)
    get_filename_component(name "${header}" NAME)
    file(READ "${header}" text)
    string(APPEND cases "    if (name == \"${name}\")\n        return R\"header(${text})header\";\n")
endforeach()
file(WRITE "${output}" "#include <string_view>
namespace vl::embedded {
std::string_view mathHeader(std::string_view name) {
${cases}    return {};
}
}
")
