#pragma once

#include "core/rule.h"
#include "runner/kernel/findings.h"

namespace opwright::runner {

using device::Fault;

/// One finding of a run, with the texts that many messages share.
struct Wording
{
    Wording(const device::Finding& found, const RunFacts& facts);

    std::size_t region() const { return static_cast<std::size_t>(finding.region); }
    std::string buffer() const { return run.bufferAt(finding.otherSite); }

    void relate(Diagnostic& result, const kernel::Place& place, Message message) const;
    /// `other` says what happens at the finding's other site.
    Diagnostic say(const Rule& rule, Message message, Message advice, Message other = {}) const;
    Diagnostic sayOfBuffer(const Rule& rule, Message message, Message advice) const;

    const device::Finding& finding;
    const RunFacts& run;
    std::int32_t core;
    std::string first;
    std::string last;
    std::string end;
    std::string limit;
    std::string amount;
    std::string tensor;
};

std::string amountText(std::int64_t value);
Diagnostic asWarning(Diagnostic result);

// Each of these words one stretch of `Fault`, in this order, and leaves the place open.
Diagnostic wordedForGlobalMemory(const Wording& words);
Diagnostic wordedForOperands(const Wording& words);
Diagnostic wordedForSetUp(const Wording& words);
Diagnostic wordedForState(const Wording& words);
Diagnostic wordedForPipes(const Wording& words);
Diagnostic wordedForEnding(const Wording& words);

} // namespace opwright::runner
