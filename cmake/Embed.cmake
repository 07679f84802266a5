# Run with -P: writes OUTPUT, which defines embeddedFiles() for FILES below ROOT. Each is named
# by its path without the first folder.
set(entries "")
foreach(path IN LISTS FILES)
    file(READ ${ROOT}/${path} bytes)
    string(REGEX MATCH "/(.*)" path ${path})
    set(path ${CMAKE_MATCH_1})
    string(APPEND entries "        {\"${path}\", R\"embedded(${bytes})embedded\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/embedded.h\"

std::span<const opwright::EmbeddedFile> opwright::embeddedFiles()
{
    using namespace std::string_view_literals;
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
