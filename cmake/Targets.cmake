# Gives `target` every source and header in and below the current folder, so that adding a file
# needs no edit here. Further arguments are patterns for the paths to leave out. With OPWRIGHT_UNITY, the sources of one folder are one translation unit.
function(opwright_add_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
    foreach(pattern IN LISTS ARGN)
        list(FILTER sources EXCLUDE REGEX ${pattern})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    # AUTOMOC runs again when a CMakeLists.txt changes, so a globbed newcomer would miss it.
    if(NOT "${sources}" STREQUAL "${OPWRIGHT_SOURCES_OF_${target}}")
        file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
        set(OPWRIGHT_SOURCES_OF_${target} "${sources}" CACHE INTERNAL "")
    endif()
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${source})
        cmake_path(GET path PARENT_PATH folder)
        string(REPLACE / _ group ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${OPWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# A target that uses Qt and includes the project's headers as "model/…" or "views/…".
function(opwright_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE
        QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_KEYWORDS)
endfunction()

set(OPWRIGHT_COMMON_HEADERS
    <algorithm> <array> <atomic> <chrono> <filesystem> <functional> <map> <memory> <mutex>
    <optional> <set> <span> <string> <unordered_map> <variant> <vector>
    <fmt/format.h> <tl/expected.hpp>)
set(OPWRIGHT_MODEL_HEADERS ${OPWRIGHT_COMMON_HEADERS}
    <QAbstractItemModel> <QCoreApplication> <QFileInfo> <QPointer> <QTextDocument> <QTimer>)
set(OPWRIGHT_WIDGET_HEADERS ${OPWRIGHT_MODEL_HEADERS}
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QMouseEvent> <QPainter>
    <QPlainTextEdit> <QPushButton> <QTreeView>)
