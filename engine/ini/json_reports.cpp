#include "ini/json_reports.h"

#include "core/files.h"
#include "core/json.h"

namespace opwright::ini {

std::string reportJson(const TreeReport& report)
{
    Json json = {{"diagnostics", toJson(report.diagnostics)},
                 {"checked", report.checked},
                 {"skipped", report.skipped},
                 {"fixed", report.fixesApplied},
                 {"failures", Json::array()}};
    for (const Error& failure : report.failures)
        json["failures"].push_back(failure.message.text());
    return jsonText(json);
}

std::string conversionJson(const Conversion& conversion, std::span<const WrittenCatalogue> written)
{
    Json json = {{"diagnostics", toJson(conversion.diagnostics)},
                 {"dialect", dialectName(conversion.dialect)},
                 {"written", Json::array()}};
    for (const WrittenCatalogue& catalogue : written)
        json["written"].push_back(
            {{"file", absolutePath(catalogue.path)}, {"operators", catalogue.operators}});
    return jsonText(json);
}

} // namespace opwright::ini
