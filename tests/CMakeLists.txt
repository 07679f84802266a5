add_executable(opwright-tests)
opwright_add_sources(opwright-tests)
opwright_use_qt(opwright-tests)
target_link_libraries(opwright-tests PRIVATE opwright-window Qt6::Test)
# Test code is not worth optimising, and compiles several times faster without.
target_compile_options(opwright-tests PRIVATE -O0)
target_precompile_headers(opwright-tests PRIVATE ${OPWRIGHT_WIDGET_HEADERS} <QTest>)
add_dependencies(opwright-tests opwright)

# One test a file, named by its path.
file(GLOB_RECURSE tests RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM tests REPLACE "_test.cpp$" "")
foreach(test IN LISTS tests)
    add_test(NAME ${test} COMMAND opwright-tests ${test})
endforeach()
set(environment
    "OPWRIGHT_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
    "OPWRIGHT_CLI=$<TARGET_FILE:opwright>"
    "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/threads.supp'")
set_tests_properties(${tests} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
