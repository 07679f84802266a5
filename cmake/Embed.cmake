# Run with -P: writes OUTPUT, which defines embeddedFiles() for FILES below RESOURCES.
set(entries "")
foreach(path IN LISTS FILES)
    file(READ ${RESOURCES}/${path} bytes)
    string(APPEND entries "        {\"${path}\", R\"embedded(${bytes})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/embedded.h\"

std::span<const opwright::EmbeddedFile> opwright::embeddedFiles()
{
    static constexpr EmbeddedFile files[] = {
${entries}    };
    return files;
}
")
