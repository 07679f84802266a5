#include "tests/support/played_kernel.h"

namespace opwright::test {

class KernelInstructionsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void giveWhatWasWorkedOutByHand()
    {
        PlayedKernel played(kernelFixture("instructions.cpp"));
        const Json result = played.trace({PlayedKernel::caseOf(0)}, "--values").at(0);
        QCOMPARE(compactJson(result["hazards"]), "[]");
        QVERIFY2(result["log"].size() == 1, compactJson(result["log"]).c_str());
        const std::string count = result["log"][0];
        QVERIFY2(parseInteger(count.substr(0, count.find(" checks"))) > 180, count.c_str());
    }
};

OPWRIGHT_TEST(KernelInstructionsTest)

} // namespace opwright::test

#include "instructions_test.moc"
