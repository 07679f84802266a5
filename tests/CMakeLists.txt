set(environment
    "OPWRIGHT_SOURCE_DIR=${PROJECT_SOURCE_DIR}"
    "OPWRIGHT_CLI=$<TARGET_FILE:opwright>"
    "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/support/threads.supp'")

# A program of all tests but those whose paths match the further arguments. Each file is one test,
# named by its path.
function(add_test_program target)
    add_executable(${target})
    opwright_add_sources(${target} ^benchmarks/ ^fuzz/ ^fixtures/ ${ARGN})
    opwright_use_qt(${target})
    # Test code is not worth optimising, and compiles several times faster without.
    target_compile_options(${target} PRIVATE -O0)
    add_dependencies(${target} opwright)

    get_target_property(tests ${target} SOURCES)
    list(FILTER tests INCLUDE REGEX "_test.cpp$")
    list(TRANSFORM tests REPLACE "_test.cpp$" "")
    foreach(test IN LISTS tests)
        add_test(NAME ${test} COMMAND ${target} ${test})
    endforeach()
    set_tests_properties(${tests} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
endfunction()

add_test_program(opwright-engine-tests ^app/ ^model/ ^views/ ^support/gui)
target_link_libraries(opwright-engine-tests PRIVATE Opwright::engine Qt6::Test)
target_precompile_headers(opwright-engine-tests PRIVATE ${OPWRIGHT_COMMON_HEADERS} <QTest>)

add_test_program(opwright-window-tests ^engine/ ^cli/ ^shared_data/)
target_link_libraries(opwright-window-tests PRIVATE opwright-window Qt6::Test)
target_precompile_headers(opwright-window-tests PRIVATE ${OPWRIGHT_WIDGET_HEADERS} <QTest>)
