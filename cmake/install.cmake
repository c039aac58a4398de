# Two components: the program with its desktop files, and the math as a header-only package. The .deb has both.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS vectorlab COMPONENT program)
install(FILES packaging/vectorlab.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT program)
install(FILES packaging/vectorlab.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT program)
install(FILES packaging/vectorlab.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" COMPONENT program)
install(FILES packaging/vectorlab.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps" COMPONENT program)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT program)
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright COMPONENT program)
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}" COMPONENT program)

# The licences of what is compiled in come from the Debian packages that it came from. Other systems have only the
# list in docs/installing.md.
set(missing_licences)
foreach(package fonts-inter fonts-dejavu-core libimgui-dev libstb-dev python3-glad libglm-dev nlohmann-json3-dev
                libcli11-dev libutfcpp-dev)
    if(EXISTS "/usr/share/doc/${package}/copyright")
        file(REAL_PATH "/usr/share/doc/${package}/copyright" licence)
        install(FILES "${licence}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" RENAME "${package}.txt" COMPONENT program)
    else()
        list(APPEND missing_licences ${package})
    endif()
endforeach()
if(missing_licences)
    install(CODE "message(WARNING \"No licence text was found for: ${missing_licences}\")" COMPONENT program)
endif()

set(package_dir "${CMAKE_INSTALL_DATADIR}/cmake/vectorlab")
install(TARGETS vl_math EXPORT vectorlab-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY scenes/math DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/vectorlab" COMPONENT math FILES_MATCHING PATTERN "*.hpp")
install(EXPORT vectorlab-targets NAMESPACE vectorlab:: DESTINATION "${package_dir}" COMPONENT math)
write_basic_package_version_file(vectorlab-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES packaging/vectorlab-config.cmake "${PROJECT_BINARY_DIR}/vectorlab-config-version.cmake"
        DESTINATION "${package_dir}" COMPONENT math)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The VectorLab authors")
set(CPACK_PACKAGE_DESCRIPTION "Drag points, planes and orientations, and the figure, the formula and its numbers follow.
It has lessons to teach from, and finds where a float32 formula breaks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while it runs, so nothing in the binary names them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libgl1-mesa-dri, libegl-mesa0")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, libglm-dev")
include(CPack)
