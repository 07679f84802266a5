add_executable(opwright-bench)
opwright_add_sources(opwright-bench)
opwright_use_qt(opwright-bench)
target_link_libraries(opwright-bench PRIVATE opwright-window Qt6::Test)

# What clang-tidy needs generated before it can read the sources.
add_custom_target(opwright-moc)
foreach(target model views window engine-tests window-tests bench)
    add_dependencies(opwright-moc opwright-${target}_autogen)
endforeach()
