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

std::string compilerComplaints(const std::string& program, const std::string& folder)
{
    const Scratch scratch;
    const ProcessOutcome outcome =
        runProcess({"g++", "-fsyntax-only", "-fmax-errors=3", "-std=c++17", "-iquote", folder,
                    scratch.write("check.cpp", program)})
            .value();
    return outcome.succeeded() ? "" : "g++ failed: " + outcome.err;
}

std::string withReplaced(std::string text, std::string_view from, std::string_view to)
{
    text.replace(text.find(from), from.size(), to);
    return text;
}

ScopedVariable::ScopedVariable(const char* name, const std::string& value)
    : m_name(name)
    , m_former(qgetenv(name))
{
    qputenv(name, value.c_str());
}

ScopedVariable::~ScopedVariable()
{
    if (m_former.isNull())
        qunsetenv(m_name);
    else
        qputenv(m_name, m_former);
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
