find_package(CLI11 2.1 REQUIRED)

set(catalogue ${PROJECT_SOURCE_DIR}/resources/translations/opwright_zh_CN.ts)
add_custom_command(OUTPUT catalogue.cpp
    COMMAND ${CMAKE_COMMAND} -DCATALOGUE=${catalogue} -DOUTPUT=catalogue.cpp
        -P ${PROJECT_SOURCE_DIR}/cmake/Catalogue.cmake
    DEPENDS ${catalogue} ${PROJECT_SOURCE_DIR}/cmake/Catalogue.cmake
    VERBATIM)

add_executable(opwright ${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp)
opwright_add_sources(opwright)
target_include_directories(opwright PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(opwright PRIVATE Opwright::engine CLI11::CLI11)
target_precompile_headers(opwright PRIVATE ${OPWRIGHT_COMMON_HEADERS})
if(OPWRIGHT_STATIC_CLI AND NOT OPWRIGHT_SANITIZE)
    target_link_options(opwright PRIVATE -static)
endif()
