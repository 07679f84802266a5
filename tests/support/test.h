#pragma once

#include "core/process.h"
#include "core/temp_folder.h"

#include <QTest>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

/// Makes a Qt Test class the test of its file. Write it after the class, inside its namespace.
#define OPWRIGHT_TEST(Class)                                                                       \
    const bool registered##Class = ::opwright::test::registerTest(                                 \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

namespace opwright::test {

bool registerTest(std::string_view file, std::unique_ptr<QObject> (*create)());

/// A file of the checkout, by its path from the top.
std::string projectFile(std::string_view relativePath);
/// A path in the folder of vendor answers that OPWRIGHT_SHARED_DATA names, or "" without it.
std::string sharedData(std::string_view relativePath);
/// Runs the built `opwright` in `folder`.
ProcessOutcome runCli(std::vector<std::string> arguments, const std::string& folder = {});

/// Has g++ check `program`, which may include files of `folder`. Empty if it compiles.
std::string compilerComplaints(const std::string& program, const std::string& folder = ".");

/// `text` with its first `from`, which must be there, replaced.
std::string withReplaced(std::string text, std::string_view from, std::string_view to);

/// Sets an environment variable for as long as it lives.
class ScopedVariable
{
public:
    ScopedVariable(const char* name, const std::string& value);
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable();

private:
    const char* m_name;
    QByteArray m_former;
};

/// A folder of files that lasts as long as one test.
class Scratch
{
public:
    std::string path(std::string_view name = {}) const;
    /// Makes the folders on the way, and returns the file's path.
    std::string write(std::string_view name, std::string_view bytes) const;
    std::string read(std::string_view name) const;
    bool exists(std::string_view name) const;

private:
    TempFolder m_folder = std::move(TempFolder::create().value());
};

} // namespace opwright::test

/// Fails the test, showing both, unless the text `haystack` holds `needle`.
#define VERIFY_CONTAINS(haystack, needle)                                                          \
    QVERIFY2(std::string(haystack).find(needle) != std::string::npos,                              \
             ("'" + std::string(needle) + "' is not in: " + std::string(haystack)).c_str())
