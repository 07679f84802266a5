#include "runner/unit_tests/recording.h"

#include "build/source_place.h"
#include "core/text.h"
#include "runner/child/formats.h"
#include "runner/child/run.h"
#include "runner/unit_tests/rules/unread_test.h"
#include "tiling/request_json.h"

namespace opwright::runner {
namespace {

struct RecordedTest
{
    std::string name;
    int line = 0;
    std::vector<Json> cases;
    int signal = 0;
};

/// The user's code could have written anything, hence the exceptions.
std::vector<RecordedTest> testsIn(std::string_view recording)
{
    std::vector<RecordedTest> tests;
    for (const std::string_view line : wordsOf(recording, "\n")) {
        const Json entry = parseJson(line).value_or(Json::object());
        if (entry.contains("test"))
            tests.push_back({entry["test"], entry.at("line")});
        else if (entry.contains("case"))
            tests.at(tests.size() - 1).cases.push_back(entry["case"]);
        else if (entry.contains("expect"))
            tests.at(tests.size() - 1).cases.at(entry.at("of"))["expect"].update(entry["expect"]);
        else if (entry.contains("signal"))
            tests.at(tests.size() - 1).signal = entry["signal"];
    }
    return tests;
}

Result<Request> requestOfRecord(Json record, const Soc& soc)
{
    for (const char* side : {"inputs", "outputs"}) {
        for (Json& tensor : record.at(side)) {
            const int number = tensor.at("dtype");
            const auto dtype = static_cast<Dtype>(number);
            if (static_cast<int>(dtype) != number || dtypeBits(dtype) == 0)
                return inputError(Message::tr("no tensor can have the dtype number {}", number));
            tensor["dtype"] = dtypeName(dtype);
            tensor["format"] = formatName(tensor.at("format"));
        }
    }
    // A test gives the size of the whole UB, and a case what the tiling function is told.
    const std::uint64_t whole = record.at("ub");
    record["ub"] = whole - std::min<std::uint64_t>(whole, soc.familyFacts().keptBytes);
    record["soc"] = soc.name;
    return requestFromJson(record);
}

void addTest(const RecordedTest& test, const std::string& file, const Soc& soc, TestCases& found)
{
    const auto leaveOut = [&](Message why) {
        build::placeAt(found.unread.emplace_back(rules::unreadTest.finding(std::move(why))), file,
                       test.line);
    };
    for (const Json& record : test.cases) {
        if (Result<Request> request = requestOfRecord(record, soc))
            found.cases.push_back({test.name, file, test.line, std::move(*request),
                                   record.value("expect", Json::object())});
        else
            leaveOut(Message::tr("a case of the test {} cannot be recorded: {}", test.name,
                                 request.error().message));
    }
    if (test.signal != 0)
        leaveOut(Message::tr(
            "the test {} ended with {}, so it may have more cases than the {} that were read",
            test.name, signalName(test.signal), test.cases.size()));
    else if (test.cases.empty())
        leaveOut(
            Message::tr("the test {} does not run tiling with a TilingContextPara", test.name));
}

} // namespace

void addRecording(std::string_view recording, const std::string& file, const Soc& soc,
                  TestCases& found)
{
    const auto leaveOutFile = [&](Message why) {
        build::placeAt(found.unread.emplace_back(rules::unreadTest.finding(std::move(why))), file,
                       0);
    };
    try {
        const std::vector<RecordedTest> tests = testsIn(recording);
        if (tests.empty())
            leaveOutFile(Message::tr("this file has no enabled test"));
        for (const RecordedTest& test : tests)
            addTest(test, file, soc, found);
    } catch (const std::exception&) {
        leaveOutFile(Message::tr("these tests corrupted the helper program that records them"));
    }
}

} // namespace opwright::runner
