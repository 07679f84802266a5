// PROGRAM TEST [Qt Test options], where TEST is a path such as engine/core/text.

#include "tests/support/test.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
#include <QCoreApplication>
using TestApplication = QCoreApplication;
#endif

#include <map>

namespace opwright::test {
namespace {

auto& registry()
{
    static std::map<std::string, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(std::string_view file, std::unique_ptr<QObject> (*create)())
{
    file.remove_prefix(file.rfind("tests/") + std::string_view("tests/").size());
    file.remove_suffix(std::string_view("_test.cpp").size());
    return registry().emplace(file, create).second;
}

} // namespace opwright::test

int main(int argc, char** argv)
{
    using namespace opwright::test;
    // No test reads or changes the user's settings, recovery files or caches.
    const Scratch home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.path(variable).c_str());
    qputenv("XDG_RUNTIME_DIR", home.path().c_str());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("ASCEND_HOME_PATH");

    const TestApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const auto test = registry().find(arguments.value(1).toStdString());
    if (test == registry().end()) {
        qWarning("name one of these tests:");
        for (const auto& [name, create] : registry())
            qWarning("  %s", name.c_str());
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(test->second().get(), arguments);
}
