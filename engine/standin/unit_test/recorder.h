#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

/// What `ExecuteTiling` fills. No tiling function runs here, so the numbers are made up.
struct TilingInfo
{
    int64_t tilingKey = -1;
    std::vector<int64_t> workspaceSizes;
    std::unique_ptr<uint8_t[]> tilingData;
    size_t tilingDataSize = 0;
    size_t blockNum = 0;
};

/// Runs an operator's unit tests, and writes down the cases that they would tile and what they
/// expect. Each line of the output is a JSON object with one of these members:
///
///   test    the name of a test that begins, with its `line`
///   case    a case, with dtypes and formats as numbers
///   expect  more of what is expected of case number `of`, counted within the test
///   signal  what ended the test early
namespace standin::unit_test {

bool addTest(const std::string& name, int line, std::function<void()> body);
/// Runs after all static initialisers, and may add tests.
bool addLater(std::function<void()> step);

/// Returns the number of the case.
size_t recordCase(const std::string& json);
void expect(size_t number, const char* member, const std::string& json);
/// Fills `info`. What the test goes on to assert of it is expected of that case.
void watch(TilingInfo& info, size_t number);

/// An assertion that the expression `text` has that truth.
void noteTruth(const char* text, bool expected);
/// An assertion that the expression `text`, which lies at `place`, has those values.
void noteNumbers(const char* text, const void* place, const std::vector<uint64_t>& expected);
void noteOtherAssertion();

std::string jsonString(const std::string& text);

template <class Items, class Show>
std::string jsonList(const Items& items, Show show)
{
    std::string text;
    for (const auto& item : items)
        text += (text.empty() ? "" : ",") + show(item);
    return '[' + text + ']';
}

template <class Items>
std::string jsonNumbers(const Items& items)
{
    return jsonList(items, [](auto item) { return std::to_string(item); });
}

} // namespace standin::unit_test
