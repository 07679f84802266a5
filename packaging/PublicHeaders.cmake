# The engine's public headers, which later releases keep working. docs/engine.md describes them,
# and tests/engine/core/public_api_test.cpp and tests/fixtures/outside_program use them.
set(public_headers
    core/diagnostic_text.h core/files.h core/soc.h core/version.h
    ini/conversion.h ini/tree_check.h
    header/generator.h
    layout/bytes/byte_text.h layout/bytes/decode.h layout/compare.h layout/scan.h
    stub/generator.h
    channel/infer.h
    tiling/cross/function.h tiling/sweep/sweep.h)

# Installs `header` and, so that it compiles, the engine's headers that it includes.
function(install_with_includes header)
    get_property(installed GLOBAL PROPERTY OPWRIGHT_INSTALLED_HEADERS)
    if(header IN_LIST installed)
        return()
    endif()
    set_property(GLOBAL APPEND PROPERTY OPWRIGHT_INSTALLED_HEADERS ${header})
    set(path ${PROJECT_SOURCE_DIR}/engine/${header})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${path} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/opwright/${folder})

    file(STRINGS ${path} includes REGEX "^#include \"")
    list(TRANSFORM includes REPLACE "^#include \"([^\"]+)\".*" "\\1")
    foreach(include IN LISTS includes)
        install_with_includes(${include})
    endforeach()
endfunction()

foreach(header IN LISTS public_headers)
    install_with_includes(${header})
endforeach()
