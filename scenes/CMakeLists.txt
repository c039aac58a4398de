# In teaching order. Each NAME is NAME.cpp, which defines vl::NAME::scene().
set(scenes
    vector_basics
    dot_cross
    traveler
    line_point
    segment_segment
    plane_normal
    plane_distance
    plane_line
    reflection
    line_sphere
    ray_triangle
    ray_box
    euler
    from_to
    slerp
    quaternion_steps
    pivot_rotation
    chase
    matrix_basis
    transform
    look_at
    view_matrix
    projection
    fov_cone
)

vectorlab_layer(kit kit USES math)
vectorlab_layer(scene_parts common USES kit)

foreach(name IN LISTS scenes)
    string(APPEND declarations "namespace ${name} { SceneRef scene(); }\n")
    string(APPEND entries "${name}::scene(), ")
endforeach()
configure_file(all_scenes.cpp.in all_scenes.cpp @ONLY)

vectorlab_layer(scenes . USES scene_parts)
# The `glm` methods call GLM's gtx extensions.
target_compile_definitions(vl_scenes PRIVATE GLM_ENABLE_EXPERIMENTAL)
# The scenes are the largest layer, so they are compiled in parts that several cores can share.
set_target_properties(vl_scenes PROPERTIES UNITY_BUILD_BATCH_SIZE 14)
target_sources(vl_scenes PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/all_scenes.cpp")
