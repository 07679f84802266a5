#include "channel/infer.h"
#include "tests/support/kernel_object.h"
#include "tests/support/test.h"

#include <filesystem>

namespace opwright::test {

/// A script stands in for `ccec`. It logs its arguments; each test adds a last line.
constexpr const char* standInStart =
    "#!/bin/sh\n"
    "cd \"${0%/*}/../..\"\n"
    "printf '%s\\n' \"$@\" >> log\n"
    "for word; do\n"
    "    case $word in --cce-aicore-arch=*) arch=${word#*=};; esac\n"
    "    [ \"$before\" = -o ] && out=$word\n"
    "    before=$word\n"
    "done\n"
    "printf %s \"${out%/*}\" > folder\n";

class CompileRouteTest : public QObject
{
    Q_OBJECT

    static Result<channel::Kernel> compile(const Scratch& sdk, const std::string& lastLine,
                                           channel::ChannelRequest request)
    {
        sdk.write("dav-c220-cube", KernelObject{{{".text", littleEndian({0xF0000000})}}}.bytes());
        sdk.write("dav-c220-vec", KernelObject{{{".text", littleEndian({0x80000000})}}}.bytes());
        request.soc = findSoc("ascend910b").value();
        request.compiler = sdk.write("ccec/bin/ccec", standInStart + lastLine);
        std::filesystem::permissions(request.compiler, std::filesystem::perms::owner_all);
        return channel::inferChannel(makeSource(sdk.path("a $b; c.cpp"), "Add(a);"), request);
    }

private Q_SLOTS:
    void compilesForBothCores()
    {
        const Scratch sdk;
        const channel::Verdict verdict =
            compile(sdk, "cp $arch \"$out\"",
                    {.tilingHeader = "/t.h", .compilerOptions = {"-DA=1 2"}})
                .value()
                .verdict;
        QCOMPARE(verdict.channel, channel::Channel::Mix);
        QCOMPARE(verdict.basis, channel::Basis::Opcodes);
        for (const char* part :
             {"-c\n-O3\n-DA=1 2\n", "/tikcpp/tikcfw/interface\n-include\n/t.h\n",
              "/a $b; c.cpp\n--cce-aicore-arch=dav-c220-cube\n--cce-aicore-only\n",
              "arch=dav-c220-vec\n", "-std=c++17\n-D__GET_CODE_CHANNEL__\n"})
            VERIFY_CONTAINS(sdk.read("log"), part);
        QVERIFY(!std::filesystem::exists(sdk.read("folder")));
    }

    void showsTheCompilersErrors()
    {
        const Scratch sdk;
        const std::string failing = "echo 'k.cpp:3: no such name' >&2; exit 1";
        const auto forced = compile(sdk, failing, {.method = channel::Method::Compile});
        QVERIFY(!forced);
        VERIFY_CONTAINS(forced.error().message.text(), "k.cpp:3: no such name");
        QVERIFY(!std::filesystem::exists(sdk.read("folder")));

        const channel::Verdict fallback = compile(sdk, failing, {}).value().verdict;
        QCOMPARE(fallback.basis, channel::Basis::Api);
        VERIFY_CONTAINS(fallback.diagnostics.at(0).message.text(), "no such name");
    }

    void stopsACompilerThatHangs()
    {
        const auto kernel = compile(
            Scratch(), "sleep 600",
            {.method = channel::Method::Compile, .timeLimit = std::chrono::milliseconds(100)});
        QVERIFY(!kernel);
        VERIFY_CONTAINS(kernel.error().message.text(), "stopped after 0.1 seconds");
    }

    void refusesAMissingObject()
    {
        const auto kernel = compile(Scratch(), "true", {.method = channel::Method::Compile});
        QVERIFY(!kernel);
        VERIFY_CONTAINS(kernel.error().message.text(), "no usable object");
    }
};

OPWRIGHT_TEST(CompileRouteTest)

} // namespace opwright::test

#include "compile_test.moc"
