#include "check/paths.h"
#include "tests/support/test.h"

#include <algorithm>

namespace opwright::test {

class SharedCheckTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        if (sharedData("faults").empty())
            QSKIP("OPWRIGHT_SHARED_DATA is not set");
    }

    void findsEachMistake()
    {
        using enum Severity;
        const std::vector<std::tuple<const char*, const char*, Severity>> expected{
            {"def-unknown-format-short", "ragged-lists", Error},
            {"dtype-without-binary", "missing-combination", Error},
            {"float-attr-in-int-field", "float-in-integer-field", Warning},
            {"kernel-reads-other-struct", "kernel-struct", Error},
            {"key-without-kernel", "key-without-branch", Error},
            {"no-shape-inference", "no-shape-inference", Warning},
            {"optional-input-by-position", "input-by-position", Error},
            {"syncall-without-schedule-mode", "sync-without-schedule-mode", Warning}};
        for (const auto& [name, rule, severity] : expected) {
            const Diagnostics found =
                check::checkPaths({sharedData(formatted("faults/check/{}", name))}).diagnostics;
            const auto finding = std::ranges::find(found, rule, &Diagnostic::rule);
            QVERIFY2(finding != found.end() && finding->severity == severity, name);
        }
    }

    void aSoundOperatorIsClean()
    {
        const check::Report report = check::checkPaths({sharedData("faults/kernel/control-sound")});
        QCOMPARE(report.operators, 1U);
        QVERIFY(report.diagnostics.empty());
    }
};

OPWRIGHT_TEST(SharedCheckTest)

} // namespace opwright::test

#include "check_test.moc"
