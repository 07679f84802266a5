# The tests share one build cache, so that the stand-ins are compiled once.
set(environment
    "OPWRIGHT_CACHE=${CMAKE_CURRENT_BINARY_DIR}/cache"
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

# A program of someone else's, built against the installed engine alone.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
if(OPWRIGHT_SANITIZE)
    set(sanitize -fsanitize=${OPWRIGHT_SANITIZE})
endif()
add_test(NAME packaging/install_engine
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component engine --prefix ${prefix})
add_test(NAME packaging/outside_program
    COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/fixtures/outside_program outside_program
        --build-generator ${CMAKE_GENERATOR}
        --build-options -DCMAKE_PREFIX_PATH=${prefix} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
            -DCMAKE_CXX_FLAGS=${sanitize}
        --test-command outside-program)
set_tests_properties(packaging/install_engine PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(packaging/outside_program PROPERTIES FIXTURES_REQUIRED installed)
