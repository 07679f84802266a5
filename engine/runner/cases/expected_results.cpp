#include "runner/cases/expected_results.h"

#include "runner/fields.h"
#include "runner/rules/unexpected_result.h"
#include "tiling/rules/bad_case.h"

namespace opwright::runner {
namespace {

Result<std::optional<Expectation>> expectationOn(std::string_view line)
{
    return parseJson(line).and_then([](const Json& json) {
        return readJson(json, [](const JsonField& all) {
            const std::optional<JsonField> field = all.find("expect");
            return field ? std::optional(expectationIn(*field)) : std::nullopt;
        });
    });
}

} // namespace

ExpectedResults::ExpectedResults(CaseFile& file)
    : m_file(file)
    , m_expected(file.cases.size())
    , m_unmet(file.cases.size())
{
    for (std::size_t index = 0; index < file.cases.size(); ++index) {
        FileCase& each = file.cases[index];
        if (each.error)
            continue;
        Result<std::optional<Expectation>> expected = expectationOn(each.source->slice(each.range));
        if (!expected) {
            each.error = expected.error();
            if (file.errors.size() < maxReportedBadCases)
                file.errors.push_back(
                    rules::badCase.finding(expected.error().message, each.source, each.range));
        } else if (std::optional<Expectation>& given = *expected) {
            each.strays.insert(each.strays.end(), given->strays.begin(), given->strays.end());
            m_expected[index] = std::move(given);
        }
    }
}

PlansTaker ExpectedResults::taker()
{
    return [this](const Operator& target, std::span<const std::size_t> indices,
                  std::span<const Request> requests, std::span<const Plan> plans) {
        std::map<std::pair<std::string, std::size_t>, std::vector<TilingField>> structs;
        const auto fieldsOf = [&](const Plan& plan) {
            const auto [known, isNew] =
                structs.try_emplace({plan.structName, plan.tilingData.size()});
            if (isNew) {
                // It has run these cases, so it is built.
                const auto program = target.program(requests.front().soc.family, {}).value();
                known->second =
                    tilingFields(plan, program->build.files, program->build.includeFolders)
                        .value_or(std::vector<TilingField>());
            }
            std::vector<DataField> fields;
            for (const TilingField& field : known->second)
                fields.push_back(
                    {field.name, field.offset, field.scalar.size, field.valueIn(plan.tilingData)});
            return fields;
        };
        for (std::size_t at = 0; at < indices.size(); ++at) {
            if (const std::optional<Expectation>& expected = m_expected[indices[at]])
                m_unmet[indices[at]] = unmetExpectations(*expected, plans[at], fieldsOf);
        }
    };
}

Diagnostics ExpectedResults::findings() const
{
    Diagnostics all;
    for (std::size_t index = 0; index < m_unmet.size(); ++index) {
        if (!m_unmet[index].empty())
            all.push_back(rules::unexpectedResult.finding(
                unmetText(m_unmet[index]), m_file.cases[index].source, m_file.cases[index].range));
    }
    return all;
}

} // namespace opwright::runner
