add_executable(vectorlab_bench EXCLUDE_FROM_ALL inside.cpp)
target_link_libraries(vectorlab_bench PRIVATE vl_ui fmt::fmt)
vectorlab_link_hot_first(vectorlab_bench)
add_dependencies(vectorlab_bench vectorlab)

# The benchmark compiles this program by itself. The target is here so that clang-tidy knows its flags.
add_executable(vectorlab_bench_program EXCLUDE_FROM_ALL programs/distance.cpp)
