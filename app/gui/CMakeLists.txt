add_library(opwright-window STATIC)
opwright_add_sources(opwright-window ^main.cpp$)
opwright_use_qt(opwright-window)
target_link_libraries(opwright-window PUBLIC opwright-views)

# Opwright's catalogue and Qt's own, for its dialogs, are compiled in.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
set(catalogue ${PROJECT_SOURCE_DIR}/resources/translations/opwright_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/opwright_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue}
    COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${compiled})
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_TRANSLATIONS} qtbase_zh_CN.qm
    OUTPUT_VARIABLE qt_compiled)
set_source_files_properties(${compiled} PROPERTIES QT_RESOURCE_ALIAS opwright_zh_CN.qm)
set_source_files_properties(${qt_compiled} PROPERTIES QT_RESOURCE_ALIAS qtbase_zh_CN.qm)
qt_add_resources(opwright-window translations PREFIX /translations FILES ${compiled} ${qt_compiled})

add_executable(opwright-gui main.cpp)
opwright_use_qt(opwright-gui)
target_link_libraries(opwright-gui PRIVATE opwright-window)
set_target_properties(opwright-gui PROPERTIES UNITY_BUILD ${OPWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
set_source_files_properties(main.cpp PROPERTIES UNITY_GROUP app_gui_main)
