#include "model/operator/operator_findings.h"

#include "runner/probe/probe.h"

namespace opwright::model {

Diagnostics OperatorFindings::all() const
{
    Diagnostics findings = ofBuild;
    if (tiledACase)
        std::erase_if(findings,
                      [](const Diagnostic& each) { return each.rule == "no-accepted-case"; });
    for (const tiling::Hazard& hazard : ofCase) {
        findings.push_back(hazard.finding);
        findings.back().advice = hazard.advice;
    }
    for (const Diagnostic& probed : ofProbe) {
        if (std::ranges::none_of(ofCase, [&](const tiling::Hazard& hazard) {
                return runner::sameFault(hazard.finding, probed);
            }))
            findings.push_back(probed);
    }
    return findings;
}

} // namespace opwright::model
