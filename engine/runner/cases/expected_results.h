#pragma once

#include "runner/cases/case_file.h"
#include "runner/diff/expectation.h"

namespace opwright::runner {

/// Holds the cases of a file against their `expect`.
class ExpectedResults
{
public:
    /// A line whose `expect` cannot be read becomes a bad line of `file`, which must outlive this.
    explicit ExpectedResults(CaseFile& file);

    /// For `runCaseFile`.
    PlansTaker taker();

    /// Where the case with that index differs.
    const std::vector<ExpectedField>& unmet(std::size_t index) const { return m_unmet[index]; }
    /// An `unexpected-result` on the line of each case that does.
    Diagnostics findings() const;

private:
    const CaseFile& m_file;
    std::vector<std::optional<Expectation>> m_expected;
    std::vector<std::vector<ExpectedField>> m_unmet;
};

} // namespace opwright::runner
