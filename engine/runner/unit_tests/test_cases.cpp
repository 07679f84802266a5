#include "runner/unit_tests/test_cases.h"

#include "build/build.h"
#include "build/compiler.h"
#include "build/host_spec.h"
#include "build/source_place.h"
#include "core/embedded.h"
#include "core/files.h"
#include "core/text.h"
#include "runner/child/run.h"
#include "runner/unit_tests/recording.h"
#include "runner/unit_tests/rules/unread_test.h"
#include "tiling/request_json.h"
#include "tree/names.h"
#include "tree/operators.h"

#include <filesystem>

namespace opwright::runner {
namespace {

constexpr std::chrono::minutes recordingTimeLimit{2};

/// The recorder, and the test framework's headers that lead to it.
std::map<std::string, std::string> recorderFiles()
{
    std::map<std::string, std::string> files;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with("standin/unit_test/"))
            files.emplace(file.path, file.bytes);
    }
    for (const auto& [path, header] : {std::pair{"gtest/gtest.h", "framework"},
                                       {"gmock/gmock.h", "framework"},
                                       {"any_value.h", "parameters"},
                                       {"tiling_context_faker.h", "parameters"},
                                       {"tiling_case_executor.h", "executor"}})
        files[path] = formatted("#include <standin/unit_test/{}.h>\n", header);
    return files;
}

/// A test's folder or name says which chip it is for. Failing that, the tiling source's does.
const Soc& chipFor(std::string_view testPath, std::string_view sourcePath)
{
    const std::string_view mark =
        socMarkIn(testPath).empty() ? socMarkIn(sourcePath) : socMarkIn(testPath);
    const auto hasMark = [&](const Soc& soc) {
        return std::ranges::count(soc.familyFacts().marks, mark) > 0;
    };
    // Of a chip with two names, today's comes last.
    const std::vector<Soc>& socs = knownSocs();
    const auto last = std::find_if(socs.rbegin(), socs.rend(), hasMark);
    if (hasMark(defaultSoc()) || last == socs.rend())
        return defaultSoc();
    return *std::ranges::find(socs, last->family, &Soc::family);
}

/// The operator's own sources are built only if the test calls into them.
build::BuildSpec specForTest(build::BuildSpec spec, const std::string& file)
{
    spec.suppliers = build::extended(spec.sources, spec.suppliers);
    spec.sources = {file};
    spec.extras.clear();
    spec.wholeOperators.clear();
    spec.generated = recorderFiles();
    spec.linkOptions = {"-Wl,--wrap=main"};
    return spec;
}

std::optional<Message> whyUnreadable(std::string_view text)
{
    if (!containsAny(text, {"TilingContextPara"}))
        return Message::tr(
            "these tests use a chain of fakers, and only a TilingContextPara can be read");
    if (containsAny(text, {"tikicpulib.h"}))
        return Message::tr("these tests run a kernel in the SDK's simulator, and only tests of the "
                           "tiling function can be read");
    return std::nullopt;
}

Result<> readTestFile(const std::string& file, const std::string& folder,
                      const build::Options& options, const Progress& progress, TestCases& found)
{
    const Result<build::BuildSpec> usual = build::hostSpec(folder, defaultSoc().family, options);
    if (!usual)
        return Failure(usual.error());
    const Soc& soc =
        chipFor(file.substr(folder.size()),
                std::filesystem::path(usual->sources.front()).lexically_relative(folder).native());
    const Result<build::Build> built =
        build::hostSpec(folder, soc.family, options).and_then([&](const build::BuildSpec& spec) {
            return build::buildProgram(specForTest(spec, file), progress);
        });
    if (!built)
        return Failure(built.error());
    const Result<std::string> recording =
        requireNoErrors(built->errors)
            .and_then(TempFolder::create)
            .and_then([&](const TempFolder& scratch) {
                return runHarness(built->program, "record", scratch, {},
                                  {.timeLimit = recordingTimeLimit, .progress = progress});
            });
    if (recording)
        addRecording(*recording, file, soc, found);
    else
        build::placeAt(found.unread.emplace_back(rules::unreadTest.finding(Message::tr(
                           "these tests cannot be run: {}", recording.error().message))),
                       file, 0);
    return {};
}

} // namespace

Result<TestCases> readTestCases(const std::string& path, const build::Options& options,
                                const Progress& progress)
{
    const std::string folder = tree::operatorFolderOf(path);
    if (const auto spec = build::hostSpec(folder, defaultSoc().family, options); !spec)
        return Failure(spec.error());
    TestCases found;
    for (const std::string& file : tree::walk(folder, progress).filesNamed(tree::isSourceName)) {
        const std::string text = tree::isTestPath(file, folder) ? readFile(file).value_or("") : "";
        if (progress.cancelled() || !containsAny(text, {"TilingContextPara", "TilingContextFaker"}))
            continue;
        const std::size_t before = found.cases.size();
        if (std::optional<Message> why = whyUnreadable(text))
            build::placeAt(found.unread.emplace_back(rules::unreadTest.finding(std::move(*why))),
                           file, 0);
        else if (const Result<> read = readTestFile(file, folder, options, progress, found); !read)
            return Failure(read.error());
        ++found.files;
        found.filesRead += found.cases.size() > before ? 1 : 0;
    }
    return found;
}

Json toJson(const TestCase& each)
{
    Json line = tiling::toJson(each.request);
    line["expect"] = each.expect;
    line["why"] = each.test;
    return line;
}

} // namespace opwright::runner
