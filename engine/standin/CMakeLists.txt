# The engine carries these files as text, and compiles them on the user's machine. This target
# links nowhere: it holds them to the project's warnings and to clang-tidy.
add_library(opwright-standin OBJECT)
opwright_add_sources(opwright-standin)
target_include_directories(opwright-standin PRIVATE ${PROJECT_SOURCE_DIR}/engine)
target_compile_options(opwright-standin PRIVATE -O0)
set_target_properties(opwright-standin PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS ON)
