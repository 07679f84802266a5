cmake_minimum_required(VERSION 3.25)
project(Opwright VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "Workbench for writing Huawei Ascend operators")

option(OPWRIGHT_GUI "Build the window and the tests, which need Qt 6" ON)
option(OPWRIGHT_HIGHLIGHTING "Colour text with KSyntaxHighlighting for Qt 6" ON)
option(OPWRIGHT_STATIC_CLI "Link the command line statically" ON)
option(OPWRIGHT_UNITY "Compile each folder as one unit: faster from scratch, slower after an edit" ON)
option(OPWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
set(OPWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

add_subdirectory(engine)
add_subdirectory(app/cli)

if(OPWRIGHT_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg Test)
    enable_testing()
    add_subdirectory(model)
    add_subdirectory(views)
    add_subdirectory(app/gui)
    add_subdirectory(tests)
    add_subdirectory(tests/benchmarks)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_subdirectory(tests/fuzz)
endif()
add_subdirectory(packaging)
