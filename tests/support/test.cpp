#include "tests/support/test.h"

#include "core/atomic_write.h"
#include "core/files.h"

#include <filesystem>

namespace opwright::test {

std::string projectFile(std::string_view relativePath)
{
    return formatted("{}/{}", qgetenv("OPWRIGHT_SOURCE_DIR").toStdString(), relativePath);
}

std::string sharedData(std::string_view relativePath)
{
    const std::string folder = qgetenv("OPWRIGHT_SHARED_DATA").toStdString();
    return folder.empty() ? folder : formatted("{}/{}", folder, relativePath);
}

ProcessOutcome runCli(std::vector<std::string> arguments, const std::string& folder)
{
    arguments.insert(arguments.begin(), qgetenv("OPWRIGHT_CLI").toStdString());
    return runProcess(std::move(arguments), {folder, std::chrono::minutes(8)}).value();
}

std::string Scratch::path(std::string_view name) const
{
    return name.empty() ? m_folder.path() : formatted("{}/{}", m_folder.path(), name);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const
{
    std::string file = path(name);
    if (!makeFolders(std::filesystem::path(file).parent_path()) || !writeFile(file, bytes))
        qFatal("cannot write %s", file.c_str());
    return file;
}

std::string Scratch::read(std::string_view name) const
{
    return readFile(path(name)).value();
}

bool Scratch::exists(std::string_view name) const
{
    return std::filesystem::exists(path(name));
}

} // namespace opwright::test
