#pragma once

#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "tests/support/test.h"

namespace opwright::test {

inline std::string kernelFixture(std::string_view name)
{
    return readFile(projectFile(formatted("tests/fixtures/kernel/{}", name))).value();
}

/// An operator of `kernel` and the host side in tests/fixtures/kernel.
class PlayedKernel : public Scratch
{
public:
    explicit PlayedKernel(std::string_view kernel)
    {
        write("op_host/play.cpp", kernelFixture("host.cpp"));
        write("op_kernel/play.cpp", kernel);
    }

    /// Its x and y are float32.
    static Json caseOf(int which, int cores = 1, int key = 0, std::int64_t count = 64)
    {
        const Json tensor{{"shape", {count}}, {"dtype", "float32"}};
        Json result{{"inputs", {tensor}}, {"outputs", {tensor}}};
        for (const auto& [name, value] :
             {std::pair{"which", which}, {"cores", cores}, {"key", key}})
            result["attrs"].push_back({{"name", name}, {"type", "int"}, {"value", value}});
        return result;
    }

    /// What `opwright trace` prints for each case.
    std::vector<Json> trace(const std::vector<Json>& cases, const std::string& flag = "--log")
    {
        std::string lines;
        for (const Json& each : cases)
            lines += jsonLine(each);
        outcome = runCli({"trace", path(), "--cases", write("cases.jsonl", lines), flag});
        std::vector<Json> results;
        for (const std::string_view line : wordsOf(outcome.out, "\n"))
            results.push_back(parseJson(line).value());
        return results;
    }

    ProcessOutcome outcome;
};

} // namespace opwright::test
