#include "core/text.h"
#include "tests/support/test.h"

#include <map>

namespace opwright::test {

class KernelFaultsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void probeFindsEachAndLeavesTheControlAlone()
    {
        const std::string folder = sharedData("faults/kernel");
        if (folder.empty())
            QSKIP("OPWRIGHT_SHARED_DATA is not set");
        const std::map<std::string, std::string> rules{
            {"atomic-left-on", "atomic-left-on"},     {"copy-length-unaligned", "output-unwritten"},
            {"shape-inference-crash", "crash"},       {"tail-reads-full-tile", "read-past-tensor"},
            {"tiling-field-never-set", "crash"},      {"tiling-never-saved", "tiling-data-short"},
            {"ub-budget-omits-buffer", "ub-overflow"}};
        for (const auto& [name, rule] : rules) {
            const ProcessOutcome outcome =
                runCli({"probe", "op"}, formatted("{}/{}", folder, name));
            VERIFY_CONTAINS(outcome.out, rule);
            QCOMPARE(outcome.exitCode, name == "atomic-left-on" ? 0 : 1);
        }
        const ProcessOutcome control = runCli({"probe", "op"}, folder + "/control-sound");
        QVERIFY2(control.succeeded(), control.out.c_str());
        VERIFY_CONTAINS(control.out, " 0 findings");
    }
};

OPWRIGHT_TEST(KernelFaultsTest)

} // namespace opwright::test

#include "kernel_faults_test.moc"
