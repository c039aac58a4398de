# Only `./run fuzz` builds it, with Clang and -fsanitize=fuzzer-no-link.
add_executable(vectorlab_fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(vectorlab_fuzzer PRIVATE vl_document)
target_link_options(vectorlab_fuzzer PRIVATE -fsanitize=fuzzer)
