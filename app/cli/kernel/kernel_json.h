#pragma once

#include "channel/infer.h"
#include "channel/survey.h"

#include <span>
#include <string>

namespace opwright::cli {

std::string entriesJson(std::span<const stub::KernelEntry> entries);
std::string verdictJson(const std::string& path, const channel::Verdict& verdict);
std::string surveyJson(const channel::Survey& survey);

} // namespace opwright::cli
