# The engine carries these files as text, and compiles them on the user's machine. This target
# links nowhere: it holds them to the project's warnings and to clang-tidy.
add_library(opwright-standin OBJECT)
opwright_add_sources(opwright-standin)
target_include_directories(opwright-standin PRIVATE ${PROJECT_SOURCE_DIR}/engine)
target_compile_options(opwright-standin PRIVATE -O0)
set_target_properties(opwright-standin PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS ON)


# Most host headers come only where an operator includes them, so no source here would.
file(GLOB host_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/engine host/*.h)
list(TRANSFORM host_headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" host_includes ${host_headers})
file(CONFIGURE OUTPUT host_headers.cpp CONTENT "${host_includes}")
target_sources(opwright-standin PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/host_headers.cpp)
