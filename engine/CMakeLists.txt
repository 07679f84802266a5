find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
# Only their headers are used, and only by sources, so the installed engine needs neither.
find_path(OPWRIGHT_UTFCPP_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(OPWRIGHT_XXHASH_DIR xxhash.h REQUIRED)

add_subdirectory(standin)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/resources/data/* standin/*.h standin/*.cpp standin/*.tsv)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}"
        -DOUTPUT=embedded_files.cpp -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)

include(${PROJECT_SOURCE_DIR}/cmake/RuleList.cmake)
opwright_list_rules(rule_list.cpp)

add_library(opwright-engine STATIC
    ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp ${CMAKE_CURRENT_BINARY_DIR}/rule_list.cpp)
add_library(Opwright::engine ALIAS opwright-engine)
opwright_add_sources(opwright-engine ^standin/)
target_include_directories(opwright-engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(opwright-engine SYSTEM PRIVATE
    ${OPWRIGHT_UTFCPP_DIR} ${OPWRIGHT_XXHASH_DIR})
target_compile_features(opwright-engine PUBLIC cxx_std_20)
target_compile_definitions(opwright-engine PRIVATE OPWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(opwright-engine PUBLIC
    fmt::fmt-header-only nlohmann_json::nlohmann_json tl::expected Threads::Threads)
target_precompile_headers(opwright-engine PRIVATE ${OPWRIGHT_COMMON_HEADERS})
