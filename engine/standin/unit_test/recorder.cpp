#include "recorder.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace standin::unit_test {
namespace {

constexpr unsigned secondsPerTest = 2;
/// What a watched `TilingInfo` holds. A test that compares two results meets these again.
constexpr int64_t madeUpNumber = 0x5EED5EED;
constexpr size_t madeUpTilingBytes = size_t{64} << 10;

struct Test
{
    std::string name;
    int line;
    std::function<void()> body;
};

struct Watched
{
    const TilingInfo* info;
    size_t number;
};

struct Recording
{
    std::vector<Test> tests;
    std::vector<std::function<void()>> laterSteps;
    int file = -1;
    size_t cases = 0;
    /// The latest first.
    std::vector<Watched> watched;
    /// The first assertion after `ExecuteTiling` is, as a rule, about its result.
    bool awaitsResult = false;
};

Recording& recording()
{
    static Recording state;
    return state;
}

void writeLine(const std::string& members)
{
    dprintf(recording().file, "{%s}\n", members.c_str());
}

void runInChild(const Test& test)
{
    writeLine("\"test\":" + jsonString(test.name) + ",\"line\":" + std::to_string(test.line));
    const pid_t child = fork();
    if (child == 0) {
        const rlimit time{secondsPerTest, secondsPerTest};
        setrlimit(RLIMIT_CPU, &time);
        alarm(10 * secondsPerTest);
        test.body();
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    if (waitpid(child, &status, 0) == child && WIFSIGNALED(status))
        writeLine("\"signal\":" + std::to_string(WTERMSIG(status)));
}

} // namespace

bool addTest(const std::string& name, int line, std::function<void()> body)
{
    if (name.find("DISABLED_") == std::string::npos)
        recording().tests.push_back({name, line, std::move(body)});
    return true;
}

bool addLater(std::function<void()> step)
{
    recording().laterSteps.push_back(std::move(step));
    return true;
}

size_t recordCase(const std::string& json)
{
    writeLine("\"case\":" + json);
    recording().awaitsResult = false;
    return recording().cases++;
}

void expect(size_t number, const char* member, const std::string& json)
{
    writeLine("\"of\":" + std::to_string(number) + ",\"expect\":{\"" + member + "\":" + json + '}');
}

void watch(TilingInfo& info, size_t number)
{
    info = {madeUpNumber, std::vector<int64_t>(1, madeUpNumber),
            std::make_unique<uint8_t[]>(madeUpTilingBytes), madeUpTilingBytes, madeUpNumber};
    recording().watched.insert(recording().watched.begin(), {&info, number});
    recording().awaitsResult = true;
}

void noteTruth(const char* text, bool expected)
{
    const bool isName = std::all_of(text, text + std::strlen(text), [](unsigned char c) {
        return std::isalnum(c) != 0 || c == '_';
    });
    const bool isCall = std::strncmp(text, "ExecuteTiling(", std::strlen("ExecuteTiling(")) == 0;
    if (recording().awaitsResult && (isName || isCall))
        expect(recording().watched.front().number, "ok", expected ? "true" : "false");
    noteOtherAssertion();
}

void noteNumbers(const char* text, const void* place, const std::vector<uint64_t>& expected)
{
    noteOtherAssertion();
    if (expected.empty() || expected[0] == madeUpNumber)
        return;
    // A variable may since have taken the place of a `TilingInfo`, so the name must fit too.
    const auto names = [&](const char* member) { return std::strstr(text, member) != nullptr; };
    for (const auto& [info, number] : recording().watched) {
        if (place == &info->tilingKey && names("tilingKey"))
            return expect(number, "tilingKey", std::to_string(expected[0]));
        if (place == &info->blockNum && names("blockNum"))
            return expect(number, "blockDim", std::to_string(expected[0]));
        if (place == &info->workspaceSizes && names("workspaceSizes"))
            return expect(number, "workspaces", jsonNumbers(expected));
    }
}

void noteOtherAssertion()
{
    recording().awaitsResult = false;
}

std::string jsonString(const std::string& text)
{
    std::string result = "\"";
    for (const unsigned char c : text) {
        char escaped[8];
        std::snprintf(escaped, sizeof escaped, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c",
                      c);
        result += escaped;
    }
    return result + '"';
}

} // namespace standin::unit_test

/// The linker starts the program here, and not in the harness, whose limits still hold.
/// usage: PROGRAM record OUTPUT
extern "C" int __wrap_main(int argc, char** argv)
{
    using namespace standin::unit_test;
    recording().file = argc == 3 ? open(argv[2], O_WRONLY | O_CREAT | O_APPEND, 0600) : -1;
    for (const std::function<void()>& step : recording().laterSteps)
        step();
    for (const Test& test : recording().tests)
        runInChild(test);
    _exit(recording().file < 0 ? EXIT_FAILURE : EXIT_SUCCESS);
}
