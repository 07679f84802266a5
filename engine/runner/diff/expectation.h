#pragma once

#include "core/json_field.h"
#include "tiling/function.h"

#include <functional>

namespace opwright::runner {

/// A case's `expect`. What is absent may be anything.
struct Expectation
{
    std::optional<bool> ok;
    std::optional<std::uint64_t> blockDim;
    std::optional<std::uint64_t> tilingKey;
    std::optional<std::vector<std::uint64_t>> workspaces;
    std::optional<std::vector<Shape>> outputShapes;
    /// As in a unit test's `expectTilingData`.
    std::optional<std::vector<std::int64_t>> words;
    /// They came as `tilingDataStart`, so more may follow.
    bool wordsOnlyStart = false;
    /// For each member that means nothing.
    std::vector<Message> strays;
};

Expectation expectationIn(const JsonField& field);
Result<Expectation> expectationFromJson(const Json& json);

struct ExpectedField
{
    /// A member of `expect`, a field of the tiling struct, or as in "tilingData[3]" a word of it.
    std::string field;
    std::string expected;
    std::string actual;

    bool same() const { return expected == actual; }
};

/// As `Function::dataFields`.
using FieldReader = std::function<std::vector<tiling::DataField>(const tiling::Plan&)>;

/// A row for all that is expected, be it met or not. For a plan that is not tiled, only `ok`.
std::vector<ExpectedField> compareWithExpected(const Expectation& expected,
                                               const tiling::Plan& plan,
                                               const FieldReader& fieldsOf);
/// Only the rows that differ. `fieldsOf` is called only if the tiling data does.
std::vector<ExpectedField> unmetExpectations(const Expectation& expected, const tiling::Plan& plan,
                                             const FieldReader& fieldsOf);

/// As in "tilingKey is 3, not 4; rows is 8, not 9".
Message unmetText(std::span<const ExpectedField> unmet);

} // namespace opwright::runner
