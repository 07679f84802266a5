# What `cmake --install` puts where, in two components: `programs` and `engine`.

include(CMakePackageConfigHelpers)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Opwright)
write_basic_package_version_file(OpwrightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set_target_properties(opwright-engine PROPERTIES EXPORT_NAME engine)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
install(TARGETS opwright-engine EXPORT OpwrightTargets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/opwright)
include(PublicHeaders.cmake)
install(EXPORT OpwrightTargets NAMESPACE Opwright:: DESTINATION ${config_dir})
install(FILES OpwrightConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/OpwrightConfigVersion.cmake
    DESTINATION ${config_dir})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS opwright)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh-CN.md
    ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${share}/doc/opwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/opwright)

# Installs what `opwright manual --format FORMAT` prints.
function(install_manual format folder name)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name})
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:opwright>\" manual --format ${format}
        OUTPUT_FILE \"${file}\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${file} DESTINATION ${folder})
endfunction()
install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 opwright.1)
install_manual(bash ${share}/bash-completion/completions opwright)

if(OPWRIGHT_GUI)
    install(TARGETS opwright-gui)
    install(FILES linux/opwright.desktop DESTINATION ${share}/applications)
    install(FILES linux/org.opwright.opwright.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/opwright.svg
        DESTINATION ${share}/icons/hicolor/scalable/apps)
    install_manual(man ${CMAKE_INSTALL_MANDIR}/man1 opwright-gui.1)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME opwright)
set(CPACK_PACKAGE_CONTACT "Opwright maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Checks the files of an operator against each other, and runs its tiling\nand its kernel, with no SDK and no device.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, git, fonts-wqy-microhei, qt6-wayland")
include(CPack)
