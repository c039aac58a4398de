add_executable(vectorlab_bench EXCLUDE_FROM_ALL inside.cpp)
target_link_libraries(vectorlab_bench PRIVATE vl_editor fmt::fmt)
add_dependencies(vectorlab_bench vectorlab)
